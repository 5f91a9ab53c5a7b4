#include "render/maths.h"
#include "language/locale.h"
#include "maths/latex.h"

constexpr int FAULTS_WITH_CAUSES = 20;

/* -3 squared is (-3)², not -3². */
static bool needs_brackets(const Node *formula, unsigned index)
{
    const Node *node = formula->children->pdata[index];
    return pattern_test("^[-−]|×", node->text) && index + 1 < formula->children->len &&
           pattern_test("^[\\s}]*[\\^!]", ((Node *)formula->children->pdata[index + 1])->text);
}

static const char *tex_of(const Node *formula)
{
    GString *tex = keep_buffer();
    for (unsigned i = 0; i < formula->children->len; i++) {
        const Node *node = formula->children->pdata[i];
        if (node->kind == TEX)
            g_string_append(tex, node->text);
        else
            g_string_append_printf(tex, needs_brackets(formula, i) ? "{(%s)}" : "{%s}",
                                   atoms_stand_in(i));
    }
    return tex->str;
}

/* Every formula is asked for as an inline one. Pandoc then leaves it to us where limits stand. */
static const Fragment *ask(Writer *writer, Macros *latex, const char *tex)
{
    tex = latex_for_pandoc(latex, tex, locale_has_decimal_comma(writer->document->language));
    GString *json = g_string_append(
        keep_buffer(), "{\"t\":\"Plain\",\"c\":[{\"t\":\"Math\",\"c\":[{\"t\":\"InlineMath\"},");
    pandoc_add_string(json, tex ? tex : "}");
    return pandoc_ask(writer->pandoc, g_string_append(json, "]}]}")->str);
}

/* Pandoc prints what it cannot convert as it stands, and exits 0. */
static bool is_converted(const Fragment *fragment)
{
    return g_str_has_prefix(fragment->text, "<math");
}

/* Pandoc's own message often names the place after the fault. So each command is tried alone. */
static const char *unknown_command(Writer *writer, Macros *latex, const char *tex)
{
    GPtrArray *commands = pattern_all(
        "\\\\(?:left|right|middle|[Bb]igg?[lrm]?|not|end|hspace|m?kern|[hm]skip|mspace|genfrac)\\b("
        "*SKIP)(*FAIL)|\\\\begin\\s*\\{([^{}]*)\\}|\\\\[A-Za-z]+|\\\\[^A-Za-z](*SKIP)(*FAIL)",
        tex);
    GPtrArray *trials = keep_list();
    EACH(Match, command, commands) {
        const char *end = *command->group[1] ? text_format("\\end{%s}", command->group[1]) : "";
        g_ptr_array_add(
            trials,
            (Fragment *)ask(writer, latex, text_format("x%s{c}{c}{c}%s", command->group[0], end)));
    }
    pandoc_run(writer->pandoc);
    for (unsigned i = 0; i < trials->len; i++)
        if (!is_converted(trials->pdata[i]))
            return ((Match *)commands->pdata[i])->group[0];
    return nullptr;
}

static const char *cause_of_failure(Writer *writer, Macros *latex, const Node *formula,
                                    const Fragment *fragment)
{
    if (fault_count() >= FAULTS_WITH_CAUSES)
        return "pandoc cannot read it; mend its TeX";
    const char *command = unknown_command(writer, latex, tex_of(formula));
    if (command)
        return text_format("%s is not known; %s", command, latex_remedy(command));
    const Match *cause = pattern_first("unexpected [^\n]*", pandoc_warnings(fragment->json));
    return text_format("%s; mend its TeX, and give each argument its braces",
                       cause ? cause->group[0] : "pandoc cannot read it");
}

static void check_stand_ins(const Node *formula, const Atom *atoms)
{
    GHashTable *shown = keep_set();
    GPtrArray *all = atoms_all(atoms);
    EACH(Atom, atom, all) {
        if (atom->kind != ATOM_STAND_IN)
            continue;
        bool is_ours = atom->stand_in.index < formula->children->len &&
                       ((Node *)formula->children->pdata[atom->stand_in.index])->kind != TEX;
        if (is_ours)
            g_hash_table_add(shown, formula->children->pdata[atom->stand_in.index]);
        else
            fault(formula->place, "the signs 〖 and 〗 cannot stand in a formula; delete them");
    }
    EACH(Node, node, formula->children)
        if (node->kind != TEX && !g_hash_table_contains(shown, node))
            fault(
                node->place,
                "\"%s\" would be lost from this formula; move it out of the command that holds it",
                tree_text(node));
}

static void read_formula(Writer *writer, Macros *latex, const Node *formula,
                         const Fragment *fragment)
{
    const Xml *math = is_converted(fragment) ? xml_read(fragment->text) : nullptr;
    const char *problem = math ? nullptr : cause_of_failure(writer, latex, formula, fragment);
    const Atom *atoms = math ? atoms_read(math, formula->formula.is_displayed, &problem) : nullptr;
    if (!problem && formula->formula.is_label && !lettering_can_write(atoms))
        problem = "a drawing's label has room for letters, signs and scripts alone; write a/b for "
                  "a fraction";
    if (problem) {
        fault(formula->place, "this formula cannot be set: %s", problem);
        return;
    }
    check_stand_ins(formula, atoms);
    g_hash_table_insert(writer->formulas, (Node *)formula, (Atom *)atoms);
}

void maths_convert(Writer *writer)
{
    GPtrArray *formulas = tree_find(writer->document->works, FORMULA);
    EACH(Node, phrase, writer->document->phrases)
        g_ptr_array_extend(formulas, tree_find(phrase, FORMULA), nullptr, nullptr);
    for (unsigned i = 0; i < formulas->len; i++) {
        Node *tag = ((Node *)formulas->pdata[i])->formula.tag;
        if (tag && tag->kind == FORMULA)
            g_ptr_array_add(formulas, tag);
    }
    if (!formulas->len)
        return;
    Macros *latex = latex_macros();
    GPtrArray *fragments = keep_list();
    EACH(Node, formula, formulas)
        g_ptr_array_add(fragments, (Fragment *)ask(writer, latex, tex_of(formula)));
    pandoc_run(
        writer
            ->pandoc); /* it warns of each formula that it leaves as it is, as read_formula does */
    for (unsigned i = 0; i < formulas->len; i++)
        read_formula(writer, latex, formulas->pdata[i], fragments->pdata[i]);
}

const Atom *maths_atoms(Formula formula)
{
    return g_hash_table_lookup(formula.writer->formulas, formula.node);
}

const Node *maths_stood_for(Formula formula, const Atom *stand_in)
{
    return formula.node->children->pdata[stand_in->stand_in.index];
}
