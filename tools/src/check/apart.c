/* Numbers that a sentence's test tells apart are printed apart: not "3.00, so less than 3",
 * but 2.998. */
#include "check/check.h"
#include "check/numbers.h"
#include "records/rational.h"

typedef struct {
    Node *node;
    Shown number;
} Printed;

static GPtrArray *numbers_of(const Document *document, const Node *claim, const char *language)
{
    GPtrArray *printed = keep_list();
    GPtrArray *nodes = tree_all(claim);
    EACH(Node, node, nodes) {
        if (node->kind == VALUE) {
            Shown number = value_shown(document->results, node->value.placeholder, node->place);
            if (number.exact)
                g_ptr_array_add(printed, KEEP_COPY(Printed, node, number));
        } else if (node->kind == EXEMPT || node->kind == TEX ||
                   (node->kind == TEXT && strpbrk(node->text, "0123456789"))) {
            GPtrArray *typed = numbers_in_text(
                node->kind == TEX && strchr(node->text, '.') ? "en" : language, node->text);
            EACH(Shown, number, typed)
                g_ptr_array_add(printed, KEEP_COPY(Printed, node, *number));
        }
    }
    return printed;
}

static int order(const char *a, const char *b)
{
    int sign = mpq_cmp(rational_read(a), rational_read(b));
    return (sign > 0) - (sign < 0);
}

/* An expression's value is stored to so many digits, and the test has all of them. */
static bool is_parted(const Verdict *verdict, const Printed *printed)
{
    double number = g_ascii_strtod(printed->number.exact, nullptr);
    EACH(__mpq_struct, side, verdict->parted)
        if (ABS(mpq_get_d(side) - number) <= 1e-11 * ABS(number))
            return true;
    return false;
}

/* It does if both stand beside its <, > or !=, or if it would fail were the value the other number.
 */
static bool tells_apart(const Document *document, const Test *test, const Printed *value,
                        const Printed *other)
{
    const Verdict *verdict = verdict_reach(document->results, test);
    if (is_parted(verdict, value) && is_parted(verdict, other))
        return true;
    const Cell *cell =
        value_cell(document->results, value->node->value.placeholder, value->node->place);
    GHashTable *supposed = keep_set();
    g_hash_table_insert(supposed, (Cell *)cell,
                        (char *)rational_decimal(rational_read(other->number.exact), 20));
    return strpbrk(test->holds, "<>!") && verdict_fails_if(document->results, test, supposed);
}

/* Returns whether a value has gained a digit, so that the sentence must be looked at again. */
static bool refine_a_pair(const Document *document, const Node *claim, GPtrArray *numbers)
{
    EACH(Printed, value, numbers) {
        if (value->node->kind != VALUE || !value->number.slack)
            continue;
        EACH(Printed, other, numbers) {
            int true_order = order(value->number.exact, other->number.exact);
            if (!true_order || true_order == order(value->number.shown, other->number.shown) ||
                !tells_apart(document, &claim->claim.test->test, value, other))
                continue;
            bool has_gained = numbers_refine(document, value->node);
            if (other->node->kind == VALUE)
                has_gained |= numbers_refine(document, other->node);
            if (!has_gained)
                fault(value->node->place,
                      "%s would print like a number that its test tells it apart from; print their "
                      "difference instead, with |scientific",
                      tree_typed_mark(value->node));
            return has_gained;
        }
    }
    return false;
}

void apart_refine(Document *document)
{
    EACH(Node, phrase, document->phrases) {
        GPtrArray *claims = phrase->message->tests ? tree_find(phrase, CLAIM) : keep_list();
        EACH(Node, claim, claims) {
            const Stated *stated = claim->claim.test;
            bool may_refine = stated && *stated->test.holds && tree_find(claim, VALUE)->len &&
                              !verdict_reach(document->results, &stated->test)->problem;
            while (may_refine)
                may_refine = refine_a_pair(document, claim,
                                           numbers_of(document, claim, phrase->message->language));
        }
    }
}
