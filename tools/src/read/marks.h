/* The lesson's own markup inside a message: placeholders, quoted code, claims, formulas and notes.
 * Each mark becomes a node, and leaves one private-use character in the text for cmark to carry. */
#pragma once
#include "read/braces.h"

constexpr int FIRST_MARK = 0xF0000;
#define SEAM "\u2E0E" /* stands for nothing, and is punctuation to cmark */

typedef struct {
    Node *node;        /* nullptr if the mark only says where the text has got to */
    bool closes;       /* the claim or given text that an earlier mark opened */
    const char *typed; /* for where marks do not count: a link's address */
    int lines;         /* of the message that have passed at its end */
} Mark;

typedef struct {
    const char *text;
    GPtrArray *marks;
} Marked;

Marked marks_scan(const Node *phrase);

bool marks_has_own_quotes(const Node *phrase); /* other than those that cmark gives */

/* An image's width, such as 50% or 6cm, as a share of the column. */
double marks_width(const char *typed, Place place);
