/* Numbers and letters as a language writes them. All of it is ICU's knowledge. */
#pragma once
#include "text.h"

/* The value is a plain decimal such as 1.687500. It is rounded once, halves away from zero. */
const char *spell_digits(const char *language, const char *value, int decimals, bool percent);

const char *spell_words(const char *language, gint64 number);

/* Every spelling that the language has for the number: cardinal, ordinal, in each gender. */
GPtrArray *spell_every_way(const char *language, gint64 number);

const char *spell_lower(const char *language, const char *text);
const char *spell_capital(const char *language, const char *text);

/* Compares with strcmp in the order of the language's alphabet. */
const char *spell_sort_key(const char *language, const char *text);

bool spell_knows(const char *language);
bool spell_is_turkish(const char *language);
