/* The lesson as one web page. html.c writes its nodes, evidence.c what its numbers lead to,
 * cases.c what its claims do, and page.c the template around them. */
#pragma once
#include "render/writer.h"

typedef struct {
    GHashTable *cited;     /* names of the cells printed so far */
    GPtrArray *derived;    /* the cells that expressions made */
    GHashTable *heads;     /* table.column → list of the heads that it is printed under */
    int marks, paragraphs; /* that have been given an anchor */
    int links;             /* that are open: HTML has no link inside a link */
    bool in_svg, in_maths; /* a drawing or a formula can hold no link */
    bool is_copy;          /* for the contents or the evidence, which call no note */
} Html;

Writer *html_writer(const Document *document);
void html_notes(Writer *writer);
void html_contents(Writer *writer);

/* The anchor of a printed cell, which the evidence will then hold. */
const char *evidence_cite(Writer *writer, const Cell *cell);
void evidence_write(Writer *writer);
void cases_write(Writer *writer);

/* The parts that both are made of. A head shows `name` under the lesson's own head for the cell. */
void evidence_word(Writer *writer, const char *key);
void evidence_origin(Writer *writer, const Line *origin);
void evidence_head(Writer *writer, const Cell *cell, const char *name);
const char *evidence_brief(const char *value);

const char *page_write(Writer *writer);
