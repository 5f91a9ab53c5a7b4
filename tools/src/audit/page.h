/* Reads a finished page back, as a proof-reader would, and accounts for every number on it.
 * It knows only the page and the run, and nothing of how the page was written. */
#pragma once
#include "audit/finding.h"
#include "records/results.h"

/* Reports each number that is unexplained or differs from its cell, and each dead link.
 * `page` names the file in those reports, or is nullptr for one that is not written yet. */
GPtrArray *page_read_back(const char *html, const char *page, const Web *web,
                          const Results *results);
