/* The page's blocks, as pandoc's AST. */
#include "render/html.h"
#include <stdlib.h>

static void write_raw(Writer *writer, WriteNode *write, const Node *node)
{
    ast_raw(writer, "RawBlock", element_html(writer, write, node));
}

/* The read-back and the report learn each typed number's line from these comments. */
static const char *place_comment(const Writer *writer, const Node *node)
{
    return text_format("<!--%s-->", stamps_place(writer, node));
}

void blocks_write_placed(Writer *writer, const Node *parent)
{
    EACH(Node, child, parent->children) {
        ast_raw(writer, "RawBlock", place_comment(writer, child));
        writer_node(writer, child);
    }
}

static void open_div(Writer *writer, Attributes attributes)
{
    ast_open(writer, "Div");
    ast_attributes(writer, attributes);
    ast_open_list(writer);
}

static void close_div(Writer *writer)
{
    ast_close_list(writer);
    ast_close(writer);
}

/* An element that holds nothing but the node's children. */
static void write_around(Writer *writer, const char *type, const Node *node)
{
    ast_open(writer, type);
    writer_children(writer, node);
    ast_close(writer);
}

/* A paragraph has the same anchor in every language. */
static void write_paragraph(Writer *writer, const Node *paragraph)
{
    Attributes anchor = ATTRIBUTES("id", stamps_paragraph());
    const char *role = paragraph->paragraph.role;
    if (role)
        open_div(writer, ATTRIBUTES("class", role, "wrapper", "1"));
    ast_open(writer, paragraph->paragraph.is_tight ? "Plain" : "Para");
    element_open(writer, "span", anchor);
    element_close(writer, "span", anchor);
    writer_children(writer, paragraph);
    ast_close(writer);
    if (role)
        close_div(writer);
}

static void write_heading(Writer *writer, const Node *heading)
{
    ast_open(writer, "Header");
    ast_number(writer, heading->heading.level);
    ast_attributes(writer, ATTRIBUTES("id", heading->anchor));
    ast_open_list(writer);
    inlines_write_heading(writer, heading);
    ast_close_list(writer);
    ast_close(writer);
}

static void write_list(Writer *writer, const Node *list)
{
    ListStyle style = list->list.style;
    if (style == BULLETS) {
        write_around(writer, "BulletList", list);
        return;
    }
    ast_open(writer, "OrderedList");
    ast_open_list(writer);
    ast_number(writer, list->list.first);
    ast_constant(writer, style == LETTERS ? "LowerAlpha" : "Decimal");
    ast_constant(writer, style == NUMBER_DOT ? "Period" : "OneParen");
    ast_close_list(writer);
    ast_children(writer, list);
    ast_close(writer);
}

/* Inlines, where pandoc wants a list of blocks. */
static void write_plain(Writer *writer, const Node *node)
{
    ast_open_list(writer);
    write_around(writer, "Plain", node);
    ast_close_list(writer);
}

/* Pandoc gives the attributes of a wrapper to the one block inside it. */
static void write_head(Writer *writer, const Node *label)
{
    open_div(writer, ATTRIBUTES("class", "head", "wrapper", "1"));
    ast_open(writer, "Para");
    writer_children(writer, label);
    ast_text(writer, ".");
    ast_close(writer);
    close_div(writer);
}

static void open_fold(Writer *writer, const Node *node)
{
    writer_print(writer, "<details class=\"%s\">", blocks_class(node->block));
    writer_wrap(writer, "<summary>", document_word(writer->document, node->block->word),
                "</summary>");
}

/* The slide library knows a slide and its notes by their tags. */
static void write_tagged(Writer *writer, const char *start, const Node *node, const char *end)
{
    ast_raw(writer, "RawBlock", start);
    blocks_write_placed(writer, node);
    ast_raw(writer, "RawBlock", end);
}

static void write_slide_title(Writer *writer, const Node *title)
{
    Node *heading = tree_node(HEADING, title);
    heading->heading.level = 2;
    heading->children = title->children;
    write_heading(writer, heading);
}

