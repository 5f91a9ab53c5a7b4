/* A formula that a reader can see to be false stops the build, with a test or without: 15 < 6. */
#include "check/check.h"
#include "check/statement.h"
#include "records/evaluate.h"

/* Two neighbouring sides, and how their numbers are taken. */
typedef struct {
    const Side *left, *right;
    GPtrArray *operands; /* of both */
    bool is_exact;       /* as they are stored, and not as they are printed */
    int *moves;          /* for each, -1, 0 or 1 times its slack */
    bool drops_percent;  /* as in 3/4 × 100 = 75% */
} Sum;

static const char *operand_text(const Sum *sum, unsigned index)
{
    const Operand *operand = sum->operands->pdata[index];
    const Shown *number = &operand->number;
    const char *text = sum->is_exact ? number->exact : number->shown;
    if (sum->moves[index] && number->slack)
        text = text_format("%s + %d * %s", text, sum->moves[index], number->slack);
    return operand->is_percent && sum->drops_percent ? text_format("(%s) * 100", text) : text;
}

/* The left side less the right one, or nullptr if that is no arithmetic. Two brackets that meet
 * multiply. */
static mpq_srcptr difference(const Sum *sum)
{
    const char *shape =
        text_format("(%s) - (%s)", sum->left->arithmetic->str, sum->right->arithmetic->str);
    const char **parts =
        text_split(pattern_replace("\\)(?=\\((?!#))|(?<!#)\\)(?=\\()", shape, ") * "), "#");
    GString *expression = g_string_append(keep_buffer(), *parts);
    for (unsigned i = 0; i < sum->operands->len; i++)
        g_string_append_printf(expression, "%s%s", operand_text(sum, i), parts[i + 1]);
    return evaluate_constant(expression->str);
}

/* The difference with each rounded number at the end of its range that moves it furthest that way.
 */
static mpq_srcptr extreme(Sum sum, int direction)
{
    unsigned count = sum.operands->len;
    mpq_srcptr usual = difference(&sum);
    int *moves = keep(g_new0(int, count), g_free);
    for (unsigned i = 0; i < count; i++) {
        if (!((Operand *)sum.operands->pdata[i])->number.slack)
            continue;
        sum.moves[i] = 1;
        mpq_srcptr moved = difference(&sum);
        sum.moves[i] = 0;
        moves[i] = !moved || mpq_cmp(moved, usual) >= 0 ? direction : -direction;
    }
    sum.moves = moves;
    return difference(&sum);
}

/* What cannot be worked out is not judged. */
static bool holds_as_taken(const Sum *sum)
{
    mpq_srcptr apart = difference(sum);
    if (!apart)
        return true;
    int sign = mpq_sgn(apart);
    switch (sum->right->relation) {
    case LESS:
        return sign < 0;
    case AT_MOST:
        return sign <= 0;
    case GREATER:
        return sign > 0;
    case AT_LEAST:
        return sign >= 0;
    case UNEQUAL:
        return sign != 0;
    case EQUAL:
    case NEAR:
        mpq_srcptr nearest = sign ? extreme(*sum, -sign) : nullptr;
        return !nearest || mpq_sgn(nearest) != sign;
    }
    g_assert_not_reached();
}

static bool holds(Sum sum, bool is_exact)
{
    sum.is_exact = is_exact;
    if (holds_as_taken(&sum))
        return true;
    sum.drops_percent = true;
    return sum.right->relation == EQUAL && holds_as_taken(&sum);
}

static const char *shown_side(const Side *side)
{
    GString *text = keep_buffer();
    const char **parts = text_split(pattern_replace("\\(#\\)", side->arithmetic->str, "#"), "#");
    for (unsigned i = 0; parts[i]; i++) {
        g_string_append(text, pattern_replace("[-+*/]", parts[i], " $0 "));
        if (i < side->operands->len)
            g_string_append(
                text, rational_decimal(
                          rational_read(((Operand *)side->operands->pdata[i])->number.shown), 12));
    }
    return text_one_line(text->str);
}

typedef enum { STANDS, REFINED, FALSE_AS_PRINTED } Judgement;

/* One that is true of the stored numbers and false of the printed ones gains digits. */
static Judgement judge(const Document *document, const Side *left, const Side *right,
                       bool needs_value)
{
    Sum sum = {left, right, keep_list()};
    g_ptr_array_extend(sum.operands, left->operands, nullptr, nullptr);
    g_ptr_array_extend(sum.operands, right->operands, nullptr, nullptr);
    sum.moves = keep(g_new0(int, sum.operands->len + 1), g_free);
    bool has_value = false;
    EACH(Operand, operand, sum.operands)
        has_value |= operand->value != nullptr;
    if (!right->is_related || left->has_more || right->has_more || (needs_value && !has_value) ||
        holds(sum, false))
        return STANDS;
    bool has_gained = false;
    if (right->relation != EQUAL && holds(sum, true))
        EACH(Operand, operand, sum.operands)
            has_gained |= operand->value && numbers_refine(document, operand->value);
    return has_gained ? REFINED : FALSE_AS_PRINTED;
}

/* Returns whether it must be read again. Where the formula has letters too, or is given, its typed
 * numbers may be binary or modular, so only sides with a value are judged. */
static bool check_formula(const Document *document, const Node *formula, const char *language,
                          bool is_given)
{
    static const char *const signs[] = {[LESS] = "<", "≤", ">", "≥", "=", "≠"};
    GPtrArray *sides = statement_read(document, formula, language);
    bool needs_value = is_given;
    EACH(Side, side, sides)
        needs_value |= side->has_more;
    for (unsigned i = 1; i < sides->len; i++) {
        const Side *left = sides->pdata[i - 1];
        const Side *right = sides->pdata[i];
        Judgement judgement = judge(document, left, right, needs_value);
        if (judgement == REFINED)
            return true;
        if (judgement == FALSE_AS_PRINTED)
            fault(formula->place,
                  "this formula is false as it is printed: %s %s %s; correct it, or write \\approx "
                  "for what is only near%s",
                  shown_side(left), signs[right->relation], shown_side(right),
                  tree_find(formula, VALUE)->len
                      ? ""
                      : ", or mark a sum in another arithmetic as [$…$]{given}");
    }
    return false;
}

static void check_under(const Document *document, const Node *parent, const char *language,
                        bool is_given)
{
    EACH(Node, node, parent->children) {
        if (node->kind != FORMULA) {
            check_under(document, node, language,
                        is_given || (node->kind == GIVEN && node->given.is_marked));
            continue;
        }
        const char *tex = tree_text(node);
        bool may_be_false =
            pattern_test("[=<>≤≥≠]|\\\\[lgn][et]", tex) && !pattern_test("mod(?![a-zA-Z])", tex);
        while (may_be_false)
            may_be_false = check_formula(document, node, language, is_given);
    }
}

void sums_check(Document *document)
{
    EACH(Node, phrase, document->phrases)
        if (strchr(phrase->message->text, '$'))
            check_under(document, phrase, phrase->message->language, false);
}
