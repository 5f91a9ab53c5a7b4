/* What a placeholder such as {{growth.last.ratio|1}}’den prints. */
#pragma once
#include "language/placeholder.h"
#include "records/results.h"

typedef struct {
    const Cell *cell; /* nullptr after a fault */
    const char *text;
    const char *category; /* plural; "" for a text or a tick */
    const char *
        wording; /* that the placeholder gives for that category; nullptr if it gives none at all */
} Value;

const Cell *value_cell(const Results *results, const Placeholder *placeholder,
                       Place place); /* or nullptr */

/* The suffix has no apostrophe, and may be empty. */
Value value_print(const Results *results, const char *language, const Placeholder *placeholder,
                  const char *suffix, Place place);

/* The same without a suffix, and with the category and the wording. */
Value value_agreeing(const Results *results, const char *language, const Placeholder *placeholder,
                     Place place);

/* The number that a reader takes a value for, as a program would write it. */
typedef struct {
    const char *exact, *shown; /* both nullptr for a text, or after a fault */
    const char *slack;         /* half a unit of its last digit, if it was rounded; else nullptr */
    int decimals;
} Shown;

Shown value_shown(const Results *results, const Placeholder *placeholder, Place place);

/* In Turkish: the printed number or letter with an apostrophe and the suffix in harmony; and the
 * text that follows it, with its particle in harmony ("beşinde de", "altısında da"). */
const char *value_suffixed(const char *printed, const char *suffix, Place place);
const char *value_followed(const char *printed, const char *text);
