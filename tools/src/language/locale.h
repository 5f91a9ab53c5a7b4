/* Numbers and letters as a language writes them. All of it is ICU's knowledge. */
#pragma once
#include "base/text.h"

constexpr int LOCALE_MAX_DIGITS = 34;

/* The value is a plain decimal such as 1.6875, with no more digits after its leading zeros than
 * ICU takes, unless it is an integer that is printed as such. It is rounded once, halves away from
 * zero. */
const char *locale_digits(const char *language, const char *value, int decimals, bool percent);

/* The same without the marks that group its digits. */
const char *locale_ungrouped(const char *language, const char *digits);

/* 2.43 × 10¹⁸, with so many decimals. The value may have any length, and is not 0. */
const char *locale_scientific(const char *language, const char *value, int decimals);

const char *locale_raised(int exponent); /* ⁻¹² */

/* CLDR's plural category of the number as it is printed: one, few, other and so on. */
const char *locale_plural(const char *language, const char *value, int decimals, bool percent,
                          bool ordinal);

bool locale_has_words(const char *language);
const char *locale_words(const char *language, gint64 number); /* digits, where it has none */

/* Names such as %spellout-cardinal-feminine-genitive, or %digits-ordinal. */
const char **locale_rule_sets(const char *language, bool in_words);
const char *locale_spelt(const char *language, const char *rule_set, gint64 number);

/* Every spelling that the language has for the number: cardinal, ordinal, in each gender and case.
 * A soft hyphen parts the words of a compound. */
GPtrArray *locale_every_way(const char *language, gint64 number);

const char *locale_lower(const char *language, const char *text);
const char *locale_capital(const char *language, const char *text);

/* Compares with strcmp in the order of the language's alphabet. */
const char *locale_sort_key(const char *language, const char *text);

const char *locale_name(const char *language); /* in that language */
const char *locale_date(const char *language,
                        const char *iso);   /* nullptr if there is no such day */
const char *locale_latin(const char *text); /* Greek and Cyrillic in Latin letters */

/* The quotation marks: 0 and 1 open and close, and 2 and 3 do so within those. */
const char *locale_quote(const char *language, int which);

/* Why no document can be made in the language, or nullptr. */
const char *locale_refusal(const char *language);
const char *locale_tag(const char *language); /* pt-BR for pt_BR */
bool locale_has_decimal_comma(const char *language);
bool locale_is_turkish(const char *language);
