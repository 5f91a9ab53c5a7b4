/* The passes that finish the tree, in their order. Each lives in the file of its name's first word.
 */
#pragma once
#include "tree/document.h"

/* Gives headings and blocks their anchors, numbers and labels. */
void numbering_assign(Document *document);

/* Fills in what each placeholder and reference of one message prints. */
void values_fill(const Document *document, Node *phrase);
void values_fill_alone(const Document *document, Node *value); /* one that no text follows */

/* Notes the chunks that are defined in answers, if the edition has none. */
void withholding_find_chunks(Document *document);

void steps_fill(Document *document);
void tables_fill(Document *document);
void figures_fill(Document *document, bool are_drawn);
void attachments_fill(Document *document);
void provenance_fill(Document *document);

/* Moves each footnote to its calls. */
void links_join_notes(Document *document);

/* Takes the texts of such answers off the list of phrases, and notes the cells that would give them
 * away. */
void withholding_apply(Document *document);
void citations_fill(Document *document);

/* Drops what the edition does not keep, and puts the answers where it has them. */
void selection_apply(Document *document);
void citations_place(Document *document);

/* Sets the program's chunks with their links, and its index. */
void code_link(Document *document);

/* Numbers the notes, and reports each link that leads nowhere in this edition. */
void links_resolve(Document *document);

/* Turns the finished lesson into its slides, of any length. */
void deck_make(Document *document);

/* Makes an SVG look alike in both documents, or reports why it would not. */
const char *svg_prepare(const Node *image, const char *text);

/* A gnuplot script with the values that its arithmetic takes. */
const char *plot_with_values(const Results *results, Place place, const char *script);

/* What the build must do for the lesson, and what else it reads. Each has an item on a line. */
typedef struct {
    const char *commands; /* a name for the output and the arguments, each ending in \x1F */
    const char *lines;    /* that name, and its line in the lesson */
    const char *files;    /* beside the lesson */
} Needs;

Needs attachments_needed(const Document *document);
