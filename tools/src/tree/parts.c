#include "tree/parts.h"

static bool is_code(const Node *block)
{
    return block->kind == CHUNK || block->kind == LISTING || block->kind == RUN;
}

/* Each line is a PHRASE that ends with its line break. */
static GPtrArray *lines_of(const Node *code)
{
    GPtrArray *lines = keep_list();
    Node *line = nullptr;
    EACH(Node, node, code->children) {
        bool is_text = node->kind == TEXT || node->kind == REMARK;
        GPtrArray *pieces = pattern_all("[^\n]*\n|[^\n]+", is_text ? node->text : " ");
        EACH(Match, piece, pieces) {
            if (!line)
                g_ptr_array_add(lines, line = tree_node(PHRASE, node));
            if (is_text)
                tree_add_text(line, node->kind, piece->group[0]);
            else
                tree_add(line, node);
            line = piece->end[-1] == '\n' ? nullptr : line;
        }
    }
    return lines;
}

/* What is no part stands with every copy, as a table's heads do. */
static bool is_part(const Node *block, const Node *child)
{
    if (block->kind == TABLE)
        return child->kind == ROW && !child->row.has_groups && child != tree_head_row(block);
    return child->kind != CAPTION && (block->kind == ALGORITHM || block->kind == LIST ||
                                      block->kind == DIVISION || block->kind == QUOTE);
}

GPtrArray *parts_of(const Node *block)
{
    if (is_code(block))
        return lines_of(block);
    GPtrArray *parts = keep_list();
    EACH(Node, child, block->children)
        if (is_part(block, child))
            g_ptr_array_add(parts, child);
    return parts;
}

void parts_drop_caption(Node *block)
{
    g_ptr_array_remove(block->children, tree_child(block, CAPTION));
    block->label = nullptr;
}

Node *parts_join(const Node *block, GPtrArray *parts, bool is_first)
{
    Node *copy = tree_copy(block);
    copy->children = keep_list();
    EACH(Node, child, block->children)
        if (!is_code(block) && !is_part(block, child))
            tree_add(copy, child);
    EACH(Node, part, parts)
        if (is_code(block))
            g_ptr_array_extend(copy->children, part->children, nullptr, nullptr);
        else
            tree_add(copy, part);
    unsigned skipped = 0;
    if (block->kind == LIST && parts->len &&
        g_ptr_array_find(block->children, parts->pdata[0], &skipped))
        copy->list.first += (int)skipped;
    if (!is_first) {
        parts_drop_caption(copy);
        copy->anchor = nullptr;
    }
    return copy;
}
