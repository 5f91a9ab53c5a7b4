/* The lesson's own blocks, between lines of ::: */
#pragma once
#include "document/tree.h"

/* A line of `key: text`, as a pattern. */
#define FIELD_LINE "^([A-Za-z_][\\w-]*(?:\\|\\w+)*):\\s+(.+)"

#define NUMBERED_BLOCK "exercise|definition|theorem|lemma|example|equation"

/* What a ::: line opens: a TABLE, a FIGURE, a LISTING or a DIVISION. One without a name closes. */
Node *divisions_mark(Place place, const char *line);

/* Takes the next line of a table or a figure. Returns false at its end. */
bool divisions_read_exhibit(Node *exhibit, Place place, const char *line);

/* Moves the root's children into the divisions that they stand between. */
void divisions_nest(Node *root);
