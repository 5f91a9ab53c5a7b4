/* The lesson on paper. typst.c writes its nodes as calls of style/typst/lesson.typ, exhibits.c its
 * tables and figures, listing.c the lines of its code, strings.c its text, and book.c what stands
 * around them. print.c has Typst set the whole. */
#pragma once
#include "render/drawing.h"
#include "render/paper.h"
#include "render/writer.h"

typedef struct {
    GPtrArray *blocks;      /* the node behind each place comment */
    GHashTable *placements; /* of the exhibits that float, as Typst names them */
    int depth;              /* of the last heading, in the outline */

    bool hides_answers; /* on a slide, until its next showing */
    int indents;        /* lists, quotes and notes that are open */
    bool has_svg;       /* an image does, and so needs the fonts for those */
    bool is_copy;       /* for the contents or a running head, which take no link or note */
} Typst;

/* Converts the formulas, and reports those that fail. */
Writer *typst_writer(const Document *document, Pandoc *pandoc);
const char *typst_write(Writer *writer);

void typst_blocks(Writer *writer, const Node *parent);
void typst_place(Writer *writer, const Node *node); /* says where the next block came from */
void typst_copy(Writer *writer, const Node *node);  /* as an argument; none for nullptr */
const char *typst_label(const char *anchor);        /* none for nullptr */

GHashTable *floats_place(const Node *root);
double floats_guess_height(const Node *node);

void exhibits_table(Writer *writer, const Node *table);
void exhibits_figure(Writer *writer, const Node *figure);
const char *exhibits_svg(Writer *writer, const Node *drawing,
                         Frame frame); /* with its labels as plain text */
void exhibits_algorithm(Writer *writer, const Node *algorithm);
void exhibits_image(Writer *writer, const Node *image, const Node *alt);

/* A text as a string of Typst's; typst_text gives it to a function, unless that is "". */
const char *typst_string(const char *text);
void typst_text(Writer *writer, const char *function, const char *text);

/* Writes the children of a chunk or a listing. Returns how many lines they take. */
int listing_write(Writer *writer, const Node *code);

void print_pdf(Writer *writer, const char *pdf);
