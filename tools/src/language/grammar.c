#include "language/grammar.h"
#include "language/locale.h"
#include <string.h>

/* ICU's releases differ in what they call two of the cases. */
static const char *one_name(const char *name)
{
    name = pattern_replace("locative", name, "prepositional");
    return pattern_replace("ablative", name, "instrumental");
}

static bool has_parts(const char *set, GPtrArray *parts)
{
    EACH(char, part, parts)
        if (!strstr(text_format("%s-", one_name(set)), text_format("-%s-", one_name(part))))
            return false;
    return true;
}

/* ICU's sets run from the plain to the particular, and the masculine is the plainest gender. */
static int particularity(const char *set)
{
    int parts = (int)g_strv_length((char **)text_split(set, "-"));
    return 2 * parts - (strstr(set, "masculine") != nullptr);
}

static const char *plainest(const char **sets, GPtrArray *parts)
{
    const char *best = nullptr;
    for (const char **set = sets; *set; set++)
        if (has_parts(*set, parts) && (!best || particularity(*set) < particularity(best)))
            best = *set;
    return best;
}

/* The sets as the filters that would ask for them. */
static const char *as_filters(const char **sets)
{
    const char *names = text_keep(g_strjoinv(", ", (char **)sets));
    names = pattern_replace("%(?:spellout|digits)-(?:numbering(?:, |$)|cardinal(?:-|, |$))?", names,
                            "");
    return pattern_replace("-", names, "|");
}

bool grammar_choose(const char *language, const Placeholder *placeholder, Place place,
                    const char **rule_set)
{
    *rule_set = nullptr;
    if (placeholder->grammar && !placeholder->words && !placeholder->ordinal) {
        fault(place,
              "|%s is no filter; use |words, |Words, |ordinal, |percent, |scientific, |plain, "
              "|tick or a "
              "count of decimals, and a gender or a case only beside |words or |ordinal",
              (char *)placeholder->grammar->pdata[0]);
        return false;
    }
    if (!placeholder->ordinal && !(placeholder->grammar && locale_has_words(language)))
        return true;
    GPtrArray *parts = keep_list();
    g_ptr_array_add(parts, placeholder->ordinal ? "ordinal" : "cardinal");
    if (placeholder->grammar)
        g_ptr_array_extend(parts, placeholder->grammar, nullptr, nullptr);
    const char **sets = locale_rule_sets(language, placeholder->words);
    *rule_set = plainest(sets, parts);
    if (!*rule_set)
        fault(place,
              "ICU has no such form of a number in %s; combine the filters as in one of: %s%s",
              language, as_filters(sets),
              placeholder->ordinal && placeholder->words
                  ? "; or drop |words, for an ordinal in digits"
                  : "");
    return *rule_set;
}
