#include "records/falsify.h"
#include "records/rational.h"

constexpr int CELLS_TRIED_ALONE = 24;
constexpr int CONSTANTS_TRIED = 8;
constexpr int RANDOM_TRIALS = 40;
constexpr int PLACES = 20;

typedef struct {
    const Results *results;
    const Test *test;
    GPtrArray *cells;
    GPtrArray *values; /* that are worth giving to a cell */
} Trial;

/* Small numbers, far ones, and the test's own, at which it is most likely to turn. */
static GPtrArray *values_to_try(const Test *test, const Verdict *verdict)
{
    static const char *const usual[] = {"0", "1", "2", "-1", "3", "0.5", "1000003", "-1000003"};
    GPtrArray *values = keep_list();
    for (size_t i = 0; i < G_N_ELEMENTS(usual); i++)
        g_ptr_array_add(values, (char *)usual[i]);
    for (unsigned i = 0; i < MIN(verdict->constants->len, CONSTANTS_TRIED); i++)
        g_ptr_array_add(values, (char *)rational_decimal(verdict->constants->pdata[i], PLACES));
    GPtrArray *texts = pattern_all("['‘’]([^'‘’]*)['‘’]", test->holds);
    EACH(Match, text, texts)
        g_ptr_array_add(values, (char *)text->group[1]);
    return values;
}

static bool fails_with_all_alike(const Trial *trial)
{
    EACH(char, value, trial->values) {
        GHashTable *supposed = keep_set();
        EACH(Cell, cell, trial->cells)
            g_hash_table_insert(supposed, cell, value);
        if (verdict_fails_if(trial->results, trial->test, supposed))
            return true;
    }
    return false;
}

static bool fails_with_one_changed(const Trial *trial)
{
    for (unsigned i = 0; i < MIN(trial->cells->len, CELLS_TRIED_ALONE); i++)
        EACH(char, value, trial->values) {
            GHashTable *supposed = keep_set();
            g_hash_table_insert(supposed, trial->cells->pdata[i], value);
            if (verdict_fails_if(trial->results, trial->test, supposed))
                return true;
        }
    return false;
}

/* The seed is fixed, so that every build decides alike. */
static bool fails_by_chance(const Trial *trial)
{
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    for (int i = 0; i < RANDOM_TRIALS; i++) {
        GHashTable *supposed = keep_set();
        EACH(Cell, cell, trial->cells)
            g_hash_table_insert(
                supposed, cell,
                trial->values->pdata[g_rand_int_range(chance, 0, (int)trial->values->len)]);
        if (verdict_fails_if(trial->results, trial->test, supposed))
            return true;
    }
    return false;
}

bool falsify_finds_way(const Results *results, const Test *test)
{
    const Verdict *verdict = verdict_reach(results, test);
    Trial trial = {results, test, verdict->cells, values_to_try(test, verdict)};
    return fails_with_all_alike(&trial) || fails_by_chance(&trial) ||
           fails_with_one_changed(&trial);
}
