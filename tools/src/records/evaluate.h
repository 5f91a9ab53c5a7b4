/* What an expression comes to, exactly, and which cells it read on the way. */
#pragma once
#include "records/expression.h"
#include "records/rational.h"
#include "records/results.h"

/* UNKNOWN comes of a problem, or of prev() in the first row. */
typedef struct {
    enum { UNKNOWN, QUANTITY, WORDS, TRUTH } kind;
    mpq_srcptr number;
    const char *text;
    bool truth;
    int digits; /* that are significant: 0 if all are, and less if it is mere rounding error */
} Result;

/* The rows that a bare column's name runs over, and the one that it means now. */
typedef struct {
    const Table *table;
    GPtrArray *rows;
    int at;
    int back; /* how many times prev() has moved it */
} Scope;

typedef struct {
    const Results *results;
    const char *problem;  /* the first, with its remedy */
    GPtrArray *cells;     /* that were read, perhaps more than once */
    GPtrArray *constants; /* the numbers typed in it, as rationals */
    GString *compared;    /* "1029 < 2057", for each comparison that was made */
    GPtrArray *witnesses; /* the cells behind those, but for what min, max and sum read */
    GHashTable *settled;  /* term → result, for those that are the same in every row */
} Evaluation;

Evaluation *evaluation_new(const Results *results);
Result evaluate(Evaluation *evaluation, const Term *term, Scope scope);

/* A cell by its name, or a new one that holds an expression's value. NULL after a fault. */
const Cell *evaluate_cell(const Results *results, const char *expression, Place place);
