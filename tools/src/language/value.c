#include "language/value.h"
#include "language/form.h"
#include "language/locale.h"
#include "language/turkish.h"
#include "records/evaluate.h"
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_DECIMALS = 2, MAX_SPOKEN_DIGITS = 18 };

static const char *harmonised(const char *spoken, const char *suffix, Place place)
{
    const char *problem, *spelt = turkish_suffix(spoken, suffix, &problem);
    if (!spelt)
        fault(place, "%s", problem);
    return spelt ? spelt : suffix;
}

/* After a decimal comma, the digits are read as a whole number of their own. */
static const char *spoken(const char *printed)
{
    const Match *last = pattern_first("(?:([0-9][0-9.]*)|([A-Z]))$", printed);
    if (!last)
        return locale_lower("tr", printed);
    if (*last->group[2])
        return turkish_letter(*last->group[2]);
    return locale_words("tr",
                        g_ascii_strtoll(pattern_replace("\\.", last->group[1], ""), NULL, 10));
}

const char *value_suffixed(const char *printed, const char *suffix, Place place)
{
    return *suffix ? text_format("%s’%s", printed, harmonised(spoken(printed), suffix, place))
                   : printed;
}

const char *value_followed(const char *printed, const char *text)
{
    return pattern_test("^[*_]*\\s+[dm]", text) ? turkish_particle(spoken(printed), text) : text;
}

static bool is_scaled(Form form)
{
    return form.percent || form.decimals >= 0;
}

/* A string is left alone, unless a filter asks for the number that it spells. So is an integer
 * too long to be grouped. */
static bool prints_as_text(const Cell *cell, Form form)
{
    if (!cell->is_text)
        return !strchr(cell->value, '.') && strlen(cell->value) > LOCALE_MAX_DIGITS;
    return !(results_is_number(cell->value) &&
             (is_scaled(form) || form.words || form.ordinal || form.tick));
}

/* Of a plain decimal, from the first digit that is not 0 to the given place after the point. */
static int significant(const char *value, int places)
{
    return (int)strcspn(value, ".") + places - (int)strspn(value, "-0.") +
           (pattern_test("^-?0\\.", value) ? 1 : 0);
}

static const char *misfit(const Cell *cell, Form form, const char *suffix)
{
    const char *value = cell->value;
    bool real = strchr(value, '.');
    if (prints_as_text(cell, form))
        return is_scaled(form) || form.words || form.ordinal || form.tick ||
                       (*suffix && !pattern_test("(?<![0-9])[0-9]{1,18}$", value))
                   ? "text takes no filter or suffix"
                   : NULL;
    if (strlen(pattern_replace("^[-0.]+|\\.", value, "")) > LOCALE_MAX_DIGITS ||
        strlen(value) > 10 * LOCALE_MAX_DIGITS)
        return "the number is too long to be printed";
    if (form.tick && (is_scaled(form) || form.words || *suffix || !pattern_test("^[01]$", value)))
        return "|tick shows a cell of 0 or 1, and takes nothing more";
    if ((form.words || form.ordinal) && (real || is_scaled(form)))
        return "|words or |ordinal spells whole numbers only";
    if (!real && (form.words || form.ordinal || *suffix) && strlen(value) > MAX_SPOKEN_DIGITS)
        return "the number is too long to be read aloud";
    return NULL;
}

/* Rounding may not turn something into nothing, or a part into the whole. Then two digits are shown
 * of what is there, and as many as it takes of what is missing. */
static int honest_decimals(const char *value, int decimals, bool percent)
{
    const Match *small = pattern_first("^-?0\\.(0*)[1-9]", value);
    if (small && !strpbrk(locale_digits("en", value, decimals, percent), "123456789")) {
        decimals = (int)strlen(small->group[1]) + 2 - 2 * percent;
        while (pattern_test("0%?$", locale_digits("en", value, decimals, percent)))
            decimals--;
    }
    while (small && percent &&
           pattern_test("^-?100\\b", locale_digits("en", value, decimals, true)))
        decimals++;
    return decimals;
}

static bool is_too_fine(const Cell *cell, int places)
{
    if (!cell->digits || significant(cell->value, places) <= cell->digits)
        return false;
    int stored = (int)strlen(pattern_replace("^.*\\.|0+$", cell->value, ""));
    return significant(cell->value, stored) > cell->digits;
}

static int decimals_of(const char *value, Form form)
{
    int usual = strchr(value, '.') && !form.percent ? DEFAULT_DECIMALS : 0;
    return honest_decimals(value, form.decimals < 0 ? usual : form.decimals, form.percent);
}

static const char *spell_whole(const char *language, gint64 number, Form form, const char *suffix,
                               Place place)
{
    const char *words = form.rule_set ? locale_spelt(language, form.rule_set, number)
                                      : locale_words(language, number);
    if (*suffix && form.words)
        words = turkish_join(words, harmonised(words, suffix, place));
    else if (*suffix)
        words = text_format(
            "%s’%s", words,
            harmonised(locale_spelt(language, "%spellout-ordinal", number), suffix, place));
    return form.capital ? locale_capital(language, words) : words;
}

static const char *spell_form(const char *language, const Cell *cell, Form form, const char *suffix,
                              Place place)
{
    const char *value = cell->value;
    if (prints_as_text(cell, form))
        return value_suffixed(value, suffix, place);
    if (form.tick)
        return text_is(value, "1") ? "✓" : "✗";
    if (form.words || form.ordinal)
        return spell_whole(language, g_ascii_strtoll(value, NULL, 10), form, suffix, place);
    int decimals = decimals_of(value, form);
    if (is_too_fine(cell, decimals + 2 * form.percent))
        fault(place,
              "%s is %s, which is not exact past %d digits; print fewer decimals, or record "
              "integers and divide them in the placeholder",
              cell->name, value, cell->digits);
    return value_suffixed(locale_digits(language, value, decimals, form.percent), suffix, place);
}

const Cell *value_cell(const Results *results, const char *spec, Place place)
{
    return evaluate_cell(results, text_slice(spec, spec + strcspn(spec, "|")), place);
}

Value value_print(const Results *results, const char *language, const char *spec,
                  const char *suffix, Place place)
{
    int before = fault_count();
    const Cell *cell = value_cell(results, spec, place);
    Form form = form_read(language, spec, place);
    const char *problem = cell ? misfit(cell, form, suffix) : NULL;
    if (problem)
        fault(place, "{{%s}} is %.60s, and %s; change the placeholder", spec, cell->value, problem);
    Value value = {NULL, cell && !problem ? spell_form(language, cell, form, suffix, place) : "",
                   ""};
    value.cell = fault_count() == before ? cell : NULL;
    return value;
}

Value value_agreeing(const Results *results, const char *language, const char *spec, Place place)
{
    Value value = value_print(results, language, spec, "", place);
    Form form = form_read(language, spec, place);
    if (!value.cell)
        return value;
    if (!form.tick && !prints_as_text(value.cell, form))
        value.category =
            locale_plural(language, value.cell->value, decimals_of(value.cell->value, form),
                          form.percent, form.ordinal);
    value.wording = g_hash_table_lookup(form.wordings, value.category);
    if (g_hash_table_size(form.wordings) && !value.wording)
        fault(place, "{{%s}} is now %s, and has no wording for that; add |%s=…", spec, value.text,
              *value.category ? value.category : "other");
    return value;
}
