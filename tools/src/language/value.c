#include "language/value.h"
#include "language/grammar.h"
#include "language/locale.h"
#include "language/turkish.h"
#include "records/evaluate.h"
#include "records/runs.h"
#include <stdlib.h>
#include <string.h>

constexpr int DEFAULT_DECIMALS = 2;
constexpr int MAX_SPOKEN_DIGITS = 18;

static const char *harmonised(const char *spoken, const char *suffix, Place place)
{
    const char *problem, *spelt = turkish_suffix(spoken, suffix, &problem);
    if (!spelt)
        fault(place, "%s", problem);
    return spelt ? spelt : suffix;
}

/* A long number ends in the same spoken word as its last digits, unless those are all 0. */
static gint64 last_digits(const char *number)
{
    const char *digits = pattern_replace("\\D", number, "");
    size_t length = strlen(digits);
    return g_ascii_strtoll(digits + length - MIN(length, MAX_SPOKEN_DIGITS), nullptr, 10);
}

/* After a decimal comma, the digits are read as a whole number of their own. */
static const char *spoken(const char *printed)
{
    const Match *exponent = pattern_first("[⁰¹²³⁴-⁹]+$", printed); /* "on üzeri on sekiz" */
    if (exponent)
        printed = text_keep(g_utf8_normalize(exponent->group[0], -1, G_NORMALIZE_NFKC));
    const Match *last = pattern_first("(?:([0-9][0-9.]*)|([A-Z]))$", printed);
    if (!last)
        return locale_lower("tr", printed);
    if (*last->group[2])
        return turkish_letter(*last->group[2]);
    return locale_words("tr", last_digits(last->group[1]));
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

static bool is_scaled(const Placeholder *form)
{
    return form->percent || form->scientific || form->plain || form->decimals >= 0;
}

/* A string is left alone, unless a filter asks for the number that it spells. */
static bool prints_as_text(const Cell *cell, const Placeholder *form)
{
    bool wants_number = is_scaled(form) || form->words || form->ordinal || form->tick;
    return cell->is_text && !(wants_number && results_is_number(cell->value));
}

/* Of a plain decimal, from the first digit that is not 0 to the given place after the point. */
static int significant(const char *value, int places)
{
    return (int)strcspn(value, ".") + places - (int)strspn(value, "-0.") +
           (pattern_test("^-?0\\.", value) ? 1 : 0);
}

static const char *misfit(const Cell *cell, const Placeholder *form, const char *suffix)
{
    const char *value = cell->value;
    bool real = strchr(value, '.');
    if (prints_as_text(cell, form))
        return is_scaled(form) || form->words || form->ordinal || form->tick ||
                       (*suffix && !pattern_test("(?<![0-9])[0-9]{1,18}$", value))
                   ? "text takes no filter or suffix"
                   : nullptr;
    bool is_long = strlen(pattern_replace("^[-0.]+|\\.", value, "")) > LOCALE_MAX_DIGITS ||
                   strlen(value) > 10 * LOCALE_MAX_DIGITS;
    if (form->scientific && (form->percent || form->plain))
        return "|scientific takes only a count of decimals";
    if (is_long && !form->scientific && (real || form->percent || form->decimals > 0))
        return "the number is too long to be printed without |scientific";
    if (form->tick && (is_scaled(form) || form->words || *suffix || !pattern_test("^[01]$", value)))
        return "|tick shows a cell of 0 or 1, and takes nothing more";
    if ((form->words || form->ordinal) && (real || is_scaled(form)))
        return "|words or |ordinal spells whole numbers only";
    if (!real && !form->scientific && strlen(value) > MAX_SPOKEN_DIGITS &&
        (form->words || form->ordinal || (*suffix && !last_digits(value))))
        return "the number is too long to be read aloud";
    return nullptr;
}

/* A real number is 1 if it differs from that only in the digits that its arithmetic leaves to
 * chance. */
static bool is_one(const Cell *cell)
{
    int places = MIN(cell->digits, DIGITS_TWO_RUNS_SHARE) - 1;
    const char *value =
        cell->digits ? locale_digits("en", cell->value, places, false) : cell->value;
    return pattern_test("^-?1(?:\\.0*)?$", value);
}

/* Rounding may not turn something into nothing, or a part or an excess into the whole. Then two
 * digits are shown of what is there, and as many as it takes of what parts it from 1. */
static int honest_decimals(const Cell *cell, int decimals, bool percent)
{
    const char *value = cell->value;
    const Match *small = pattern_first("^-?0\\.(0*)[1-9]", value);
    if (small && !strpbrk(locale_digits("en", value, decimals, percent), "123456789")) {
        decimals = (int)strlen(small->group[1]) + 2 - 2 * percent;
        while (pattern_test("0%?$", locale_digits("en", value, decimals, percent)))
            decimals--;
    }
    if ((!decimals && !percent) || !pattern_test("^-?[01]\\.", value) || is_one(cell))
        return decimals;
    const char *whole = percent ? "^-?100(?:\\.0*)?%$" : "^-?1\\.0*$";
    while (pattern_test(whole, locale_digits("en", value, decimals, percent)))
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

static int decimals_of(const Cell *cell, const Placeholder *form)
{
    int usual = strchr(cell->value, '.') && !form->percent ? DEFAULT_DECIMALS : 0;
    return honest_decimals(cell, form->decimals < 0 ? usual : form->decimals, form->percent);
}

/* One value on its way to the page. */
typedef struct {
    const char *language;
    const Cell *cell;
    const Placeholder *form;
    const char *rule_set, *suffix;
    Place place;
} Printing;

static const char *spell_whole(const Printing *printing)
{
    const char *language = printing->language, *suffix = printing->suffix;
    gint64 number = g_ascii_strtoll(printing->cell->value, nullptr, 10);
    const char *words = printing->rule_set ? locale_spelt(language, printing->rule_set, number)
                                           : locale_words(language, number);
    if (*suffix && printing->form->words) {
        words = turkish_join(words, harmonised(words, suffix, printing->place));
    } else if (*suffix) {
        const char *aloud = locale_spelt(language, "%spellout-ordinal", number);
        words = text_format("%s’%s", words, harmonised(aloud, suffix, printing->place));
    }
    return printing->form->capital ? locale_capital(language, words) : words;
}

/* Each of these returns nullptr after reporting digits that the cell does not hold. */

static const char *spell_scientific(const Printing *printing)
{
    const Cell *cell = printing->cell;
    int decimals = printing->form->decimals < 0 ? DEFAULT_DECIMALS : printing->form->decimals;
    if (cell->digits && decimals >= cell->digits) {
        fault(printing->place, "%s is not exact past %d digits; print fewer decimals", cell->name,
              cell->digits);
        return nullptr;
    }
    return strpbrk(cell->value, "123456789")
               ? locale_scientific(printing->language, cell->value, decimals)
               : "0";
}

static const char *spell_digits(const Printing *printing)
{
    const Cell *cell = printing->cell;
    const Placeholder *form = printing->form;
    int decimals = decimals_of(cell, form);
    if (is_too_fine(cell, decimals + 2 * form->percent)) {
        fault(printing->place,
              "%s is %s, which is not exact past %d digits; print fewer decimals, write "
              "|scientific, or "
              "record integers and divide them in the placeholder",
              cell->name, cell->value, cell->digits);
        return nullptr;
    }
    const char *digits = locale_digits(printing->language, cell->value, decimals, form->percent);
    return form->plain ? locale_ungrouped(printing->language, digits) : digits;
}

static const char *spell(const Printing *printing)
{
    const Placeholder *form = printing->form;
    const char *value = printing->cell->value;
    if (prints_as_text(printing->cell, form))
        return value_suffixed(value, printing->suffix, printing->place);
    if (form->tick)
        return text_is(value, "1") ? "✓" : "✗";
    if (form->words || form->ordinal)
        return spell_whole(printing);
    const char *digits = form->scientific ? spell_scientific(printing) : spell_digits(printing);
    return digits ? value_suffixed(digits, printing->suffix, printing->place) : nullptr;
}

const Cell *value_cell(const Results *results, const Placeholder *placeholder, Place place)
{
    return evaluate_cell(results, placeholder->expression, place);
}

Value value_print(const Results *results, const char *language, const Placeholder *placeholder,
                  const char *suffix, Place place)
{
    const Value nothing = {nullptr, "", ""};
    Printing printing = {
        language, value_cell(results, placeholder, place), placeholder, nullptr, suffix, place};
    if (!grammar_choose(language, placeholder, place, &printing.rule_set) || !printing.cell)
        return nothing;
    const char *problem = misfit(printing.cell, placeholder, suffix);
    if (problem) {
        fault(place, "{{%s}} is %.60s, and %s; change the placeholder", placeholder->spec,
              printing.cell->value, problem);
        return nothing;
    }
    const char *text = spell(&printing);
    return text ? (Value){printing.cell, text, ""} : nothing;
}

static const char *category_of(const char *language, const Cell *cell, const Placeholder *form)
{
    if (form->tick || prints_as_text(cell, form))
        return "";
    if (form->scientific)
        return "other";
    return locale_plural(language, cell->value, decimals_of(cell, form), form->percent,
                         form->ordinal);
}

Value value_agreeing(const Results *results, const char *language, const Placeholder *placeholder,
                     Place place)
{
    Value value = value_print(results, language, placeholder, "", place);
    if (!value.cell)
        return value;
    value.category = category_of(language, value.cell, placeholder);
    if (!placeholder->wordings)
        return value;
    value.wording = g_hash_table_lookup(placeholder->wordings, value.category);
    if (!value.wording)
        fault(place, "{{%s}} is now %s, and has no wording for that; add |%s=…", placeholder->spec,
              value.text, *value.category ? value.category : "other");
    return value;
}

Shown value_shown(const Results *results, const Placeholder *placeholder, Place place)
{
    const Cell *cell = value_cell(results, placeholder, place);
    if (!cell || !results_is_number(cell->value) || placeholder->tick ||
        placeholder->hides_number || misfit(cell, placeholder, ""))
        return (Shown){};
    Shown number = {cell->value, cell->value};
    int exponent = -2 * placeholder->percent;
    if (placeholder->scientific && strpbrk(cell->value, "123456789")) {
        number.decimals = placeholder->decimals < 0 ? DEFAULT_DECIMALS : placeholder->decimals;
        const char *text = text_keep(g_utf8_normalize(
            locale_scientific("en", cell->value, number.decimals), -1, G_NORMALIZE_NFKC));
        const Match *parts = pattern_first("^(\\S+) × 10(.*)", pattern_replace("−", text, "-"));
        exponent = atoi(parts->group[2]);
        number.shown = parts->group[1];
    } else if (strchr(cell->value, '.') && !cell->is_text) {
        number.decimals = decimals_of(cell, placeholder);
        number.shown = pattern_replace(
            "[,%]", locale_digits("en", cell->value, number.decimals, placeholder->percent), "");
    } else {
        return number;
    }
    number.shown = text_format("%se%d", number.shown, exponent);
    number.slack = text_format("5e%d", exponent - number.decimals - 1);
    return number;
}
