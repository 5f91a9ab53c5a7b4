#include "read/divisions.h"
#include "noweb/source.h"
#include "read/marks.h"
#include "read/quarto.h"
#include <string.h>

constexpr int MAX_OPEN = 8;

static bool is_exhibit(const Block *block)
{
    return block->kind == TABLE || block->kind == FIGURE;
}

/* What may follow a block's name on its line, as a pattern. */
static const char *pattern_after(const Block *block)
{
    if (is_exhibit(block))
        return "^([\\w-]+)(?: +from +([\\w-]+))?$";
    if (block->kind == RUN || block->part == SLIDES || block->traits & IS_ONE_LINE)
        return "^.*$";
    return blocks_is_numbered(block) ? "^([\\w-]*)$" : "^$";
}

static const char *every_opening()
{
    GString *list = keep_buffer();
    GPtrArray *blocks = blocks_all();
    EACH(Block, block, blocks) {
        if (block->traits & IS_MADE)
            continue;
        g_string_append_printf(list, "%s%s", list->len ? ", " : "", block->name);
        if (is_exhibit(block))
            g_string_append(list, " NAME");
        else if (block->kind == RUN)
            g_string_append(list, " ARGUMENTS");
        else if (block->part == SLIDES)
            g_string_append(list, " TITLE");
    }
    return list->str;
}

static Node *refuse(Place place, const char *line)
{
    if (strchr(line, '{'))
        fault(place, "%s", quarto_advice(line));
    else
        fault(place, "this opens no block; write ::: and one of these, with a NAME of one word: %s",
              every_opening());
    return blocks_make("unknown", place);
}

Node *divisions_mark(Place place, const char *line)
{
    const Match *words = pattern_first("^:::+ *(\\S*) *(.*)", line);
    if (!*words->group[1])
        return tree_at(DIVISION, place);
    const Block *block = blocks_find(words->group[1]);
    if (!block || block->traits & IS_MADE)
        return refuse(place, line);
    const Match *rest = pattern_first(pattern_after(block), words->group[2]);
    if (!rest)
        return refuse(place, line);

    Node *mark = blocks_make(block->name, place);
    const char *name = rest->group[1];
    const char *shown = *rest->group[2] ? rest->group[2] : name;
    if (*name)
        mark->anchor = text_format("%s-%s", block->name, name);
    if (block->kind == TABLE)
        mark->table.shown = shown;
    else if (block->kind == FIGURE)
        mark->figure.name = shown;
    else if (block->kind == RUN)
        mark->run.arguments = words->group[2];
    else if (block->traits & IS_ONE_LINE)
        mark->division.arguments = words->group[2];
    else if (block->part == SLIDES && *words->group[2])
        tree_add(mark, tree_message(CAPTION, place, words->group[2], MARKDOWN, "title of a slide"));
    return mark;
}

static void check_exhibit(const Node *exhibit)
{
    if (!exhibit->children->len)
        fault(exhibit->place, "this %s has no caption; write one on the next line",
              exhibit->block->name);
    else if (exhibit->kind == TABLE && !tree_child(exhibit, FIELD))
        fault(exhibit->place, "this table has no columns; add a line `column: Head` for each");
    else if (exhibit->kind == FIGURE && !tree_field(exhibit, "alt"))
        fault(exhibit->place, "this figure has no alt text; add a line `alt: What it shows`");
    else if (exhibit->kind == ALGORITHM && !tree_child(exhibit, STEP))
        fault(exhibit->place,
              "this algorithm has no lines; write its caption, a blank line, and then those");
}

/* In a figure without an image, `width` is a label like any other. */
static void take_width(Node *figure)
{
    Node *image = tree_child(figure, IMAGE);
    Node *width = tree_field(figure, "width");
    if (!image || !width)
        return;
    image->image.width = marks_width(width->message->text, width->place);
    g_ptr_array_remove(figure->children, width);
}

static int depth_of(Exhibit *exhibit, const char *line)
{
    size_t indent = 0;
    for (; *line == ' ' || *line == '\t'; line++)
        indent += *line == '\t' ? 4 : 1;
    if (!exhibit->indents)
        exhibit->indents = keep_list();
    GPtrArray *indents = exhibit->indents;
    while (indents->len && *(size_t *)list_last(indents) >= indent)
        g_ptr_array_remove_index(indents, indents->len - 1);
    g_ptr_array_add(indents, KEEP_COPY(size_t, indent));
    return (int)indents->len - 1;
}

/* A step is plain text with formulas, so that its * and -- stay as typed. It may end in {#name}. */
static Node *read_step(Exhibit *exhibit, Place place, const char *line)
{
    const Match *name = pattern_first("\\{#([\\w-]+)\\}$", line);
    const char *text = text_one_line(name ? text_slice(line, name->start) : line);
    Node *step = tree_message(STEP, place, text, PLAIN, "line of an algorithm");
    step->message->has_maths = true;
    step->message->exemption = NEEDS_NO_MARK;
    step->step.depth = depth_of(exhibit, line);
    step->anchor = name ? text_format("line-%s", name->group[1]) : nullptr;
    return step;
}

