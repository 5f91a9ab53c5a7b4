#include "records/functions.h"
#include "records/arithmetic.h"
#include <math.h>
#include <string.h>

static Result absolute(Evaluation *evaluation, const Term *call, Scope scope)
{
    Result x = evaluate_number(evaluation, call, call->left, scope);
    if (x.kind == UNKNOWN)
        return x;
    mpq_ptr size = rational_new();
    mpq_abs(size, x.number);
    return (Result){QUANTITY, size, .digits = x.digits};
}

static Result previous(Evaluation *evaluation, const Term *call, Scope scope)
{
    if (!scope.table)
        return evaluate_refuse(evaluation, "prev has no rows to go back in; add each=TABLE");
    scope.at--;
    scope.back++;
    return evaluate(evaluation, call->left, scope);
}

/* Whole numbers out of fractions. */

typedef void Divide(mpz_ptr quotient, mpz_srcptr numerator, mpz_srcptr denominator);

static void divide_to_nearest(mpz_ptr quotient, mpz_srcptr numerator, mpz_srcptr denominator)
{
    mpz_mul_2exp(quotient, numerator, 1);
    mpz_tdiv_q(quotient, quotient, denominator); /* in halves, towards zero */
    if (mpz_sgn(quotient) < 0)
        mpz_fdiv_q_2exp(quotient, quotient, 1);
    else
        mpz_cdiv_q_2exp(quotient, quotient, 1);
}

/* The whole number for x × (1 + error). */
static mpq_srcptr whole_for(mpq_srcptr x, const char *error, Divide *divide)
{
    mpq_ptr moved = rational_new(), whole = rational_new();
    mpq_mul(moved, x, rational_read(error));
    mpq_add(moved, moved, x);
    divide(mpq_numref(whole), mpq_numref(moved), mpq_denref(moved));
    return whole;
}

/* A real cell may hold 2.9999999999999996 for 3, and its floor would then be a false 2. */
static bool is_left_to_chance(Result x, Divide *divide)
{
    if (!x.digits || mpz_cmp_ui(mpq_denref(x.number), 2) <= 0)
        return false;
    return x.digits < 0 || !mpq_equal(whole_for(x.number, text_format("1e-%d", x.digits), divide),
                                      whole_for(x.number, text_format("-1e-%d", x.digits), divide));
}

static Result make_whole(Evaluation *evaluation, const Term *call, Scope scope, Divide *divide)
{
    Result x = evaluate_number(evaluation, call, call->left, scope);
    if (x.kind == UNKNOWN)
        return x;
    if (is_left_to_chance(x, divide))
        return evaluate_refuse(evaluation,
                               text_format("%s depends on a real cell's rounding error here; "
                                           "record integers, and divide them here",
                                           call->text));
    bool has_unknown_digits = x.digits && fabs(mpq_get_d(x.number)) >= pow(10, x.digits);
    return (Result){QUANTITY, whole_for(x.number, "0", divide),
                    .digits = has_unknown_digits ? x.digits : 0};
}

static Result round_down(Evaluation *evaluation, const Term *call, Scope scope)
{
    return make_whole(evaluation, call, scope, mpz_fdiv_q);
}

static Result round_up(Evaluation *evaluation, const Term *call, Scope scope)
{
    return make_whole(evaluation, call, scope, mpz_cdiv_q);
}

static Result round_to_nearest(Evaluation *evaluation, const Term *call, Scope scope)
{
    return make_whole(evaluation, call, scope, divide_to_nearest);
}

/* One number out of a column. */

typedef Result Join(Evaluation *evaluation, Result so_far, Result next);

/* The first name in the term that stands for a column. A bare one comes before any table.column. */
static const char *first_column(const Results *results, const Term *term)
{
    if (!term)
        return nullptr;
    if (term->kind == NAME) {
        bool is_column = !strchr(term->text, '.') || results_table_of_column(results, term->text);
        return is_column ? term->text : nullptr;
    }
    const char *left = first_column(results, term->left),
               *right = first_column(results, term->right);
    bool right_comes_first = !left || (right && strchr(left, '.') && !strchr(right, '.'));
    return right_comes_first ? right : left;
}

/* A bare column keeps it to the test's own rows, and table.column takes that whole table. */
static Result join_rows(Evaluation *evaluation, const Term *call, Scope scope, Join *join)
{
    const char *column = first_column(evaluation->results, call);
    const Table *table = column ? results_table_of_column(evaluation->results, column) : nullptr;
    if (table)
        scope = (Scope){table, table->rows};
    Result whole = {UNKNOWN};
    for (scope.at = 0; column && scope.table && scope.at < (int)scope.rows->len; scope.at++) {
        Result each = evaluate_number(evaluation, call, call->left, scope);
        if (each.kind != UNKNOWN)
            whole = whole.kind == UNKNOWN ? each : join(evaluation, whole, each);
    }
    if (whole.kind == UNKNOWN)
        return evaluate_refuse(
            evaluation, text_format("%s covers no row; give it a column, as in %s(table.column)",
                                    call->text, call->text));
    return whole;
}

/* It is the same in every row of a test, so it is worked out once. What it read is no witness of a
 * case. */
static Result gather(Evaluation *evaluation, const Term *call, Scope scope, Join *join)
{
    Result *result = g_hash_table_lookup(evaluation->settled, call);
    if (result)
        return *result;
    size_t compared = evaluation->compared->len;
    int witnesses = (int)evaluation->witnesses->len;
    result = KEEP_COPY(Result, UNKNOWN);
    *result = join_rows(evaluation, call, scope, join);
    g_string_truncate(evaluation->compared, compared);
    g_ptr_array_set_size(evaluation->witnesses, witnesses);
    g_hash_table_insert(evaluation->settled, (Term *)call, result);
    return *result;
}

static Result lesser(Evaluation *, Result a, Result b)
{
    return mpq_cmp(b.number, a.number) < 0 ? b : a;
}

static Result greater(Evaluation *, Result a, Result b)
{
    return mpq_cmp(b.number, a.number) >= 0 ? b : a;
}

static Result added(Evaluation *evaluation, Result a, Result b)
{
    return arithmetic_apply(evaluation, PLUS, a, b);
}

static Result least(Evaluation *evaluation, const Term *call, Scope scope)
{
    return gather(evaluation, call, scope, lesser);
}

static Result greatest(Evaluation *evaluation, const Term *call, Scope scope)
{
    return gather(evaluation, call, scope, greater);
}

static Result total(Evaluation *evaluation, const Term *call, Scope scope)
{
    return gather(evaluation, call, scope, added);
}

/* A row without its code does not compile. */
#pragma GCC diagnostic error "-Wmissing-field-initializers"

/* clang-format off */
static const Function functions[] = {
    {"abs", absolute},
    {"floor", round_down},
    {"ceil", round_up},
    {"round", round_to_nearest},
    {"prev", previous},
    {"min", least},
    {"max", greatest},
    {"sum", total},
};
/* clang-format on */

const Function *functions_find(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(functions); i++)
        if (text_is(functions[i].name, name))
            return &functions[i];
    return nullptr;
}

const char *functions_names()
{
    GString *names = keep_buffer();
    for (size_t i = 0; i < G_N_ELEMENTS(functions); i++)
        g_string_append_printf(names, i ? ", %s" : "%s", functions[i].name);
    return names->str;
}