static void write_division(Writer *writer, const Node *node)
{
    if (blocks_is(node, "slide")) {
        write_tagged(writer, "<section>", node, "</section>");
        return;
    }
    if (blocks_is(node, "speech")) {
        write_tagged(writer, "<aside class=\"notes\">", node, "</aside>");
        return;
    }
    if (node->block->head == FOLD && !node->label && !editions_is_deck(writer->document->edition)) {
        write_raw(writer, open_fold, node);
        blocks_write_placed(writer, node);
        ast_raw(writer, "RawBlock", "</details>");
        return;
    }
    open_div(writer, ATTRIBUTES("class", blocks_class(node->block), "id", node->anchor));
    if (node->label)
        write_head(writer, node->label);
    blocks_write_placed(writer, node);
    close_div(writer);
}

static void write_caption(Writer *writer, const Node *exhibit)
{
    const Node *caption = tree_child(exhibit, CAPTION);
    ast_open(writer, "Plain");
    element_raw(writer, place_comment(writer, caption));
    element_open(writer, "b", ATTRIBUTES());
    writer_children(writer, exhibit->label);
    ast_text(writer, ".");
    element_close(writer, "b", ATTRIBUTES());
    ast_text(writer, " ");
    writer_children(writer, caption);
    ast_close(writer);
}

/* Pandoc's Caption, which is empty for nullptr. */
static void write_caption_of(Writer *writer, const Node *exhibit)
{
    ast_open_list(writer);
    writer_add(writer, "null,");
    ast_open_list(writer);
    if (exhibit)
        write_caption(writer, exhibit);
    ast_close_list(writer);
    ast_close_list(writer);
}

static void write_row(Writer *writer, const Node *row, bool is_head)
{
    ast_open_list(writer);
    ast_attributes(writer, ATTRIBUTES());
    ast_open_list(writer);
    EACH(Node, cell, row->children) {
        const char *scope = cell->cell.is_key ? "row" : "";
        ast_open_list(writer);
        bool is_group = row->row.has_groups && *cell->message->text;
        ast_attributes(
            writer, ATTRIBUTES("scope", is_head ? "col" : scope, "class", is_group ? "group" : ""));
        ast_constant(writer,
                     is_group ? "AlignCenter" : "AlignDefault"); /* else that of its column */
        ast_number(writer, 1); /* rows and columns that it spans */
        ast_number(writer, 1 + cell->cell.further_columns);
        write_plain(writer, cell);
        ast_close_list(writer);
    }
    ast_close_list(writer);
    ast_close_list(writer);
}

static void write_columns(Writer *writer, const Node *head)
{
    static const char *const alignments[] = {
        [FLUSH_LEFT] = "AlignLeft", [CENTRED] = "AlignCenter", [FLUSH_RIGHT] = "AlignRight"};
    ast_open_list(writer);
    EACH(Node, cell, head->children) {
        ast_open_list(writer);
        ast_constant(writer, alignments[cell->cell.alignment]);
        if (cell->cell.share > 0)
            writer_print(writer, "{\"t\":\"ColWidth\",\"c\":%.4f},", cell->cell.share);
        else
            ast_constant(writer, "ColWidthDefault");
        ast_close_list(writer);
    }
    ast_close_list(writer);
}

/* Pandoc's TableHead, or with nullptr its empty TableFoot. */
static void write_table_end(Writer *writer, const Node *table)
{
    ast_open_list(writer);
    ast_attributes(writer, ATTRIBUTES());
    ast_open_list(writer);
    if (table && tree_child(table, ROW) != tree_head_row(table))
        write_row(writer, tree_child(table, ROW), true);
    if (table)
        write_row(writer, tree_head_row(table), true);
    ast_close_list(writer);
    ast_close_list(writer);
}

static void write_table_body(Writer *writer, const Node *table, const Node *head)
{
    ast_open_list(writer);
    ast_attributes(writer, ATTRIBUTES());
    ast_number(writer, table->table.shown ? 1 : 0); /* columns that head their rows */
    writer_add(writer, "[],");
    ast_open_list(writer);
    EACH(Node, row, table->children)
        if (row->kind == ROW && row != head && !row->row.has_groups)
            write_row(writer, row, false);
    ast_close_list(writer);
    ast_close_list(writer);
}

