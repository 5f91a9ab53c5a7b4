/* Publishes a run as tables/NAME.tsv, and loses nothing that a person put there. */
#pragma once
#include "records/results.h"

/* Rewrites the tables that differ, and says so. The file `list` remembers what was written. An old
 * table that it does not know is kept beside the new one, unless it holds nothing more. A table
 * that is neither in the list nor in the run stops the build, and so does a measured cell that was
 * edited.
 *
 * `replaced` is for a measurement that has just been renewed: the values before it, by their cells'
 * names. Otherwise it is nullptr. */
void store_tables(const Results *results, const char *folder, const char *list,
                  GHashTable *replaced);
