#include "check/numbers.h"
#include "language/numerals.h"
#include "records/rational.h"

constexpr int MOST_DECIMALS = 9;

Shown numbers_typed(const char *decimal)
{
    const Match *parts = pattern_first("\\.([0-9]+)(?:e(-?[0-9]+))?$", decimal);
    if (!parts)
        return (Shown){decimal, decimal};
    int decimals = (int)strlen(parts->group[1]);
    int exponent = (int)g_ascii_strtoll(parts->group[2], nullptr, 10);
    return (Shown){decimal, decimal, text_format("5e%d", exponent - decimals - 1), decimals};
}

GPtrArray *numbers_in_text(const char *language, const char *text)
{
    GPtrArray *numbers = keep_list();
    GPtrArray *numerals = numerals_find(language, text);
    EACH(Numeral, numeral, numerals) {
        bool is_negative = pattern_test("(?<![0-9])[-−]%?$", text_slice(text, numeral->start));
        const char *decimal =
            text_format("%s%s%s", is_negative ? "-" : "", numerals_decimal(language, numeral),
                        strchr(numeral->text, '%') ? "e-2" : "");
        if (!numeral->is_name && pattern_test("^-?" DECIMAL "$", decimal)) {
            Shown number = numbers_typed(decimal);
            g_ptr_array_add(numbers, keep(g_memdup2(&number, sizeof number), g_free));
        }
    }
    return numbers;
}

/* The page names each value's placeholder, so the read-back prints it with the same decimals. */
bool numbers_refine(const Document *document, Node *value)
{
    Shown number = value_shown(document->results, value->value.placeholder, value->place);
    if (!number.slack || number.decimals >= MOST_DECIMALS ||
        mpq_equal(rational_read(number.exact), rational_read(number.shown)))
        return false;
    value->value.placeholder = placeholder_parse(
        text_format("%s|%d", value->value.placeholder->spec, number.decimals + 1));
    return true;
}
