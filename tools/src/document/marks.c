#include "document/marks.h"
#include "document/feed.h"
#include "document/quarto.h"
#include "noweb/source.h"
#include "records/expression.h"
#include <stdlib.h>
#include <string.h>

enum { MAX_BRACKETS = 16 };

typedef struct {
    const Node *phrase;
    GString *out;
    GPtrArray *marks;
    const char *text; /* the whole message */
    int lines;        /* passed so far */
    struct {
        size_t out; /* where it stands in `out` */
        const char *typed;
        int lines;
    } brackets[MAX_BRACKETS]; /* that are open */
    int open;
} Scanner;

bool marks_has_own_quotes(const Node *phrase)
{
    return !pattern_test("^(?:tr|en)(?:_|$)", phrase->message->language);
}

static Node *here(const Scanner *scanner, Kind kind)
{
    return tree_below(kind, scanner->phrase, scanner->lines);
}

static const char *token(Scanner *scanner, Mark mark)
{
    char utf8[6];
    int length = g_unichar_to_utf8(FIRST_MARK + scanner->marks->len, utf8);
    g_ptr_array_add(scanner->marks, keep(g_memdup2(&mark, sizeof mark), g_free));
    return text_slice(utf8, utf8 + length);
}

static const char *mark(Scanner *scanner, const Match *match, Node *node)
{
    int lines = scanner->lines + text_newlines(match->start, match->end);
    return token(scanner, (Mark){node, false, match->group[0], lines});
}

static const char *literal(Scanner *scanner, const Match *match, const char *text)
{
    Node *node = here(scanner, TEXT);
    node->text = text;
    return text_format(SEAM "%s" SEAM, mark(scanner, match, node));
}

static const char *refused(const Scanner *scanner, const char *why)
{
    fault(here(scanner, TEXT)->place, "%s", why);
    return "";
}

/* Each rule returns what cmark is to read in place of the match. */

static const char *as_typed(Scanner *scanner, const Match *match)
{
    if (!strchr(match->group[0], '\n')) /* else cmark would not count the line break */
        return match->group[0];
    return text_format("%s%s" SEAM, match->group[0], mark(scanner, match, NULL));
}

static const char *noweb_escape(Scanner *scanner, const Match *match)
{
    return literal(scanner, match, match->group[1]);
}

static const char *symbol(Scanner *scanner, const Match *match)
{
    return literal(scanner, match, match->group[0]);
}

/* So that only the quotes which cmark has curled are changed into the language's own. */
static const char *typed_quote(Scanner *scanner, const Match *match)
{
    return marks_has_own_quotes(scanner->phrase) ? symbol(scanner, match) : match->group[0];
}

static const char *apostrophe(Scanner *scanner, const Match *match)
{
    return marks_has_own_quotes(scanner->phrase) ? literal(scanner, match, "’") : "’";
}

static const char *raw_html(Scanner *scanner, const Match *match)
{
    (void)scanner, (void)match;
    return "<" GUARD;
}

static const char *placeholder(Scanner *scanner, const Match *match)
{
    return mark(scanner, match, placeholder_read(scanner->phrase, scanner->lines, match->group[1]));
}

static const char *quoted_code(Scanner *scanner, const Match *match)
{
    const Match *chunk = pattern_first("^<<(.+)>>$", match->group[1]);
    Node *node = here(scanner, chunk ? CHUNK_USE : CODE);
    if (chunk)
        node->name = source_apostrophes(chunk->group[1]);
    else
        placeholder_read_code(node, match->group[1]);
    return mark(scanner, match, node);
}

static const char *call(Scanner *scanner, const Match *match)
{
    Node *node = here(scanner, CALL);
    node->name = match->group[1];
    return mark(scanner, match, node);
}

/* In 7$–9$ and $7–$9 both signs touch a number on the same side, and no TeX stands between. */
static bool is_money(const Scanner *scanner, const Match *match)
{
    const char *tex = match->group[2];
    bool after = match->start > scanner->text && strchr("}0123456789", match->start[-1]) &&
                 pattern_test("(?:\\}\\}|[0-9])$", tex);
    bool before =
        pattern_test("^(?:\\{\\{|[0-9])", tex) && pattern_test("^(?:\\{\\{|[0-9])", match->end);
    return (after || before) && !pattern_test("[\\\\^=]|_(?![^{}]*\\}\\})", tex);
}

static const char *formula(Scanner *scanner, const Match *match)
{
    if (!*match->group[1] && is_money(scanner, match))
        refused(scanner, "these dollar signs would vanish into a formula; write \\$ for money");
    Node *node = here(scanner, FORMULA);
    node->level = *match->group[1] != '\0';
    formula_read(node, match->group[2]);
    return mark(scanner, match, node);
}

