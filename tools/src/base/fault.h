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
[[gnu::format(printf, 2, 3)]]
void fault(Place place, const char *format, ...);
int fault_count();
const char *fault_lines(); /* all so far, in order */
void fault_forget();       /* those so far */
void fault_stop();         /* exits if there was a fault */

/* Ends the stage for a cause that no author can mend in the lesson, such as a full disk. */
[[noreturn]] void fault_give_up(const char *what, const char *why);

/* The key of the map that is spelt most like the word, or "" if the map is empty. */
const char *fault_nearest(const char *word, GHashTable *map);
