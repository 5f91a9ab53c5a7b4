/* Guesses how high a block is on a slide. The sizes are those of style/typst/slides.typ and
 * style/html/deck.css. */
#include "render/columns.h"
#include "render/maths.h"
#include "render/slides.h"
#include "tree/parts.h"
#include <math.h>

constexpr double TITLE_SIZE = 32;
constexpr double PROSE_SIZE = 26;
constexpr double SMALL_SIZE = 19.4; /* of tables, captions and footnotes */
constexpr double LARGE_TABLE_SIZE = 23;
constexpr unsigned LARGE_TABLE_ROWS = 6;
constexpr double LEADING = 1.3;
constexpr double CODE_LEADING = 1.42;
constexpr double GAP_BELOW = 15;
constexpr double ROW_PADDING = 0.31; /* in ems */
constexpr double COLUMN_GAP = 16;
constexpr double INLINE_IMAGE = 200;

static double atom_height(const Atom *atom)
{
    if (!atom)
        return 0;
    if (atom->kind == ATOM_SCRIPTS) {
        double scripts =
            0.7 * (atom_height(atom->scripts.above) + atom_height(atom->scripts.below));
        return atom_height(atom->scripts.base) + (atom->scripts.are_limits ? scripts : scripts / 5);
    }
    bool is_stack = atom->kind == ATOM_FRACTION || atom->kind == ATOM_GRID;
    double height = is_stack ? 0 : 1;
    EACH(Atom, part, atom->parts)
        height = is_stack ? height + atom_height(part) + 0.3 : MAX(height, atom_height(part));
    return atom->kind == ATOM_MARKED ? height + 0.5 : height;
}

/* A line that is broken loses about half a word. */
static double lines_of(double ems, double room)
{
    return ems <= room ? ceil(ems / room) : ceil(ems / MAX(room - 2, room / 2));
}

static double text_height(Writer *writer, const Node *text, double size, double width)
{
    double lines = lines_of(columns_text_width(writer, text), width / size);
    double height = 0;
    GPtrArray *nodes = tree_all(text);
    EACH(Node, node, nodes) {
        lines += node->kind == BREAK;
        height += node->kind == IMAGE ? INLINE_IMAGE : 0;
        double ems = node->kind == FORMULA ? atom_height(maths_atoms((Formula){writer, node})) : 0;
        if (ems > 0)
            height += size * (node->formula.is_displayed ? ems + 1.2 : MAX(0, 0.7 * ems - LEADING));
    }
    return height + lines * LEADING * size;
}

static double type_size(const Node *table)
{
    return table->table.is_large ? LARGE_TABLE_SIZE : SMALL_SIZE;
}

static double rows_height(Writer *writer, const Node *table, double width)
{
    const double *widths = columns_widths(writer, table, type_size(table), COLUMN_GAP, width);
    if (!widths) {
        fault(table->place,
              "this table is too wide for a slide; write a ::: slide in its section that "
              "shows some of its columns, as `::: show table NAME | columns a, b`");
        return 0;
    }
    double height = GAP_BELOW;
    EACH(Node, row, table->children) {
        double tallest = LEADING * type_size(table);
        for (unsigned i = 0; row->kind == ROW && !row->row.has_groups && i < row->children->len;
             i++)
            tallest = MAX(
                tallest, text_height(writer, row->children->pdata[i], type_size(table), widths[i]));
        height += row->kind == ROW ? tallest + type_size(table) * ROW_PADDING : 0;
    }
    return height;
}

bool heights_has_room_to_spare(Writer *writer, const Node *table)
{
    double width = 0;
    GPtrArray *heads = tree_head_row(table)->children;
    for (unsigned i = 0; i < heads->len; i++) {
        double widest = 0;
        EACH(Node, row, table->children)
            if (row->kind == ROW && !row->row.has_groups)
                widest = MAX(widest, columns_text_width(writer, row->children->pdata[i]));
        width += (widest + 1.3) * LARGE_TABLE_SIZE;
    }
    return parts_of(table)->len <= LARGE_TABLE_ROWS && width < SLIDE.column - 2 * PROSE_SIZE;
}

static double code_height(const Node *code, double width)
{
    double room = (width - 30) / (CODE_LETTER_WIDTH * SLIDE.code_size);
    double count = code->kind == LISTING ? 0.3 : 1.65; /* a title, or a frame */
    GPtrArray *lines = parts_of(code);
    EACH(Node, line, lines) {
        double letters = (double)g_utf8_strlen(pattern_replace("\t", tree_text(line), "    "), -1);
        count += letters <= room + 1 ? 1 : 1 + ceil((letters - room) / (room / 2));
    }
    return count * CODE_LEADING * SLIDE.code_size;
}

double heights_inner_width(const Node *block, double width)
{
    bool is_indented =
        block->kind == LIST || block->kind == QUOTE || block->kind == ALGORITHM || block->label;
    return is_indented ? width - 2 * PROSE_SIZE : width;
}

/* A block's label runs into its first paragraph, and may have a frame around it. */
static double children_height(Writer *writer, const Node *block, double width)
{
    double height = 0;
    width = heights_inner_width(block, width);
    EACH(Node, child, block->children) {
        Node *first = tree_copy(child);
        if (block->label && child == block->children->pdata[0] && child->kind == PARAGRAPH)
            tree_add(tree_add(first, tree_node(STRONG, first)), block->label);
        else if (block->label && child == block->children->pdata[0])
            height += LEADING * PROSE_SIZE + GAP_BELOW;
        height += heights_of(writer, first, width);
    }
    if (blocks_is(block, "footnote"))
        height *= SMALL_SIZE / PROSE_SIZE;
    return height + (block->label ? GAP_BELOW + 8 : 0);
}

double heights_of(Writer *writer, const Node *block, double width)
{
    const Node *caption = tree_child(block, CAPTION);
    double around = GAP_BELOW;
    if (caption && block->kind != DIVISION)
        around += 8 + text_height(writer, caption, SMALL_SIZE, width - 40);
    switch (block->kind) {
    case PARAGRAPH:
    case HEADING:
    case STEP:
        return text_height(writer, block, PROSE_SIZE, width) +
               (block->kind == STEP ? 3 : GAP_BELOW);
    case DIVISION:
    case QUOTE:
    case LIST:
    case ITEM:
        return children_height(writer, block, width);
    case ALGORITHM:
        GPtrArray *steps = parts_of(block);
        EACH(Node, step, steps)
            around += heights_of(writer, step, width - (3 + 1.5 * step->step.depth) * PROSE_SIZE);
        return around + 3 * GAP_BELOW;
    case TABLE:
        return around + rows_height(writer, block, width);
    case FIGURE:
        return around + 8 + block->figure.height;
    case CHUNK:
    case LISTING:
    case RUN:
        return around + code_height(block, width);
    case RULE:
        return 2 * GAP_BELOW;
    case NOTE:
    case ROW:
    case CELL:
    case CAPTION:
    case FIELD:
    case DRAWING:
    case ENTRIES:
    case ENTRY:
    case ANY_INLINE:
        break;
    }
    g_assert_not_reached();
}

double heights_of_title(Writer *writer, const Node *title)
{
    return title ? text_height(writer, title, TITLE_SIZE, SLIDE.column / 1.1) + 16 : 0;
}
