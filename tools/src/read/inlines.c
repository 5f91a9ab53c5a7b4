/* Makes each message's inlines out of cmark's, and puts the marks back in their places. */
#include "language/locale.h"
#include "read/marks.h"
#include "read/read.h"
#include <cmark-gfm-extension_api.h>
#include <string.h>

constexpr int MAX_NESTING = 16;

#define A_MARK "[\\x{F0000}-\\x{FFFFD}]"

typedef struct {
    Node *phrase;
    Marked marked;
    int lines;             /* of the message that have passed */
    bool in_single;        /* quotes */
    GPtrArray *open;       /* the claims and given texts */
    GHashTable *parent_of; /* each of those */
} Reader;

static Reader *reader_of(Node *phrase)
{
    Reader *reader = KEEP_COPY(Reader, phrase, marks_scan(phrase));
    if (reader->marked.marks->len) {
        reader->open = keep_list();
        reader->parent_of = keep_set();
    }
    return reader;
}

static Node *add(const Reader *reader, Node *parent, Kind kind)
{
    return tree_add(parent, tree_below(kind, reader->phrase, reader->lines));
}

static void refuse(const Reader *reader, const char *why)
{
    fault(tree_below(TEXT, reader->phrase, reader->lines)->place, "%s", why);
}

static Mark *mark_at(const Reader *reader, const char *token)
{
    gunichar index = g_utf8_get_char(token) - FIRST_MARK;
    return index < reader->marked.marks->len ? reader->marked.marks->pdata[index] : nullptr;
}

static const char *typed_mark(const Match *match, void *reader)
{
    const Mark *mark = mark_at(reader, match->start);
    return mark && mark->node ? mark->typed : "";
}

static const char *as_typed(Reader *reader, const char *text)
{
    return pattern_rewrite(A_MARK "|" SEAM, feed_unguarded(text), typed_mark, reader);
}

static void add_text(Reader *reader, Node *parent, const char *text)
{
    Node *last = list_last(parent->children);
    if (last && last->kind == FORMULA && last->formula.is_displayed)
        text += strspn(text, " ");
    if (*text && last && last->kind == TEXT &&
        last->source.line == reader->phrase->source.line + reader->lines)
        last->text = text_format("%s%s", last->text, text);
    else if (*text)
        add(reader, parent, TEXT)->text = text;
}

/* A ’ that closes nothing is an apostrophe. French parts its quotes from the words. */
static const char *own_quote(const Match *match, void *context)
{
    Reader *reader = context;
    const char *language = reader->phrase->message->language;
    static const char marks[] = "“”‘’";
    int which = (int)g_utf8_pointer_to_offset(marks, strstr(marks, match->group[0]));
    if (which == 3 && (!reader->in_single || pattern_test("^\\pL", match->end)))
        return match->group[0];
    reader->in_single = which < 2 ? reader->in_single : which == 2;
    const char *space = pattern_test("^fr(?:_|$)", language) ? "\u00A0" : "";
    return text_format("%s%s%s", which % 2 ? space : "", locale_quote(language, which),
                       which % 2 ? "" : space);
}

static void add_unmarked(Reader *reader, Node *parent, const char *text)
{
    text = pattern_replace(SEAM "|" GUARD, text, "");
    if (reader->phrase->message->syntax == MARKDOWN && marks_has_own_quotes(reader->phrase))
        text = pattern_rewrite("[“”‘’]", text, own_quote, reader);
    if (pattern_test(TEXT_FORBIDDEN, text))
        refuse(reader, "an entity here gives a control or private-use character; delete it");
    add_text(reader, parent, text);
}

static bool has_open_claim(const Reader *reader)
{
    EACH(Node, span, reader->open)
        if (span->kind == CLAIM)
            return true;
    return false;
}

/* Returns the parent of what follows. */
static Node *add_mark(Reader *reader, Node *parent, const Mark *mark)
{
    Node *node = mark->node;
    reader->lines = mark->lines;
    if (!node) {
        return parent;
    } else if (node->kind == TEXT) {
        add_text(reader, parent, node->text);
    } else if (node->kind == IMAGE) {
        Node *image = list_last(parent->children);
        if (image && image->kind == IMAGE)
            image->image.width = node->image.width;
        else
            fault(node->place, "only an image takes a width; write it just after ![…](file)");
    } else if (node->kind != CLAIM && node->kind != GIVEN) {
        tree_add(parent, node);
    } else if (!mark->closes) {
        if (node->kind == CLAIM && has_open_claim(reader))
            fault(node->place, "this claim stands inside another; mark them one after the other");
        g_hash_table_insert(reader->parent_of, node, parent);
        g_ptr_array_add(reader->open, node);
        return tree_add(parent, node);
    } else if (g_ptr_array_remove(reader->open, node) && parent == node) {
        return g_hash_table_lookup(reader->parent_of, node);
    } else {
        fault(node->place, "this mark crosses emphasis or a link; keep each wholly inside or "
                           "outside the other");
    }
    return parent;
}

