/* A formula for the PDF, as calls of style/typst/maths.typ and of Typst's own functions. Each atom
 * is one expression, with a comma after it. */
#include "maths/spacing.h"
#include "render/maths.h"
#include "render/typst.h"

static void write_atom(Formula formula, const Atom *atom);

/* Typst has no inner class, and so leaves out the spaces that only that one gives. */
static bool lacks_thin_space(const Atom *left, const Atom *right)
{
    Atom as_ordinary[] = {*left, *right};
    for (size_t i = 0; i < G_N_ELEMENTS(as_ordinary); i++)
        if (as_ordinary[i].class == INNER)
            as_ordinary[i].class = ORDINARY;
    return spacing_between(left, right) > spacing_between(&as_ordinary[0], &as_ordinary[1]);
}

static void write_parts(Formula formula, const char *before, const Atom *row, const char *after)
{
    writer_add(formula.writer, before);
    const Atom *last = nullptr;
    bool is_apart = false; /* by a space, across which Typst adds none of its own */
    EACH(Atom, atom, row->parts) {
        bool is_space = atom->kind == ATOM_SPACE;
        if (last && !is_space && row->kind != ATOM_FRACTION &&
            (is_apart || lacks_thin_space(last, atom)))
            writer_print(formula.writer, "h(%.3fem),", spacing_between(last, atom));
        write_atom(formula, atom);
        is_apart = is_space;
        last = is_space ? last : atom;
    }
    writer_add(formula.writer, after);
}

static void write_one(Formula formula, const char *before, const Atom *atom, const char *after)
{
    writer_add(formula.writer, before);
    write_atom(formula, atom);
    writer_add(formula.writer, after);
}

static void write_sign(Writer *writer, const Atom *atom)
{
    const char *sign = typst_string(atom->text);
    if (atom->sign.is_middle)
        writer_print(writer, "math.mid(sign(%s))", sign);
    else if (atom->sign.height > 0)
        writer_print(writer, "math.stretch(sign(%s), size: %gem)", sign, atom->sign.height);
    else
        writer_print(writer, pattern_test("^\\X$", atom->text) ? "roman(%s)" : "upright-words(%s)",
                     sign);
}

static int count_primes(const Atom *atom)
{
    static const char *const primes[] = {"′", "″", "‴", "⁗"};
    for (int i = 0; atom && i < (int)G_N_ELEMENTS(primes); i++)
        if (text_is(atom->text, primes[i]))
            return i + 1;
    return 0;
}

static void write_bare(Formula formula, const Atom *atom);

static void write_scripts(Formula formula, const Atom *atom)
{
    Writer *writer = formula.writer;
    auto scripts = atom->scripts;
    writer_add(writer,
               scripts.are_limits ? "math.attach(math.limits(" : "math.attach(math.scripts(");
    if (spacing_is_long_arrow(atom))
        writer_print(writer, "math.stretch(sign(%s))", typst_string(scripts.base->text));
    else
        write_bare(formula, scripts.base);
    writer_add(writer, "),");
    if (scripts.below)
        write_one(formula, "b: ", scripts.below, "");
    if (count_primes(scripts.above) && !scripts.are_limits)
        writer_print(writer, "tr: math.primes(%d)", count_primes(scripts.above));
    else if (scripts.above)
        write_one(formula, "t: ", scripts.above, "");
    writer_add(writer, ")");
}

static const char *function_of(Marking marking)
{
    switch (marking) {
    case OVERLINE:
        return "math.overline(";
    case UNDERLINE:
        return "math.underline(";
    case OVERBRACE:
        return "math.overbrace(";
    case UNDERBRACE:
        return "math.underbrace(";
    case OVERBRACKET:
        return "math.overbracket(";
    case UNDERBRACKET:
        return "math.underbracket(";
    case BOXED:
        return "boxed(";
    case STRUCK_UP:
        return "math.cancel(";
    case STRUCK_DOWN:
        return "math.cancel(inverted: true, ";
    case CROSSED_OUT:
        return "math.cancel(cross: true, ";
    case UNSEEN:
        return "hide(";
    case STRUT:
        return "strut(";
    }
    g_assert_not_reached();
}

/* Typst chooses sizes much as TeX does, but forgets them inside a box and lowers them in a matrix.
 */
static void write_sized(Formula formula, const Atom *atom)
{
    static const char *const functions[] = {"math.display(", "math.inline(",
                                            "math.script(cramped: false, ",
                                            "math.sscript(cramped: false, "};
    write_one(formula, functions[atom->size], atom, ")");
}

