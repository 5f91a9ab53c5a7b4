/* The lesson's own blocks, between lines of ::: */
#pragma once
#include "tree/blocks.h"

/* A line of `key: text`, as a pattern. */
#define FIELD_LINE "^([A-Za-z_][\\w-]*(?:\\|\\w+)*):\\s+(.+)"

/* What a ::: line opens. A line that closes gives a DIVISION without a block. */
Node *divisions_mark(Place place, const char *line);

/* A table, a figure or an algorithm whose lines are being read. */
typedef struct {
    Node *node;
    bool in_text; /* no blank line has ended its caption or its last field */
    GPtrArray
        *indents; /* of the steps that the next one may stand under; nullptr before the first */
} Exhibit;

/* Takes its next line. Returns false at its end. */
bool divisions_read_exhibit(Exhibit *exhibit, Place place, const char *line);

/* Whether a table's rows are typed, and start on this line. Those are then cmark's to read. */
bool divisions_starts_typed_table(Exhibit *exhibit, const char *line);

/* Moves the root's children into the divisions that they stand between. */
void divisions_nest(Node *root);
