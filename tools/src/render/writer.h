/* Walks the tree to write it in one format.
 *
 * CommonMark's structure and the formulas go to pandoc, one block at a time. The format itself
 * writes the rest, and all text, so that escaping has one home in each. Where it can, it keeps that
 * text from pandoc, so a block of a known shape needs no call. */
#pragma once
#include "document/tree.h"
#include "render/pandoc.h"

typedef struct Writer Writer;

typedef struct {
    const char *name; /* pandoc's */
    const char *after_block;
    bool indents; /* pandoc does, inside a list or a note */
    void (*node)(Writer *, const Node *);
    void (*place)(Writer *, const Node *); /* says where the next block came from */
    void (*paragraph)(Writer *);           /* begins one; may be NULL */
} Format;

struct Writer {
    const Document *document;
    const Format *format;
    void *state; /* the format's own */
    Pandoc *pandoc;
    GHashTable *formulas; /* node → what pandoc made of it */
    GString *raw;         /* not yet in `parts` or `json` */
    GString *json;        /* the block that is being gathered for pandoc, or NULL */
    bool among_blocks;    /* in that JSON, and not among inlines */
    int indents;          /* the lists and quotes that are open */
    GPtrArray *held;      /* the raw texts that this JSON has holes for; NULL if it has none */
    GPtrArray *parts;
};

Writer *writer_new(const Document *document, const Format *format, void *state);

void writer_add(Writer *writer, const char *raw);
void writer_print(Writer *writer, const char *format, ...) G_GNUC_PRINTF(2, 3);
void writer_node(Writer *writer, const Node *node);
void writer_children(Writer *writer, const Node *node);
void writer_wrap(Writer *writer, const char *before, const Node *node, const char *after);
void writer_note(Writer *writer, const Node *note); /* as pandoc writes a footnote */

const char *writer_finish(Writer *writer);