static void write_grid(Formula formula, const Atom *grid)
{
    Writer *writer = formula.writer;
    writer_print(writer, "cells(%gem, (", grid->grid.row_gap);
    for (unsigned i = 0; i <= grid->parts->len; i++)
        if (grid->grid.has_rule[i])
            writer_print(writer, "%u,", i);
    writer_add(writer, "), (");
    for (unsigned i = 0; i <= grid->grid.count; i++)
        if (grid->grid.columns[i].has_rule)
            writer_print(writer, "%u,", i);
    writer_add(writer, "),");
    EACH(Atom, row, grid->parts) {
        writer_add(writer, "(");
        for (unsigned i = 0; i < grid->grid.count; i++) {
            const Column *column = &grid->grid.columns[i];
            writer_print(writer, "cell(\"%c\", %gem, %gem, ", column->side, column->before,
                         column->after);
            write_sized(formula, atoms_part(row, i));
            writer_add(writer, "),");
        }
        writer_add(writer, "),");
    }
    writer_add(writer, ")");
}

static const char *string_or_none(const char *text)
{
    return text ? typst_string(text) : "none";
}

/* Without its class and its comma. */
static void write_bare(Formula formula, const Atom *atom)
{
    Writer *writer = formula.writer;
    switch (atom->kind) {
    case ATOM_ROW:
        write_parts(formula, "run(", atom, ")");
        break;
    case ATOM_LETTER:
        writer_print(writer, atom->letter.is_upright ? "roman(%s)" : "sign(%s)",
                     typst_string(atom->text));
        break;
    case ATOM_NUMBER:
    case ATOM_NAME:
        writer_print(writer, "upright-words(%s)", typst_string(atom->text));
        break;
    case ATOM_SIGN:
        write_sign(writer, atom);
        break;
    case ATOM_STAND_IN:
        writer_add(writer, atom->stand_in.is_bold ? "words(strong[" : "words([");
        writer_node(writer, maths_stood_for(formula, atom));
        writer_add(writer, "])");
        break;
    case ATOM_SPACE:
        writer_print(writer, "h(%.3fem)", atom->space.width);
        break;
    case ATOM_FRACTION:
        write_parts(formula, atom->fraction.has_bar ? "math.frac(" : "barless(", atom, ")");
        break;
    case ATOM_ROOT:
        if (atom->parts->len > 1)
            write_one(formula, "math.root(", atoms_part(atom, 1), "");
        write_one(formula, atom->parts->len > 1 ? "" : "math.sqrt(", atoms_part(atom, 0), ")");
        break;
    case ATOM_SCRIPTS:
        write_scripts(formula, atom);
        break;
    case ATOM_ACCENT:
        write_parts(formula, "math.accent(", atom, typst_string(atom->text));
        writer_add(writer, atom->accent.is_wide ? ")" : ", size: 0pt)");
        break;
    case ATOM_FENCED:
        writer_print(writer, "fenced(%s, %s, ", string_or_none(atom->fenced.opening),
                     string_or_none(atom->fenced.closing));
        write_parts(formula, "", atom, ")");
        break;
    case ATOM_GRID:
        write_grid(formula, atom);
        break;
    case ATOM_MARKED:
        writer_add(writer, function_of(atom->marked.marking));
        write_sized(formula, atoms_part(atom, 0));
        writer_add(writer, ")");
        break;
    case ATOM_SIZED:
        write_sized(formula, atoms_part(atom, 0));
        break;
    case ATOM_COLOURED:
        write_parts(formula, text_format("text(fill: colours.%s, ", atom->text), atom, ")");
        break;
    }
}

/* Typst spaces neighbours by their classes, as TeX does. A row has its parts' classes at its ends.
 */
static bool needs_class(const Atom *atom)
{
    if (atom->kind == ATOM_SPACE || (atom->kind == ATOM_SIGN && atom->sign.is_middle))
        return false;
    if (atom->kind == ATOM_SIGN && atom->class == OPERATOR)
        return spacing_class_of(atom->text, true) != OPERATOR;
    if (atom->kind == ATOM_ROW && !atom->parts->len)
        return true;
    return atom->class != ORDINARY || atom->kind == ATOM_SIGN || atom->kind == ATOM_SCRIPTS;
}

static void write_atom(Formula formula, const Atom *atom)
{
    static const char *const classes[] = {"normal",  "large",   "binary",      "relation",
                                          "opening", "closing", "punctuation", "normal"};
    if (needs_class(atom))
        writer_print(formula.writer, "math.class(\"%s\", ", classes[atom->class]);
    write_bare(formula, atom);
    writer_add(formula.writer, needs_class(atom) ? ")," : ",");
}

void equation_write(Formula formula)
{
    write_atom(formula, maths_atoms(formula));
}
