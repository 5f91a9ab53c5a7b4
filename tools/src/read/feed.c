#include "read/feed.h"
#include "noweb/source.h"
#include "read/divisions.h"
#include <cmark-gfm-core-extensions.h>
#include <string.h>

constexpr int MAX_NESTING = 64;

#define BAR "\2" /* a | that ends no cell */

typedef struct {
    Feed *feed;
    GPtrArray *letters; /* for each open ::: block, the letter of its last part, or nullptr */
    Exhibit exhibit;    /* the table or figure whose lines are being read */
    Place comment;      /* where an open one began */
    const char *span;   /* the quote marks in front of an open $$ or test */
    bool in_test;       /* that span is a test */
    bool after_run;     /* whose closing ::: may be left out */
    unsigned cells;     /* in the line above, if that was a row */
} Feeder;

const char *feed_unguarded(const char *text)
{
    if (!strpbrk(text, BAR GUARD))
        return text;
    return pattern_replace(GUARD, pattern_replace(BAR, text, "|"), "");
}

/* A comment goes with the spaces before it. One of several lines is fed as its first and its last.
 */
const char *feed_uncommented(const char *text)
{
    if (!strstr(text, "!--"))
        return feed_unguarded(text);
    GString *rest = keep_buffer();
    GPtrArray *tokens = lexer_tokens(text, AMONG_COMMENTS);
    EACH(Token, token, tokens) {
        if (token->kind != COMMENT)
            continue;
        g_string_append(
            rest, pattern_replace("(?<![ \t])[ \t]++\\z", text_slice(text, token->start), ""));
        text = token->end;
    }
    return feed_unguarded(g_string_append(rest, text)->str);
}

static bool leaves_comment_open(const char *line)
{
    const Token *last =
        strstr(line, "!--") ? list_last(lexer_tokens(line, AMONG_COMMENTS)) : nullptr;
    return last && last->kind == COMMENT && !g_str_has_suffix(last->text, "-->");
}

static void put(Feed *feed, Place place, const char *text, Node *own)
{
    g_ptr_array_add(feed->lines, KEEP_COPY(Fed, place, text, own));
    cmark_parser_feed(feed->parser, text, strlen(text));
    cmark_parser_feed(feed->parser, "\n", 1);
}

static cmark_node *last_leaf(const Feed *feed)
{
    cmark_node *node = feed->root;
    for (int depth = 0; cmark_node_last_child(node); node = cmark_node_last_child(node))
        if (++depth > MAX_NESTING) {
            fault(((Fed *)list_last(feed->lines))->place,
                  "lists and quotes nest over %d deep here; flatten them", MAX_NESTING / 2);
            fault_stop();
        }
    return node;
}

static bool in_fence(cmark_node *leaf)
{
    int length, offset;
    char mark;
    return cmark_node_get_fenced(leaf, &length, &offset, &mark) &&
           cmark_node_get_end_line(leaf) == cmark_node_get_start_line(leaf);
}

static bool in_paragraph(const Feed *feed)
{
    const Fed *above = list_last(feed->lines);
    return cmark_node_get_type(last_leaf(feed)) == CMARK_NODE_PARAGRAPH &&
           pattern_test("[^\\s>]", above->text);
}

static bool in_table(const Feed *feed)
{
    return text_is(cmark_node_get_type_string(last_leaf(feed)), "table_cell");
}

/* Before a chunk, and at the end: CommonMark would let the listing swallow the rest. */
static void close_all(Feeder *feeder)
{
    Feed *feed = feeder->feed;
    cmark_node *last = cmark_node_last_child(feed->root);
    if (in_fence(last)) {
        const Fed *start = feed->lines->pdata[cmark_node_get_start_line(last) - 1];
        const char *fence = pattern_first("`+|~+", start->text)->group[0];
        fault(start->place,
              "this listing is never closed; end it with a line of %s, and inside it write @<< "
              "for a chunk's <<",
              fence);
        put(feed, start->place, fence, nullptr);
    }
    if (feeder->comment.line)
        fault(feeder->comment, "this comment is never closed; end it with -->");
    if (feeder->exhibit.node)
        fault(feeder->exhibit.node->place, "this %s is never closed; end it with a line of :::",
              feeder->exhibit.node->block->name);
    *feeder = (Feeder){feed, feeder->letters};
}

/* In |7$|8$| the dollar signs are money, each at the end of its own cell. */
static bool joins_two_prices(const Token *token)
{
    return token->kind == INLINE_MATHS && pattern_test("^\\|[^|]*$|^[^|]*\\|$", token->inside);
}

static const char *with_bars(const Token *token, void *)
{
    if (token->kind == ESCAPED || joins_two_prices(token))
        return token->text;
    if (token->kind & ANY_CODE) /* in a cell, cmark makes \| a bar even there */
        return pattern_replace("(?<!\\\\)\\|", token->text, BAR);
    return pattern_replace("\\|", token->text, BAR);
}

