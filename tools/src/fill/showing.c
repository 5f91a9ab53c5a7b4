#include "fill/showing.h"
#include "tree/parts.h"
#include <stdlib.h>

/* The items of a list such as `4, 6 to 8` that name some of `names`, as their places there. */
static GArray *chosen(const Node *show, const char *list, GPtrArray *names)
{
    GArray *places =
        keep(g_array_new(false, false, sizeof(unsigned)), (GDestroyNotify)g_array_unref);
    for (const char **item = text_split(list, ","); *item; item++) {
        const char **ends = text_split(text_one_line(*item), " to ");
        unsigned first, last;
        if (!*ends || !g_ptr_array_find_with_equal_func(names, ends[0], g_str_equal, &first) ||
            !g_ptr_array_find_with_equal_func(names, ends[!!ends[1]], g_str_equal, &last) ||
            last < first) {
            fault(show->place,
                  "there is no \"%s\" to show; choose from %s to %s, as in `A to B` or `A, B`",
                  text_one_line(*item), (char *)names->pdata[0], (char *)list_last(names));
            continue;
        }
        for (unsigned i = first; i <= last; i++)
            g_array_append_val(places, i);
    }
    return places;
}

static GPtrArray *numbers_to(unsigned count)
{
    GPtrArray *names = keep_list();
    for (unsigned i = 1; i <= MAX(count, 1); i++)
        g_ptr_array_add(names, (char *)text_format("%u", i));
    return names;
}

static GPtrArray *picked(GPtrArray *all, GArray *places)
{
    GPtrArray *some = keep_list();
    for (unsigned i = 0; i < places->len; i++)
        if (g_array_index(places, unsigned, i) < all->len)
            g_ptr_array_add(some, all->pdata[g_array_index(places, unsigned, i)]);
    return some;
}

static const Cell *cell_in(const Node *row, unsigned column)
{
    return tree_child(row->children->pdata[column], VALUE)->value.cell;
}

/* A row of the run goes by its key, and a typed one or a line by its number. */
static Node *with_rows(const Node *show, const Node *block, const char *list)
{
    GPtrArray *parts = parts_of(block);
    GPtrArray *names = numbers_to(parts->len);
    for (unsigned i = 0; block->kind == TABLE && block->table.shown && i < parts->len; i++)
        names->pdata[i] = (char *)((Cell *)cell_in(parts->pdata[i], 0)->row->pdata[0])->value;
    return parts_join(block, picked(parts, chosen(show, list, names)), true);
}

/* The heads that span columns are left out. */
static Node *with_columns(const Node *show, const Node *table, const char *list)
{
    GPtrArray *names = numbers_to(tree_head_row(table)->children->len);
    for (unsigned i = 0; table->table.shown && i < names->len; i++)
        names->pdata[i] = (char *)cell_in(list_last(table->children), i)->column;
    GArray *places = chosen(show, list, names);
    Node *copy = tree_copy(table);
    copy->children = keep_list();
    EACH(Node, child, table->children) {
        if (child->kind == ROW && child->row.has_groups)
            continue;
        Node *kept = tree_add(copy, tree_copy(child));
        if (child->kind == ROW)
            kept->children = picked(child->children, places);
    }
    return copy;
}

/* Which labels belong to a panel is known only once they have been measured. */
static Node *with_panel(const Node *show, const Node *figure, const char *list)
{
    Node *copy = tree_copy(figure);
    const char *panels = tree_child(figure, DRAWING)->drawing.panels;
    GArray *places = chosen(show, list, numbers_to(pattern_all(";", panels)->len));
    if (places->len > 1)
        fault(show->place, "a line shows one panel; write a further line for each of the others");
    copy->figure.panel = places->len ? g_array_index(places, int, 0) + 1 : 0;
    return copy;
}

static Node *with_option(const Node *show, Node *block, const char *option, const char *list)
{
    bool has_lines = block->kind == CHUNK || block->kind == ALGORITHM;
    if (text_is(option, "caption") && tree_child(block, CAPTION))
        return block;
    if (text_is(option, "part") && block->kind == CHUNK)
        return block;
    if (text_is(option, "rows") ? block->kind == TABLE : text_is(option, "lines") && has_lines)
        return with_rows(show, block, list);
    if (text_is(option, "columns") && block->kind == TABLE)
        return with_columns(show, block, list);
    if (text_is(option, "panel") && tree_child(block, DRAWING))
        return with_panel(show, block, list);
    fault(show->place,
          "this block has no %s; a table takes rows and columns, a chunk part and lines, "
          "an algorithm lines, and a drawing panel",
          option);
    return block;
}

#define OPTION "\\|\\s*(rows|columns|lines|part|panel|caption)\\b([^|]*)"

static GPtrArray *chunks_named(const Document *document, const Node *show, const char *name)
{
    GPtrArray *parts = g_hash_table_lookup(document->web->parts, name);
    if (!parts || !parts->len) {
        fault(show->place, "there is no chunk %s; the nearest is %s", name,
              fault_nearest(name, document->web->parts));
        return keep_list();
    }
    const Match *part = pattern_first("\\|\\s*part\\b([^|]*)", show->division.arguments);
    parts = part ? picked(parts, chosen(show, part->group[1], numbers_to(parts->len))) : parts;
    GPtrArray *nodes = keep_list();
    EACH(Node, node, document->chunks)
        if (g_ptr_array_find(parts, node->chunk.code, nullptr))
            g_ptr_array_add(nodes, node);
    return nodes;
}

static GPtrArray *blocks_named(const Document *document, const Node *show, const char *name)
{
    if (g_str_has_prefix(name, "chunk "))
        return chunks_named(document, show, pattern_replace("^chunk (?:<<)?|>>$", name, ""));
    GPtrArray *targets = g_hash_table_lookup(document->targets, name);
    if (targets && ((Node *)targets->pdata[0])->block)
        return targets;
    fault(show->place,
          "\"%s\" names no block to show; the nearest is %s, and a chunk is shown as `chunk NAME`",
          name, fault_nearest(name, document->targets));
    return keep_list();
}

void showing_add(const Document *document, Node *slide, const Node *show, GHashTable *present)
{
    const char *line = show->division.arguments;
    GPtrArray *options = pattern_all(OPTION, line);
    GPtrArray *blocks =
        blocks_named(document, show, text_one_line(pattern_replace(OPTION, line, "")));
    EACH(Node, whole, blocks) {
        if (!g_hash_table_contains(present, whole))
            continue;
        int faults = fault_count();
        Node *block = tree_copy(whole);
        EACH(Match, option, options)
            if (fault_count() == faults)
                block = with_option(show, block, option->group[1], option->group[2]);
        if (tree_child(block, CAPTION) && !pattern_test("\\|\\s*caption\\b", line))
            parts_drop_caption(block);
        block->place = show->place;
        tree_add(slide, block);
    }
}
