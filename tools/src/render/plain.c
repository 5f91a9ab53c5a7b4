/* A text with its formulas on one line, for a bookmark or a window's title: Θ(n² log n). */
#include "maths/spacing.h"
#include "render/maths.h"

#define RAISED "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿⁱ′"
#define LOWERED "₀₁₂₃₄₅₆₇₈₉₊₋₍₎ₙᵢ′"

static const char *plain(Formula formula, const Atom *atom);

static const char *joined(Formula formula, const Atom *row, const char *between)
{
    GString *text = keep_buffer();
    const Atom *last = nullptr;
    EACH(Atom, atom, row->parts) {
        if (last)
            g_string_append(text, spacing_between(last, atom) > 0 ? " " : between);
        g_string_append(text, plain(formula, atom));
        last = atom;
    }
    return text->str;
}

static const char *grouped(Formula formula, const Atom *atom)
{
    const char *text = plain(formula, atom);
    return pattern_test("^(?:\\X|[0-9.,]+)$", text) ? text : text_format("(%s)", text);
}

/* `small` has Unicode's raised or lowered form of each of the letters in `usual`. */
static const char *script(Formula formula, const Atom *atom, char sign, const char *small)
{
    static const char usual[] = "0123456789+−()ni′";
    if (!atom)
        return "";
    GString *text = keep_buffer();
    for (const char *at = plain(formula, atom); *at; at = g_utf8_next_char(at)) {
        const char *found = g_utf8_strchr(usual, -1, g_utf8_get_char(at));
        if (!found)
            return text_format("%c%s", sign, grouped(formula, atom));
        g_string_append_unichar(text, g_utf8_get_char(g_utf8_offset_to_pointer(
                                          small, g_utf8_pointer_to_offset(usual, found))));
    }
    return text->str;
}

static const char *plain(Formula formula, const Atom *atom)
{
    switch (atom->kind) {
    case ATOM_LETTER:
    case ATOM_NUMBER:
    case ATOM_SIGN:
    case ATOM_NAME:
        return atom->text;
    case ATOM_STAND_IN:
        return tree_text(maths_stood_for(formula, atom));
    case ATOM_SPACE:
        return atom->space.width > 0 ? " " : "";
    case ATOM_FRACTION:
        return text_format("%s%s%s", grouped(formula, atoms_part(atom, 0)),
                           atom->fraction.has_bar ? "/" : "; ",
                           grouped(formula, atoms_part(atom, 1)));
    case ATOM_ROOT:
        return text_format(
            "%s√%s",
            script(formula, atom->parts->len > 1 ? atoms_part(atom, 1) : nullptr, '^', RAISED),
            grouped(formula, atoms_part(atom, 0)));
    case ATOM_SCRIPTS:
        return text_format("%s%s%s", plain(formula, atom->scripts.base),
                           script(formula, atom->scripts.below, '_', LOWERED),
                           script(formula, atom->scripts.above, '^', RAISED));
    case ATOM_ACCENT:
        return text_format("%s%s", grouped(formula, atoms_part(atom, 0)), atom->text);
    case ATOM_FENCED:
        return text_format("%s%s%s", atom->fenced.opening ? atom->fenced.opening : "",
                           joined(formula, atom, ""),
                           atom->fenced.closing ? atom->fenced.closing : "");
    case ATOM_GRID:
        GString *rows = keep_buffer();
        EACH(Atom, row, atom->parts)
            g_string_append_printf(rows, "%s%s", rows->len ? "; " : "", joined(formula, row, " "));
        return rows->str;
    case ATOM_MARKED:
        return atom->marked.marking == UNSEEN || atom->marked.marking == STRUT
                   ? ""
                   : joined(formula, atom, "");
    case ATOM_ROW:
    case ATOM_SIZED:
    case ATOM_COLOURED:
        return joined(formula, atom, "");
    }
    g_assert_not_reached();
}

const char *maths_plain_text(Writer *writer, const Node *node)
{
    if (node->kind == FORMULA)
        return plain((Formula){writer, node}, maths_atoms((Formula){writer, node}));
    GString *text = g_string_append(keep_buffer(), node->kind == BREAK ? " " : node->text);
    EACH(Node, child, node->children)
        g_string_append(text, maths_plain_text(writer, child));
    return text->str;
}
