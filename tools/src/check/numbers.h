/* The numbers that a sentence or a formula shows, for the checks that compare them. */
#pragma once
#include "language/value.h"
#include "tree/document.h"

/* As language/value.h gives a value's. A typed number with decimals may have been rounded too. */
Shown numbers_typed(const char *decimal);

/* The numbers in typed text, with their signs and percent signs, as Showns. */
GPtrArray *numbers_in_text(const char *language, const char *text);

/* Has the value print one more decimal. Returns false if it is exact already, or has no room. */
bool numbers_refine(const Document *document, Node *value);