static Node *read_text(Reader *reader, Node *parent, const char *text)
{
    GPtrArray *tokens = pattern_all(A_MARK, text);
    EACH(Match, token, tokens) {
        const Mark *mark = mark_at(reader, token->start);
        add_unmarked(reader, parent, text_slice(text, mark ? token->start : token->end));
        parent = mark ? add_mark(reader, parent, mark) : parent;
        text = token->end;
    }
    add_unmarked(reader, parent, text);
    return parent;
}

static void read_inlines(Reader *reader, cmark_node *from, Node *container, int depth);

/* Where a link or an image leads, and its title, which may be nullptr. */
typedef struct {
    const char *address;
    Node *title;
} Target;

static Target read_target(Reader *reader, cmark_node *from, const Node *near)
{
    Target target = {text_format("%s", as_typed(reader, cmark_node_get_url(from)))};
    const char *title = text_format("%s", as_typed(reader, cmark_node_get_title(from)));
    if (*title) {
        target.title = tree_node(PHRASE, near);
        tree_add_text(target.title, TEXT, title);
    }
    if (strstr(target.address, "{{") || strstr(title, "{{"))
        refuse(reader, "a link's address and title take no placeholder; put it in the link's text");
    return target;
}

static void read_link(Reader *reader, cmark_node *from, Node *link, int depth)
{
    Target target = read_target(reader, from, link);
    link->link.address = target.address;
    link->link.title = target.title;
    read_inlines(reader, from, link, depth);
}

static void read_image(Reader *reader, cmark_node *from, Node *image, int depth)
{
    Target target = read_target(reader, from, image);
    char *path = g_uri_unescape_string(target.address, nullptr);
    image->image.file = path ? text_keep(path) : target.address;
    image->image.title = target.title;
    read_inlines(reader, from, image, depth);
    if (tree_find(image, CALL)->len)
        refuse(reader, "an image's alt text calls no footnote; move the call after the image");
    if (!image->children->len)
        refuse(reader, "this image has no alt text; say what it shows, as ![A board](board.png)");
}

static void read_inlines(Reader *reader, cmark_node *from, Node *container, int depth)
{
    if (depth++ > MAX_NESTING) {
        refuse(reader, text_format("emphasis nests over %d deep here; simplify it", MAX_NESTING));
        return;
    }
    Node *parent = container;
    for (cmark_node *node = cmark_node_first_child(from); node; node = cmark_node_next(node))
        switch (cmark_node_get_type(node)) {
        case CMARK_NODE_SOFTBREAK:
            add_text(reader, parent, " ");
            reader->lines++;
            break;
        case CMARK_NODE_LINEBREAK:
            add(reader, parent, BREAK);
            reader->lines++;
            break;
        case CMARK_NODE_CODE:
            braces_read_code(add(reader, parent, CODE),
                             as_typed(reader, cmark_node_get_literal(node)));
            break;
        case CMARK_NODE_EMPH:
            read_inlines(reader, node, add(reader, parent, EMPHASIS), depth);
            break;
        case CMARK_NODE_STRONG:
            read_inlines(reader, node, add(reader, parent, STRONG), depth);
            break;
        case CMARK_NODE_LINK:
            read_link(reader, node, add(reader, parent, LINK), depth);
            break;
        case CMARK_NODE_IMAGE:
            read_image(reader, node, add(reader, parent, IMAGE), depth);
            break;
        default: /* cmark has no other inline here than text */
            parent = read_text(reader, parent, cmark_node_get_literal(node));
        }
}

void inlines_read_plain(Node *phrase)
{
    if (phrase->message->syntax == VERBATIM) {
        braces_read_code(phrase, phrase->message->text);
        return;
    }
    Reader *reader = reader_of(phrase);
    Node *parent = phrase;
    for (const char **line = text_split(reader->marked.text, "\n"); *line; line++) {
        const char *text = *line + strspn(*line, " \t");
        parent = read_text(reader, parent, line[1] ? text_format("%s ", text) : text);
        reader->lines++;
    }
}

/* Each message is given back to cmark as a paragraph. So a translation, too, finds the lesson's
 * link definitions. */
static void hand_over(Feed *feed, Node *phrase)
{
    if (phrase->message->syntax != MARKDOWN) {
        inlines_read_plain(phrase);
        return;
    }
    Reader *reader = reader_of(phrase);
    cmark_node *paragraph = cmark_node_new_with_mem(CMARK_NODE_PARAGRAPH, feed->memory);
    cmark_node_set_string_content(paragraph, reader->marked.text);
    cmark_node_set_user_data(paragraph, reader);
    cmark_node_append_child(feed->root, paragraph);
}

void inlines_read(Document *document, Feed *feed)
{
    EACH(Node, phrase, document->phrases) {
        hand_over(feed, phrase);
        if (phrase->original)
            hand_over(feed, phrase->original);
    }
    cmark_node *root = cmark_parser_finish(feed->parser);
    for (cmark_node *each = cmark_node_first_child(root); each; each = cmark_node_next(each)) {
        Reader *reader = cmark_node_get_user_data(each);
        if (reader)
            read_inlines(reader, each, reader->phrase, 0);
    }
    cmark_node_free(root);
    EACH(Node, phrase, document->phrases)
        if (!text_is(phrase->message->language, document->language))
            tree_enclose_gap(phrase, phrase->message->language);
}
