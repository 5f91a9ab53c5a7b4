/* {{…}}: a value, an exempt number or a reference. */
#pragma once
#include "noweb/lexer.h"
#include "tree/node.h"

Node *braces_read(const Node *near, int lines, const char *inside);

/* Fills in code, in which only placeholders count. */
void braces_read_code(Node *code, const char *text);
