/* The lesson as one web page. html.c writes its nodes, evidence.c what its numbers lead to, and
 * page.c the template around them. */
#pragma once
#include "render/writer.h"

typedef struct {
    GHashTable *cited;                  /* names of the cells printed so far */
    GPtrArray *derived;                 /* the cells that expressions made */
    int links;                          /* that are open: HTML has no link inside a link */
    bool in_svg, in_maths, in_contents; /* a drawing or a formula can hold no link */
} Html;

Writer *html_writer(const Document *document);
void html_notes(Writer *writer);
void html_contents(Writer *writer);

/* The anchor of a printed cell, which the evidence will then hold. */
const char *evidence_cite(Writer *writer, const Cell *cell);
void evidence_write(Writer *writer);

const char *page_write(Writer *writer);
