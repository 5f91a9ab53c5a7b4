#include "records/verdict.h"
#include "records/evaluate.h"

constexpr int WITNESSES = 8;

static Result decide(Evaluation *evaluation, const Term *term, Scope scope)
{
    g_string_truncate(evaluation->compared, 0);
    evaluation->witnesses = keep_list();
    Result result = evaluate(evaluation, term, scope);
    if (result.kind == QUANTITY || result.kind == WORDS)
        evaluation->problem = "it is neither true nor false; compare the value, as in a == 1";
    return result;
}

/* What the condition reads in a row that it leaves out is no part of the test. */
static GPtrArray *rows_where(Evaluation *evaluation, const Table *table, const char *condition)
{
    const Term *term = expression_read(condition, &evaluation->problem);
    GPtrArray *rows = keep_list(), *read = keep_list();
    for (unsigned i = 0; i < table->rows->len; i++) {
        if (decide(evaluation, term, (Scope){table, table->rows, i}).truth) {
            g_ptr_array_add(rows, table->rows->pdata[i]);
            g_ptr_array_extend(read, evaluation->cells, nullptr, nullptr);
        }
        g_ptr_array_set_size(evaluation->cells, 0);
    }
    evaluation->cells = read;
    return rows;
}

static Scope scope_of(Evaluation *evaluation, const Test *test)
{
    GHashTable *tables = evaluation->results->table_named;
    const Table *table = g_hash_table_lookup(tables, test->each);
    if (*test->each && !table)
        evaluation->problem = text_format("the run wrote no table %s; the nearest is %s",
                                          test->each, fault_nearest(test->each, tables));
    if (!table)
        return (Scope){};
    return (Scope){table, *test->where ? rows_where(evaluation, table, test->where) : table->rows};
}

static const char *cells_behind(GPtrArray *cells, unsigned from)
{
    GPtrArray *read = keep_list();
    for (unsigned i = from; i < cells->len; i++)
        g_ptr_array_add(read, cells->pdata[i]);
    read = list_distinct(read);
    GString *text = keep_buffer();
    for (unsigned i = 0; i < MIN(read->len, WITNESSES); i++) {
        const Cell *cell = read->pdata[i];
        g_string_append_printf(text, "%s%s = %s", i ? ", " : "", cell->name, cell->value);
    }
    return text->str;
}

static Case *case_of(const Evaluation *evaluation, Scope scope, bool held)
{
    const Cell *last = list_last(evaluation->cells);
    const Cell *key = scope.table ? ((GPtrArray *)scope.rows->pdata[scope.at])->pdata[0] : nullptr;
    return KEEP_COPY(Case, held, "", "", text_format("%s", evaluation->compared->str), last->origin,
                     key, evaluation->witnesses);
}

static const Verdict *try_test(const Results *results, const Test *test, GHashTable *supposed)
{
    Evaluation *evaluation = evaluation_new(results);
    evaluation->supposed = supposed;
    const Term *holds = expression_read(test->holds, &evaluation->problem);
    Scope scope = holds ? scope_of(evaluation, test) : (Scope){};
    Verdict *verdict = KEEP_COPY(Verdict, .cases = keep_list());
    unsigned before = evaluation->cells->len;
    for (; scope.at < (scope.table ? (int)scope.rows->len : 1) && !verdict->witness; scope.at++) {
        unsigned from = evaluation->cells->len;
        Result result = decide(evaluation, holds, scope);
        if (evaluation->problem || result.kind == UNKNOWN || evaluation->cells->len == before)
            continue;
        g_ptr_array_add(verdict->cases, case_of(evaluation, scope, result.truth));
        verdict->witness = result.truth ? nullptr : cells_behind(evaluation->cells, from);
    }
    verdict->problem = evaluation->problem || verdict->cases->len
                           ? evaluation->problem
                           : "it covers no row; have it read a cell, and let where= leave it a "
                             "row, or two for prev";
    verdict->cells = list_distinct(evaluation->cells);
    verdict->constants = evaluation->constants;
    verdict->parted = evaluation->parted;
    return verdict;
}

const Verdict *verdict_reach(const Results *results, const Test *test)
{
    const char *key = text_format("%s\n%s\n%s", test->each, test->where, test->holds);
    if (!g_hash_table_contains(results->tried, key))
        g_hash_table_insert(results->tried, (char *)key,
                            (Verdict *)try_test(results, test, nullptr));
    return g_hash_table_lookup(results->tried, key);
}

bool verdict_fails_if(const Results *results, const Test *test, GHashTable *supposed)
{
    return try_test(results, test, supposed)->witness;
}

const char *verdict_wording(const Test *test)
{
    return text_format("%s%sholds=\"%s\"", *test->each ? text_format("each=%s ", test->each) : "",
                       *test->where ? text_format("where=\"%s\" ", expression_tidy(test->where))
                                    : "",
                       expression_tidy(test->holds));
}
