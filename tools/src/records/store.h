/* Publishes a run as tables/NAME.tsv. */
#pragma once
#include "records/results.h"

/* Rewrites only the tables that differ, and says so. `list` is a file that remembers which tables
 * are this lesson's: those are removed once the run stops writing them, and no other file is. */
void store_tables(const Results *results, const char *folder, const char *list);