static const char *hide_bars(const char *line)
{
    return lexer_rewrite(line, IN_MARKDOWN, with_bars, nullptr);
}

#define BLOCK_SIGNS "(?:[\\s>*+-]|[0-9]+[.)]|\\[\\^[\\w-]+\\]:)*+"

/* A bar inside one of the lesson's marks ends no cell, and no line starts a block of HTML. */
static const char *guarded(const char *line)
{
    if (strchr(line, '|'))
        line = hide_bars(line);
    if (strchr(line, '<'))
        line = pattern_replace("^(" BLOCK_SIGNS "<)(?=[A-Za-z/?!])", line, "$1" GUARD);
    return line;
}

/* A line inside an open $$ or test starts no block either, though it begin with - or >. */
static const char *continued(Feeder *feeder, const char *line)
{
    if (text_is_blank(line) || pattern_test("^[\\s>]*(?:```|~~~)", line))
        feeder->span = nullptr;
    if (!feeder->span || !g_str_has_prefix(line, feeder->span))
        return line;
    return text_format("%s%s", feeder->span,
                       pattern_replace("^\\s*+(?!$)", line + strlen(feeder->span), "$0" GUARD));
}

static const char *quote_marks(const char *line)
{
    return pattern_first("^(?: *>)*", line)->group[0];
}

static int count_double_dollars(const char *line)
{
    if (!strstr(line, "$$"))
        return 0;
    int count = 0;
    GPtrArray *tokens = lexer_tokens(feed_uncommented(line), ESCAPED | ANY_CODE | LONE_DOLLARS);
    EACH(Token, token, tokens)
        count += token->kind == LONE_DOLLARS;
    return count;
}

static bool leaves_test_open(const char *line)
{
    static const char open_test[] = "\\]\\{(?:each|where|holds)[^{}]*$";
    return strstr(line, "]{") &&
           !text_is(lexer_replace_outside(open_test, line, ESCAPED | ANY_CODE, ""), line);
}

static void follow_spans(Feeder *feeder, const char *line)
{
    if (count_double_dollars(line) % 2)
        feeder->span = feeder->span ? nullptr : quote_marks(line);
    if (feeder->in_test && (!feeder->span || strchr(line, '}'))) {
        feeder->span = nullptr;
        feeder->in_test = false;
    }
    if (!feeder->span && leaves_test_open(line)) {
        feeder->span = quote_marks(line);
        feeder->in_test = true;
    }
}

/* cmark would drop the cells that a row has too many, in silence. */
static void count_cells(Feeder *feeder, Place place, const char *line)
{
    unsigned above = feeder->cells;
    feeder->cells = 0;
    if (!strchr(line, '|') || (*line != '|' && !in_table(feeder->feed)))
        return;
    const char *inner = pattern_replace("^[\\s>]*\\||\\\\.|\\|\\s*$", line, "");
    feeder->cells = 1 + pattern_all("\\|", inner)->len;
    if (above && above != feeder->cells) {
        fault(place, "this row has %u cells and the one above has %u; make them agree",
              feeder->cells, above);
        feeder->cells = above;
    }
}

/* In an exercise and its like, a) and then b) start lettered parts. */
static void put_prose(Feeder *feeder, Place place, const char *line, bool fenced)
{
    int *last = fenced ? nullptr : list_last(feeder->letters);
    const Match *part = last ? pattern_first("^( ?\\(| {0,2})([a-z])\\) ", line) : nullptr;
    int letter = part ? *part->group[2] - 'a' + 1 : 0;
    if (letter != 1 && !(part && letter == *last + 1)) {
        put(feeder->feed, place, line, nullptr);
        return;
    }
    put(feeder->feed, place, text_format("%*s1) %s", (int)strlen(part->group[1]), "", part->end),
        nullptr);
    ((Fed *)list_last(feeder->feed->lines))->letter = *last = letter;
}

static void read_markdown(Feeder *feeder, Place place, const char *line)
{
    Feed *feed = feeder->feed;
    bool fenced = in_fence(last_leaf(feed));
    bool hidden =
        !fenced && pattern_test("^ {0,3}<!--", line) && text_is_blank(feed_uncommented(line));
    const char *typed = line;
    if (!fenced && *line == '|')
        line = feed_uncommented(line);
    if (feeder->cells && !hidden && !strchr(line, '|') && !text_is_blank(line))
        put(feed, place, "", nullptr); /* a line without a bar ends a table */
    if (!hidden) {
        line = continued(feeder, guarded(line));
        follow_spans(feeder, line);
        put_prose(feeder, place, line, fenced);
    } else if (!in_paragraph(feed) && !feeder->cells) {
        put(feed, place, text_format("%.*s___", (int)strspn(line, " "), line),
            tree_at(PHRASE, place));
    }
    if (!hidden && cmark_node_get_type(last_leaf(feed)) == CMARK_NODE_CODE_BLOCK) {
        feeder->span = nullptr;
        feeder->cells = 0;
        return;
    }
    if (!hidden)
        count_cells(feeder, place, line);
    if (leaves_comment_open(typed))
        feeder->comment = place;
}

