#include "language/form.h"
#include "language/locale.h"
#include <string.h>

/* ICU's releases differ in what they call two of the cases. */
static const char *one_name(const char *name)
{
    return pattern_replace("ablative", pattern_replace("locative", name, "prepositional"),
                           "instrumental");
}

static bool has_parts(const char *set, GPtrArray *parts)
{
    EACH(char, part, parts)
        if (!strstr(text_format("%s-", one_name(set)), text_format("-%s-", one_name(part))))
            return false;
    return true;
}

/* ICU's sets run from the plain to the particular, so the shortest that fits is meant. */
static const char *rule_set(const char *language, Form form, GPtrArray *parts, Place place)
{
    g_ptr_array_add(parts, form.ordinal ? "ordinal" : "cardinal");
    const char **sets = locale_rule_sets(language, form.words), *best = NULL;
    int least = G_MAXINT;
    for (const char **set = sets; *set; set++) {
        int length =
            2 * (int)g_strv_length((char **)text_split(*set, "-")) - !!strstr(*set, "masculine");
        if (has_parts(*set, parts) && length < least)
            best = *set, least = length;
    }
    if (!best)
        fault(place, "ICU has no such form of a number in %s; combine the filters as in one of: %s",
              language,
              pattern_replace(
                  "-",
                  pattern_replace("%(?:spellout|digits)-(?:numbering(?:, |$)|cardinal(?:-|, |$))?",
                                  text_keep(g_strjoinv(", ", (char **)sets)), ""),
                  "|"));
    return best;
}

Form form_read(const char *language, const char *spec, Place place)
{
    Form form = {.decimals = -1, .wordings = keep_map()};
    GPtrArray *grammar = keep_list();
    for (const char **filter = text_split(spec, "|"); *filter && *++filter;) {
        const Match *wording = pattern_first(FORM_WORDING, *filter);
        if (wording)
            g_hash_table_insert(form.wordings, (char *)wording->group[1],
                                (char *)wording->group[2]);
        else if (pattern_test("^[0-9]$", *filter))
            form.decimals = **filter - '0';
        else if (pattern_test("^[wW]ords$", *filter))
            form.words = true, form.capital = **filter == 'W';
        else if (text_is(*filter, "percent"))
            form.percent = true;
        else if (text_is(*filter, "tick"))
            form.tick = true;
        else if (text_is(*filter, "ordinal"))
            form.ordinal = true;
        else if (!text_is(*filter, "any"))
            g_ptr_array_add(grammar, (char *)*filter);
    }
    if (grammar->len && !form.words && !form.ordinal)
        fault(place,
              "|%s is no filter; use |words, |Words, |ordinal, |percent, |tick or a count of "
              "decimals, and a gender or a case only beside |words or |ordinal",
              (char *)grammar->pdata[0]);
    else if (form.ordinal || (grammar->len && locale_has_words(language)))
        form.rule_set = rule_set(language, form, grammar, place);
    return form;
}

const char *form_plain(const char *spec)
{
    return pattern_replace("\\|\\w+=[^|]*", spec, "");
}

const char *form_meaning(const char *spec)
{
    return pattern_replace("\\|(?!(?:[0-9]|percent|tick)(?:\\||$))[^|]*", spec, "");
}
