/* A formula for the page, in MathML Core, which is all that Chromium has. The spaces are TeX's, and
 * style/html/maths.css draws the lines and boxes. */
#include "maths/spacing.h"
#include "render/html.h"
#include "render/maths.h"

static void write_atom(Formula formula, const Atom *atom);

static void write_space(Writer *writer, double ems)
{
    if (ems > 0)
        writer_print(writer, "<mspace width=\"%.3gem\"/>", ems);
    else if (ems < 0)
        writer_print(writer, "<mspace style=\"margin-left: %.3gem\"/>", ems);
}

static void write_parts(Formula formula, const Atom *row)
{
    const Atom *last = nullptr;
    EACH(Atom, atom, row->parts) {
        if (last && atom->kind != ATOM_SPACE)
            write_space(formula.writer, spacing_between(last, atom));
        write_atom(formula, atom);
        last = atom->kind == ATOM_SPACE ? last : atom;
    }
}

static void write_in(Formula formula, const char *tag, const char *attributes, const Atom *row)
{
    writer_print(formula.writer, "<%s%s>", tag, attributes);
    write_parts(formula, row);
    writer_print(formula.writer, "</%s>", tag);
}

/* The atoms end with nullptr. */
static void write_list(Formula formula, const char *tag, const char *attributes,
                       const Atom *const *atoms)
{
    writer_print(formula.writer, "<%s%s>", tag, attributes);
    for (; *atoms; atoms++)
        write_atom(formula, *atoms);
    writer_print(formula.writer, "</%s>", tag);
}

static void write_operator(Writer *writer, const char *attributes, const char *sign)
{
    writer_print(writer, "<mo lspace=\"0\" rspace=\"0\"%s>%s</mo>", attributes, text_html(sign));
}

static void write_fence(Writer *writer, const char *sign)
{
    if (sign)
        write_operator(writer, " stretchy=\"true\" symmetric=\"true\"", sign);
}

static void write_sign(Writer *writer, const Atom *atom)
{
    double height = atom->sign.height;
    if (atom->sign.is_middle)
        write_fence(writer, atom->text);
    else if (height > 0)
        write_operator(
            writer,
            text_format(" stretchy=\"true\" symmetric=\"true\" minsize=\"%gem\" maxsize=\"%gem\"",
                        height, height),
            atom->text);
    else if (atom->class == OPERATOR)
        write_operator(writer, " movablelimits=\"false\"", atom->text);
    else
        write_operator(writer,
                       pattern_test("^[′″‴⁗]$", atom->text) ? " class=\"prime\""
                                                            : " stretchy=\"false\"",
                       atom->text);
}

static void write_stand_in(Formula formula, const Atom *atom)
{
    const Node *node = maths_stood_for(formula, atom);
    const char *tag = node->kind == VALUE || node->kind == EXEMPT ? "mn" : "mtext";
    Html *html = formula.writer->state;
    writer_print(formula.writer, "<%s%s>", tag, atom->stand_in.is_bold ? " class=\"bold\"" : "");
    html->in_maths = true;
    writer_node(formula.writer, node);
    html->in_maths = false;
    writer_print(formula.writer, "</%s>", tag);
}

/* An arrow grows as wide as its limits. */
static void write_scripts(Formula formula, const Atom *atom)
{
    static const char *const tags[][3] = {{"msub", "msup", "msubsup"},
                                          {"munder", "mover", "munderover"}};
    auto scripts = atom->scripts;
    const char *tag = tags[scripts.are_limits][!!scripts.below + 2 * !!scripts.above - 1];
    writer_print(formula.writer, "<%s>", tag);
    if (spacing_is_long_arrow(atom))
        write_operator(formula.writer, " stretchy=\"true\"", scripts.base->text);
    else
        write_atom(formula, scripts.base);
    if (scripts.below)
        write_atom(formula, scripts.below);
    if (scripts.above)
        write_atom(formula, scripts.above);
    writer_print(formula.writer, "</%s>", tag);
}

/* Chromium stretches few signs across, and cuts a long brace short. So the style sheet draws these.
 */
static void write_drawn(Formula formula, const Atom *atom, const char *class, const char *sign)
{
    writer_print(formula.writer, "<mrow class=\"%s\">", class);
    write_in(formula, "mrow", "", atom);
    writer_print(formula.writer, "<mtext>%s</mtext></mrow>", sign);
}

static void write_accent(Formula formula, const Atom *atom)
{
    /* A browser centres an accent by its width, which a combining mark lacks. */
    static const struct {
        const char *mark, *sign, *drawn;
        bool is_always_drawn;
    } accents[] = {
        {"\u0300", "`"},
        {"\u0301", "´"},
        {"\u0302", "ˆ", "over hat"},
        {"\u0303", "˜", "over tilde"},
        {"\u0304", "¯"},
        {"\u0306", "˘"},
        {"\u0307", "˙"},
        {"\u0308", "¨"},
        {"\u030A", "˚"},
        {"\u030C", "ˇ", "over hat turned"},
        {"\u20D6", "←", "over arrow leftwards", true},
        {"\u20D7", "→", "over arrow rightwards", true},
        {"\u20E1", "↔", "over arrow leftwards rightwards", true},
    };
    const char *sign = atom->text;
    for (size_t i = 0; i < G_N_ELEMENTS(accents); i++) {
        if (!text_is(atom->text, accents[i].mark))
            continue;
        sign = accents[i].sign;
        if (accents[i].is_always_drawn || (atom->accent.is_wide && accents[i].drawn)) {
            write_drawn(formula, atom, accents[i].drawn, sign);
            return;
        }
    }
    writer_add(formula.writer, "<mover accent=\"true\">");
    write_atom(formula, atoms_part(atom, 0));
    write_operator(formula.writer, " stretchy=\"false\"", sign);
    writer_add(formula.writer, "</mover>");
}

