/* What the filters of a placeholder ask for. */
#pragma once
#include "base/fault.h"

/* As a pattern: a filter such as `one=# solution`, whose groups are the category and the wording.
 */
#define FORM_WORDING "^(zero|one|two|few|many|other)=(.*)"

typedef struct {
    int decimals; /* -1 if not given */
    bool percent, words, capital, tick, ordinal;
    const char *rule_set; /* ICU's, for an ordinal, a gender or a case; else NULL */
    GHashTable *wordings; /* plural category → wording */
} Form;

Form form_read(const char *language, const char *spec, Place place);

/* The spec without its wordings; and without anything that changes only how the number is spelt. */
const char *form_plain(const char *spec);
const char *form_meaning(const char *spec);