static void read_exhibit(Feeder *feeder, Place place, const char *line)
{
    if (leaves_comment_open(line))
        feeder->comment = place;
    const char *text = g_strchomp((char *)text_format("%s", feed_uncommented(line)));
    if ((*text || text_is_blank(line)) && !divisions_read_exhibit(&feeder->exhibit, place, text))
        feeder->exhibit.node = nullptr;
}

static void read_division(Feeder *feeder, Node *mark)
{
    GPtrArray *letters = feeder->letters;
    bool closes = !mark->block;
    bool is_spare = closes && feeder->after_run;
    put(feeder->feed, mark->place, "___", is_spare ? tree_at(PHRASE, mark->place) : mark);
    if (mark->kind == DIVISION && !closes && !blocks_has(mark, IS_ONE_LINE))
        g_ptr_array_add(letters, blocks_has(mark, HAS_PARTS) ? KEEP_COPY(int, 0) : nullptr);
    else if (closes && !is_spare && letters->len)
        g_ptr_array_set_size(letters, (int)letters->len - 1);
    *feeder = (Feeder){feeder->feed, letters, .after_run = mark->kind == RUN};
    if (mark->kind == TABLE || mark->kind == FIGURE || mark->kind == ALGORITHM)
        feeder->exhibit.node = mark;
}

static void read_line(Feeder *feeder, Place place, const char *line)
{
    Feed *feed = feeder->feed;
    bool is_underline = *line == '=' && in_paragraph(feed); /* of a title */
    if (!is_underline && !in_fence(last_leaf(feed)) && source_refuse_merge(place, line))
        return;
    if (feeder->comment.line) {
        const char *end = strstr(line, "-->");
        if (end)
            feeder->comment.line = 0;
        if (!end || text_is_blank(end + 3))
            return;
        line = text_format("<!--%s", end);
    }
    if (feeder->exhibit.node && pattern_test("^:::+ *\\w", line))
        close_all(feeder);
    if (feeder->exhibit.node && divisions_starts_typed_table(&feeder->exhibit, line)) {
        feeder->exhibit.node = nullptr;
        g_ptr_array_add(feeder->letters, nullptr);
    }
    if (feeder->exhibit.node) {
        read_exhibit(feeder, place, line);
    } else if (g_str_has_prefix(line, ":::") && !in_fence(cmark_node_last_child(feed->root))) {
        Node *mark = divisions_mark(place, text_one_line(feed_uncommented(line)));
        read_division(feeder, mark);
    } else {
        feeder->after_run &= text_is_blank(line);
        read_markdown(feeder, place, line);
    }
}

/* The parser keeps its tree to itself until it has finished, but shows it to an extension. */
static cmark_node *note_root(cmark_syntax_extension *extension, int, cmark_parser *,
                             cmark_node *container, unsigned char *, int)
{
    Feed *feed = cmark_syntax_extension_get_private(extension);
    if (!feed->root)
        feed->root = container;
    return nullptr;
}

/* cmark leaves the text of an empty heading or cell without its closing zero. */
static void *grow(void *block, size_t size)
{
    return block ? g_realloc(block, size) : g_malloc0(size);
}

static void free_parser(void *parser)
{
    cmark_parser_free(parser);
}

static Feed *start(Place place)
{
    static cmark_syntax_extension *watcher;
    if (!watcher) {
        cmark_gfm_core_extensions_ensure_registered();
        watcher = cmark_syntax_extension_new("root");
        cmark_syntax_extension_set_open_block_func(watcher, note_root);
    }
    static cmark_mem memory = {g_malloc0_n, grow, g_free};
    cmark_parser *parser = keep(
        cmark_parser_new_with_mem(CMARK_OPT_SMART | CMARK_OPT_FOOTNOTES, &memory), free_parser);
    Feed *feed = KEEP_COPY(Feed, parser, &memory, nullptr, keep_list());
    cmark_syntax_extension_set_private(watcher, feed, nullptr);
    cmark_parser_attach_syntax_extension(parser, watcher);
    cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("table"));
    put(feed, place, GUARD, nullptr);
    put(feed, place, "", nullptr);
    return feed;
}

Feed *feed_lesson(const Web *web)
{
    Place top = {web->file, 1};
    Feeder feeder = {start(top), keep_list()};
    EACH(Line, line, web->lines)
        if (line->chunk) {
            close_all(&feeder);
            Node *chunk = tree_at(CHUNK, line->place);
            chunk->chunk.code = line->chunk;
            put(feeder.feed, line->place, "___", chunk);
        } else {
            read_line(&feeder, line->place, line->prose);
        }
    close_all(&feeder);
    put(feeder.feed, top, "___", tree_at(PHRASE, top));
    return feeder.feed;
}
