/* What an expression comes to, exactly, and which cells it read on the way. */
#pragma once
#include "records/expression.h"
#include "records/rational.h"
#include "records/results.h"

/* UNKNOWN comes of a problem, or of prev() in the first row. */
typedef enum { UNKNOWN, QUANTITY, WORDS, TRUTH } ResultKind;

typedef struct {
    ResultKind kind;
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
    GPtrArray *parted;    /* the numbers on either side of each <, > or != that held */
    GHashTable *supposed; /* cell → the value that it is taken to have instead; or nullptr */
} Evaluation;

Evaluation *evaluation_new(const Results *results);
Result evaluate(Evaluation *evaluation, const Term *term, Scope scope);

/* The same for a part of `whole` that must come to a number. */
Result evaluate_number(Evaluation *evaluation, const Term *whole, const Term *term, Scope scope);

/* Notes the problem, unless there is one already, and returns UNKNOWN. */
Result evaluate_refuse(Evaluation *evaluation, const char *problem);

/* The value of arithmetic on constants alone, or nullptr if it has none. */
mpq_srcptr evaluate_constant(const char *expression);

/* A cell by its name, or a new one that holds an expression's value. nullptr after a fault. */
const Cell *evaluate_cell(const Results *results, const char *expression, Place place);