static const char *open_bracket(Scanner *scanner, const Match *match)
{
    if (scanner->open == MAX_BRACKETS) {
        refused(scanner, text_format("brackets nest over %d deep here; write \\[ for one that "
                                     "stays open",
                                     MAX_BRACKETS));
        scanner->open = 0;
    }
    scanner->brackets[scanner->open].out = scanner->out->len;
    scanner->brackets[scanner->open].typed = match->start;
    scanner->brackets[scanner->open++].lines = scanner->lines;
    return "[";
}

static const char *close_bracket(Scanner *scanner, const Match *match)
{
    scanner->open -= scanner->open > 0;
    return as_typed(scanner, match);
}

static const char *stray(Scanner *scanner, const Match *match)
{
    return refused(scanner,
                   text_format("\"%s\" belongs to no whole mark; write {{name}}, "
                               "[sentence]{holds=\"test\"} or [sentence]{claim=name}",
                               text_one_line(pattern_replace("^\\]", match->group[0], ""))));
}

/* Turns the last open bracket and this closing one into the marks of a node. */
static const char *span(Scanner *scanner, const Match *match, Kind kind, Node **made)
{
    __auto_type bracket = scanner->brackets[--scanner->open];
    Node *node = *made = tree_below(kind, scanner->phrase, bracket.lines);
    node->data = text_one_line(text_slice(bracket.typed + 1, match->start));
    g_string_erase(scanner->out, (gssize)bracket.out, 1);
    g_string_insert(
        scanner->out, (gssize)bracket.out,
        text_format("%s" SEAM, token(scanner, (Mark){node, false, "[", bracket.lines})));
    return text_format(SEAM "%s",
                       token(scanner, (Mark){node, true, match->group[0], scanner->lines}));
}

static const char *given(Scanner *scanner, const Match *match)
{
    if (!scanner->open)
        return stray(scanner, match);
    Node *node;
    const char *closing = span(scanner, match, GIVEN, &node);
    node->name = "given";
    node->is_word = *match->group[1] == 'w';
    if (node->is_word && pattern_test("[^\\p{L}’' -]", node->data))
        refused(
            scanner,
            "{word} marks an ordinary word that looks like a number; mark nothing else with it");
    return closing;
}

static const char *claim(Scanner *scanner, const Match *match)
{
    GPtrArray *tests = scanner->phrase->message->tests;
    unsigned number = (unsigned)atoi(match->group[2]);
    if (!scanner->open || number > (tests ? tests->len : 0))
        return stray(scanner, match);
    const Stated *test = number ? tests->pdata[number - 1] : NULL;
    scanner->lines += test ? test->lines : 0;
    Node *node;
    const char *closing = span(scanner, match, CLAIM, &node);
    node->test = test;
    node->number = test ? match->group[2] : NULL;
    node->name =
        test ? text_format("%.12s", text_checksum(verdict_wording(&test->test))) : match->group[1];
    node->has_no_tick = scanner->phrase->message->syntax == PLAIN;
    return closing;
}

static const char *citation(Scanner *scanner, const Match *match)
{
    if (!scanner->phrase->message->may_cite)
        return refused(scanner, "there is nothing to cite from; name a file in the front matter, "
                                "as `bibliography: works.bib`, or write \\@");
    Node *node = here(scanner, CITATION);
    node->data = text_one_line(match->group[0]);
    return mark(scanner, match, node);
}

static const char *foreign(Scanner *scanner, const Match *match)
{
    return refused(scanner, quarto_advice(match->group[0]));
}

static const char *chunk_name(Scanner *scanner, const Match *match)
{
    if (scanner->phrase->original) /* noweb never reads a translation */
        return literal(scanner, match, match->group[0]);
    return refused(scanner,
                   *match->group[1]
                       ? "this does not open a chunk; put <<name>>= alone on a line, in column one"
                       : "noweb reads << in prose as a chunk name; quote it as [[…]] or write @<<");
}

static const char *misplaced(Scanner *scanner, const Match *match)
{
    const char *why[] = {
        [':'] = "this ::: is indented, or stands in a list or a quote; move it to column one",
        ['$'] = "this $$ is never closed; end the formula before the next blank line, or write \\$",
        ['\\'] = "this environment is outside a formula; put it between lines of $$",
        ['^'] = "inline notes are not set; write [^name], and its text in a paragraph of its own"};
    return refused(scanner, why[(int)*match->start]);
}

