#include "language/italian.h"
#include "language/locale.h"

static bool starts_with_vowel(const char *printed)
{
    const Match *digits = pattern_first("^[0-9][0-9.]{0,20}", printed);
    if (digits)
        printed = locale_words(
            "it", g_ascii_strtoll(pattern_replace("\\.", digits->group[0], ""), nullptr, 10));
    return pattern_test("(?i)^[aeiou]", printed);
}

/* The elided form does not say which gender it stands for, so its author must type the full one. */
const char *italian_before(const char *text, const char *printed, Place place)
{
    if (starts_with_vowel(printed)) {
        text = pattern_replace("\\b(?:il|l[ao]) $", text, "l’");
        text = pattern_replace("\\b(?:Il|L[ao]) $", text, "L’");
        return pattern_replace("(?i)\\b(al|dal|del|nel|sul)(?:l[ao])? $", text, "$1l’");
    }
    if (pattern_test("(?i)\\b(?:al|dal|del|nel|sul)?l’$", text))
        fault(place,
              "%s starts with no vowel; type the article in full, as il or della, and the build "
              "elides it where it must",
              printed);
    return text;
}
