/* What one run of the lesson's program reported (see record.h): tables and claims. */
#pragma once
#include "noweb/web.h"

enum { STORED_DECIMALS = 6 };

typedef struct {
    const char *name; /* table.row.column */
    const char *column, *value;
    const Line *origin;
    const char *exact; /* the value before it was cut to the stored decimals */
} Cell;

typedef struct {
    const char *name;
    GPtrArray *rows; /* lists of cells; each has the columns of the first, and its key in front */
    Cell *count;     /* table.rows */
} Table;

typedef struct {
    bool held;
    const char *test, *names, *values;
    const Line *origin;
} Case;

typedef struct {
    GPtrArray *tables, *claim_names; /* in the order of the run */
    GHashTable *table_named;
    GHashTable *cells;  /* by every name that a placeholder may use */
    GHashTable *claims; /* name → list of cases */
} Results;

Results *results_parse(const Web *web, const char *records, size_t length);

const char *results_tsv(const Table *table);
const Case *results_counter_example(GPtrArray *cases); /* NULL if all held */
bool results_is_number(const char *value);
