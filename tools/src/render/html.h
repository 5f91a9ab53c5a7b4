/* The lesson as one web page.
 *
 * blocks.c and inlines.c give the tree to pandoc as its AST, which body.c has it write. Chunks,
 * drawings and the frame around the text are HTML of ours: raw.c writes the first two, evidence.c
 * what the numbers lead to, cases.c what the claims do, and page.c the template. */
#pragma once
#include "render/ast.h"

typedef struct {
    GHashTable *cited;  /* the cells printed so far, by name */
    GPtrArray *claims;  /* printed so far */
    GPtrArray *derived; /* the cells that expressions made */
    GHashTable *heads;  /* table.column → list of the heads that it is printed under */
    GHashTable *images; /* a stamp's key → its IMAGE */
    int first_line;     /* of the block from which lines are counted; 0 if they are written whole */
    int links;          /* that are open: HTML has no link inside a link */
    bool in_ast;        /* the output is pandoc's AST, and not HTML */
    bool in_svg, in_maths; /* a drawing or a formula can hold no link */
} Html;

/* Converts the formulas, and reports those that fail. */
Writer *html_writer(const Document *document, Pandoc *pandoc);

const char *html_class_of(Exemption exemption); /* by which the read-back knows it */

const char *page_write(Writer *writer);

/* A link that saves each file of the program, and the command that compiles them. */
void downloads_write(Writer *writer);
const char *downloads_command(const Document *document);

typedef struct {
    const char *head; /* the title and the byline */
    const char *text; /* which ends with the footnotes */
} Body;

Body body_write(Writer *writer);

void blocks_write(Writer *writer, const Node *block);
void blocks_write_placed(Writer *writer,
                         const Node *parent); /* its children, each after its place */

void blocks_write_rows(Writer *writer, const Node *table);      /* without the caption */
void blocks_write_steps(Writer *writer, const Node *algorithm); /* likewise */

/* Inlines stand both in pandoc's blocks and in our HTML, so these write either. */
void inlines_write(Writer *writer, const Node *node);
void inlines_write_heading(Writer *writer, const Node *heading); /* its number and its text */
void inlines_write_image(Writer *writer, const Node *image, const Node *alt);

void element_open(Writer *writer, const char *tag, Attributes attributes);
void element_close(Writer *writer, const char *tag, Attributes attributes);
void element_write(Writer *writer, const char *tag, Attributes attributes, const Node *inside);
void element_text(Writer *writer, const char *text);
void element_raw(Writer *writer, const char *html); /* among inlines */

/* The HTML that `write` writes of the node, whatever the output is. */
const char *element_html(Writer *writer, WriteNode *write, const Node *node);

void raw_chunk(Writer *writer, const Node *chunk);
void raw_listing(Writer *writer, const Node *listing);
void raw_run(Writer *writer, const Node *run);
void raw_drawing(Writer *writer, const Node *figure);

/* What pandoc wrote of a block stays good when the blocks before it change. So whatever depends on
 * those is written as a stamp, which stamps_fill replaces in the finished page. */
const char *stamps_mark();                                        /* the next anchor of n1, n2, … */
const char *stamps_paragraph();                                   /* the next anchor of p1, p2, … */
const char *stamps_place(const Writer *writer, const Node *node); /* lesson.nw:12 */
const char *
stamps_start_block(const Node *block); /* the same, from which the block's lines count */
const char *stamps_image(const Writer *writer, const Node *image); /* its bytes, as an address */
const char *stamps_fill(const Writer *writer, const char *page);

/* The attributes that let the report link to a number or a claim, and name its line. */
#define MARKED(writer, node) "id", stamps_mark(), "data-at", stamps_place(writer, node)

/* The anchor of a printed cell, which the evidence will then hold. */
const char *evidence_cite(Writer *writer, const Cell *cell);
void evidence_write(Writer *writer);
void cases_write(Writer *writer);

/* The parts that both are made of. A head shows `name` under the lesson's own head for the cell. */
void evidence_word(Writer *writer, const char *key);
void evidence_measurement(Writer *writer);
void evidence_origin(Writer *writer, const Line *origin);
void evidence_head(Writer *writer, const Cell *cell, const char *name);
const char *evidence_brief(const char *value);

/* What stands in place of a value that could give a withheld answer away. */
#define EVIDENCE_BLANK "?"
bool evidence_blanks(const Writer *writer, const Cell *cell);
void evidence_explain_blanks(Writer *writer);
