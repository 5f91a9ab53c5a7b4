/* The lesson on paper. typst.c writes its nodes as calls of style/typst/lesson.typ, listing.c the
 * lines of its code, strings.c its text, and print.c has Typst set the whole. */
#pragma once
#include "render/writer.h"

enum { LINE_HEIGHT = 12 }; /* in points, roughly */

typedef struct {
    GPtrArray *blocks; /* the node behind each place comment */
    double height;     /* of all that is written so far, as a guess */
    int depth;         /* of the last heading, in the outline */
    int questions;     /* exercises, theorems and the like that are open */
    bool is_copy;      /* for the contents or a running head, which take no link or note */
} Typst;

Writer *typst_writer(const Document *document);
const char *typst_write(Writer *writer);

/* A text as a string of Typst's; typst_text gives it to a function, unless that is "". */
const char *typst_string(const char *text);
void typst_text(Writer *writer, const char *function, const char *text);

/* Writes the children of a chunk or a listing. Returns how many lines they take. */
int listing_write(Writer *writer, const Node *code);

void print_pdf(Writer *writer, const char *pdf);
