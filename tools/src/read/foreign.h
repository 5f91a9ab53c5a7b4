/* The spellings of LaTeX and of other Markdowns, which would otherwise be printed as they stand. */
#pragma once
#include "base/pattern.h"

/* Returns the one that starts there, and sets *advice to its cause and its remedy. Or nullptr. */
const Match *foreign_at(const char *text, const char *at, const char **advice);
