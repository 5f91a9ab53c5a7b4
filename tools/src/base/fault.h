/* Mistakes in the author's files, in the file:line: form that editors follow.
 * A stage gathers all that it finds, and fault_stop prints them, once each and in line order. */
#pragma once
#include "base/pattern.h"

typedef struct {
    const char *file;
    int line;
} Place;

Place place_after(Place place, int lines);

/* The message gives the cause and then, after a semicolon, the remedy. */
void fault(Place place, const char *format, ...) G_GNUC_PRINTF(2, 3);
int fault_count(void);
const char *fault_lines(void); /* all so far, in order */
void fault_forget(void);       /* those so far */
void fault_stop(void);         /* exits if there was a fault */

/* The key of the map that is spelt most like the word, or "" if the map is empty. */
const char *fault_nearest(const char *word, GHashTable *map);
