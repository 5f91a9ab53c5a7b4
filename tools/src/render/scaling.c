/* The size of a figure on a slide, where its labels are text like any other. */
#include "render/drawing.h"
#include "render/maths.h"
#include "render/slides.h"

constexpr double GREATEST_SCALE = 2.4;
constexpr double GREATEST_ENLARGEMENT = 1.4; /* of a label, beside the drawing around it */

/* Gives the figure a copy of its drawing to change. */
static Node *own_drawing(Node *figure)
{
    unsigned at = 0;
    g_ptr_array_find(figure->children, tree_child(figure, DRAWING), &at);
    return figure->children->pdata[at] = tree_copy(figure->children->pdata[at]);
}

Node *scaling_crop(Writer *writer, const Node *figure, int panel)
{
    Node *copy = tree_copy(figure);
    const Node *whole = tree_child(figure, DRAWING);
    Layout layout = whole ? drawing_layout(writer, whole) : (Layout){};
    if (!whole || (!panel && layout.panels->len > 1))
        return copy;
    int index = MAX(panel, 1) - 1;
    Node *drawing = own_drawing(copy);
    drawing->drawing.view_box = drawing_view(((Panel *)layout.panels->pdata[index])->given);
    drawing->drawing.panels = "";
    drawing->children = keep_list();
    EACH(Node, node, whole->children)
        if (node->kind == SVG ||
            GPOINTER_TO_INT(g_hash_table_lookup(layout.panel_of, node)) == index)
            tree_add(drawing, node);
    if (panel)
        copy->figure.script = nullptr;
    return copy;
}

/* The scale at which its smallest label is large enough; 0 if it has none. */
static double legible_scale(const Layout *layout)
{
    double scale = 0;
    EACH(Panel, panel, layout->panels)
        scale = MAX(scale, panel->least > 0 ? SLIDE.code_size / panel->least : 0);
    return scale;
}

static double present_scale(const Layout *layout, const Node *figure)
{
    return MIN(figure->figure.height / layout->frame.height, SLIDE.column / layout->frame.width);
}

double scaling_greatest_height(Writer *writer, const Node *figure)
{
    const Node *drawing = tree_child(figure, DRAWING);
    if (!drawing || figure->figure.script)
        return SLIDE.height;
    Frame frame = drawing_layout(writer, drawing).frame;
    return frame.height * MIN(GREATEST_SCALE, SLIDE.column / frame.width);
}

double scaling_least_height(Writer *writer, const Node *figure)
{
    const Node *drawing = tree_child(figure, DRAWING);
    if (!drawing)
        return SCALING_LEAST_HEIGHT;
    Layout layout = drawing_layout(writer, drawing);
    double wanted = MAX(layout.frame.height * legible_scale(&layout), SCALING_LEAST_HEIGHT);
    return MIN(wanted, scaling_greatest_height(writer, figure));
}

static bool is_too_small(const Layout *layout, const Node *figure)
{
    return legible_scale(layout) > GREATEST_ENLARGEMENT * present_scale(layout, figure);
}

unsigned scaling_panels_needed(Writer *writer, const Node *figure)
{
    const Node *drawing = tree_child(figure, DRAWING);
    Layout layout = drawing ? drawing_layout(writer, drawing) : (Layout){};
    return drawing && layout.panels->len > 1 && is_too_small(&layout, figure) ? layout.panels->len
                                                                              : 0;
}

static const char *at_least(const Match *size, void *least)
{
    return text_format("%sfont-size=\"%.2f\"", size->group[1],
                       MAX(g_ascii_strtod(size->group[2], nullptr), *(double *)least));
}

void scaling_enlarge_labels(Writer *writer, Node *figure)
{
    if (!tree_child(figure, DRAWING))
        return;
    Node *drawing = own_drawing(figure);
    Layout layout = drawing_layout(writer, drawing);
    if (is_too_small(&layout, figure))
        fault(figure->place,
              "this drawing's labels would be too small on a slide; make it lower, give "
              "it larger labels, or show it without its caption on a ::: slide of its own");
    /* A little more, since larger labels may widen the frame. */
    double least = 1.03 * SLIDE.code_size / present_scale(&layout, figure);
    Node **group = nullptr; /* the last that places a text */
    EACH(Node, node, drawing->children) {
        if (node->kind == SVG && strstr(node->text, "font-size="))
            group = node_at;
        if (node->kind == SVG || !group ||
            !pattern_test("[\\p{L}\\p{N}]", maths_plain_text(writer, node)))
            continue;
        *group = tree_copy(*group);
        (*group)->text =
            pattern_rewrite("^(.*)font-size=\"([0-9.]+)\"", (*group)->text, at_least, &least);
    }
}
