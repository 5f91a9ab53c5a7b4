#include "render/portable.h"

static void write_atom(Formula formula, const Atom *atom);

static void write_parts(Formula formula, const char *before, const Atom *atom, const char *after)
{
    writer_add(formula.writer, before);
    EACH(Atom, part, atom->parts)
        write_atom(formula, part);
    writer_add(formula.writer, after);
}

static void write_group(Formula formula, const char *command, const Atom *atom)
{
    writer_print(formula.writer, "%s{", command);
    write_atom(formula, atom);
    writer_add(formula.writer, "}");
}

static const char *escaped(const char *text)
{
    return pattern_replace("[#$%&_{}]", text, "\\$0");
}

static const char *as_text(const char *text)
{
    return text_format("\\text{%s}", escaped(pattern_replace("\\\\", text, "⧵")));
}

/* Pandoc knows a large operator and a delimiter by its command alone. */
static const char *sign_of(const char *sign)
{
    static const char *const commands[][2] = {
        {"∑", "\\sum "},    {"∏", "\\prod "},     {"∐", "\\coprod "},     {"∫", "\\int "},
        {"∬", "\\iint "},   {"∮", "\\oint "},     {"⋃", "\\bigcup "},     {"⋂", "\\bigcap "},
        {"⋁", "\\bigvee "}, {"⋀", "\\bigwedge "}, {"\\", "\\backslash "}, {"⌊", "\\lfloor "},
        {"⌋", "\\rfloor "}, {"⌈", "\\lceil "},    {"⌉", "\\rceil "},      {"⟨", "\\langle "},
        {"⟩", "\\rangle "}, {"‖", "\\|"},         {"∥", "\\|"},           {"∣", "|"},
        {"^", "\\text{^}"}, {"~", "\\sim "}};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        if (text_is(commands[i][0], sign))
            return commands[i][1];
    return pattern_test("^.$", sign) ? escaped(sign) : as_text(sign);
}

/* LibreOffice shows an error for a bar, or for a bracket whose partner it does not see, unless that
 * is text. */
static bool is_bracket_for_word(const Writer *writer, const Atom *sign)
{
    return writer->document->edition->medium == WORD_FILE &&
           pattern_test("^[][()|∣‖∥⌊⌋⌈⌉⟨⟩]$", sign->text);
}

static void write_scripts(Formula formula, const Atom *atom)
{
    auto scripts = atom->scripts;
    if (scripts.are_limits &&
        (scripts.base->kind != ATOM_SIGN || scripts.base->class != OPERATOR)) {
        if (scripts.below)
            write_group(formula, "\\underset", scripts.below);
        writer_add(formula.writer, "{");
        if (scripts.above)
            write_group(formula, "\\overset", scripts.above);
        write_group(formula, "", scripts.base);
        writer_add(formula.writer, "}");
        return;
    }
    if (scripts.base->kind == ATOM_SIGN)
        write_atom(formula, scripts.base);
    else
        write_group(formula, "", scripts.base);
    writer_add(formula.writer, scripts.are_limits ? "\\limits" : "");
    if (scripts.below)
        write_group(formula, "_", scripts.below);
    if (scripts.above)
        write_group(formula, "^", scripts.above);
}

static const char *accent_of(const char *accent)
{
    static const char *const commands[][2] = {
        {"[\\x{302}^ˆ]", "\\widehat"},     {"[\\x{303}~˜]", "\\widetilde"},
        {"[\\x{304}\\x{305}¯‾]", "\\bar"}, {"[\\x{307}˙]", "\\dot"},
        {"[\\x{308}¨]", "\\ddot"},         {"[\\x{20D7}→]", "\\vec"},
        {"[\\x{30C}ˇ]", "\\check"},        {"[\\x{306}˘]", "\\breve"},
        {"[\\x{301}´]", "\\acute"},        {"[\\x{300}`]", "\\grave"}};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        if (pattern_test(commands[i][0], accent))
            return commands[i][1];
    return text_format("\\overset{%s}", as_text(accent));
}

static const char *command_of(Marking marking)
{
    switch (marking) {
    case OVERLINE:
        return "\\overline";
    case UNDERLINE:
        return "\\underline";
    case OVERBRACE:
        return "\\overbrace";
    case UNDERBRACE:
        return "\\underbrace";
    case OVERBRACKET:
        return "\\overbracket";
    case UNDERBRACKET:
        return "\\underbracket";
    case BOXED:
        return "\\boxed";
    case STRUCK_UP:
        return "\\cancel";
    case STRUCK_DOWN:
        return "\\bcancel";
    case CROSSED_OUT:
        return "\\xcancel";
    case UNSEEN:
    case STRUT:
        return "\\phantom";
    }
    g_assert_not_reached();
}

