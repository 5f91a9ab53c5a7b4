/* Reads an expression over cells. docs/checking.md describes the language. */
#pragma once
#include "base/text.h"

typedef enum { PLUS, MINUS, TIMES, OVER, REMAINDER, POWER } Operator;
typedef enum { LESS, AT_MOST, GREATER, AT_LEAST, EQUAL, UNEQUAL, NEAR } Relation;
typedef struct Function Function;

typedef enum {
    NUMBER,
    STRING,
    NAME,
    APPLICATION, /* function(left) */
    NEGATIVE,    /* -left */
    ARITHMETIC,  /* left operator right */
    COMPARISON,  /* left relation right */
    NOT,         /* not left */
    AND,         /* left and right */
    OR,          /* left or right */
} TermKind;

typedef struct Term {
    TermKind kind;
    const char *text; /* the number, string or name; or how the sign or function is spelt */
    const struct Term *left, *right;
    union {
        const Function *function;
        Operator operation;
        Relation relation;
    };
} Term;

/* Returns nullptr, and sets *problem to a cause and a remedy, if the text is no expression. */
const Term *expression_read(const char *text, const char **problem);

/* The same for every way of spacing it. */
const char *expression_tidy(const char *text);
