#include "records/evaluate.h"
#include "records/arithmetic.h"
#include "records/functions.h"
#include <string.h>

constexpr int PLACES_KEPT = 12;

static const Result unknown = {UNKNOWN};

Evaluation *evaluation_new(const Results *results)
{
    return KEEP_COPY(Evaluation, results, .cells = keep_list(), .constants = keep_list(),
                     .compared = keep_buffer(), .witnesses = keep_list(), .settled = keep_set(),
                     .parted = keep_list());
}

Result evaluate_refuse(Evaluation *evaluation, const char *problem)
{
    if (!evaluation->problem)
        evaluation->problem = problem;
    return unknown;
}

/* A column means its cell in the present row; another table's, in the row of the same key. */
static const char *full_name(const Results *results, const char *name, Scope scope)
{
    const char *dot = strchr(name, '.');
    if (!scope.table || (dot && !results_table_of_column(results, name)))
        return name;
    const Cell *key = ((GPtrArray *)scope.rows->pdata[scope.at])->pdata[0];
    return text_format("%s.%s.%s", dot ? text_slice(name, dot) : scope.table->name, key->value,
                       dot ? dot + 1 : name);
}

static Result read_cell(Evaluation *evaluation, const char *typed, Scope scope)
{
    if (scope.at < 0 && !g_hash_table_contains(evaluation->results->cells, typed))
        return unknown;
    const char *name = full_name(evaluation->results, typed, scope);
    const Cell *cell = g_hash_table_lookup(evaluation->results->cells, name);
    if (!cell && results_table_of_column(evaluation->results, name))
        return evaluate_refuse(evaluation,
                               text_format("%s is a whole column; name a row, or give it to "
                                           "min, max or sum",
                                           name));
    if (!cell)
        return evaluate_refuse(evaluation, results_unknown(evaluation->results, name));
    g_ptr_array_add(evaluation->cells, (Cell *)cell);
    for (int i = name == typed ? 0 : scope.back; i; i--)
        typed = text_format("prev(%s)", typed);
    g_ptr_array_add(evaluation->witnesses, KEEP_COPY(Witness, typed, cell));
    const char *supposed =
        evaluation->supposed ? g_hash_table_lookup(evaluation->supposed, cell) : nullptr;
    const char *value = supposed ? supposed : cell->value;
    if (!results_is_number(value) || (cell->is_text && strchr(value, '.')))
        return (Result){WORDS, .text = value};
    return (Result){QUANTITY, rational_read(value), value, .digits = cell->digits};
}

static Result operand(Evaluation *evaluation, const Term *term, Scope scope, ResultKind kind,
                      const char *need, const Term *whole)
{
    Result result = evaluate(evaluation, term, scope);
    if (result.kind == UNKNOWN || result.kind == kind)
        return result;
    return evaluate_refuse(evaluation, text_format("%s %s", whole->text, need));
}

Result evaluate_number(Evaluation *evaluation, const Term *whole, const Term *term, Scope scope)
{
    return operand(evaluation, term, scope, QUANTITY,
                   "needs numbers; give it no text or comparison", whole);
}

static Result evaluate_truth(Evaluation *evaluation, const Term *whole, const Term *term,
                             Scope scope)
{
    return operand(evaluation, term, scope, TRUTH,
                   "joins comparisons; compare the value, as in a == 1", whole);
}

static Result constant(Evaluation *evaluation, const char *decimal)
{
    mpq_srcptr number = rational_read(decimal);
    g_ptr_array_add(evaluation->constants, (mpq_ptr)number);
    return (Result){QUANTITY, number};
}

/* A minus sign in front of a number belongs to that constant. */
static Result negate(Evaluation *evaluation, const Term *term, Scope scope)
{
    if (term->left->kind == NUMBER)
        return constant(evaluation, text_format("-%s", term->left->text));
    Result a = evaluate_number(evaluation, term, term->left, scope);
    if (a.kind == UNKNOWN)
        return unknown;
    mpq_ptr number = rational_new();
    mpq_neg(number, a.number);
    return (Result){QUANTITY, number, .digits = a.digits};
}

