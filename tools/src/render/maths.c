#include "render/maths.h"
#include "base/pattern.h"
#include "language/locale.h"
#include <string.h>

/* Hangul has no bold or script letters for a style to change these into. */
enum { FIRST_STAND_IN = 0xAC00 };

static const char *stand_in(unsigned index)
{
    GString *text = g_string_append(keep_buffer(), "〖");
    return g_string_append(g_string_append_unichar(text, FIRST_STAND_IN + index), "〗")->str;
}

/* -3 squared is (-3)², not -3². */
static bool needs_brackets(const Node *formula, unsigned index)
{
    const Node *node = formula->children->pdata[index];
    return pattern_test("^[-−]", node->text) && index + 1 < formula->children->len &&
           pattern_test("^[\\s}]*[\\^!]", ((Node *)formula->children->pdata[index + 1])->text);
}

/* What lecturers leave to LaTeX, and pandoc must be told: a decimal comma, the rows of a bare
 * formula, and the gap before a case's condition. */
static const char *spelt_out(const char *tex, bool has_decimal_comma)
{
    if (has_decimal_comma)
        tex = pattern_replace("(?<![0-9,]|[([]|_\\{)([0-9]++)(?:,|\\{,\\})([0-9]++)(?!,[0-9])", tex,
                              "\\text{$1,$2}");
    if (strstr(tex, "\\\\") && !strstr(tex, "\\begin") && !strstr(tex, "\\substack")) {
        const char *rows = strchr(tex, '&') ? "aligned" : "gathered";
        tex = text_format("\\begin{%s}%s\\end{%s}", rows, tex, rows);
    }
    return pattern_replace("(?:\\\\begin\\{cases\\}|\\G(?!^))(?:(?!\\\\end|\\\\begin)[^&])*&", tex,
                           "$0\\;\\;");
}

static const char *json_of(const Node *formula, const char *language)
{
    GString *tex = keep_buffer(), *json = keep_buffer();
    for (unsigned i = 0; i < formula->children->len; i++) {
        const Node *node = formula->children->pdata[i];
        if (node->kind == TEX)
            g_string_append(tex, node->text);
        else
            g_string_append_printf(
                tex, needs_brackets(formula, i) ? "{(\\text{%s})}" : "{\\text{%s}}", stand_in(i));
    }
    g_string_printf(json, "{\"t\":\"Plain\",\"c\":[{\"t\":\"Math\",\"c\":[{\"t\":\"%sMath\"},",
                    formula->level ? "Display" : "Inline");
    pandoc_add_string(json, spelt_out(tex->str, locale_has_decimal_comma(language)));
    return g_string_append(json, "]}]}")->str;
}

static void report(const Writer *writer, const Node *formula, const char *json)
{
    const Match *cause = fault_count() < 20 ? pattern_first("unexpected [^\n]*",
                                                            pandoc_warnings(writer->pandoc, json))
                                            : NULL;
    fault(formula->place, "this formula cannot be set%s%s; mend its TeX", cause ? ": " : "",
          cause ? cause->group[0] : "");
}

/* Pandoc prints what it cannot convert as it stands, and exits 0. */
static const char *checked(const Writer *writer, const Node *formula, const Fragment *fragment)
{
    const char *text = pattern_replace("</?semantics>|<annotation.*</annotation>| xmlns=\"[^\"]*\"",
                                       fragment->text, "");
    if (!pattern_test("^(?:<math|\\$.*\\$$)", text)) {
        report(writer, formula, fragment->json);
        return NULL;
    }
    for (unsigned i = 0; i < formula->children->len; i++) {
        const Node *node = formula->children->pdata[i];
        if (node->kind != TEX &&
            !strstr(text, text_format(*text == '$' ? "\"%s\"" : ">%s</mtext>", stand_in(i))))
            fault(node->place,
                  "\"%s\" would be lost from this formula; move it out of the command "
                  "that holds it",
                  tree_text(node));
    }
    if (strstr(fragment->json, "operatorname*") &&
        formula->level) /* Typst is not told of the star */
        text = pattern_replace("\"arg[^\"]*\"(?=_)", text, "op($0, limits: #true)");
    return pattern_replace("</mrow><mo accent=\"true\"\\K>¯", text, " class=\"overline\">¯");
}

void maths_convert(Writer *writer)
{
    GPtrArray *formulas = keep_list(), *fragments = keep_list();
    EACH(Node, phrase, writer->document->phrases)
        g_ptr_array_extend(formulas, tree_find(phrase, FORMULA), NULL, NULL);
    EACH(Node, formula, formulas)
        g_ptr_array_add(
            fragments,
            (Fragment *)pandoc_ask(writer->pandoc, json_of(formula, writer->document->language)));
    pandoc_run(writer->pandoc);
    for (unsigned i = 0; i < formulas->len; i++)
        g_hash_table_insert(writer->formulas, formulas->pdata[i],
                            (char *)checked(writer, formulas->pdata[i], fragments->pdata[i]));
}

void maths_write(Writer *writer, const Node *formula, const char *pattern,
                 void (*part)(Writer *, const Node *))
{
    const char *text = g_hash_table_lookup(writer->formulas, formula);
    GPtrArray *found = pattern_all(pattern, text);
    EACH(Match, match, found) {
        gunichar index = g_utf8_get_char(match->group[1]) - FIRST_STAND_IN;
        if (index >= formula->children->len)
            continue;
        writer_add(writer, text_slice(text, match->start));
        part(writer, formula->children->pdata[index]);
        text = match->end;
    }
    writer_add(writer, text);
}
