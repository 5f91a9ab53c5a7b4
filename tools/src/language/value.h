/* What a placeholder such as {{growth.last.ratio|1}}’den prints. */
#pragma once
#include "records/results.h"

typedef struct {
    const Cell *cell; /* NULL after a fault */
    const char *text;
    const char *category; /* plural; "" for a text or a tick */
    const char *wording;  /* that the spec gives for that category; NULL if it gives none at all */
} Value;

const Cell *value_cell(const Results *results, const char *spec, Place place); /* or NULL */

/* The spec is a cell's name or an expression, and its filters. The suffix has no apostrophe, and
 * may be empty. */
Value value_print(const Results *results, const char *language, const char *spec,
                  const char *suffix, Place place);

/* The same without a suffix, and with the category and the wording. */
Value value_agreeing(const Results *results, const char *language, const char *spec, Place place);

/* In Turkish: the printed number or letter with an apostrophe and the suffix in harmony; and the
 * text that follows it, with its particle in harmony ("beşinde de", "altısında da"). */
const char *value_suffixed(const char *printed, const char *suffix, Place place);
const char *value_followed(const char *printed, const char *text);
