/* Splits a formula into its TeX and what TeX's converter must never see: values, words and tags. */
#include "document/marks.h"
#include "noweb/source.h"
#include <string.h>

#define GROUP "\\s*(\\{(?:[^{}\\\\]++|\\\\.|(?-1))*+\\})"

static const char *inside(const char *group)
{
    return text_slice(group + 1, group + strlen(group) - 1);
}

static void add(Node *parent, Kind kind, int lines, const char *text)
{
    if (*text)
        tree_add(parent, tree_below(kind, parent, lines))->text = text;
}

static void read_maths(Node *formula, int lines, const char *tex, bool tags_inline);

static void add_words(Node *formula, int lines, Kind style, const char *text)
{
    text = pattern_replace("\\\\(?=[%&#$_{}])",
                           pattern_replace("\\s+|~|\\\\[ ,;:]", text, "\u00A0"), "");
    if (*text)
        add(style == TEXT ? formula : tree_add(formula, tree_below(style, formula, lines)), TEXT,
            style == TEXT ? lines : 0, text);
}

/* The inside of \text{…}, which may hold values, commands and maths again. */
static void read_words(Node *formula, int lines, Kind style, const char *text)
{
    GPtrArray *found = pattern_all(
        "\\\\[^A-Za-z](*SKIP)(*FAIL)|" PLACEHOLDER "|\\$([^$]+)\\$|(\\\\[A-Za-z]+)\\s*|[{}]", text);
    EACH(Match, match, found) {
        add_words(formula, lines, style, text_slice(text, match->start));
        if (*match->group[1])
            tree_add(formula, placeholder_read(formula, lines, match->group[1]));
        else if (*match->group[2] || *match->group[3])
            read_maths(formula, lines, text_format("{%s%s}", match->group[2], match->group[3]),
                       true);
        text = match->end;
    }
    add_words(formula, lines, style, text);
}

/* \tag{{=1}} has only the placeholder's own braces. */
static const char *argument(const char *group)
{
    return pattern_test("^" PLACEHOLDER "$", group) ? group : inside(group);
}

static void read_tag(Node *formula, int lines, const Match *tag, bool in_place)
{
    const char *text = text_format(*tag->group[4] ? "%s" : "(%s)", argument(tag->group[5]));
    if (in_place || !formula->level) {
        add(formula, TEX, lines, "\\qquad ");
        read_words(formula, lines, TEXT, text);
    } else {
        formula->label = tree_below(FORMULA, formula, lines);
        read_words(formula->label, 0, TEXT, text);
    }
}

static void read_maths(Node *formula, int lines, const char *tex, bool tags_inline)
{
    enum { SPEC = 1, STYLE, WORDS, STAR, TAG, SIGN };
    GPtrArray *found = pattern_all(
        PLACEHOLDER "|\\\\(?|text(rm|it|bf|normal|)|(emph)|mbox())" GROUP "|\\\\tag(\\*?)" GROUP
                    "|\\\\([%&#$_])|\\\\label" GROUP "|\\\\(?:notag|nonumber)\\b|%[^\n]*\n?|"
                    "\\\\.(*SKIP)(*FAIL)",
        tex);
    EACH(Match, match, found) {
        const char *const *group = match->group;
        const char *before = text_slice(tex, match->start);
        const Node *last = list_last(formula->children);
        if (*match->start == '{' && last && (last->kind == VALUE || last->kind == EXEMPT))
            before = pattern_replace("^\\s*,(\\s*)$", before, ",\\ $1"); /* no decimal comma */
        add(formula, TEX, lines, before);
        lines += text_newlines(tex, match->start);
        if (*match->start == '{') {
            tree_add(formula, placeholder_read(formula, lines, group[SPEC]));
        } else if (*group[WORDS]) {
            add(formula, TEX, lines, "{");
            read_words(formula, lines,
                       *group[STYLE] == 'b'                  ? STRONG
                       : pattern_test("^[ie]", group[STYLE]) ? EMPHASIS
                                                             : TEXT,
                       argument(group[WORDS]));
            add(formula, TEX, lines, "}");
        } else if (*group[TAG]) {
            read_tag(formula, lines, match, tags_inline);
        } else if (*match->start == '%' && match->end[-1] != '\n') {
            fault(tree_below(TEX, formula, lines)->place,
                  "this %% would hide the rest of the formula; write \\%%");
        } else {
            add(formula, TEXT, lines, group[SIGN]);
        }
        lines += text_newlines(match->start, match->end);
        tex = match->end;
    }
    add(formula, TEX, lines, tex);
}

/* One tag stands in the margin; several stay with their rows. */
void formula_read(Node *formula, const char *tex)
{
    tex = pattern_replace(NOWEB_ESCAPE, tex, "$1");
    read_maths(formula, 0, tex, pattern_all("\\\\tag\\b", tex)->len > 1);
}
