/* The audit's report: every number and claim of a page, and where it came from. */
#pragma once
#include "audit/page.h"

/* Writes STEM.tsv and STEM.html, and returns the one-line count. `page` is the file name that the
 * report links to. */
const char *report_write(const char *stem, const char *page, GPtrArray *findings);
