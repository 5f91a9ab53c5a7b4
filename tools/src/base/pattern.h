/* Regular expressions. A pattern is a PCRE2 string constant, compiled once, in which a dot matches
 * a line break too. GLib's wrapper is not used: it checks the whole text again at every match. */
#pragma once
#include "base/text.h"

/* A group that took no part in the match is "". */
constexpr int GROUPS = 10;
typedef struct {
    const char *start, *end;
    const char *group[GROUPS];
} Match;

/* Controls, the private-use characters that marks are made of, and marks that reverse digits. */
#define TEXT_FORBIDDEN "(?![\t\n])[\\p{Cc}\\p{Co}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]"

bool pattern_test(const char *pattern, const char *text);
const Match *pattern_first(const char *pattern, const char *text); /* nullptr without one */
const Match *pattern_at(const char *pattern, const char *text, const char *at); /* there alone */
GPtrArray *pattern_all(const char *pattern, const char *text);

/* In a replacement, $1 is a group. */
const char *pattern_replace(const char *pattern, const char *text, const char *replacement);

typedef const char *Rewrite(const Match *match, void *context);
const char *pattern_rewrite(const char *pattern, const char *text, Rewrite *rewrite, void *context);
