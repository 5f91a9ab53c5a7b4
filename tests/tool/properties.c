/* Samples and seeded properties of the tool's own logic. Results from the top folder. */
#include "base/file.h"
#include "language/locale.h"
#include "language/numerals.h"
#include "language/turkish.h"
#include "language/value.h"
#include "noweb/source.h"
#include "records/evaluate.h"
#include <math.h>
#include <string.h>
#include <unicode/uloc.h>

constexpr int SEED = 1848;
constexpr int ROUNDS = 1500;

static GRand *dice;
static const char *const suffixes[] = {"ye",   "yi",      "de",   "den", "nin", "dir",
                                       "si",   "sinde",   "yle",  "lik", "nci", "sinden",
                                       "deki", "ncisini", "yken", "şer"};

static gint64 any_number()
{
    gint64 number = g_rand_int_range(dice, 0, 1000);
    while (number < 1000000000000 && g_rand_boolean(dice))
        number = number * 1000 + (g_rand_boolean(dice) ? g_rand_int_range(dice, 0, 1000) : 0);
    return number;
}

static const char *any_suffix()
{
    return suffixes[g_rand_int_range(dice, 0, G_N_ELEMENTS(suffixes))];
}

static const char *printed(const char *value, const char *filters, const char *suffix)
{
    Results results = {.cells = keep_map()};
    g_hash_table_insert(results.cells, "x", &(Cell){.value = value});
    Value spelt = value_print(&results, "tr", placeholder_parse(text_format("x%s", filters)),
                              suffix, (Place){"test", 1});
    g_assert_nonnull(spelt.cell);
    return spelt.text;
}

/* The samples are model-labelled. */
static void samples()
{
    const char **lines = text_split(file_read("tests/tool/suffixes.tsv", nullptr), "\n");
    const char **heads = text_split(lines[0], "\t");
    g_assert_cmpint(g_strv_length((char **)lines), >, 30);
    while (**++lines) {
        const char **row = text_split(*lines, "\t"), *comma = strchr(row[0], ',');
        const char *value = pattern_replace(",", pattern_replace("\\.", row[0], ""), ".");
        const char *filters = comma ? text_format("|%zu", strlen(comma + 1)) : "";
        for (int i = 1; heads[i]; i++)
            g_assert_cmpstr(printed(value, filters, heads[i]), ==,
                            text_format("%s’%s", row[0], row[i]));
    }
    g_assert_cmpstr(printed("40", "", "deki"), ==, "40’taki");
    g_assert_cmpstr(printed("6", "", "ken"), ==, "6’yken");
    g_assert_cmpstr(printed("4", "|words", "sinde"), ==, "dördünde");
    g_assert_cmpstr(printed("1100", "|words", ""), ==, "bin yüz");
}

/* Typing a suffix as it is printed after any one number gives the same after any other. */
static void spellings_agree()
{
    for (int i = 0; i < ROUNDS; i++) {
        const char *suffix = any_suffix(), *problem, *word = locale_words("tr", any_number());
        const char *other = turkish_suffix(locale_words("tr", any_number()), suffix, &problem);
        const char *again = turkish_suffix(word, other, &problem);
        if (again)
            g_assert_cmpstr(again, ==, turkish_suffix(word, suffix, &problem));
        else
            g_assert_true(pattern_test("^[ıiuü]$", other));
    }
}

static void harmony_holds()
{
    for (int i = 0; i < ROUNDS; i++) {
        const char *value = text_format("%" G_GINT64_FORMAT, any_number()), *suffix = any_suffix();
        const char *ending = strstr(printed(value, "", suffix), "’") + strlen("’");
        const char *words = printed(value, "|words", suffix);
        g_assert_true(g_str_has_suffix(words, ending));
        const char *tail = pattern_replace(
            "(?:ki|ken)$",
            text_format("%s|%s",
                        pattern_replace("^.*(?=[aeıioöuü])", printed(value, "|words", ""), ""),
                        ending),
            "");
        g_assert_false(pattern_test("[aıou].*[eiöü]|[eiöü].*[aıou]", tail));
        g_assert_false(pattern_test("[aeıioöuü]\\|[aeıioöuü]|[çkşt]\\|d", tail));
    }
}

/* Whatever the build can print, it also refuses when typed. */
static void spelt_numbers_are_found()
{
    static const char *const languages[] = {"tr", "en", "de"};
    for (int i = 0; i < ROUNDS; i++) {
        const char *language = languages[i % 3];
        gint64 number = 101 + any_number() % 999000;
        const char *words = locale_words(language, number);
        if (i % 3 == 0)
            words = printed(text_format("%" G_GINT64_FORMAT, number), "|words", any_suffix());
        GPtrArray *found = numerals_find(language, text_format("xx %s xx", words));
        g_assert_cmpint(found->len, ==, 1);
        g_assert_cmpstr(((Numeral *)found->pdata[0])->text, ==, words);
        g_assert_cmpint(((Numeral *)found->pdata[0])->value, ==, number);
    }
}

