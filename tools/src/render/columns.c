#include "render/columns.h"
#include "render/maths.h"
#include "render/paper.h"
#include "render/typeface.h"

/* Bold letters, code and the signs of a formula are wider than the plain text says. */
double columns_text_width(Writer *writer, const Node *node)
{
    if (node->kind == FORMULA)
        return node->formula.is_displayed ? 0
                                          : 1.25 * typeface_width(maths_plain_text(writer, node));
    if (node->kind == CODE)
        return 0.86 * CODE_LETTER_WIDTH * (double)g_utf8_strlen(tree_text(node), -1);
    double width = typeface_width(node->text) + 0.4 * (node->kind == CLAIM);
    EACH(Node, child, node->children)
        width += columns_text_width(writer, child);
    return node->kind == STRONG ? 1.1 * width : width;
}

static double widest_word(Writer *writer, const Node *cell)
{
    double widest = 0;
    for (const char **word = text_split(maths_plain_text(writer, cell), " "); *word; word++)
        widest = MAX(widest, typeface_width(*word));
    return widest;
}

const double *columns_widths(Writer *writer, const Node *table, double size, double gap,
                             double room)
{
    unsigned count = tree_head_row(table)->children->len;
    double *least = keep(g_new0(double, count), g_free);
    double *most = keep(g_new0(double, count), g_free);
    EACH(Node, row, table->children)
        for (unsigned i = 0; row->kind == ROW && !row->row.has_groups && i < count; i++) {
            least[i] = MAX(least[i], size * widest_word(writer, row->children->pdata[i]));
            most[i] = MAX(most[i], size * columns_text_width(writer, row->children->pdata[i]) + 1);
        }
    double spare = room - count * gap;
    double wanted = 0;
    for (unsigned i = 0; i < count; i++) {
        spare -= least[i];
        wanted += MAX(most[i] - least[i], 1);
    }
    for (unsigned i = 0; i < count; i++)
        least[i] += MAX(most[i] - least[i], 1) * MIN(spare / wanted, 1);
    return spare < 0 ? nullptr : least;
}