/* Where several rules match at one place, the first wins. */
static const struct {
    const char *pattern;
    const char *(*read)(Scanner *, const Match *);
    bool markdown_only;
} rules[] = {
    {"\\\\[!-/:-@\\[-`{-~]", as_typed, true},
    {NOWEB_ESCAPE, noweb_escape, false},
    {QUARTO_INLINE, foreign, true},
    {PLACEHOLDER, placeholder, false},
    {"\\[\\[(?!\\[(?![^][\n]*\\]{3}(?![({])))([^\n]+?\\]*)\\]\\](?!\\{(?:claim=|test=|given|word))",
     quoted_code, false},
    {"\\[\\^([\\w-]+)\\]", call, true},
    {"(?<!`)(`++).+?(?<!`)\\1(?!`)|`++", as_typed, true},
    {"<[A-Za-z][A-Za-z0-9+.-]+:[^\\s<>]*>|<[^\\s<>@{\\\\]+@[A-Za-z0-9.-]+>", as_typed, true},
    {"(\\$\\$)((?:\\\\.|[^\\\\$]|\\$(?!\\$))++)\\$\\$", formula, true},
    {"()\\$(?![\\s$]|[,.;:)]\\s)((?:\\\\text\\{[^{}]*\\}|\\\\.|[^\\\\$`])++)(?<!\\s)\\$", formula,
     true},
    {"\\[(?=(?:[^][@{}]*[\\s;])?-?@\\w)(?![^]]*@" QUARTO_KIND "-)[^][{}$]*\\](?![({\\[])|"
     "(?<![\\w@./])@\\w(?:[\\w:./-]*\\w)?(?: \\[[^][@{}]*[0-9][^][@{}]*\\](?![({\\[]))?",
     citation, true},
    {"\\]\\{\\s*\\.?(given|word)\\s*\\}", given, false},
    {"\\[", open_bracket, false},
    {"\\]\\{(?:claim=([\\w-]+)|test=([1-9][0-9]{0,3}))\\}", claim, false},
    {"\\]\\{\\s*(?:\\w+\\s*[=:]|(?:claim|holds|each|giv\\w*)\\b)[^{}]*\\}?", stray, false},
    {"\\]\\((?:[^()\\s<{]|\\([^()\\s]*\\))*\\)", close_bracket, true},
    {"\\]", close_bracket, false},
    {"\\{\\{[^{}]*\\}?|\\}\\}|\\{\\s*(?:claim|holds|each)\\s*=|\\{given\\}", stray, false},
    {"<<(?=[^\n]*(>>=)|)", chunk_name, true},
    {"(?<![^\n]):::|\\$\\$|\\\\begin(?=\\{)|\\^(?=\\[[^^])", misplaced, true},
    {"<(?=[A-Za-z/?!])", raw_html, true},
    {"(?<=[^\\s*]\\*|[^\\s*]\\*\\*|`)'(?=\\p{L})", apostrophe, true},
    {"[“”‘’]", typed_quote, true},
    /* cmark predates two rules: that a symbol flanks as punctuation, and an entity's length. */
    {SEAM "|(?![!-~])(?:(?<=[*_])\\p{S}|\\p{S}(?=[*_]))|&(?=#[0-9]{8}|#[xX][0-9A-Fa-f]{7})", symbol,
     false},
};

static const char *read_next(Scanner *scanner, const char *at)
{
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++) {
        if (rules[i].markdown_only && scanner->phrase->message->syntax != MARKDOWN)
            continue;
        if (rules[i].read == citation && !scanner->phrase->message->may_cite &&
            !g_str_has_prefix(at, "[@"))
            continue;
        const Match *match = pattern_at(rules[i].pattern, scanner->text, at);
        if (match) {
            const char *replacement = rules[i].read(scanner, match);
            g_string_append(scanner->out, replacement);
            return match->end;
        }
    }
    g_string_append_unichar(scanner->out, g_utf8_get_char(at));
    return g_utf8_next_char(at);
}

Marked marks_scan(const Node *phrase)
{
    const Message *message = phrase->message;
    Scanner scanner = {phrase, keep_buffer(), keep_list(),
                       .text = message->syntax == PLAIN ? source_apostrophes(message->text)
                                                        : message->text};
    if (strlen(scanner.text) > MAX_PARAGRAPH_BYTES)
        scanner.text = refused(
            &scanner, text_format("the paragraph is over %d bytes; split it", MAX_PARAGRAPH_BYTES));
    for (const char *at = scanner.text, *next; *at; at = next) {
        next = g_utf8_next_char(at);
        if (g_unichar_isalnum(g_utf8_get_char(at)) || strchr(" \n.,", *at)) /* starts no mark */
            g_string_append_len(scanner.out, at, next - at);
        else
            next = read_next(&scanner, at);
        scanner.lines += text_newlines(at, next);
    }
    for (int i = 0; i + 1 < scanner.open; i++)
        if (scanner.brackets[i].typed + 1 == scanner.brackets[i + 1].typed)
            fault(tree_below(TEXT, phrase, scanner.brackets[i].lines)->place,
                  "[[ is not closed; end the quoted code with ]] on the same line");
    return (Marked){scanner.out->str, scanner.marks};
}
