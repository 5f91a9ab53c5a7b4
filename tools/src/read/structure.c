/* Makes the tree's blocks out of cmark's. */
#include "read/divisions.h"
#include "read/quarto.h"
#include "read/read.h"
#include <cmark-gfm-core-extensions.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Document *document;
    Feed *feed;
    int unread;    /* the first of cmark's lines that no text has come from */
    int next_item; /* the number at which a list would resume the one before it */
} Reader;

static const Fed *fed(const Reader *reader, int line)
{
    GPtrArray *lines = reader->feed->lines;
    return lines->pdata[CLAMP(line, 1, (int)lines->len) - 1];
}

/* cmark counts a paragraph from the link definitions in front of it, and one above a table from
 * nowhere, so its first line is looked for. */
static int first_line(const Reader *reader, cmark_node *block, const char *text)
{
    int from = MAX(reader->unread, cmark_node_get_start_line(block));
    if (!cmark_node_get_start_line(block))
        from = MAX(from, cmark_node_get_start_line(cmark_node_next(block)));
    text = text_one_line(text);
    for (int line = from; line <= MAX(from, cmark_node_get_end_line(block)); line++)
        if (g_str_has_suffix(text_one_line(fed(reader, line)->text), text))
            return line;
    return from;
}

/* The text has a line for each of the lesson's, even where a comment took them. */
static Node *read_text(Reader *reader, cmark_node *block, Kind kind, const char *note)
{
    const char **lines = text_split(cmark_node_get_string_content(block), "\n");
    int first = first_line(reader, block, *lines ? *lines : ""), at = first;
    GString *text = keep_buffer();
    for (; *lines && **lines; lines++, at++) {
        for (int line = fed(reader, at - (at > first))->place.line;
             line < fed(reader, at)->place.line; line++)
            g_string_append_c(text, '\n');
        g_string_append(text, *lines);
    }
    reader->unread = at;
    const char *shown = feed_uncommented(text->str), *start = shown + strspn(shown, " \t\n");
    return tree_message(kind, place_after(fed(reader, first)->place, text_newlines(shown, start)),
                        g_strchomp((char *)start), MARKDOWN, note);
}

static Node *read_listing(cmark_node *block, Place place)
{
    int length, offset;
    char mark;
    bool fenced = cmark_node_get_fenced(block, &length, &offset, &mark);
    Node *listing = tree_message(LISTING, place_after(place, fenced),
                                 feed_unguarded(text_format("%s", cmark_node_get_literal(block))),
                                 VERBATIM, nullptr);
    const char *tag =
        pattern_first("^\\S*", feed_unguarded(cmark_node_get_fence_info(block)))->group[0];
    if (pattern_test("^\\{\\w+[},]", tag))
        fault(place, "%s", quarto_advice(tag));
    listing->listing.language = pattern_replace("^\\{\\.(\\w+).*", tag, "$1");
    return listing;
}

static Alignment alignment_of(uint8_t side)
{
    if (side == 'r')
        return FLUSH_RIGHT;
    return side == 'c' ? CENTRED : FLUSH_LEFT;
}

static Node *read_table(Reader *reader, cmark_node *block)
{
    int line = MAX(reader->unread, cmark_node_get_start_line(block));
    const uint8_t *sides = cmark_gfm_extensions_get_table_alignments(block);
    Node *table = tree_at(TABLE, fed(reader, line)->place);
    for (cmark_node *cells = cmark_node_first_child(block); cells; cells = cmark_node_next(cells)) {
        Node *row = tree_add(table, tree_at(ROW, fed(reader, line)->place));
        for (cmark_node *cell = cmark_node_first_child(cells); cell; cell = cmark_node_next(cell)) {
            uint8_t side = sides[row->children->len];
            const char *text = text_one_line(feed_uncommented(cmark_node_get_string_content(cell)));
            tree_add(row, tree_message(CELL, row->place, text, MARKDOWN, "table cell"))
                ->cell.alignment = alignment_of(side);
        }
        line += table->children->len == 1 ? 2 : 1;
    }
    reader->unread = line;
    return table;
}

/* Markdown prints an item's count, whatever was typed. So the two must agree, or all the items
 * repeat the first; and a list starts at one, or resumes the last. */
static void check_items(Reader *reader, cmark_node *block, const Node *list)
{
    int count = list->list.first;
    for (cmark_node *item = cmark_node_first_child(block); item; item = cmark_node_next(item)) {
        const Fed *line = fed(reader, cmark_node_get_start_line(item));
        size_t column = MIN((size_t)cmark_node_get_start_column(item) - 1, strlen(line->text));
        int typed = (int)strtol(line->text + column, nullptr, 10);
        bool starts = count == list->list.first;
        if (starts ? count != 1 && count != reader->next_item
                   : typed != count && typed != list->list.first)
            fault(line->place,
                  "\"%d\" is a typed number; number a list's items from 1, or if this is no list "
                  "write a placeholder or {{=%d}}",
                  typed, typed);
        count++;
    }
}

