#include "render/slides.h"
#include "tree/parts.h"

constexpr double LAST_GAP = 13; /* after a slide's last block, which needs no room */
constexpr unsigned LEAST_LINES =
    3; /* that a chunk, a table or an algorithm takes to its next slide */

typedef struct {
    Writer *writer;
    const Node *whole; /* the slide that is being broken */
    GPtrArray *slides;
    double room; /* on an empty slide */
    double left; /* on the last one */
    GHashTable *anchors;
} Breaker;

static double height(const Breaker *breaker, const Node *block)
{
    return heights_of(breaker->writer, block, SLIDE.column);
}

/* A figure starts as low as it may be. One with a script has a slide to itself. */
static void size_figure(const Breaker *breaker, Node *figure, double room)
{
    figure->figure.height = 0;
    room = MAX(room - height(breaker, figure), SCALING_LEAST_HEIGHT);
    figure->figure.height =
        figure->figure.script ? room : MIN(room, scaling_least_height(breaker->writer, figure));
}

/* A block may be shown twice, so each showing is a copy, with an anchor of its own. */
static Node *prepared(Breaker *breaker, const Node *block, double room)
{
    Node *copy = block->kind == FIGURE ? scaling_crop(breaker->writer, block, block->figure.panel)
                                       : tree_copy(block);
    if (copy->kind == FIGURE)
        size_figure(breaker, copy, room);
    if (copy->kind == TABLE)
        copy->table.is_large = heights_has_room_to_spare(breaker->writer, copy);
    if (copy->kind == CHUNK)
        copy->chunk.relatives = tree_node(PHRASE, copy);
    if (copy->anchor) {
        GPtrArray *namesakes = list_at(breaker->anchors, copy->anchor);
        g_ptr_array_add(namesakes, copy);
        if (namesakes->len > 1 || copy->kind == CHUNK)
            copy->anchor = text_format("%s--%u", copy->anchor, namesakes->len);
    }
    for (unsigned i = 0; i < copy->children->len; i++) {
        const Node *child = copy->children->pdata[i];
        if (tree_is_block(child) && copy->kind != FIGURE && copy->kind != TABLE)
            copy->children->pdata[i] = prepared(breaker, child, room - 60);
    }
    return copy;
}

static GPtrArray *slice(GPtrArray *parts, unsigned start, unsigned end)
{
    GPtrArray *some = keep_list();
    for (unsigned i = start; i < end; i++)
        g_ptr_array_add(some, parts->pdata[i]);
    return some;
}

typedef struct {
    Node *start, *rest; /* both nullptr if not even its first part fits */
} Halves;

/* As much of the block as has room, and the rest. A part that is too long for any slide is split
 * too. */
static Halves split(const Breaker *breaker, const Node *block, double room, double width)
{
    GPtrArray *parts = parts_of(block);
    unsigned fit = 0;
    while (fit + 1 < parts->len &&
           heights_of(breaker->writer, parts_join(block, slice(parts, 0, fit + 1), true), width) <=
               room)
        fit++;
    bool has_lines = block->kind != DIVISION && block->kind != LIST;
    if (has_lines && fit > LEAST_LINES && parts->len - fit < LEAST_LINES)
        fit = parts->len - LEAST_LINES;
    GPtrArray *start = slice(parts, 0, fit);
    GPtrArray *rest = slice(parts, fit, parts->len);
    const Node *next = block->kind == DIVISION && rest->len ? rest->pdata[0] : nullptr;
    if (next && (!fit || height(breaker, next) > breaker->room - 60)) {
        double used =
            heights_of(breaker->writer, parts_join(block, start, true), width) + (fit ? 0 : 32);
        Halves inner = split(breaker, next, room - used, heights_inner_width(block, width));
        if (inner.start) {
            g_ptr_array_add(start, inner.start);
            rest->pdata[0] = inner.rest;
        }
    }
    if (!start->len)
        return (Halves){};
    return (Halves){parts_join(block, start, true), parts_join(block, rest, false)};
}

/* Its figures share what is left of it. */
static void finish_slide(Breaker *breaker)
{
    GPtrArray *figures = tree_find(list_last(breaker->slides), FIGURE);
    EACH(Node, figure, figures) {
        double grown = figure->figure.height + MAX(breaker->left, 0) / figures->len;
        figure->figure.height = MIN(grown, scaling_greatest_height(breaker->writer, figure));
        scaling_enlarge_labels(breaker->writer, figure);
    }
}

static void start_slide(Breaker *breaker)
{
    g_ptr_array_add(breaker->slides, parts_join(breaker->whole, keep_list(), true));
    breaker->left = breaker->room;
}

/* A block that would fit on a slide of its own is not split, unless it is a list. */
static void place(Breaker *breaker, Node *block)
{
    for (double needed; (needed = height(breaker, block)) > breaker->left + 0.01;) {
        bool is_empty = breaker->left == breaker->room;
        bool may_split = block->kind == LIST || (needed > breaker->room &&
                                                 (is_empty || breaker->left > breaker->room / 2));
        Halves halves = may_split ? split(breaker, block, breaker->left, SLIDE.column) : (Halves){};
        if (!halves.start && is_empty) {
            fault(block->place, "this is too long for a slide, and cannot be split; shorten it, or "
                                "write a ::: slide in its section that shows less");
            return;
        }
        if (halves.start) {
            breaker->left -= height(breaker, tree_add(list_last(breaker->slides), halves.start));
            block = halves.rest;
        }
        finish_slide(breaker);
        start_slide(breaker);
    }
    breaker->left -= height(breaker, tree_add(list_last(breaker->slides), block));
}

/* A drawing whose labels would be too small is shown a panel at a time. */
static void add_block(Breaker *breaker, const Node *block)
{
    Node *whole = prepared(breaker, block, breaker->room);
    unsigned panels = block->kind == FIGURE ? scaling_panels_needed(breaker->writer, whole) : 0;
    if (!panels)
        place(breaker, whole);
    for (unsigned i = 1; i <= panels; i++) {
        Node *part = tree_copy(block);
        part->figure.panel = (int)i;
        if (i > 1)
            parts_drop_caption(part);
        place(breaker, prepared(breaker, part, breaker->room));
    }
}

/* Each of the slides that it becomes has its title and its notes. */
static void break_slide(Breaker *breaker, const Node *slide)
{
    unsigned first = breaker->slides->len;
    breaker->whole = slide;
    breaker->room = SLIDE.height - SLIDE.top - SLIDE.bottom + LAST_GAP -
                    heights_of_title(breaker->writer, tree_child(slide, CAPTION));
    start_slide(breaker);
    const Node *speech = nullptr;
    GPtrArray *blocks = parts_of(slide);
    EACH(Node, block, blocks)
        if (blocks_is(block, "speech"))
            speech = block;
        else
            add_block(breaker, block);
    finish_slide(breaker);
    for (unsigned i = first; speech && i < breaker->slides->len; i++)
        tree_add(breaker->slides->pdata[i], (Node *)speech);
}

void slides_break(Writer *writer)
{
    Node *root = writer->document->root;
    Breaker breaker = {writer, .slides = keep_list(), .anchors = keep_map()};
    EACH(Node, slide, root->children)
        break_slide(&breaker, slide);
    root->children = breaker.slides;
}
