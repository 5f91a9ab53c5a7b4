/* Splits a formula into its TeX and what TeX's converter must never see: values, words and tags. */
#include "read/formula.h"
#include "maths/macros.h"
#include "maths/tex.h"
#include "noweb/source.h"
#include "read/braces.h"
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

/* The commands whose argument is words. The two groups are the end of the name, and that argument.
 */
#define WORDS_COMMAND "\\\\(?|text(rm|it|sl|bf|sc|up|normal|)|(emph)|[mh]box())" GROUP

static void read_maths(Node *formula, int lines, const char *tex, bool tags_inline);

/* `command` is the end of the name of \textbf, \textit, \emph and their like. */
static void add_words(Node *formula, int lines, const char *command, const char *text)
{
    text = pattern_replace("\\s+|~|\\\\[ ,;:]", text, "\u00A0");
    text = pattern_replace("\\\\(?=[%&#$_{}])", text, "");
    if (!*text)
        return;
    Node *styled;
    if (text_is(command, "bf")) {
        styled = tree_below(STRONG, formula, lines);
    } else if (pattern_test("^(?:it|sl|emph)$", command)) {
        styled = tree_below(EMPHASIS, formula, lines);
    } else if (text_is(command, "sc")) {
        styled = tree_below(STYLED, formula, lines);
        styled->styled.style = SMALL_CAPITALS;
    } else {
        add(formula, TEXT, lines, text);
        return;
    }
    add(tree_add(formula, styled), TEXT, 0, text);
}

/* \tag{{=1}} has only the placeholder's own braces. */
static const char *argument(const char *group)
{
    const Match *value = pattern_first("^" PLACEHOLDER "$", group);
    return value && !tex_is_braced_twice(value->group[1]) ? group : inside(group);
}

/* The inside of \text{…}, which may hold values, commands and maths again. */
static void read_words(Node *formula, int lines, const char *command, const char *text)
{
    enum { SPEC = 1, INNER_COMMAND, WORDS, MATHS, SIGN };
    GPtrArray *found = pattern_all(
        PLACEHOLDER "|" WORDS_COMMAND "|(?|\\$([^$]+)\\$|\\\\\\((.+?)\\\\\\))|"
                    "(\\\\[A-Za-z]+(?:\\{[^{}]+\\})?)\\s*|\\\\[^A-Za-z](*SKIP)(*FAIL)|[{}]",
        text);
    EACH(Match, match, found) {
        const char *const *group = match->group;
        add_words(formula, lines, command, text_slice(text, match->start));
        if (*group[SPEC])
            tree_add(formula, braces_read(formula, lines, group[SPEC]));
        else if (*group[WORDS])
            read_words(formula, lines, group[INNER_COMMAND], argument(group[WORDS]));
        else if (*group[MATHS] || *group[SIGN])
            read_maths(formula, lines, text_format("{%s%s}", group[MATHS], group[SIGN]), true);
        text = match->end;
    }
    add_words(formula, lines, command, text);
}

static void read_tag(Node *formula, int lines, const Match *tag, bool in_place)
{
    const char *text = text_format(*tag->group[4] ? "%s" : "(%s)", argument(tag->group[5]));
    if (in_place || !formula->formula.is_displayed) {
        add(formula, TEX, lines, "\\qquad ");
        read_words(formula, lines, "", text);
    } else {
        Node *margin = formula->formula.tag = tree_below(FORMULA, formula, lines);
        read_words(margin, 0, "", text);
        if (!tree_child(margin, TEX))
            margin->kind = PHRASE;
    }
}

static void read_maths(Node *formula, int lines, const char *tex, bool tags_inline)
{
    enum { SPEC = 1, STYLE, WORDS, STAR, TAG, SIGN };
    GPtrArray *found = pattern_all(PLACEHOLDER "|" WORDS_COMMAND "|\\\\tag(\\*?)" GROUP
                                               "|\\\\([%&#$_])|\\\\label" GROUP
                                               "|\\\\(?:notag|nonumber)\\b|%[^\n]*\n?|"
                                               "\\\\.(*SKIP)(*FAIL)",
                                   tex);
    EACH(Match, match, found) {
        const char *const *group = match->group;
        if (*match->start == '{' && tex_is_braced_twice(group[SPEC]))
            continue;
        const char *before = text_slice(tex, match->start);
        const Node *last = list_last(formula->children);
        if (*match->start == '{' && last && (last->kind == VALUE || last->kind == EXEMPT))
            before = pattern_replace("^\\s*,(\\s*)$", before, ",\\ $1"); /* no decimal comma */
        add(formula, TEX, lines, before);
        lines += text_newlines(tex, match->start);
        if (*match->start == '{') {
            tree_add(formula, braces_read(formula, lines, group[SPEC]));
        } else if (*group[WORDS]) {
            add(formula, TEX, lines, "{");
            read_words(formula, lines, group[STYLE], argument(group[WORDS]));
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
void formula_read(Node *formula, GHashTable *macros, const char *tex)
{
    tex = pattern_replace(NOWEB_ESCAPE, tex, "$1");
    if (macros) {
        Macros *own = keep_map();
        tex = macros_expand(macros, own, formula->source.line,
                            macros_define(own, tex, formula->place));
        if (!tex)
            fault(formula->place,
                  "a macro of this formula expands without end; define it without its own name");
        if (!tex || text_is_blank(pattern_replace("(?<!\\\\)%[^\n]*\n", tex, "")))
            return;
    }
    read_maths(formula, 0, tex, pattern_all("\\\\tag\\b", tex)->len > 1);
}

static void define_from_front(Macros *macros, const Setting *setting)
{
    const char *rest = macros_define(macros, setting->text, setting->place);
    rest = text_one_line(pattern_replace("%[^\n]*", rest, ""));
    if (*rest)
        fault(setting->place,
              "macros holds definitions alone, such as \\newcommand{\\R}{\\mathbb{R}}; delete "
              "\"%.40s\"",
              rest);
}

void formula_gather_macros(Document *document)
{
    Macros *macros = keep_map();
    GPtrArray *settings = front_all(document->web->front, "macros");
    EACH(Setting, setting, settings)
        define_from_front(macros, setting);
    EACH(Node, phrase, document->phrases) {
        const Message *message = phrase->message;
        if (message->syntax == VERBATIM || !strchr(message->text, '\\'))
            continue;
        GPtrArray *tokens = lexer_tokens(message->text, IN_MARKDOWN);
        EACH(Token, token, tokens)
            if (token->kind & ANY_MATHS)
                macros_define(
                    macros, token->inside,
                    place_after(message->source, text_newlines(message->text, token->start)));
    }
    EACH(Node, phrase, document->phrases)
        phrase->message->macros = g_hash_table_size(macros) ? macros : nullptr;
}
