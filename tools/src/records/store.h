/* Publishes a run as tables/NAME.tsv. */
#pragma once
#include "records/results.h"

/* Rewrites only the tables that differ, and says so. A file is the build's if its first column head
 * is the run's, or the one that the file `list` remembers from the run before. Such a file goes
 * once the run stops writing it. Any other stops the build, untouched. */
void store_tables(const Results *results, const char *folder, const char *list);

/* The tables in format 1, which has six decimals, for an audit of tables that were stored so. */
void store_format_1(const Results *results, const char *folder);