static void read_blocks(Reader *reader, cmark_node *container, Node *parent, bool tight);

static Node *read_container(Reader *reader, cmark_node *block, Node *node, bool tight)
{
    read_blocks(reader, block, node, tight);
    return node;
}

static ListStyle style_of(cmark_node *block, int letter)
{
    if (cmark_node_get_list_type(block) != CMARK_ORDERED_LIST)
        return BULLETS;
    if (letter)
        return LETTERS;
    return cmark_node_get_list_delim(block) == CMARK_PAREN_DELIM ? NUMBER_BRACKET : NUMBER_DOT;
}

static Node *read_list(Reader *reader, cmark_node *block, Place place)
{
    int letter = fed(reader, cmark_node_get_start_line(block))->letter;
    Node *node = tree_at(LIST, place);
    node->list.style = style_of(block, letter);
    node->list.first = letter ? letter : cmark_node_get_list_start(block);
    node->list.is_tight = cmark_node_get_list_tight(block);
    bool is_numbered = node->list.style == NUMBER_DOT || node->list.style == NUMBER_BRACKET;
    if (is_numbered)
        check_items(reader, block, node);
    read_blocks(reader, block, node, node->list.is_tight);
    if (is_numbered)
        reader->next_item = node->list.first + (int)node->children->len;
    return node;
}

static Node *read_chunk(Reader *reader, Node *node)
{
    const Chunk *chunk = node->chunk.code;
    if (chunk->number && !chunk->part &&
        !g_hash_table_contains(reader->document->web->origins, chunk->name))
        g_hash_table_insert(
            reader->document->chunk_names, (char *)chunk->name,
            tree_add(node, tree_message(PHRASE, node->place, chunk->name, PLAIN, "chunk name")));
    return chunk->number ? node : nullptr;
}

/* nullptr for a block that shows nothing. */
static Node *read_block(Reader *reader, cmark_node *block, bool tight)
{
    const Fed *start = fed(reader, cmark_node_get_start_line(block));
    Node *node;
    switch (cmark_node_get_type(block)) {
    case CMARK_NODE_PARAGRAPH:
        node = read_text(reader, block, PARAGRAPH, nullptr);
        node->paragraph.is_tight = tight;
        return *node->message->text ? node : nullptr;
    case CMARK_NODE_HEADING:
        node = read_text(reader, block, HEADING, "heading");
        node->heading.level = cmark_node_get_heading_level(block);
        return node;
    case CMARK_NODE_CODE_BLOCK:
        return read_listing(block, start->place);
    case CMARK_NODE_THEMATIC_BREAK:
        node = start->own ? start->own : tree_at(RULE, start->place);
        if (node->kind == CHUNK)
            return read_chunk(reader, node);
        return node->kind == PHRASE ? nullptr : node;
    case CMARK_NODE_BLOCK_QUOTE:
        return read_container(reader, block, tree_at(QUOTE, start->place), false);
    case CMARK_NODE_LIST:
        return read_list(reader, block, start->place);
    case CMARK_NODE_ITEM:
        return read_container(reader, block, tree_at(ITEM, start->place), tight);
    case CMARK_NODE_FOOTNOTE_DEFINITION:
        node = tree_at(NOTE, start->place);
        node->note.name = pattern_first("\\[\\^(.*?)\\]:", start->text)->group[1];
        return read_container(reader, block, node, false);
    case CMARK_NODE_HTML_BLOCK: /* its guard keeps this from happening */
        fault(start->place, "this would be read as HTML; write \\< for its <");
        return nullptr;
    default: /* the one extension has no constant */
        return read_table(reader, block);
    }
}

static void read_blocks(Reader *reader, cmark_node *container, Node *parent, bool tight)
{
    for (cmark_node *block = cmark_node_first_child(container); block;
         block = cmark_node_next(block)) {
        Node *node = read_block(reader, block, tight);
        if (node)
            tree_add(parent, node);
    }
}

void structure_read(Document *document, Feed *feed)
{
    document->root = blocks_make("lesson", (Place){document->web->file, 1});
    read_blocks(&(Reader){document, feed, .next_item = 1}, feed->root, document->root, false);
    divisions_nest(document->root);
    byline_read(document);
    GPtrArray *tables = tree_find(document->root, TABLE);
    EACH(Node, table, tables)
        heads_group(table);
    GPtrArray *nodes = tree_all(document->root);
    EACH(Node, node, nodes)
        if (node->message)
            g_ptr_array_add(document->phrases, node);
    /* The last rule stays, as the parser still stands in it. */
    while (cmark_node_first_child(feed->root) != cmark_node_last_child(feed->root))
        cmark_node_free(cmark_node_first_child(feed->root));
}