bool divisions_starts_typed_table(Exhibit *exhibit, const char *line)
{
    Node *table = exhibit->node;
    if (table->kind != TABLE || table->children->len != 1 || exhibit->in_text ||
        !strchr(line, '|') || pattern_test(FIELD_LINE, line))
        return false;
    table->table.shown = nullptr;
    return true;
}

static void continue_text(Node *node, const char *line)
{
    if (strlen(node->message->text) > MAX_PARAGRAPH_BYTES) {
        fault(node->place, "this text is over %d bytes; shorten it, and record data with CELL",
              MAX_PARAGRAPH_BYTES);
        fault_stop();
    }
    node->message->text = text_format("%s\n%s", node->message->text, line);
}

static Node *read_field(const Node *exhibit, Place place, const char *key, const char *text)
{
    if (exhibit->kind == FIGURE && text_is(key, "image")) {
        Node *image = tree_at(IMAGE, place);
        image->image.file = text;
        return image;
    }
    Node *field = exhibit->kind == TABLE
                      ? tree_message(FIELD, place, text, MARKDOWN, "table head")
                      : tree_message(FIELD, place, text, PLAIN, "figure label or alt text");
    field->field.key = key;
    field->message->has_maths = exhibit->kind == FIGURE && !text_is(key, "alt");
    return field;
}

/* An exhibit has a caption, a blank line, and then its fields. */
bool divisions_read_exhibit(Exhibit *exhibit, Place place, const char *line)
{
    Node *node = exhibit->node;
    if (pattern_test("^:::+$", line)) {
        check_exhibit(node);
        take_width(node);
        return false;
    }
    bool continues = exhibit->in_text;
    exhibit->in_text = *line;
    if (!*line)
        return true;
    const Match *field = pattern_first(FIELD_LINE, line);
    Node *last = list_last(node->children);
    if (!last)
        tree_add(node, tree_message(CAPTION, place, line, MARKDOWN, "caption"));
    else if (node->kind == ALGORITHM && !(continues && last->kind == CAPTION))
        tree_add(node, read_step(exhibit, place, line));
    else if (field && !(continues && last->kind == CAPTION))
        tree_add(node, read_field(node, place, field->group[1], field->group[2]));
    else if (continues && last->message)
        continue_text(last, line);
    else
        fault(place, "a caption is one paragraph; after it, write lines of the form `key: text`");
    return true;
}

static void open_division(GPtrArray *open, Node *division)
{
    Node *outer = list_last(open);
    const char *home = division->block->inside;
    if (home && !blocks_is(outer, home))
        fault(division->place, "this %s has no %s; put it inside a ::: %s", division->block->name,
              home, home);
    if (open->len > MAX_OPEN) {
        fault(division->place, "blocks nest at most %d deep; close one with :::", MAX_OPEN);
        fault_stop();
    }
    tree_add(outer, division);
    if (!blocks_has(division, IS_ONE_LINE))
        g_ptr_array_add(open, division);
}

/* What stands on a slide is left out of the lesson, which cannot do without these. */
static void check_on_slide(GPtrArray *open, const Node *block)
{
    EACH(Node, outer, open) {
        if (!blocks_is(outer, "slide"))
            continue;
        if (block->kind == CHUNK)
            fault(block->place,
                  "a chunk cannot be defined on a slide; move it into the lesson, and write ::: "
                  "show chunk %s here",
                  block->chunk.code->name);
        else if (blocks_is(block, "slide") || (block->kind == HEADING && block->heading.level <= 2))
            fault(block->place,
                  "the slide of line %d is still open here; end it with a line of :::",
                  outer->place.line);
    }
}

static bool is_typed_table(const Node *node)
{
    return node->kind == TABLE && node->block && !node->table.shown;
}

/* A numbered table takes the rows of the one that was typed inside it. */
static void close_division(GPtrArray *open)
{
    Node *node = g_ptr_array_steal_index(open, open->len - 1);
    if (!is_typed_table(node))
        return;
    const Node *typed = list_last(node->children);
    if (node->children->len != 2 || typed->kind != TABLE || typed->block) {
        fault(node->place, "this block holds a caption and one table, whose second line is "
                           "|---|---|; move the rest out");
        return;
    }
    g_ptr_array_remove_index(node->children, 1);
    g_ptr_array_extend(node->children, typed->children, nullptr, nullptr);
}

void divisions_nest(Node *root)
{
    GPtrArray *blocks = root->children, *open = keep_list();
    root->children = keep_list();
    g_ptr_array_add(open, root);
    EACH(Node, block, blocks) {
        check_on_slide(open, block);
        if (block->kind != DIVISION && !is_typed_table(block))
            tree_add(list_last(open), block);
        else if (block->block)
            open_division(open, block);
        else if (open->len > 1)
            close_division(open);
        else
            fault(block->place, "this ::: closes no block; delete it");
    }
    EACH(Node, block, open)
        if (block != root && !blocks_is(block, "unknown"))
            fault(block->place,
                  "this %s is never closed; end it with a line of :::", block->block->name);
}