static Result calculate(Evaluation *evaluation, const Term *term, Scope scope)
{
    Result a = evaluate_number(evaluation, term, term->left, scope);
    Result b = evaluate_number(evaluation, term, term->right, scope);
    if (a.kind == UNKNOWN || b.kind == UNKNOWN)
        return unknown;
    return arithmetic_apply(evaluation, term->operation, a, b);
}

static Result compare(Evaluation *evaluation, const Term *term, Scope scope)
{
    Result a = evaluate(evaluation, term->left, scope);
    Result b = evaluate(evaluation, term->right, scope);
    return arithmetic_compare(evaluation, term, a, b);
}

static Result deny(Evaluation *evaluation, const Term *term, Scope scope)
{
    Result a = evaluate_truth(evaluation, term, term->left, scope);
    return a.kind == UNKNOWN ? unknown : (Result){TRUTH, .truth = !a.truth};
}

/* A true side settles an `or`, and a false one an `and`. The right side is then not read. */
static Result connect(Evaluation *evaluation, const Term *term, Scope scope, bool settles)
{
    Result a = evaluate_truth(evaluation, term, term->left, scope);
    if (a.kind == TRUTH && a.truth == settles)
        return a;
    Result b = evaluate_truth(evaluation, term, term->right, scope);
    bool b_settles = b.kind == TRUTH && b.truth == settles;
    return a.kind == TRUTH || b_settles ? b : unknown;
}

Result evaluate(Evaluation *evaluation, const Term *term, Scope scope)
{
    if (evaluation->problem)
        return unknown;
    switch (term->kind) {
    case NUMBER:
        return constant(evaluation, term->text);
    case STRING:
        return (Result){WORDS, .text = term->text};
    case NAME:
        return read_cell(evaluation, term->text, scope);
    case APPLICATION:
        return term->function->apply(evaluation, term, scope);
    case NEGATIVE:
        return negate(evaluation, term, scope);
    case ARITHMETIC:
        return calculate(evaluation, term, scope);
    case COMPARISON:
        return compare(evaluation, term, scope);
    case NOT:
        return deny(evaluation, term, scope);
    case AND:
        return connect(evaluation, term, scope, false);
    case OR:
        return connect(evaluation, term, scope, true);
    }
    g_assert_not_reached();
}

static const Cell *derived(const char *expression, Result result, GPtrArray *read)
{
    Cell *cell = KEEP_COPY(Cell, expression, "", rational_decimal(result.number, PLACES_KEPT),
                           ((Cell *)read->pdata[0])->origin, .sources = list_distinct(read),
                           .digits = result.digits, .is_measured = results_any_measured(read));
    if ((cell->digits || !rational_is_whole(result.number)) && !strchr(cell->value, '.'))
        cell->value = text_format("%s.0", cell->value);
    return cell;
}

mpq_srcptr evaluate_constant(const char *expression)
{
    Evaluation *evaluation = evaluation_new(nullptr);
    const Term *term = expression_read(expression, &evaluation->problem);
    Result result = evaluate(evaluation, term, (Scope){});
    return result.kind == QUANTITY ? result.number : nullptr;
}

const Cell *evaluate_cell(const Results *results, const char *expression, Place place)
{
    const Cell *cell = g_hash_table_lookup(results->cells, expression);
    if (!cell)
        cell = g_hash_table_lookup(results->derived, expression);
    if (cell)
        return cell;
    Evaluation *evaluation = evaluation_new(results);
    const Term *term = expression_read(expression, &evaluation->problem);
    Result result = evaluate(evaluation, term, (Scope){});
    if (!evaluation->cells->len)
        evaluate_refuse(evaluation, "it reads no cell; write {{=…}} for what is no measurement");
    if (result.kind != QUANTITY)
        evaluate_refuse(evaluation,
                        "it gives no number; put a comparison in a test, as holds=\"…\"");
    if (result.digits < 0)
        evaluate_refuse(evaluation,
                        "the cells cancel, and leave only their rounding error; record integers "
                        "and divide them here, or record the difference itself");
    if (evaluation->problem) {
        fault(place, "in {{%s}}, %s", expression, evaluation->problem);
        return nullptr;
    }
    cell = derived(expression, result, evaluation->cells);
    g_hash_table_insert(results->derived, (char *)expression, (Cell *)cell);
    return cell;
}
