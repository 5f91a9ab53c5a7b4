#include "records/arithmetic.h"
#include <math.h>
#include <string.h>

constexpr int MAX_BITS = 1 << 16;
constexpr int PLACES_SHOWN = 6;

static size_t bits(mpq_srcptr number)
{
    return mpz_sizeinbase(mpq_numref(number), 2) + mpz_sizeinbase(mpq_denref(number), 2);
}

/* The lesser count of certain digits, where 0 means that all are certain. */
static int fewer(int digits, int others)
{
    return digits && others ? MIN(digits, others) : digits + others;
}

/* The leading digits that cancel in a sum are lost to it. */
static int digits_left(Result term, mpq_srcptr sum)
{
    if (!term.digits || !mpq_sgn(sum))
        return term.digits;
    mpq_ptr times = rational_new();
    mpq_div(times, term.number, sum);
    double left = term.digits - floor(log10(MAX(fabs(mpq_get_d(times)), 1)));
    return left >= 1 ? (int)left : -1;
}

/* Why it cannot be worked out, or nullptr. */
static const char *obstacle(Operator operation, mpq_srcptr a, mpq_srcptr b)
{
    bool divides = operation == OVER || operation == REMAINDER;
    bool inverts = operation == POWER && mpq_sgn(b) < 0;
    if ((divides && !mpq_sgn(b)) || (inverts && !mpq_sgn(a)))
        return "it divides by zero; check the divisor, or leave that row out";
    if ((operation == POWER && !rational_is_whole(b)) ||
        (operation == REMAINDER && !(rational_is_whole(a) && rational_is_whole(b))))
        return "a remainder or an exponent is a fraction; use whole numbers";
    double size = operation == POWER ? bits(a) * fabs(mpq_get_d(b)) : bits(a) + bits(b);
    return size > MAX_BITS ? text_format("a number has over %d bits; simplify it", MAX_BITS)
                           : nullptr;
}

static void raise_to(mpq_ptr result, mpq_srcptr base, mpq_srcptr exponent)
{
    unsigned long times = mpz_get_ui(mpq_numref(exponent)); /* without its sign */
    mpz_pow_ui(mpq_numref(result), mpq_numref(base), times);
    mpz_pow_ui(mpq_denref(result), mpq_denref(base), times);
    if (mpq_sgn(exponent) < 0)
        mpq_inv(result, result);
}

Result arithmetic_apply(Evaluation *evaluation, Operator operation, Result left, Result right)
{
    mpq_srcptr a = left.number, b = right.number;
    const char *problem = obstacle(operation, a, b);
    if (problem)
        return evaluate_refuse(evaluation, problem);
    mpq_ptr c = rational_new();
    switch (operation) {
    case PLUS:
        mpq_add(c, a, b);
        break;
    case MINUS:
        mpq_sub(c, a, b);
        break;
    case TIMES:
        mpq_mul(c, a, b);
        break;
    case OVER:
        mpq_div(c, a, b);
        break;
    case REMAINDER:
        mpz_mod(mpq_numref(c), mpq_numref(a), mpq_numref(b));
        break;
    case POWER:
        raise_to(c, a, b);
        break;
    }
    if (operation == PLUS || operation == MINUS)
        return (Result){QUANTITY, c, .digits = fewer(digits_left(left, c), digits_left(right, c))};
    return (Result){QUANTITY, c, .digits = fewer(left.digits, right.digits)};
}

static const char *shown(Result result)
{
    if (result.kind == WORDS)
        return text_format("'%s'", result.text);
    if (result.kind == TRUTH)
        return result.truth ? "true" : "false";
    const char *decimal = rational_decimal(result.number, PLACES_SHOWN);
    bool is_exact =
        rational_is_whole(result.number) || mpq_equal(rational_read(decimal), result.number);
    return is_exact ? decimal : text_format("%s…", decimal);
}

/* To one part in a million, which is all that a real cell can be asked for. */
static bool is_near(mpq_srcptr a, mpq_srcptr b)
{
    mpq_ptr apart = rational_new(), allowed = rational_new();
    mpq_sub(apart, a, b);
    mpq_abs(apart, apart);
    mpq_abs(allowed, b);
    mpq_mul(allowed, allowed, rational_read("1e-6"));
    return mpq_cmp(apart, allowed) <= 0;
}

static int order_of(Result a, Result b)
{
    if (a.kind == QUANTITY && b.kind == QUANTITY)
        return mpq_cmp(a.number, b.number);
    return a.kind == TRUTH ? a.truth != b.truth : strcmp(a.text, b.text);
}

static bool holds(Relation relation, Result a, Result b)
{
    int order = order_of(a, b);
    switch (relation) {
    case LESS:
        return order < 0;
    case AT_MOST:
        return order <= 0;
    case GREATER:
        return order > 0;
    case AT_LEAST:
        return order >= 0;
    case EQUAL:
        return order == 0;
    case UNEQUAL:
        return order != 0;
    case NEAR:
        return is_near(a.number, b.number);
    }
    g_assert_not_reached();
}

Result arithmetic_compare(Evaluation *evaluation, const Term *comparison, Result left, Result right)
{
    if (left.kind == UNKNOWN || right.kind == UNKNOWN)
        return (Result){UNKNOWN};
    const char *whole = text_format("%s %s %s", shown(left), comparison->text, shown(right));
    g_string_append_printf(evaluation->compared, evaluation->compared->len ? "; %s" : "%s", whole);
    bool are_numbers = left.kind == QUANTITY && right.kind == QUANTITY;
    bool are_alike =
        left.kind == right.kind || (left.text && right.text); /* a cell is also its text */
    bool asks_equality = comparison->relation == EQUAL || comparison->relation == UNEQUAL;
    if (!are_numbers && !(are_alike && asks_equality))
        return evaluate_refuse(
            evaluation,
            text_format("%s compares unlike things, or orders text; use == or != for text", whole));
    Relation relation = comparison->relation;
    bool is_true = holds(relation, left, right);
    if (are_numbers && is_true &&
        (relation == LESS || relation == GREATER || relation == UNEQUAL)) {
        g_ptr_array_add(evaluation->parted, (mpq_ptr)left.number);
        g_ptr_array_add(evaluation->parted, (mpq_ptr)right.number);
    }
    return (Result){TRUTH, .truth = is_true};
}
