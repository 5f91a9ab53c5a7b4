/* From a formula as LaTeX would take it to one that pandoc reads without loss. */
#pragma once
#include "maths/macros.h"

/* As a pattern, with the digits on each side as its groups. In (1,2) and in 1,2,3 a comma only
 * parts. */
#define LATEX_DECIMAL_COMMA "(?<![0-9,]|[([]|_\\{|\\\\\\{)([0-9]++)(?:,|\\{,\\})([0-9]++)(?!,[0-9])"

Macros *latex_macros();

/* Returns nullptr if the expansion has no end. */
const char *latex_for_pandoc(Macros *latex, const char *tex, bool has_decimal_comma);

/* A spelling that works, for a command or an environment that is not known. */
const char *latex_remedy(const char *command);
