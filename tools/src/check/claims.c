/* No false claim: each test holds, and tests the numbers that its sentence prints. */
#include "check/check.h"
#include "language/numerals.h"
#include "language/value.h"
#include "records/rational.h"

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
    if (g_ptr_array_find(verdict->cells, cell, nullptr))
        return true;
    GPtrArray *rows = rows_read(verdict, cell->table);
    return cell->row ? cell == cell->row->pdata[0] && g_ptr_array_find(rows, cell->row, nullptr)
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

/* The share %3 may be tested as 3 or as 0.03, but %0,7 never as 0.7. */
static bool number_takes_part(const char *decimal, bool is_share, const Verdict *verdict)
{
    if (!pattern_test("^-?" DECIMAL "$", decimal))
        return false;
    if (!is_share)
        return is_constant(decimal, verdict) || names_rows(decimal, verdict);
    if (is_constant(text_format("%se-2", decimal), verdict))
        return true;
    return is_constant(decimal, verdict) && !pattern_test("^-?0\\.", decimal);
}

/* The word for percent counts nothing. */
static bool typed_takes_part(const char *text, const char *language, const Verdict *verdict)
{
    text = pattern_replace("(?i)\\b" WORD_FOR_PERCENT_BEFORE "\\b", text, "");
    bool is_share = pattern_test("%", text);
    GPtrArray *numerals = numerals_find(language, text);
    EACH(Numeral, numeral, numerals) {
        bool is_negative = pattern_test("(?<![0-9])[-−]%?$", text_slice(text, numeral->start));
        const char *decimal =
            text_format(is_negative ? "-%s" : "%s", numerals_decimal(language, numeral));
        if (!numeral->is_name && !number_takes_part(decimal, is_share, verdict))
            return false;
    }
    return true;
}

/* In a formula, an index counts nothing, and a minus subtracts. */
static const char *typed_text(const Node *node)
{
    if (node->kind == TEX)
        return pattern_replace("_\\s*(?:\\w|\\{[^{}]*\\}?)|\\\\[a-zA-Z]+|[^0-9.,]|(?<![0-9])[.,]",
                               node->text, " ");
    return node->kind == EXEMPT || node->kind == TEXT ? node->text : "";
}

static void check_parts(const Document *document, const Node *claim, const Node *parent,
                        const Verdict *verdict, bool is_given)
{
    EACH(Node, node, parent->children) {
        const Cell *cell = node->kind == VALUE
                               ? value_cell(document->results, node->value.placeholder, node->place)
                               : nullptr;
        const char *language =
            node->kind == TEX && strchr(node->text, '.') ? "en" : document->web->language;
        const Stated *test = claim->claim.test;
        bool is_stray = (node->kind != TEXT || is_given) &&
                        !typed_takes_part(typed_text(node), language, verdict);
        const char *number = text_format("a number in \"%s\"", text_one_line(node->text));
        if (test && (cell ? !takes_part(cell, verdict) : is_stray))
            fault(node->place,
                  "%s takes no part in its sentence's test, %s; test what the sentence "
                  "says of it, or move it outside the brackets",
                  cell ? tree_typed_mark(node) : number, test->wording);
        else if (!test && is_stray)
            fault(node->place,
                  "%s is in no case of claim %s, and in none of its tests; have CLAIM show it, or "
                  "move it outside the brackets",
                  number, claim->claim.name);
        check_parts(document, claim, node, verdict,
                    is_given || node->kind == GIVEN || node->kind == LINK);
    }
}

/* The numbers of a named claim: those of its cases, and those that are typed in its tests. */
static const Verdict *numbers_seen(GPtrArray *cases)
{
    Verdict *seen = KEEP_COPY(Verdict, .cells = keep_list(), .constants = keep_list());
    GHashTable *known = keep_map();
    EACH(Case, each, cases) {
        const char *test = g_hash_table_add(known, (char *)each->test) ? each->test : "";
        GPtrArray *numbers = pattern_all(
            "(?<![\\w.])-?" DECIMAL,
            text_format("%s %s", each->values, pattern_replace("'|(?<=[\\w)] )-", test, "")));
        EACH(Match, number, numbers)
            if (g_hash_table_add(known, (char *)number->group[0]))
                g_ptr_array_add(seen->constants, (mpq_ptr)rational_read(number->group[0]));
    }
    return seen;
}

static void check_named(const Document *document, const Node *claim, bool is_given)
{
    const char *name = claim->claim.name;
    GPtrArray *cases = g_hash_table_lookup(document->results->claims, name);
    const Case *broken = cases ? results_counter_example(cases) : nullptr;
    if (!cases)
        fault(claim->place,
              "claim %s has no predicate; test it with CLAIM(\"%s\", …) in the program "
              "(the nearest that ran is \"%s\")",
              name, name, fault_nearest(name, document->results->claims));
    else if (broken)
        fault(claim->place,
              "claim %s is false: \"%s\"\n%s:%d: counter-example: %s fails for %s = %s; "
              "correct the sentence and its predicate",
              name, claim->claim.typed, broken->origin->place.file, broken->origin->place.line,
              broken->test, broken->names, broken->values);
    else if (is_given || tree_find(claim, EXEMPT)->len || tree_find(claim, TEX)->len)
        check_parts(document, claim, claim, numbers_seen(cases), is_given);
}

static void check_tested(const Document *document, const Node *claim, bool is_given)
{
    const Verdict *verdict = verdict_reach(document->results, &claim->claim.test->test);
    const Case *broken = results_counter_example(verdict->cases);
    if (verdict->problem)
        fault(claim->place, "in %s, %s", claim->claim.test->wording, verdict->problem);
    else if (broken)
        fault(claim->place,
              "this sentence is false: \"%s\"\n    test: %s\n    fails: %s%s\n    cells: %s\n"
              "    correct the sentence and its test",
              claim->claim.typed, claim->claim.test->wording,
              broken->key ? text_format("%s = %s: ", broken->key->column, broken->key->value) : "",
              broken->values, verdict->witness);
    else
        check_parts(document, claim, claim, verdict, is_given);
}

void claims_check(const Document *document)
{
    const Results *results = document->results;
    GHashTable *marked = keep_map();
    EACH(Node, phrase, document->phrases) {
        const Node *source = tree_source(phrase);
        GPtrArray *claims = tree_find(source, CLAIM);
        EACH(Node, claim, claims) {
            bool is_given = phrase->message->exemption || tree_find(source, GIVEN)->len;
            if (!claim->claim.test)
                check_named(document, claim, is_given);
            else if (*claim->claim.test->test.holds)
                check_tested(document, claim, is_given);
            g_hash_table_add(marked, (char *)claim->claim.name);
        }
    }
    EACH(char, name, results->claim_names)
        if (!g_hash_table_contains(marked, name))
            fault(((const Case *)list_at(results->claims, name)->pdata[0])->origin->place,
                  "no sentence makes claim %s; mark one as [sentence]{claim=%s}, or delete this "
                  "predicate",
                  name, name);
}
