/* What the two writers of the tree share: html.h writes the page, and typst.h the PDF. */
#pragma once
#include "render/pandoc.h"
#include "tree/document.h"

typedef struct Writer Writer;
typedef void WriteNode(Writer *writer, const Node *node);

struct Writer {
    const Document *document;
    WriteNode *node; /* the format's switch over the kinds */
    void *state;     /* the format's own */
    Pandoc *pandoc;
    GHashTable *formulas; /* node → what pandoc made of it */
    GString *out;
};

Writer *writer_new(const Document *document, Pandoc *pandoc, WriteNode *node, void *state);

void writer_add(Writer *writer, const char *text);
[[gnu::format(printf, 2, 3)]]
void writer_print(Writer *writer, const char *format, ...);
void writer_node(Writer *writer, const Node *node);
void writer_children(Writer *writer, const Node *node);
void writer_wrap(Writer *writer, const char *before, const Node *node, const char *after);

/* Returns what `write` writes of the node, and leaves the output as it was. */
const char *writer_apart(Writer *writer, WriteNode *write, const Node *node);
