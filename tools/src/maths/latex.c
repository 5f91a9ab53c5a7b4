#include "maths/latex.h"
#include "base/file.h"
#include "maths/tex.h"

#define LENGTH "\\s*(-?[0-9.]+)\\s*(em|ex|mu|pt|px|mm|cm|in)"

static const char *in_ems(const Match *length, void *)
{
    static const struct {
        const char *name;
        double ems;
    } units[] = {{"em", 1},     {"ex", 0.43},   {"mu", 1 / 18.0}, {"pt", 0.1},
                 {"px", 0.075}, {"mm", 0.2845}, {"cm", 2.845},    {"in", 7.227}};
    size_t i = 0;
    while (!text_is(units[i].name, length->group[2]))
        i++;
    return text_format("\\hspace{%.3fem}",
                       g_ascii_strtod(length->group[1], nullptr) * units[i].ems);
}

static const char *repeated(const Match *repeat, void *)
{
    GString *columns = keep_buffer();
    for (gint64 i = g_ascii_strtoll(repeat->group[1], nullptr, 10); i > 0; i--)
        g_string_append(columns, repeat->group[2]);
    return columns->str;
}

/* An array's *{3}{c} is ccc, its p{3cm} is l, and its @{} only changes a gap. */
static const char *plain_columns(const Match *array, void *)
{
    const char *spec =
        pattern_replace("@\\{(?:\\s|\\\\[ ,;:!]|\\\\q?quad)*\\}", array->group[2], "");
    spec = pattern_rewrite("\\*\\{?([0-9]{1,2})\\}?\\{([^{}]*)\\}", spec, repeated, nullptr);
    return text_format("%s%s", array->group[1], pattern_replace("[pmb]\\{[^{}]*\\}", spec, "l"));
}

/* Rows that stand in no environment are aligned at their & if they have any. */
static const char *with_rows(const char *tex)
{
    const char *at = tex_group_end(tex);
    while (*at && *at != '&' && !g_str_has_prefix(at, "\\\\"))
        at = tex_group_end(tex_token_end(at));
    if (!*at)
        return tex;
    const char *rows =
        *at == '&' || pattern_test("(?<!\\\\)&(?!.*\\\\end)", at) ? "aligned" : "gathered";
    return text_format("\\begin{%s}{}%s\\end{%s}", rows, tex, rows);
}

/* The spellings that depend on what follows, which no macro can see. */
static const char *in_context(const char *tex, bool has_decimal_comma)
{
    if (has_decimal_comma)
        tex = pattern_replace(LATEX_DECIMAL_COMMA, tex, "\\text{$1,$2}");
    tex = pattern_replace("(?<!\\\\)\"", tex, "\\text{”}");
    if (!strpbrk(tex, "\\{&"))
        return tex;
    tex = pattern_replace("(?<![_^A-Za-z}])\\{([,=])\\}", tex, "\\mathord{$1}");
    tex = pattern_replace("\\\\not\\s*(?:\\\\mid\\b|\\||\\\\vert\\b)", tex, "\\nmid ");
    tex = pattern_replace("\\\\dots(?=\\s*(?:[-+=<>]|\\\\(?:cdot|times|[lg]eq?|cup|cap|vee|wedge|o?"
                          "plus|otimes|circ|to|subset(?:eq)?)\\b))",
                          tex, "\\cdots");
    tex = pattern_rewrite("(?|\\\\[hm]space\\*?\\s*\\{" LENGTH
                          "\\s*\\}|\\\\(?:m?kern|[hm]skip)" LENGTH ")",
                          tex, in_ems, nullptr);
    tex = pattern_rewrite("(\\\\begin\\{array\\}\\s*)(\\{(?:[^{}]|(?2))*\\})", tex, plain_columns,
                          nullptr);
    return with_rows(tex);
}

Macros *latex_macros()
{
    static const char file[] = "style/maths/latex.tex";
    Macros *macros = keep_map();
    macros_define(macros, file_read(file, nullptr), (Place){file, 1});
    return macros;
}

const char *latex_for_pandoc(Macros *latex, const char *tex, bool has_decimal_comma)
{
    return macros_expand(latex, nullptr, 0, in_context(tex, has_decimal_comma));
}

const char *latex_remedy(const char *command)
{
    static const char *const remedies[][2] = {
        {"^\\\\(?:eq|c|auto|page)?ref$", "refer outside the formula, as {{equation NAME}}"},
        {"^\\\\(?:short)?intertext$", "end the formula, write the text, and start another"},
        {"^\\\\(?:multicolumn|multirow)$", "put the text into one cell"},
        {"^\\\\(?:cline|hdashline)$", "write \\hline"},
        {"^\\\\(?:sideset|prescript)$", "write {}_a^b before the sign"},
        {"^\\\\parbox$", "write \\text{…} for each line, inside \\substack{… \\\\ …}"},
        {"^\\\\(?:fbox|framebox|colorbox)$", "write \\boxed{…}"},
        {"^\\\\(?:cancelto|sout)$", "write \\cancel{…}"},
        {"^\\\\(?:tiny|small|footnotesize|scriptsize|[Ll]arge|[Hh]uge)$",
         "write \\scriptstyle or \\displaystyle"},
        {"^\\\\begin\\{tabular", "write \\begin{array}, or a table outside the formula"},
        {"tikz|xymatrix|CD|includegraphics",
         "draw it as an image, and write ![What it shows](file.svg)"},
        {"^\\\\begin", "write aligned, gathered, cases, array or a matrix"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(remedies); i++)
        if (pattern_test(remedies[i][0], command))
            return remedies[i][1];
    return text_format(
        "define it with \\newcommand{%s}{…}, or for a function's name write \\operatorname{%s}",
        command, command + 1);
}
