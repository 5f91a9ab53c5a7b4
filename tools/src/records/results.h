/* What one run of the lesson's program reported (see record.h and draw.h). */
#pragma once
#include "noweb/web.h"

typedef struct {
    const char *name; /* table.row.column, or the expression that made it */
    const char *column;
    const char *value; /* a real number has a point, and no exponent */
    const Line *origin;
    bool is_text;
    int digits;                /* that a real number holds for certain; 0 if it is exact */
    const struct Table *table; /* nullptr for an expression */
    GPtrArray *row;            /* nullptr for that, and for a count of rows */
    GPtrArray *sources;        /* the cells that an expression read */
    bool is_measured;          /* it may differ between runs, or one of its sources may */
} Cell;

typedef struct Table {
    const char *name;
    GPtrArray *rows; /* lists of cells; each has the columns of the first, and its key in front */
    Cell *count;     /* table.rows */
} Table;

/* A cell that a test read, and what the test calls it: prev(nodes). */
typedef struct {
    const char *name;
    const Cell *cell;
} Witness;

typedef struct {
    bool held;
    const char *test, *names, *values; /* a sentence's own test has only the values it compared */
    const Line *origin;
    const Cell *key;      /* of its row, under each= */
    GPtrArray *witnesses; /* nullptr for a CLAIM */
} Case;

/* One call of draw.h. */
typedef struct {
    const char *kind, *text;
    unsigned colour;
    double number[5];
    const Line *origin;
} Shape;

/* When and where the measured cells were taken. */
typedef struct {
    const char *date, *processor, *compiler;
} Measurement;

typedef struct {
    GPtrArray *tables, *claim_names; /* in the order of the run */
    GHashTable *table_named;
    GHashTable *cells;    /* by every name that a placeholder may use */
    GHashTable *claims;   /* name → list of cases */
    GHashTable *tried;    /* the tests that have been, with their verdicts */
    GHashTable *sketches; /* a figure's name → list of shapes, of which the first is the figure */
    GHashTable *derived;  /* an expression → its cell, once it has been worked out */
    GPtrArray *measured;  /* the cells that MEASURED recorded, in the order of the run */
    const Measurement *measurement; /* nullptr without those */
} Results;

Results *results_parse(const Web *web, const char *records, size_t length);

/* The table of a name of the form table.column; nullptr for any other name. */
const Table *results_table_of_column(const Results *results, const char *name);

/* Says that no cell has the name, and which is nearest. */
const char *results_unknown(const Results *results, const char *name);

GPtrArray *results_distinct(GPtrArray *cases);         /* a case that ran twice counts once */
const Case *results_counter_example(GPtrArray *cases); /* nullptr if all held */
bool results_any_measured(GPtrArray *cells);
bool results_is_number(const char *value);
