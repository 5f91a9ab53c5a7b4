/* {{…}}: a value, an exempt number or a reference. */
#pragma once
#include "document/tree.h"

#define PLACEHOLDER "\\{\\{(?!\\{)([^{}]*)\\}\\}"

Node *placeholder_read(const Node *near, int lines, const char *inside);

/* Fills in code, in which only placeholders count. */
void placeholder_read_code(Node *code, const char *text);
