#include "read/marks.h"
#include "noweb/source.h"
#include "read/feed.h"
#include "read/foreign.h"
#include "read/formula.h"
#include "read/quarto.h"
#include "records/expression.h"
#include <stdlib.h>
#include <string.h>

constexpr int MAX_BRACKETS = 16;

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

static const char *stand_in(Scanner *scanner, Mark mark)
{
    char utf8[6];
    int length = g_unichar_to_utf8(FIRST_MARK + scanner->marks->len, utf8);
    g_ptr_array_add(scanner->marks, keep(g_memdup2(&mark, sizeof mark), g_free));
    return text_slice(utf8, utf8 + length);
}

static const char *mark(Scanner *scanner, const char *typed, Node *node)
{
    int lines = scanner->lines + text_newlines(typed, strchr(typed, 0));
    return stand_in(scanner, (Mark){node, false, typed, lines});
}

static const char *literal(Scanner *scanner, const char *typed, const char *text)
{
    Node *node = here(scanner, TEXT);
    node->text = text;
    return text_format(SEAM "%s" SEAM, mark(scanner, typed, node));
}

static const char *refused(const Scanner *scanner, const char *why)
{
    fault(here(scanner, TEXT)->place, "%s", why);
    return "";
}

/* Each function from here on returns what cmark is to read in place of what was typed. */

static const char *as_typed(Scanner *scanner, const char *typed)
{
    if (!strchr(typed, '\n')) /* else cmark would not count the line break */
        return typed;
    return text_format("%s%s" SEAM, typed, mark(scanner, typed, nullptr));
}

static const char *quoted_code(Scanner *scanner, const Token *token)
{
    const Match *chunk = pattern_first("^<<(.+)>>$", token->inside);
    Node *node = here(scanner, chunk ? CHUNK_USE : CODE);
    if (chunk)
        node->use.name = source_apostrophes(chunk->group[1]);
    else
        braces_read_code(node, token->inside);
    return mark(scanner, token->text, node);
}

/* In 7$–9$ and $7–$9 both signs touch a number on the same side, and no TeX stands between. */
static bool is_money(const Scanner *scanner, const Token *token)
{
    const char *tex = token->inside;
    bool follows_number = token->start > scanner->text && strchr("}0123456789", token->start[-1]);
    bool is_after = follows_number && pattern_test("(?:\\}\\}|[0-9])$", tex);
    bool is_before =
        pattern_test("^(?:\\{\\{|[0-9])", tex) && pattern_test("^(?:\\{\\{|[0-9])", token->end);
    return (is_after || is_before) && !pattern_test("[\\\\^=]|_(?![^{}]*\\}\\})", tex);
}

static const char *formula(Scanner *scanner, const Token *token)
{
    if (token->kind == INLINE_MATHS && is_money(scanner, token))
        refused(scanner, "these dollar signs would vanish into a formula; write \\$ for money");
    Node *node = here(scanner, FORMULA);
    node->formula.is_displayed = token->kind == DISPLAY_MATHS;
    node->formula.is_label = scanner->phrase->kind == FIELD && scanner->phrase->message->has_maths;
    formula_read(node, scanner->phrase->message->macros, token->inside);
    return mark(scanner, token->text, node->children->len ? node : nullptr);
}

static const char *read_token(Scanner *scanner, const Token *token)
{
    switch (token->kind) {
    case ESCAPED:
    case BACKTICKS:
    case AUTOLINK:
        return as_typed(scanner, token->text);
    case ESCAPED_SIGN:
        return literal(scanner, token->text, token->inside);
    case BRACES:
        return mark(scanner, token->text,
                    braces_read(scanner->phrase, scanner->lines, token->inside));
    case QUOTED_CODE:
        return quoted_code(scanner, token);
    case DISPLAY_MATHS:
    case INLINE_MATHS:
        return formula(scanner, token);
    case LONE_DOLLARS:
        return refused(
            scanner,
            "this $$ is never closed; end the formula before the next blank line, or write \\$");
    case TEST:
    case COMMENT:
        break; /* both were taken out before */
    }
    g_assert_not_reached();
}

static const char *symbol(Scanner *scanner, const Match *match)
{
    return literal(scanner, match->group[0], match->group[0]);
}

