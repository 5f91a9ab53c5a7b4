#include "records/evaluate.h"
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_BITS = 1 << 16, PLACES_SHOWN = 6, PLACES_KEPT = 12 };

static const Result unknown = {UNKNOWN};

Evaluation *evaluation_new(const Results *results)
{
    return KEEP_COPY(Evaluation, results, NULL, keep_list(), keep_list(), keep_buffer(),
                     keep_list(), keep_set());
}

static Result refuse(Evaluation *evaluation, const char *problem)
{
    evaluation->problem = evaluation->problem ? evaluation->problem : problem;
    return unknown;
}

static Result truth(bool holds)
{
    return (Result){TRUTH, .truth = holds};
}

/* The table of a name of the form table.column. */
static const Table *table_of_column(const Results *results, const char *name)
{
    const char **part = text_split(name, ".");
    bool is_column =
        *part && part[1] && !part[2] && !g_hash_table_contains(results->cells, name) &&
        g_hash_table_contains(results->cells, text_format("%s.first.%s", *part, part[1]));
    return is_column ? g_hash_table_lookup(results->table_named, *part) : NULL;
}

/* A column means its cell in the present row; another table's, in the row of the same key. */
static const char *full_name(const Results *results, const char *name, Scope scope)
{
    const char *dot = strchr(name, '.');
    if (!scope.table || (dot && !table_of_column(results, name)))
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
    if (!cell && table_of_column(evaluation->results, name))
        return refuse(evaluation, text_format("%s is a whole column; name a row, or give it to "
                                              "min, max or sum",
                                              name));
    if (!cell)
        return refuse(evaluation, results_unknown(evaluation->results, name));
    g_ptr_array_add(evaluation->cells, (Cell *)cell);
    for (int i = name == typed ? 0 : scope.back; i; i--)
        typed = text_format("prev(%s)", typed);
    g_ptr_array_add(evaluation->witnesses, KEEP_COPY(Witness, typed, cell));
    return results_is_number(cell->value) && !(cell->is_text && strchr(cell->value, '.'))
               ? (Result){QUANTITY, rational_read(cell->value), cell->value, .digits = cell->digits}
               : (Result){WORDS, .text = cell->value};
}

static Result operand(Evaluation *evaluation, const Term *term, int index, Scope scope, int kind)
{
    Result result = evaluate(evaluation, term->operands->pdata[index], scope);
    if (result.kind == UNKNOWN || (int)result.kind == kind)
        return result;
    return refuse(evaluation,
                  text_format(kind == TRUTH
                                  ? "%s joins comparisons; compare the value, as in a == 1"
                                  : "%s needs numbers; give it no text or comparison",
                              text_is(term->text, "neg") ? "-" : term->text));
}

static size_t bits(mpq_srcptr number)
{
    return mpz_sizeinbase(mpq_numref(number), 2) + mpz_sizeinbase(mpq_denref(number), 2);
}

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

static Result calculate(Evaluation *evaluation, char sign, Result left, Result right)
{
    mpq_srcptr a = left.number, b = right.number;
    mpq_ptr c = rational_new();
    if (strchr("/%", sign) ? !mpq_sgn(b) : sign == '^' && !mpq_sgn(a) && mpq_sgn(b) < 0)
        return refuse(evaluation, "it divides by zero; check the divisor, or leave that row out");
    if (strchr("%^", sign) && !(rational_is_whole(b) && (sign == '^' || rational_is_whole(a))))
        return refuse(evaluation, "a remainder or an exponent is a fraction; use whole numbers");
    if ((sign == '^' ? bits(a) * ABS(mpq_get_d(b)) : bits(a) + bits(b)) > MAX_BITS)
        return refuse(evaluation, text_format("a number has over %d bits; simplify it", MAX_BITS));
    if (sign == '%') {
        mpz_mod(mpq_numref(c), mpq_numref(a), mpq_numref(b));
    } else if (sign == '^') {
        mpz_pow_ui(mpq_numref(c), mpq_numref(a), mpz_get_ui(mpq_numref(b)));
        mpz_pow_ui(mpq_denref(c), mpq_denref(a), mpz_get_ui(mpq_numref(b)));
        (mpq_sgn(b) < 0 ? mpq_inv : mpq_set)(c, c);
    } else {
        (sign == '+' ? mpq_add : sign == '-' ? mpq_sub : sign == '*' ? mpq_mul : mpq_div)(c, a, b);
    }
    return (Result){QUANTITY, c,
                    .digits = strchr("+-", sign)
                                  ? fewer(digits_left(left, c), digits_left(right, c))
                                  : fewer(left.digits, right.digits)};
}

