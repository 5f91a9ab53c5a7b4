/* Finds the numbers in a text: digits of any script, and number words other than one and two. */
#pragma once
#include "base/text.h"

/* Patterns for the Turkish and English words that change or continue a number. */
#define WORD_FOR_PERCENT_BEFORE "yüzde"
#define WORD_FOR_PERCENT_AFTER "per ?cent"
#define WORD_FOR_MINUS "eksi|minus"
#define WORD_FOR_ONE_OR_TWO "bir|iki|one|two"

typedef struct {
    const char *start, *text;
    bool in_words;
    bool is_name; /* KP30, UTF-8, x2: it starts with a letter, and counts nothing */
    gint64 value; /* if in words */
} Numeral;

GPtrArray *numerals_find(const char *language, const char *text);

/* As a program would write it: 1500.5 for the Turkish 1.500,5. A percent sign is left out. A
 * mark that groups no three digits, as in the time 14.30, is kept as a point. */
const char *numerals_decimal(const char *language, const Numeral *numeral);
