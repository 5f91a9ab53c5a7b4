/* Reads a finished page back, as a proof-reader would, and accounts for every number on it.
 * It knows only the page and the run, and nothing of how the page was written. */
#pragma once
#include "records/results.h"

typedef enum {
    FROM_RUN,
    EXEMPTED,
    UNEXPLAINED,
    CLAIMED,
    REORDERED, /* a claim whose translation has its values in another order */
    UNTESTED,  /* a sentence that quotes a value outside every claim */
    UNCHECKED, /* numbers that need no mark; an image; a script, which could write anything */
    FINDING_KINDS
} FindingKind;

typedef struct {
    FindingKind kind;
    const char *text, *sentence;
    const char *at;     /* file:line of the source */
    const char *source; /* the cell's name, or the claim's name or test */
    const char *stored; /* the cell's value, or how many cases held */
    const Line *origin; /* the code behind it; NULL if there is none */
} Finding;

/* Reports each number that is unexplained or differs from its cell, and each dead link.
 * `page` names the file in those reports, or is NULL for one that is not written yet. */
GPtrArray *page_read_back(const char *html, const char *page, const Web *web,
                          const Results *results);
