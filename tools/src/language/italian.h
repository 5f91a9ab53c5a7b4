/* Italian drops an article's vowel before another: il nono, but l’ottavo and l’8. */
#pragma once
#include "base/fault.h"

/* Returns the text that stands before a printed number, with its last word made to fit. */
const char *italian_before(const char *text, const char *printed, Place place);
