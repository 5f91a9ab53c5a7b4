/* What pandoc's citeproc makes of the citations, as nodes. */
#pragma once
#include "tree/blocks.h"

/* Fills each of the CITATION nodes in turn, and `references` with a DIVISION for each work. */
void citeproc_read(const char *xml, GPtrArray *citations, Node *references);