void blocks_write_rows(Writer *writer, const Node *table)
{
    const Node *head = tree_head_row(table);
    open_div(writer, ATTRIBUTES("class", table->table.is_large ? "scroll large" : "scroll"));
    ast_open(writer, "Table");
    ast_attributes(writer, ATTRIBUTES());
    write_caption_of(writer, nullptr);
    write_columns(writer, head);
    write_table_end(writer, table);
    ast_open_list(writer);
    write_table_body(writer, table, head);
    ast_close_list(writer);
    write_table_end(writer, nullptr);
    ast_close(writer);
    close_div(writer);
}

void blocks_write_steps(Writer *writer, const Node *algorithm)
{
    Node *list = tree_node(LIST, algorithm);
    list->list.style = NUMBER_DOT;
    list->children = tree_find(algorithm, STEP);
    list->list.first = atoi(tree_child(algorithm, STEP)->number);
    write_list(writer, list);
}

static void write_step(Writer *writer, const Node *step)
{
    const char *depth = text_format("--depth: %d", step->step.depth);
    ast_open_list(writer);
    ast_open(writer, "Plain");
    element_write(writer, "span", ATTRIBUTES("class", "step", "id", step->anchor, "style", depth),
                  step);
    ast_close(writer);
    ast_close_list(writer);
}

/* The caption stands above, and does not scroll with a table's rows. Pandoc has no such place for
 * it. */
static void write_under_caption(Writer *writer, WriteNode *write, const Node *exhibit)
{
    ast_open(writer, "Figure");
    ast_attributes(writer,
                   ATTRIBUTES("class", blocks_class(exhibit->block), "id", exhibit->anchor));
    write_caption_of(writer, nullptr);
    ast_open_list(writer);
    if (exhibit->label) {
        ast_raw(writer, "RawBlock", "<figcaption>");
        write_caption(writer, exhibit);
        ast_raw(writer, "RawBlock", "</figcaption>");
    }
    write(writer, exhibit);
    ast_close_list(writer);
    ast_close(writer);
}

static void write_figure(Writer *writer, const Node *figure)
{
    const Node *image = tree_child(figure, IMAGE);
    ast_open(writer, "Figure");
    const char *height = figure->figure.height > 0
                             ? text_format("--height: %.0fpx", figure->figure.height)
                             : nullptr;
    ast_attributes(
        writer, ATTRIBUTES("class", image ? "" : "drawing", "id", figure->anchor, "style", height));
    write_caption_of(writer, figure->label ? figure : nullptr);
    ast_open_list(writer);
    if (image) {
        ast_open(writer, "Plain");
        inlines_write_image(writer, image, tree_field(figure, "alt"));
        ast_close(writer);
    } else {
        write_raw(writer, raw_drawing, figure);
    }
    ast_close_list(writer);
    ast_close(writer);
}

void blocks_write(Writer *writer, const Node *block)
{
    switch (block->kind) {
    case DIVISION:
        write_division(writer, block);
        break;
    case PARAGRAPH:
        write_paragraph(writer, block);
        break;
    case HEADING:
        write_heading(writer, block);
        break;
    case QUOTE:
        write_around(writer, "BlockQuote", block);
        break;
    case LIST:
        write_list(writer, block);
        break;
    case ITEM:
        ast_children(writer, block);
        break;
    case RULE:
        ast_constant(writer, "HorizontalRule");
        break;
    case LISTING:
        write_raw(writer, raw_listing, block);
        break;
    case RUN:
        write_raw(writer, raw_run, block);
        break;
    case CHUNK:
        write_raw(writer, raw_chunk, block);
        break;
    case TABLE:
        if (block->label)
            write_under_caption(writer, blocks_write_rows, block);
        else
            blocks_write_rows(writer, block);
        break;
    case ALGORITHM:
        write_under_caption(writer, blocks_write_steps, block);
        break;
    case STEP:
        write_step(writer, block);
        break;
    case FIGURE:
        write_figure(writer, block);
        break;
    case ENTRIES:
        write_around(writer, "BulletList", block);
        break;
    case ENTRY:
        write_plain(writer, block);
        break;
    case CAPTION: /* an exhibit writes its own */
        write_slide_title(writer, block);
        break;
    case NOTE: /* these are written by their call, their table or their figure */
    case ROW:
    case CELL:
    case FIELD:
    case DRAWING:
    case ANY_INLINE:
        g_assert_not_reached();
    }
}