/* So that only the quotes which cmark has curled are changed into the language's own. */
static const char *typed_quote(Scanner *scanner, const Match *match)
{
    return marks_has_own_quotes(scanner->phrase) ? symbol(scanner, match) : match->group[0];
}

static const char *apostrophe(Scanner *scanner, const Match *match)
{
    return marks_has_own_quotes(scanner->phrase) ? literal(scanner, match->group[0], "’") : "’";
}

static const char *raw_html(Scanner *, const Match *)
{
    return "<" GUARD;
}

static const char *call(Scanner *scanner, const Match *match)
{
    Node *node = here(scanner, CALL);
    node->call.name = match->group[1];
    return mark(scanner, match->group[0], node);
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
    return as_typed(scanner, match->group[0]);
}

static const char *stray(Scanner *scanner, const Match *match)
{
    return refused(scanner,
                   text_format("\"%s\" belongs to no whole mark; write {{name}}, "
                               "[sentence]{holds=\"test\"} or [sentence]{claim=name}",
                               text_one_line(pattern_replace("^\\]", match->group[0], ""))));
}

/* A node for the text since the last open bracket. */
static Node *bracketed(const Scanner *scanner, Kind kind)
{
    return tree_below(kind, scanner->phrase, scanner->brackets[scanner->open - 1].lines);
}

static const char *bracketed_text(const Scanner *scanner, const Match *closing)
{
    return text_one_line(
        text_slice(scanner->brackets[scanner->open - 1].typed + 1, closing->start));
}

/* Turns the last open bracket and this closing one into the marks of the node. */
static const char *close_span(Scanner *scanner, const Match *closing, Node *node)
{
    auto bracket = scanner->brackets[--scanner->open];
    const char *opening = stand_in(scanner, (Mark){node, false, "[", bracket.lines});
    g_string_erase(scanner->out, (gssize)bracket.out, 1);
    g_string_insert(scanner->out, (gssize)bracket.out, text_format("%s" SEAM, opening));
    return text_format(SEAM "%s",
                       stand_in(scanner, (Mark){node, true, closing->group[0], scanner->lines}));
}

static const char *given(Scanner *scanner, const Match *match)
{
    if (!scanner->open)
        return stray(scanner, match);
    Node *node = bracketed(scanner, GIVEN);
    node->given.exemption = GIVEN_BY_AUTHOR;
    node->given.is_marked = true;
    node->given.is_word = text_is(match->group[1], "word");
    if (node->given.is_word && pattern_test("[^\\p{L}’' -]", bracketed_text(scanner, match)))
        refused(
            scanner,
            "{word} marks an ordinary word that looks like a number; mark nothing else with it");
    return close_span(scanner, match, node);
}

static const char *claim(Scanner *scanner, const Match *match)
{
    GPtrArray *tests = scanner->phrase->message->tests;
    int index = atoi(match->group[2]);
    if (!scanner->open || (index && (!tests || index > (int)tests->len)))
        return stray(scanner, match);
    Node *node = bracketed(scanner, CLAIM);
    node->claim.name = match->group[1];
    node->claim.typed = bracketed_text(scanner, match);
    node->claim.has_no_tick = scanner->phrase->message->syntax == PLAIN;
    if (index) {
        const Stated *stated = tests->pdata[index - 1];
        node->claim.test = stated;
        node->claim.index = index;
        node->claim.name = text_format("%.12s", text_checksum(verdict_wording(&stated->test)));
        scanner->lines += stated->lines;
    }
    return close_span(scanner, match, node);
}

static const char *citation(Scanner *scanner, const Match *match)
{
    if (!scanner->phrase->message->may_cite)
        return refused(scanner, "there is nothing to cite from; name a file in the front matter, "
                                "as `bibliography: works.bib`, or write \\@");
    Node *node = here(scanner, CITATION);
    node->citation.typed = text_one_line(match->group[0]);
    return mark(scanner, match->group[0], node);
}

static const char *chunk_name(Scanner *scanner, const Match *match)
{
    if (scanner->phrase->original) /* noweb never reads a translation */
        return literal(scanner, match->group[0], match->group[0]);
    return refused(scanner,
                   *match->group[1]
                       ? "this does not open a chunk; put <<name>>= alone on a line, in column one"
                       : "noweb reads << in prose as a chunk name; quote it as [[…]] or write @<<");
}

