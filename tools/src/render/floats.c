/* Decides where each table and figure may float. Typst moves a float to the top or the bottom of a
 * page, whatever section stands there. So it may rise only if a page of its section comes before
 * it, and sink only if a page of that follows. */
#include "render/typst.h"

/* Rough heights in points. */
constexpr int LINE_HEIGHT = 12;
constexpr int ROW_HEIGHT = 16;
constexpr int HEADING_HEIGHT = 45;
constexpr double BYTES_A_POINT = 6.5; /* of prose that add one to the height */
constexpr double SURELY_A_PAGE = 1.1 * PAGE_HEIGHT;

double floats_guess_height(const Node *node)
{
    if (node->kind == CHUNK || node->kind == LISTING || node->kind == RUN) {
        const char *code = tree_text(node);
        return LINE_HEIGHT * (2 + text_newlines(code, strchr(code, 0)));
    }
    if (node->kind == FIGURE)
        return PAGE_HEIGHT / 4;
    if (node->kind == ROW || node->kind == STEP)
        return ROW_HEIGHT;
    if (node->kind == HEADING || (node->kind == FORMULA && node->formula.is_displayed))
        return HEADING_HEIGHT;
    double height = (double)strlen(node->text) / BYTES_A_POINT;
    EACH(Node, child, node->children)
        height += floats_guess_height(child);
    return node->kind == PARAGRAPH ? height + LINE_HEIGHT : height;
}

/* What stands in an exercise, a theorem or a list stays there, so those count as single blocks. */
static GPtrArray *flatten(const Node *parent, GPtrArray *blocks)
{
    EACH(Node, node, parent->children)
        if (node->kind == DIVISION && !node->label)
            flatten(node, blocks);
        else
            g_ptr_array_add(blocks, node);
    return blocks;
}

static bool is_exhibit(const Node *node)
{
    return (node->kind == TABLE || node->kind == FIGURE) && node->label;
}

/* The exhibits that have a page of their section on one side. */
static GHashTable *with_page_beside(GPtrArray *blocks, bool is_before)
{
    GHashTable *exhibits = keep_set();
    double height = 0;
    for (unsigned i = 0; i < blocks->len; i++) {
        Node *node = blocks->pdata[is_before ? i : blocks->len - 1 - i];
        if (node->kind == HEADING && node->heading.level == 2)
            height = 0;
        else if (!is_exhibit(node) || height < SURELY_A_PAGE)
            height += floats_guess_height(node);
        else if (floats_guess_height(node) < 0.7 * PAGE_HEIGHT)
            g_hash_table_add(exhibits, node);
    }
    return exhibits;
}

GHashTable *floats_place(const Node *root)
{
    GPtrArray *blocks = flatten(root, keep_list());
    GHashTable *may_rise = with_page_beside(blocks, true);
    GHashTable *may_sink = with_page_beside(blocks, false);
    GHashTable *placements = keep_set();
    EACH(Node, node, blocks)
        if (g_hash_table_contains(may_rise, node))
            g_hash_table_insert(placements, node,
                                g_hash_table_contains(may_sink, node) ? "auto" : "top");
        else if (g_hash_table_contains(may_sink, node))
            g_hash_table_insert(placements, node, "bottom");
    return placements;
}
