#include "read/foreign.h"
#include "read/quarto.h"

/* Where several match at one place, the first wins. */
static const struct {
    char first;
    const char *pattern, *remedy;
} spellings[] = {
    {'\\', "\\\\\\(.+?\\\\\\)", "write a formula between dollar signs, as $x + y$"},
    {'\\',
     "\\\\\\[(?:(?=\\h*(?:\n|$))|(?=\\s+[^\\s\\\\]|[^]]*?(?:\\\\[A-Za-z]|[\\^=]|_\\{))[^]]*?\\\\\\]"
     ")",
     "write a displayed formula as $$x + y$$"},
    {'\\', "\\\\(?:eq|c|C|auto|page)?ref\\b(?:\\{[^{}]*\\})?",
     "refer to a block as {{equation NAME}} or {{theorem NAME}}"},
    {'\\', "\\\\label\\b(?:\\{[^{}]*\\})?", "name a block on its first line, as ::: equation NAME"},
    {'\\', "\\\\cite[pt]?\\b(?:\\{[^{}]*\\})?", "cite as [@key]"},
    {'\\', "\\\\(?:textbf|textit|emph)\\b", "write **bold** or *italic*"},
    {'\\', "\\\\(?:texttt|verb|lstinline)\\b", "write `code`"},
    {'\\', "\\\\(?:sub)*section\\b", "start a heading with ## or ###"},
    {'\\', "\\\\footnote\\b", "write [^name], and its text in a paragraph of its own"},
    {'\\', "\\\\(?:url|href)\\b", "write [text](address)"},
    {'\\', "\\\\includegraphics\\b", "write ![What it shows](file.png)"},
    {'\\', "\\\\(?:(?:re)?newcommand|DeclareMathOperator)\\b",
     "put it into a formula, or under `macros:` in the front matter"},
    {'\\',
     "\\\\(?:newpage|clearpage|pagebreak|noindent|maketitle|tableofcontents|[vh]space|\\w+skip)\\b",
     "delete it, for the build lays the pages out"},
    {'\\', "(?!\\\\begin\\{)(?:\\\\[A-Za-z]+(?=\\{(?!\\{))|(?<![\\w:./\\\\])\\\\[A-Za-z]{2,})",
     "put maths between dollar signs, or write \\\\ for a backslash"},
    {'~', "(?<!~)~~[^~\\s](?:[^~\n]*[^~\\s])?~~", "delete the text, or write \\~ for the sign"},
    {'~', "(?<=\\w)~[\\w+-]+~", "write a subscript in a formula, as $H_2O$"},
    {'^', "(?<=\\w)\\^[\\w+-]+\\^", "write a power in a formula, as $x^y$"},
    {'[', "^\\[[ xX]\\](?= )", "make it a plain item of a list, or write \\[ for the bracket"},
    {'[', "^\\[![A-Za-z]+\\]", "write ::: note, ::: tip or ::: warning"},
    {':', "^: ",
     "to give a table a caption, write `::: table NAME`, the caption, a blank line, the table and "
     "`:::`"},
    {':', "(?<=\n):(?:\t| {2,})",
     "write ::: definition, or a list whose items start with the term in bold"},
};

const Match *foreign_at(const char *text, const char *at, const char **advice)
{
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        const Match *match =
            spellings[i].first == *at ? pattern_at(spellings[i].pattern, text, at) : nullptr;
        if (!match)
            continue;
        *advice = text_format(
            "%s is %s, and would be printed as it stands; %s", text_one_line(match->group[0]),
            *at == '\\' ? "LaTeX's spelling" : "another Markdown's spelling", spellings[i].remedy);
        return match;
    }
    const Match *match = strchr("@{`", *at) ? pattern_at(QUARTO_INLINE, text, at) : nullptr;
    if (match)
        *advice = quarto_advice(match->group[0]);
    return match;
}
