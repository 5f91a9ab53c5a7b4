#include "maths/spacing.h"
#include "base/pattern.h"

AtomClass spacing_class_of(const char *sign, bool is_operator)
{
    if (pattern_test("^[+−∗±∓×÷·⋅∘∙∩∪∧∨⊎⊓⊔⊕⊖⊗⊘⊙∖⋆⋄†‡≀⊞⊟⊠⊡⊲⊳⊴⊵○▽⨿⋉⋊∔⊻⊼]$", sign))
        return BINARY;
    if (pattern_test("^[∏∐∑∫-∳⋀-⋃⨀-⨜]$", sign))
        return OPERATOR;
    if (pattern_test("^[,;]$", sign))
        return PUNCTUATION;
    if (pattern_test("^[…⋯⋱⋰]$", sign))
        return INNER;
    if (pattern_test("^[!?]$", sign))
        return CLOSING;
    if (text_is(sign, "∣"))
        return RELATION;
    return is_operator && !pattern_test("^[′″‴⁗∀∃∄¬∂∇∞⊤⊥□■◇△√§⋮|‖/.]$", sign) ? RELATION : ORDINARY;
}

bool spacing_takes_limits(const char *operator)
{
    return pattern_test("^(?:[∏∐∑⋀-⋃⨀-⨉]|lim(?:\\s?(?:inf|sup))?|max|min|sup|inf|det|gcd|Pr)$",
                        operator);
}

/* These are rules 5 and 6 of The TeXbook's appendix G. */
void spacing_settle(GPtrArray *row)
{
    Atom *last = nullptr;
    EACH(Atom, atom, row) {
        if (atom->kind == ATOM_SPACE)
            continue;
        bool has_left_side =
            last && (last->class == ORDINARY || last->class == CLOSING || last->class == INNER);
        bool ends_right_side =
            atom->class == RELATION || atom->class == CLOSING || atom->class == PUNCTUATION;
        if (atom->class == BINARY && !has_left_side)
            atom->class = ORDINARY;
        else if (last && last->class == BINARY && ends_right_side)
            last->class = ORDINARY;
        last = atom;
    }
    if (last && last->class == BINARY)
        last->class = ORDINARY;
}

double spacing_between(const Atom *left, const Atom *right)
{
    /* In eighteenths of an em, by the left class and then the right. A script has only the negative
     * ones. */
    /* clang-format off */
    static const int spaces[][8] = {
        [ORDINARY]    = { 0, -3, 4, 5, 0, 0, 0, 3},
        [OPERATOR]    = {-3, -3, 0, 5, 0, 0, 0, 3},
        [BINARY]      = { 4,  4, 0, 0, 4, 0, 0, 4},
        [RELATION]    = { 5,  5, 0, 0, 5, 0, 0, 5},
        [OPENING]     = { 0,  0, 0, 0, 0, 0, 0, 0},
        [CLOSING]     = { 0, -3, 4, 5, 0, 0, 0, 3},
        [PUNCTUATION] = { 3,  3, 0, 3, 3, 3, 3, 3},
        [INNER]       = { 3, -3, 4, 5, 3, 0, 3, 3},
    };
    /* clang-format on */
    int space = spaces[left->class][right->class];
    bool is_script = left->size >= SCRIPT_SIZE && right->size >= SCRIPT_SIZE;
    return space > 0 && is_script ? 0 : ABS(space) / 18.0;
}

bool spacing_is_long_arrow(const Atom *atom)
{
    return atom->scripts.are_limits && atom->scripts.base->kind == ATOM_SIGN &&
           pattern_test("^[←→↔⇐⇒⇔↦]$", atom->scripts.base->text);
}
