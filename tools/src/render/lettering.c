/* A formula in a drawing. An SVG's text is one line of letters, which can be raised and lowered. */
#include "maths/spacing.h"
#include "render/maths.h"

bool lettering_can_write(const Atom *formula)
{
    GPtrArray *all = atoms_all(formula);
    EACH(Atom, atom, all)
        if (atom->kind == ATOM_FRACTION || atom->kind == ATOM_GRID || atom->kind == ATOM_MARKED ||
            (atom->kind == ATOM_ROOT && atom->parts->len > 1))
            return false;
    return true;
}

typedef struct {
    Formula formula;
    WriteNode *write;
    double drop;  /* of the pen below the baseline, in ems of the label */
    double ahead; /* the space before the next letter, likewise */
} Pen;

static void open_span(Pen *pen, const Atom *atom, double drop)
{
    static const double scales[] = {1, 1, 0.75, 0.6};
    double scale = scales[atom->size];
    Writer *writer = pen->formula.writer;
    writer_print(writer, "<tspan font-size=\"%g%%\" dx=\"%.3fem\" dy=\"%.3fem\"", 100 * scale,
                 pen->ahead / scale, (drop - pen->drop) / scale);
    writer_add(writer, atom->kind == ATOM_LETTER && !atom->letter.is_upright
                           ? " font-style=\"italic\">"
                           : ">");
    pen->drop = drop;
    pen->ahead = 0;
}

/* `atom` gives its size and its slant. */
static void write_text(Pen *pen, const Atom *atom, double drop, const char *text)
{
    if (!text)
        return;
    open_span(pen, atom, drop);
    writer_print(pen->formula.writer, "%s</tspan>", text_html(text));
}

static void write_atom(Pen *pen, const Atom *atom, double drop);

static void write_parts(Pen *pen, const Atom *row, double drop)
{
    const Atom *last = nullptr;
    EACH(Atom, atom, row->parts) {
        if (last && atom->kind != ATOM_SPACE)
            pen->ahead += spacing_between(last, atom);
        write_atom(pen, atom, drop);
        last = atom->kind == ATOM_SPACE ? last : atom;
    }
}

static void write_atom(Pen *pen, const Atom *atom, double drop)
{
    switch (atom->kind) {
    case ATOM_LETTER:
    case ATOM_NUMBER:
    case ATOM_SIGN:
    case ATOM_NAME:
        write_text(pen, atom, drop, atom->text);
        break;
    case ATOM_STAND_IN:
        open_span(pen, atom, drop);
        pen->write(pen->formula.writer, maths_stood_for(pen->formula, atom));
        writer_add(pen->formula.writer, "</tspan>");
        break;
    case ATOM_SPACE:
        pen->ahead += atom->space.width;
        break;
    case ATOM_SCRIPTS:
        write_atom(pen, atom->scripts.base, drop);
        if (atom->scripts.below)
            write_atom(pen, atom->scripts.below, drop + 0.22);
        if (atom->scripts.above)
            write_atom(pen, atom->scripts.above, drop - 0.38);
        break;
    case ATOM_ACCENT:
        write_parts(pen, atom, drop);
        write_text(pen, atom, drop, atom->text);
        break;
    case ATOM_ROOT:
        bool is_long = atoms_all(atom)->len > 3;
        write_text(pen, atom, drop, is_long ? "√(" : "√");
        write_parts(pen, atom, drop);
        write_text(pen, atom, drop, is_long ? ")" : nullptr);
        break;
    case ATOM_FENCED:
        write_text(pen, atom, drop, atom->fenced.opening);
        write_parts(pen, atom, drop);
        write_text(pen, atom, drop, atom->fenced.closing);
        break;
    case ATOM_ROW:
    case ATOM_SIZED:
    case ATOM_COLOURED:
        write_parts(pen, atom, drop);
        break;
    case ATOM_FRACTION:
    case ATOM_GRID:
    case ATOM_MARKED:
        g_assert_not_reached();
    }
}

/* A space of no width brings the pen back to the baseline. */
void lettering_write(Formula formula, WriteNode *write)
{
    Pen pen = {formula, write};
    const Atom *whole = maths_atoms(formula);
    write_atom(&pen, whole, 0);
    if (pen.drop != 0)
        write_text(&pen, whole, 0, "\u200B");
}
