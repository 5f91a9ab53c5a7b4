/* No false claim: each test holds, and tests the numbers that its sentence prints. */
#include "document/passes.h"
#include "language/numerals.h"
#include "language/value.h"
#include "records/rational.h"

static void check_named(const Node *claim, const Results *results)
{
    GPtrArray *cases = g_hash_table_lookup(results->claims, claim->name);
    const Case *broken = cases ? results_counter_example(cases) : NULL;
    if (!cases)
        fault(claim->place,
              "claim %s has no predicate; test it with CLAIM(\"%s\", …) in the program "
              "(the nearest that ran is \"%s\")",
              claim->name, claim->name, fault_nearest(claim->name, results->claims));
    else if (broken)
        fault(claim->place,
              "claim %s is false: \"%s\"\n%s:%d: counter-example: %s fails for %s = %s; "
              "correct the sentence and its predicate",
              claim->name, claim->data, broken->origin->place.file, broken->origin->place.line,
              broken->test, broken->names, broken->values);
}

static GPtrArray *rows_read(const Verdict *verdict, const Table *table)
{
    GPtrArray *rows = keep_list();
    EACH(Cell, cell, verdict->cells)
        if (cell->table == table && cell->row)
            g_ptr_array_add(rows, cell->row);
    return list_distinct(rows);
}

/* A key names a row that the test covers, and a count of rows says that it covers them all. */
static bool takes_part(const Cell *cell, const Verdict *verdict)
{
    if (cell->sources) {
        EACH(Cell, source, cell->sources)
            if (!takes_part(source, verdict))
                return false;
        return true;
    }
    if (g_ptr_array_find(verdict->cells, cell, NULL))
        return true;
    GPtrArray *rows = rows_read(verdict, cell->table);
    return cell->row ? cell == cell->row->pdata[0] && g_ptr_array_find(rows, cell->row, NULL)
                     : rows->len == cell->table->rows->len;
}

/* The key of the first or the last row that the test covers in a table, or how many it covers. */
static bool names_rows(const char *decimal, const Verdict *verdict)
{
    GHashTable *seen = keep_set();
    EACH(Cell, cell, verdict->cells) {
        GPtrArray *rows = g_hash_table_add(seen, (Table *)cell->table)
                              ? rows_read(verdict, cell->table)
                              : keep_list();
        for (unsigned i = 0; i < rows->len; i++) {
            const Cell *key = ((GPtrArray *)rows->pdata[i])->pdata[0];
            if ((text_is(key->value, decimal) && (!i || i + 1 == rows->len)) ||
                (rows->len == cell->table->rows->len &&
                 text_is(cell->table->count->value, decimal)))
                return true;
        }
    }
    return false;
}

static bool is_constant(const char *decimal, const Verdict *verdict)
{
    mpq_srcptr number = rational_read(decimal);
    EACH(__mpq_struct, constant, verdict->constants)
        if (mpq_equal(constant, number))
            return true;
    return false;
}

/* The digits of a name such as KP30, and the word for percent, count nothing. */
static bool typed_takes_part(const char *text, const char *language, const Verdict *verdict)
{
    text = pattern_replace("(?i)\\b\\p{L}+-?[0-9][\\w.]*|\\byüzde\\b", text, "");
    bool is_share = pattern_test("%", text);
    GPtrArray *numerals = numerals_find(language, text);
    EACH(Numeral, numeral, numerals) {
        bool is_negative = pattern_test("(?<![0-9])[-−]%?$", text_slice(text, numeral->start));
        const char *decimal =
            text_format(is_negative ? "-%s" : "%s", numerals_decimal(language, numeral));
        if (!pattern_test("^-?" DECIMAL "$", decimal) ||
            !(is_constant(decimal, verdict) ||
              (is_share ? is_constant(text_format("%se-2", decimal), verdict)
                        : names_rows(decimal, verdict))))
            return false;
    }
    return true;
}

static void check_parts(const Document *document, const Node *claim, const Verdict *verdict)
{
    GPtrArray *nodes = tree_all(claim);
    EACH(Node, node, nodes) {
        const Cell *cell =
            node->kind == VALUE ? value_cell(document->results, node->name, node->place) : NULL;
        if (cell ? !takes_part(cell, verdict)
                 : node->kind == EXEMPT && !typed_takes_part(node->text, SOURCE_LANGUAGE, verdict))
            fault(node->place,
                  "{{%s%s}} takes no part in its sentence's test, %s; test what the sentence "
                  "says of it, or move it outside the brackets",
                  cell ? "" : "=", cell ? node->name : node->text, claim->test->wording);
    }
}

static void check_tested(const Document *document, const Node *claim)
{
    const Verdict *verdict = g_hash_table_lookup(document->verdicts, claim->name);
    if (!verdict) {
        verdict = verdict_reach(document->results, &claim->test->test);
        g_hash_table_insert(document->verdicts, (char *)claim->name, (Verdict *)verdict);
    }
    const Case *broken = results_counter_example(verdict->cases);
    if (verdict->problem)
        fault(claim->place, "in %s, %s", claim->test->wording, verdict->problem);
    else if (broken)
        fault(claim->place,
              "this sentence is false: \"%s\"\n    test: %s\n    fails: %s\n    cells: %s\n"
              "    correct the sentence and its test",
              claim->data, claim->test->wording, broken->values, verdict->witness);
    else
        check_parts(document, claim, verdict);
}

void claims_check(const Document *document)
{
    const Results *results = document->results;
    GHashTable *marked = keep_map();
    EACH(Node, phrase, document->phrases) {
        GPtrArray *claims = tree_find(phrase->original ? phrase->original : phrase, CLAIM);
        EACH(Node, claim, claims) {
            if (!claim->test)
                check_named(claim, results);
            else if (*claim->test->test.holds)
                check_tested(document, claim);
            g_hash_table_add(marked, (char *)claim->name);
        }
    }
    EACH(char, name, results->claim_names)
        if (!g_hash_table_contains(marked, name))
            fault(((const Case *)list_at(results->claims, name)->pdata[0])->origin->place,
                  "no sentence makes claim %s; mark one as [sentence]{claim=%s}, or delete this "
                  "predicate",
                  name, name);
}
