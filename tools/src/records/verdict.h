/* Tries a sentence's test on the run's cells. */
#pragma once
#include "records/results.h"

/* `each` and `where` may be "". */
typedef struct {
    const char *each, *where, *holds;
} Test;

typedef struct {
    const char *problem;  /* why it could not be tried, with a remedy; else nullptr */
    GPtrArray *cases;     /* one, or one for each row that it covers; they end at a false one */
    GPtrArray *cells;     /* that it read */
    GPtrArray *constants; /* its numbers, as rationals */
    GPtrArray *parted;    /* the numbers that a <, > or != of it set apart, likewise */
    const char *witness;  /* the cells behind a false case */
} Verdict;

const Verdict *verdict_reach(const Results *results, const Test *test);

/* Whether it would be false if some cells had other values. `supposed` maps each to its value. */
bool verdict_fails_if(const Results *results, const Test *test, GHashTable *supposed);

/* As it is written between the braces. */
const char *verdict_wording(const Test *test);