static void rounding_is_half_up()
{
    for (int i = 0; i < ROUNDS; i++) {
        int whole = g_rand_int_range(dice, 0, 999), part = g_rand_int_range(dice, 0, 200) * 5000;
        int cents = whole * 100 + (part + 5000) / 10000;
        g_assert_cmpstr(printed(text_format("%d.%06d", whole, part), "", ""), ==,
                        text_format("%d,%02d", cents / 100, cents % 100));
    }
}

static void cleaning_keeps_lines_and_settles()
{
    static const char *const parts[] = {"a",      " ",      "\t", "\r\n", "\n",    "s\u0327",
                                        "\uFEFF", "\u00AD", "İ",  "'",    "\u0308"};
    for (int i = 0; i < ROUNDS; i++) {
        GString *text = keep_buffer();
        for (int n = g_rand_int_range(dice, 0, 30); n; n--)
            g_string_append(text, parts[g_rand_int_range(dice, 0, G_N_ELEMENTS(parts))]);
        g_string_append(text, "Z");
        const char *once = source_clean("test", text->str, text->len);
        g_assert_cmpstr(source_clean("test", once, strlen(once)), ==, once);
        g_assert_cmpint(text_newlines(once, strchr(once, 'Z')), ==,
                        text_newlines(text->str, text->str + text->len));
    }
}

typedef struct {
    __int128 above, below; /* the latter is 0 after a division by zero */
    const char *text;
    int binding;
} Fraction;

static const char *enclosed(Fraction part, int binding)
{
    return text_format(part.binding < binding ? "(%s)" : "%s", part.text);
}

/* With no more brackets than its meaning needs, and its value by school arithmetic. */
static Fraction any_expression(int depth)
{
    int number = g_rand_int_range(dice, -20, 20), sign = g_rand_int_range(dice, 0, 4);
    if (!depth || !g_rand_int_range(dice, 0, 5))
        return (Fraction){number, 10, text_format("%.1f", number / 10.0), 2};
    Fraction a = any_expression(depth - 1), b = any_expression(depth - 1);
    __int128 left = a.above * b.below, right = b.above * a.below;
    __int128 above[] = {left + right, left - right, a.above * b.above, left};
    return (Fraction){
        above[sign], sign == 3 ? right * !!b.below : a.below * b.below,
        text_format("%s %c %s", enclosed(a, sign / 2), "+-*/"[sign], enclosed(b, sign / 2 + 1)),
        sign / 2};
}

static void arithmetic_is_exact()
{
    for (int round = 0; round < ROUNDS; round++) {
        Fraction expected = any_expression(3);
        Evaluation *evaluation = evaluation_new(nullptr);
        const Term *term = expression_read(expression_tidy(expected.text), &evaluation->problem);
        Result result = evaluate(evaluation, term, (Scope){});
        g_assert_true(!expected.below == (evaluation->problem != nullptr));
        if (expected.below)
            g_assert_true(expected.above * mpz_get_si(mpq_denref(result.number)) ==
                          expected.below * mpz_get_si(mpq_numref(result.number)));
    }
}

static void reals_are_stored_whole()
{
    const Web *web = web_parse("test", "", "@defn a.c\n@nl\n@text x\n@nl\n@end code\n");
    for (int round = 0; round < ROUNDS; round++) {
        double real = ldexp(g_rand_double_range(dice, -1, 1), g_rand_int_range(dice, -200, 100));
        const char *records =
            text_format("row\t:1\tt\nwhole\t1\tk\t1\ndouble\t1\tv\t%.17g\n", real);
        const Cell *cell =
            g_hash_table_lookup(results_parse(web, records, strlen(records))->cells, "t.1.v");
        g_assert_true(results_is_number(cell->value) &&
                      g_ascii_strtod(cell->value, nullptr) == real);
        g_assert_nonnull(strpbrk(printed(cell->value, "", ""), "123456789"));
    }
}

static void no_language_borrows_english()
{
    for (int i = 0; i < uloc_countAvailable(); i++) {
        const char *language = uloc_getAvailable(i);
        if (!strchr(language, '_') && !locale_refusal(language) && !text_is(language, "en"))
            g_assert_cmpstr(locale_words(language, 24), !=, "twenty-four");
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    dice = g_rand_new_with_seed(SEED);
    g_test_add_func("/suffix/samples", samples);
    g_test_add_func("/suffix/spellings-agree", spellings_agree);
    g_test_add_func("/suffix/harmony", harmony_holds);
    g_test_add_func("/numerals/found", spelt_numbers_are_found);
    g_test_add_func("/numerals/own-words", no_language_borrows_english);
    g_test_add_func("/digits/rounding", rounding_is_half_up);
    g_test_add_func("/expression/exact", arithmetic_is_exact);
    g_test_add_func("/records/reals", reals_are_stored_whole);
    g_test_add_func("/clean/settles", cleaning_keeps_lines_and_settles);
    return g_test_run();
}
