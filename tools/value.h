/* What a placeholder such as {{growth.last.ratio|1}}’den prints. */
#pragma once
#include "run.h"

typedef struct {
    const Cell *cell; /* NULL after a fault */
    const char *text;
} Value;

/* The spec is a cell's name and its filters. The suffix has no apostrophe, and may be empty. */
Value value_spell(const Run *run, const char *language, const char *spec, const char *suffix,
                  Place place);

/* The printed text with an apostrophe and the suffix that follows the word that it is read as. */
const char *value_suffixed(const char *printed, const char *spoken, const char *suffix,
                           Place place);

/* The spec without the filters that change only how the same number looks. */
const char *value_meaning(const char *spec);