static const char *misplaced(Scanner *scanner, const Match *match)
{
    const char *why[] = {
        [':'] = "this ::: is indented, or stands in a list or a quote; move it to column one",
        ['\\'] = "this environment is outside a formula; put it between lines of $$",
        ['^'] = "inline notes are not set; write [^name], and its text in a paragraph of its own"};
    return refused(scanner, why[(int)*match->start]);
}

#define IMAGE_WIDTH "(?<=[]\\)])\\{\\s*width\\s*=\\s*\"?([^{}\"\\s]*)\"?\\s*\\}"

/* It becomes an image without a file, which gives its width to the one before it. */
static const char *image_width(Scanner *scanner, const Match *match)
{
    Node *node = here(scanner, IMAGE);
    node->image.width = marks_width(match->group[1], node->place);
    return mark(scanner, match->group[0], node);
}

double marks_width(const char *typed, Place place)
{
    static const struct {
        const char *name;
        double in_column;
    } units[] = {{"%", 100},  {"cm", 15.6}, {"mm", 156}, {"in", 6.14},
                 {"pt", 442}, {"px", 640},  {"", 640}};
    const Match *length = pattern_first("^([0-9]*\\.?[0-9]+) ?(.*)", typed);
    double number = length ? g_ascii_strtod(length->group[1], nullptr) : 0;
    for (size_t i = 0; length && number > 0 && i < G_N_ELEMENTS(units); i++)
        if (text_is(units[i].name, length->group[2]))
            return MIN(number / units[i].in_column, 1);
    fault(place, "%s is no width; write a share of the column or a length, as 50%% or 6cm", typed);
    return 0;
}

/* The marks that hold no text of another kind, which the lexer leaves to us. Where several rules
 * match at one place, the first wins. */
static const struct {
    const char *pattern;
    const char *(*read)(Scanner *, const Match *);
    bool markdown_only;
} rules[] = {
    {"\\[\\^([\\w-]+)\\]", call, true},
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
    {"(?<![^\n]):::|\\\\begin(?=\\{)|\\^(?=\\[[^^])", misplaced, true},
    {"<(?=[A-Za-z/?!])", raw_html, true},
    {"(?<=[^\\s*]\\*|[^\\s*]\\*\\*|`)'(?=\\p{L})", apostrophe, true},
    {"[“”‘’]", typed_quote, true},
    /* cmark predates two rules: that a symbol flanks as punctuation, and an entity's length. */
    {SEAM "|(?![!-~])(?:(?<=[*_])\\p{S}|\\p{S}(?=[*_]))|&(?=#[0-9]{8}|#[xX][0-9A-Fa-f]{7})", symbol,
     false},
};

/* Adds what cmark is to read for a mark, and returns the mark's end. */
static const char *put(Scanner *scanner, const char *replacement, const char *end)
{
    g_string_append(scanner->out, replacement);
    return end;
}

static const char *read_next(Scanner *scanner, const char *at)
{
    const Message *message = scanner->phrase->message;
    bool is_markdown = message->syntax == MARKDOWN;
    const Match *width =
        is_markdown && *at == '{' ? pattern_at(IMAGE_WIDTH, scanner->text, at) : nullptr;
    if (width)
        return put(scanner, image_width(scanner, width), width->end);
    const char *advice;
    const Match *foreign = is_markdown ? foreign_at(scanner->text, at, &advice) : nullptr;
    if (foreign)
        return put(scanner, refused(scanner, advice), foreign->end);
    unsigned kinds = is_markdown ? IN_MARKDOWN : IN_PLAIN_TEXT;
    if (message->has_maths)
        kinds |= INLINE_MATHS;
    const Token *token = lexer_at(scanner->text, at, kinds & ~TEST);
    if (token)
        return put(scanner, read_token(scanner, token), token->end);
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++) {
        if (rules[i].markdown_only && !is_markdown)
            continue;
        if (rules[i].read == citation && !message->may_cite && !g_str_has_prefix(at, "[@"))
            continue;
        const Match *match = pattern_at(rules[i].pattern, scanner->text, at);
        if (match)
            return put(scanner, rules[i].read(scanner, match), match->end);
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