static const char *shown(Result result)
{
    if (result.kind != QUANTITY)
        return result.kind == WORDS ? text_format("'%s'", result.text)
               : result.truth       ? "true"
                                    : "false";
    const char *decimal = rational_decimal(result.number, PLACES_SHOWN);
    return text_format(rational_is_whole(result.number) ||
                               mpq_equal(rational_read(decimal), result.number)
                           ? "%s"
                           : "%s…",
                       decimal);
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

static Result compare(Evaluation *evaluation, const char *sign, Result a, Result b)
{
    if (a.kind == UNKNOWN || b.kind == UNKNOWN)
        return unknown;
    g_string_append_printf(evaluation->compared, "%s%s %s %s",
                           evaluation->compared->len ? "; " : "", shown(a), sign, shown(b));
    bool numbers = a.kind == QUANTITY && b.kind == QUANTITY;
    if (!numbers && (!strchr("=!", *sign) || !((a.text && b.text) || a.kind == b.kind)))
        return refuse(evaluation, text_format("%s %s %s compares unlike things, or orders text; "
                                              "use == or != for text",
                                              shown(a), sign, shown(b)));
    int order = numbers           ? mpq_cmp(a.number, b.number)
                : a.kind == TRUTH ? a.truth != b.truth
                                  : strcmp(a.text, b.text);
    return truth(*sign == '~'   ? is_near(a.number, b.number)
                 : *sign == '!' ? order != 0
                                : strchr(sign, order < 0   ? '<'
                                               : order > 0 ? '>'
                                                           : '=') != NULL);
}

/* The right side is not read once the left has settled it. */
static Result connect(Evaluation *evaluation, const Term *term, Scope scope)
{
    bool settles = text_is(term->text, "or");
    Result a = operand(evaluation, term, 0, scope, TRUTH);
    if (a.kind == TRUTH && a.truth == settles)
        return a;
    Result b = operand(evaluation, term, 1, scope, TRUTH);
    return a.kind == TRUTH || (b.kind == TRUTH && b.truth == settles) ? b : unknown;
}

/* The first name in the term that stands for a column: bare, or else as table.column. */
static const char *first_column(const Results *results, const Term *term)
{
    if (term->kind == NAME)
        return !strchr(term->text, '.') || table_of_column(results, term->text) ? term->text : NULL;
    const char *found = NULL;
    for (unsigned i = 0; term->operands && i < term->operands->len; i++) {
        const char *next = first_column(results, term->operands->pdata[i]);
        if (!found || (next && strchr(found, '.') && !strchr(next, '.')))
            found = next;
    }
    return found;
}

/* min, max and sum. A bare column keeps them to the test's own rows. */
static Result gather(Evaluation *evaluation, const Term *term, Scope scope)
{
    const char *column = first_column(evaluation->results, term);
    const Table *table = column ? table_of_column(evaluation->results, column) : NULL;
    scope = table ? (Scope){table, table->rows} : scope;
    size_t compared = evaluation->compared->len;
    int witnesses = (int)evaluation->witnesses->len;
    Result whole = unknown;
    for (scope.at = 0; column && scope.table && scope.at < (int)scope.rows->len; scope.at++) {
        Result each = operand(evaluation, term, 0, scope, QUANTITY);
        if (each.kind == UNKNOWN || whole.kind == UNKNOWN)
            whole = each.kind == UNKNOWN ? whole : each;
        else if (text_is(term->text, "sum"))
            whole = calculate(evaluation, '+', whole, each);
        else if ((mpq_cmp(each.number, whole.number) < 0) == text_is(term->text, "min"))
            whole = each;
    }
    g_string_truncate(evaluation->compared, compared);
    g_ptr_array_set_size(evaluation->witnesses, witnesses);
    if (whole.kind == UNKNOWN)
        return refuse(evaluation, text_format("%s covers no row; give it a column, as in "
                                              "%s(table.column)",
                                              term->text, term->text));
    return whole;
}

static Result constant(Evaluation *evaluation, const char *decimal)
{
    mpq_srcptr number = rational_read(decimal);
    g_ptr_array_add(evaluation->constants, (mpq_ptr)number);
    return (Result){QUANTITY, number};
}

static Result apply(Evaluation *evaluation, const Term *term, Scope scope)
{
    const Term *inner = term->operands->pdata[0];
    if (text_is(term->text, "prev") && !scope.table)
        return refuse(evaluation, "prev has no rows to go back in; add each=TABLE");
    if (text_is(term->text, "prev"))
        return evaluate(evaluation, inner,
                        (Scope){scope.table, scope.rows, scope.at - 1, scope.back + 1});
    if (text_is(term->text, "neg") && inner->kind == NUMBER)
        return constant(evaluation, text_format("-%s", inner->text));
    Result a = operand(evaluation, term, 0, scope, text_is(term->text, "not") ? TRUTH : QUANTITY);
    if (a.kind != QUANTITY)
        return a.kind == TRUTH ? truth(!a.truth) : a;
    mpq_ptr number = rational_new();
    (text_is(term->text, "abs") ? mpq_abs : mpq_neg)(number, a.number);
    return (Result){QUANTITY, number, .digits = a.digits};
}

static Result gathered_once(Evaluation *evaluation, const Term *term, Scope scope)
{
    Result *result = g_hash_table_lookup(evaluation->settled, term);
    if (!result) {
        *(result = KEEP_COPY(Result, UNKNOWN)) = gather(evaluation, term, scope);
        g_hash_table_insert(evaluation->settled, (Term *)term, result);
    }
    return *result;
}

Result evaluate(Evaluation *evaluation, const Term *term, Scope scope)
{
    if (evaluation->problem)
        return unknown;
    if (term->kind != OPERATION)
        return term->kind == NAME     ? read_cell(evaluation, term->text, scope)
               : term->kind == NUMBER ? constant(evaluation, term->text)
                                      : (Result){WORDS, .text = term->text};
    if (strstr("min max sum", term->text))
        return gathered_once(evaluation, term, scope);
    if (term->operands->len == 1)
        return apply(evaluation, term, scope);
    if (g_ascii_isalpha(*term->text))
        return connect(evaluation, term, scope);
    if (strchr("<>=!~", *term->text)) {
        Result a = evaluate(evaluation, term->operands->pdata[0], scope);
        return compare(evaluation, term->text, a,
                       evaluate(evaluation, term->operands->pdata[1], scope));
    }
    Result a = operand(evaluation, term, 0, scope, QUANTITY);
    Result b = operand(evaluation, term, 1, scope, QUANTITY);
    return a.kind && b.kind ? calculate(evaluation, *term->text, a, b) : unknown;
}

static const Cell *derived(const char *expression, Result result, GPtrArray *read)
{
    Cell *cell = KEEP_COPY(Cell, expression, "", rational_decimal(result.number, PLACES_KEPT),
                           ((Cell *)read->pdata[0])->origin, .sources = list_distinct(read),
                           .digits = result.digits);
    if ((cell->digits || !rational_is_whole(result.number)) && !strchr(cell->value, '.'))
        cell->value = text_format("%s.0", cell->value);
    return cell;
}

const Cell *evaluate_cell(const Results *results, const char *expression, Place place)
{
    const Cell *cell = g_hash_table_lookup(results->cells, expression);
    if (cell)
        return cell;
    Evaluation *evaluation = evaluation_new(results);
    const Term *term = expression_read(expression, &evaluation->problem);
    Result result = evaluate(evaluation, term, (Scope){0});
    if (!evaluation->cells->len)
        refuse(evaluation, "it reads no cell; write {{=…}} for what is no measurement");
    if (result.kind != QUANTITY)
        refuse(evaluation, "it gives no number; put a comparison in a test, as holds=\"…\"");
    if (result.digits < 0)
        refuse(evaluation, "the cells cancel, and leave only their rounding error; record integers "
                           "and divide them here, or record the difference itself");
    if (!evaluation->problem)
        return derived(expression, result, evaluation->cells);
    fault(place, "in {{%s}}, %s", expression, evaluation->problem);
    return NULL;
}
