/* Formulas, and the macros that a lesson defines for them. */
#pragma once
#include "tree/document.h"

/* Gives each message the macros of the front matter and of all the formulas. */
void formula_gather_macros(Document *document);

/* From the TeX between the dollar signs. `macros` may be nullptr. A formula that only defines
 * macros is left without children. */
void formula_read(Node *formula, GHashTable *macros, const char *tex);