static void write_marked(Formula formula, const Atom *atom)
{
    static const char *const classes[] = {
        [OVERLINE] = "overline",   [UNDERLINE] = "underline",     [BOXED] = "boxed",
        [STRUCK_UP] = "struck up", [STRUCK_DOWN] = "struck down", [CROSSED_OUT] = "struck up down"};
    Marking marking = atom->marked.marking;
    switch (marking) {
    case OVERBRACE:
        write_drawn(formula, atom, "over brace", "⏞");
        break;
    case UNDERBRACE:
        write_drawn(formula, atom, "under brace turned", "⏟");
        break;
    case OVERBRACKET:
        write_drawn(formula, atom, "over bracket", "⎴");
        break;
    case UNDERBRACKET:
        write_drawn(formula, atom, "under bracket turned", "⎵");
        break;
    case UNSEEN:
        write_in(formula, "mphantom", "", atom);
        break;
    case STRUT:
        write_in(formula, "mpadded", " width=\"0\" class=\"strut\"", atom);
        break;
    case OVERLINE:
    case UNDERLINE:
    case BOXED:
    case STRUCK_UP:
    case STRUCK_DOWN:
    case CROSSED_OUT:
        write_in(formula, "mrow", text_format(" class=\"%s\"", classes[marking]), atom);
        break;
    }
}

static const char *size_attributes(AtomSize size)
{
    return text_format(" displaystyle=\"%s\" scriptlevel=\"%d\"",
                       size == DISPLAY_SIZE ? "true" : "false", MAX((int)size - TEXT_SIZE, 0));
}

static const char *cell_attributes(const Atom *grid, unsigned row, unsigned index)
{
    const Column *column = &grid->grid.columns[index];
    const bool *has_rule = grid->grid.has_rule;
    bool is_last_row = row + 1 == grid->parts->len;
    bool is_last_column = index + 1 == grid->grid.count;
    return text_format(
        " class=\"%c%s%s%s%s\" style=\"padding: %gem %gem %gem %gem\"", column->side,
        has_rule[row] ? " rule-above" : "", is_last_row && has_rule[row + 1] ? " rule-below" : "",
        column->has_rule ? " rule-left" : "",
        is_last_column && column[1].has_rule ? " rule-right" : "", grid->grid.row_gap / 2,
        column->after, grid->grid.row_gap / 2, column->before);
}

static void write_grid(Formula formula, const Atom *grid)
{
    writer_print(formula.writer, "<mtable%s>", size_attributes(atoms_part(grid, 0)->size));
    for (unsigned row = 0; row < grid->parts->len; row++) {
        writer_add(formula.writer, "<mtr>");
        for (unsigned i = 0; i < grid->grid.count; i++)
            write_in(formula, "mtd", cell_attributes(grid, row, i),
                     atoms_part(atoms_part(grid, row), i));
        writer_add(formula.writer, "</mtr>");
    }
    writer_add(formula.writer, "</mtable>");
}

static void write_atom(Formula formula, const Atom *atom)
{
    Writer *writer = formula.writer;
    switch (atom->kind) {
    case ATOM_ROW:
        write_in(formula, "mrow", "", atom);
        break;
    case ATOM_LETTER:
        writer_print(writer, "<mi%s>%s</mi>",
                     atom->letter.is_upright ? " mathvariant=\"normal\"" : "", atom->text);
        break;
    case ATOM_NUMBER:
        writer_print(writer, "<mn>%s</mn>", text_html(atom->text));
        break;
    case ATOM_SIGN:
        write_sign(writer, atom);
        break;
    case ATOM_NAME:
        writer_print(writer, "<mi mathvariant=\"normal\">%s</mi>",
                     text_html(pattern_replace(" ", atom->text, "\u00A0")));
        break;
    case ATOM_STAND_IN:
        write_stand_in(formula, atom);
        break;
    case ATOM_SPACE:
        writer_add(writer, atom->space.width ? "" : "<mspace/>");
        write_space(writer, atom->space.width);
        break;
    case ATOM_FRACTION:
        write_list(formula, "mfrac", atom->fraction.has_bar ? "" : " linethickness=\"0\"",
                   (const Atom *[]){atoms_part(atom, 0), atoms_part(atom, 1), nullptr});
        break;
    case ATOM_ROOT:
        const Atom *index = atom->parts->len > 1 ? atoms_part(atom, 1) : nullptr;
        write_list(formula, index ? "mroot" : "msqrt", "",
                   (const Atom *[]){atoms_part(atom, 0), index, nullptr});
        break;
    case ATOM_SCRIPTS:
        write_scripts(formula, atom);
        break;
    case ATOM_ACCENT:
        write_accent(formula, atom);
        break;
    case ATOM_FENCED:
        writer_add(writer, "<mrow>");
        write_fence(writer, atom->fenced.opening);
        write_parts(formula, atom);
        write_fence(writer, atom->fenced.closing);
        writer_add(writer, "</mrow>");
        break;
    case ATOM_GRID:
        write_grid(formula, atom);
        break;
    case ATOM_MARKED:
        write_marked(formula, atom);
        break;
    case ATOM_SIZED:
        write_in(formula, "mstyle", size_attributes(atoms_part(atom, 0)->size), atom);
        break;
    case ATOM_COLOURED:
        write_in(formula, "mrow", text_format(" class=\"%s\"", atom->text), atom);
        break;
    }
}

void mathml_write(Formula formula)
{
    writer_print(formula.writer, "<math display=\"%s\">",
                 formula.node->formula.is_displayed ? "block" : "inline");
    write_atom(formula, maths_atoms(formula));
    writer_add(formula.writer, "</math>");
}
