/* Reads a formula as a chain of sides with relations between them, so that its arithmetic can be
 * tried. */
#pragma once
#include "check/numbers.h"
#include "records/expression.h"

typedef struct {
    Shown number;
    Node *value;     /* nullptr if it was typed */
    bool is_percent; /* by a sign of its own */
} Operand;

typedef struct {
    GString *arithmetic; /* as an expression, with # for each operand */
    GPtrArray *operands;
    bool has_more;     /* than numbers and arithmetic: a letter, a word, or any other command */
    bool is_related;   /* to the side before it */
    Relation relation; /* by that */
} Side;

GPtrArray *statement_read(const Document *document, const Node *formula, const char *language);
