/* The audit's report: its verdict, and every number and claim of a page with where it came from. */
#pragma once
#include "audit/page.h"

typedef struct {
    const char *lesson, *checksum;
    const char *differences; /* one or more lines each; the audit passed if there is none */
} Judgement;

/* The line of counts. `page` is a file's name. */
const char *report_counts(const char *page, GPtrArray *findings);

/* Writes STEM.tsv and STEM.html. Without findings, as of a page that could not be read, it gives
 * the verdict alone. */
void report_write(const char *stem, const Judgement *judgement, const char *page,
                  GPtrArray *findings);
