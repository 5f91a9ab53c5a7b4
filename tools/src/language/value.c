#include "language/value.h"
#include "language/locale.h"
#include "language/turkish.h"
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_DECIMALS = 2, MAX_DIGITS = 40, MAX_SPOKEN_DIGITS = 18 };

typedef struct {
    int decimals; /* -1 if not given */
    bool percent, words, capital, tick;
} Form;

static Form read_filters(const char **filter, Place place)
{
    Form form = {.decimals = -1};
    for (; *filter; filter++)
        if (pattern_test("^[0-9]$", *filter)) {
            form.decimals = **filter - '0';
        } else if (pattern_test("^[wW]ords$", *filter)) {
            form.words = true;
            form.capital = **filter == 'W';
        } else if (text_is(*filter, "percent")) {
            form.percent = true;
        } else if (text_is(*filter, "tick")) {
            form.tick = true;
        } else {
            fault(place,
                  "|%s is no filter; use |words, |Words, |percent, |tick or a count of "
                  "decimals",
                  *filter);
        }
    return form;
}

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

static bool is_text(const char *value)
{
    return !results_is_number(value) || strlen(value) > MAX_DIGITS;
}

static const char *misfit(const char *value, Form form, const char *suffix)
{
    bool real = strchr(value, '.'), scaled = form.percent || form.decimals >= 0;
    if (is_text(value))
        return scaled || form.words || form.tick || *suffix ? "text takes no filter or suffix"
                                                            : NULL;
    if (form.tick && (scaled || form.words || *suffix || !pattern_test("^[01]$", value)))
        return "|tick shows a cell of 0 or 1, and takes nothing more";
    if (form.words && (real || scaled))
        return "|words spells whole numbers only";
    if (!real && (form.words || *suffix) && strlen(value) > MAX_SPOKEN_DIGITS)
        return "the number is too long to be read aloud";
    if (form.decimals + 2 * form.percent > STORED_DECIMALS)
        return "the table does not store so many decimals";
    return NULL;
}

static const char *spell_form(const char *language, const char *value, Form form,
                              const char *suffix, Place place)
{
    if (is_text(value))
        return value;
    if (form.tick)
        return text_is(value, "1") ? "✓" : "✗";
    if (form.words) {
        const char *words = locale_words(language, g_ascii_strtoll(value, NULL, 10));
        if (*suffix)
            words = turkish_join(words, harmonised(words, suffix, place));
        return form.capital ? locale_capital(language, words) : words;
    }
    if (form.decimals < 0)
        form.decimals = strchr(value, '.') && !form.percent ? DEFAULT_DECIMALS : 0;
    return value_suffixed(locale_digits(language, value, form.decimals, form.percent), suffix,
                          place);
}

/* Of rows that are numbers, the nearest is the nearest in value. */
static void report_unknown(const Results *results, const char *name, Place place)
{
    const Match *part = pattern_first("^([\\w-]+)\\.([0-9]{1,9})(\\..*)?$", name);
    const Table *table = part ? g_hash_table_lookup(results->table_named, part->group[1]) : NULL;
    const char *nearest = name, *advice = "";
    long least = LONG_MAX;
    for (unsigned i = 0; table && i < table->rows->len; i++) {
        const Cell *key = ((GPtrArray *)table->rows->pdata[i])->pdata[0];
        long apart = labs(strtol(part->group[2], NULL, 10) - (int)strtol(key->value, NULL, 10));
        if (apart < least) {
            least = apart;
            nearest = text_format("%s.%s%s", table->name, key->value, part->group[3]);
            advice =
                apart ? ", but that is another row: widen the table, or rewrite the sentence" : "";
        }
    }
    fault(place, "{{%s}} names no cell; the nearest is {{%s}}%s", name,
          fault_nearest(nearest, results->cells), advice);
}

Value value_print(const Results *results, const char *language, const char *spec,
                  const char *suffix, Place place)
{
    int before = fault_count();
    const char **part = text_split(*spec ? spec : " ", "|");
    const Cell *cell = g_hash_table_lookup(results->cells, part[0]);
    Form form = read_filters(part + 1, place);
    const char *problem = cell ? misfit(cell->value, form, suffix) : NULL, *text = "";
    if (!cell)
        report_unknown(results, part[0], place);
    else if (problem)
        fault(place, "{{%s}} is %s, and %s; change the placeholder", spec, cell->value, problem);
    else
        text = spell_form(language, cell->value, form, suffix, place);
    if (fault_count() == before && cell->exact && cell->exact != cell->value &&
        !text_is(text, spell_form(language, cell->exact, form, suffix, place)))
        fault(place,
              "{{%s}} is %s, which its stored %s would round the wrong way; print one "
              "decimal more or fewer",
              spec, cell->exact, cell->value);
    return (Value){fault_count() == before ? cell : NULL, text};
}

const char *value_meaning(const char *spec)
{
    return pattern_replace("\\|[wW]ords\\b", spec, "");
}
