#include "check/hints.h"
#include "language/locale.h"

constexpr int SUGGESTIONS = 3;
constexpr int FAULTS_WITH_SUGGESTIONS = 20;
constexpr int ROWS_OF_RAW_DATA = 40;

/* The filters with which the cell would print what was typed, or nullptr. */
static const char *filters_for(const Cell *cell, const Numeral *typed, const char *language)
{
    if (typed->in_words) {
        bool is_same = text_is(cell->value, text_format("%" G_GINT64_FORMAT, typed->value));
        return is_same ? "|words" : nullptr;
    }
    if (cell->is_text)
        return text_is(cell->value, typed->text) ? "" : nullptr;
    bool percent = strchr(typed->text, '%'), real = strchr(cell->value, '.');
    if (!real) {
        const char *grouped = locale_digits(language, cell->value, 0, false);
        return text_is(cell->value, typed->text) || text_is(grouped, typed->text) ? "" : nullptr;
    }
    for (int decimals = !percent; decimals <= 4; decimals++)
        if (text_is(locale_digits(language, cell->value, decimals, percent), typed->text))
            return text_format("%s|%d", percent ? "|percent" : "", decimals);
    return nullptr;
}

/* An ordinal or a size is no result. A key or a small number is, only beside others of its table.
 */
static bool is_plausible(const Cell *cell, const Numeral *typed, const char *paragraph)
{
    const char *after = typed->start + strlen(typed->text);
    bool is_common = cell == cell->row->pdata[0] || strlen(cell->value) == 1;
    return !pattern_test("^(?:\\.\\s+\\p{Ll}|\\s*[×x]\\s*[0-9]|(?:st|nd|rd|th)\\b)", after) &&
           cell->table->rows->len < ROWS_OF_RAW_DATA &&
           (!is_common || strstr(paragraph, text_format("{{%s.", cell->table->name)) ||
            strstr(paragraph, text_format("{{table %s}}", cell->table->name)));
}

const char *hints_remedy(const Numeral *typed, const Message *message, const Results *results)
{
    if (pattern_test("(?i)^" WORD_FOR_PERCENT_BEFORE "$", typed->text))
        return "for a share, drop the word and add |percent to the placeholder";
    GString *names = keep_buffer();
    int found = 0;
    GPtrArray *tables =
        results && fault_count() < FAULTS_WITH_SUGGESTIONS ? results->tables : keep_list();
    EACH(Table, table, tables)
        EACH(GPtrArray, row, table->rows)
            EACH(Cell, cell, row) {
                const char *filters =
                    found < SUGGESTIONS && is_plausible(cell, typed, message->text)
                        ? filters_for(cell, typed, message->language)
                        : nullptr;
                if (filters)
                    g_string_append_printf(names, "%s{{%s%s}}", found++ ? " or " : "", cell->name,
                                           filters);
            }
    return names->len ? text_format("if it is a result, write %s", names->str)
                      : "if it is a result, name its cell";
}

const Cell *hints_long_twin(const Numeral *typed, const char *language, const Results *results)
{
    Numeral as_typed = *typed;
    as_typed.text = pattern_replace("\\{,\\}", typed->text, ",");
    Numeral bare = as_typed; /* without its grouping, and with a decimal point */
    bare.text = numerals_decimal(language, &as_typed);
    if (!results || strlen(pattern_replace("^[0.]+|\\.", bare.text, "")) < 3)
        return nullptr;
    EACH(Table, table, results->tables)
        EACH(GPtrArray, row, table->rows)
            EACH(Cell, cell, row)
                if (filters_for(cell, &as_typed, language) || filters_for(cell, &bare, "en"))
                    return cell;
    return nullptr;
}