/* Word's formulas have no rules in a matrix. LibreOffice shows an error for a cell that is empty or
 * starts with a sign, and for what pandoc makes of alternating sides; unseen text prevents both. */
static void write_grid(Formula formula, const Atom *grid)
{
    Writer *writer = formula.writer;
    const char *unseen = writer->document->edition->medium == WORD_FILE ? "\\text{\u200B}" : "";
    writer_add(writer, "\\begin{array}{");
    for (unsigned i = 0; i < grid->grid.count; i++)
        writer_print(writer, "%c", grid->grid.columns[i].side);
    writer_add(writer, *unseen ? "c}" : "}");
    EACH(Atom, row, grid->parts) {
        writer_add(writer, row == grid->parts->pdata[0] ? "" : "\\\\");
        for (unsigned i = 0; i < grid->grid.count; i++) {
            write_group(formula, text_format("%s%s", i ? "&" : "", unseen), atoms_part(row, i));
            writer_add(writer, unseen);
        }
        writer_print(writer, "%s%s", *unseen ? "&" : "", unseen);
    }
    writer_add(writer, "\\end{array}");
}

static void write_atom(Formula formula, const Atom *atom)
{
    Writer *writer = formula.writer;
    switch (atom->kind) {
    case ATOM_ROW:
    case ATOM_SIZED:
    case ATOM_COLOURED:
        write_parts(formula, "{", atom, "}");
        break;
    case ATOM_LETTER:
        writer_print(writer, "%s ",
                     atom->letter.is_upright ? as_text(atom->text) : sign_of(atom->text));
        break;
    case ATOM_NUMBER:
        writer_add(writer,
                   pattern_test("^[0-9.]+$", atom->text) ? atom->text : as_text(atom->text));
        break;
    case ATOM_NAME:
        writer_print(writer, atom->class == OPERATOR ? "\\operatorname{%s}" : "\\text{%s}",
                     escaped(atom->text));
        break;
    case ATOM_SIGN:
        writer_add(writer,
                   is_bracket_for_word(writer, atom) ? as_text(atom->text) : sign_of(atom->text));
        break;
    case ATOM_STAND_IN:
        writer_add(writer, as_text(tree_text(maths_stood_for(formula, atom))));
        break;
    case ATOM_SPACE:
        writer_print(writer, "\\hspace{%.3fem}", atom->space.width);
        break;
    case ATOM_FRACTION:
        write_group(formula, atom->fraction.has_bar ? "\\frac" : "\\begin{matrix}",
                    atoms_part(atom, 0));
        write_group(formula, atom->fraction.has_bar ? "" : "\\\\", atoms_part(atom, 1));
        writer_add(writer, atom->fraction.has_bar ? "" : "\\end{matrix}");
        break;
    case ATOM_ROOT:
        if (atom->parts->len > 1)
            write_group(formula, "\\sqrt[", atoms_part(atom, 1));
        write_group(formula, atom->parts->len > 1 ? "]" : "\\sqrt", atoms_part(atom, 0));
        break;
    case ATOM_SCRIPTS:
        write_scripts(formula, atom);
        break;
    case ATOM_ACCENT:
        write_group(formula, accent_of(atom->text), atoms_part(atom, 0));
        break;
    case ATOM_FENCED:
        write_parts(
            formula,
            text_format("\\left%s", sign_of(atom->fenced.opening ? atom->fenced.opening : ".")),
            atom,
            text_format("\\right%s", sign_of(atom->fenced.closing ? atom->fenced.closing : ".")));
        break;
    case ATOM_GRID:
        write_grid(formula, atom);
        break;
    case ATOM_MARKED:
        if (atom->marked.marking != STRUT)
            write_group(formula, command_of(atom->marked.marking), atoms_part(atom, 0));
        break;
    }
}

static void write_formula(Writer *writer, const Node *node)
{
    Formula formula = {writer, node};
    write_atom(formula, maths_atoms(formula));
    if (node->formula.tag)
        writer_add(writer, as_text(text_format("\u200B\u2003\u2003%s",
                                               maths_plain_text(writer, node->formula.tag))));
    writer_add(writer, node->formula.ends_proof ? "\\qquad\\text{∎}" : "");
}

const char *tex_write(Formula formula)
{
    return writer_apart(formula.writer, write_formula, formula.node);
}
