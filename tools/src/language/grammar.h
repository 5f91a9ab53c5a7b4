/* Chooses among ICU's ways to spell a number, by a placeholder's gender, case and ordinal. */
#pragma once
#include "language/placeholder.h"

/* Sets *rule_set to ICU's name for the way, or to nullptr for the usual one. Returns false after
 * reporting a filter that the language does not have. */
bool grammar_choose(const char *language, const Placeholder *placeholder, Place place,
                    const char **rule_set);
