/* Reads an expression over cells. docs/checking.md describes the language. */
#pragma once
#include "base/text.h"

typedef enum { NUMBER, STRING, NAME, OPERATION } TermKind;

typedef struct {
    TermKind kind;
    const char *text;    /* an operator or a function; "neg" for a minus sign */
    GPtrArray *operands; /* of an OPERATION */
} Term;

/* Returns NULL, and sets *problem to a cause and a remedy, if the text is no expression. */
const Term *expression_read(const char *text, const char **problem);

/* The same for every way of spacing it. */
const char *expression_tidy(const char *text);
