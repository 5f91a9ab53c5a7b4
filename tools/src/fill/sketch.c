/* Makes a drawing of the shapes that the program recorded through draw.h. */
#include "fill/figures.h"

constexpr int MAX_PANELS = 32;

static const char *anchor_of(double side)
{
    if (side < 0)
        return "start";
    return side > 0 ? "end" : "middle";
}

/* The attributes of a shape's path; nullptr for a text, which is none. */
static const char *style_of(const Shape *shape)
{
    double stroke = shape->number[4];
    if (text_is(shape->kind, "text"))
        return nullptr;
    if (stroke > 0)
        return text_format("fill=\"none\" stroke=\"#%06x\" stroke-width=\"%g\"", shape->colour,
                           stroke);
    return text_format("fill=\"#%06x\"", shape->colour);
}

/* A text has the form that gnuplot gives it. */
static const char *svg_of(const Shape *shape)
{
    const double *n = shape->number;
    if (text_is(shape->kind, "text"))
        return text_format("<g transform=\"translate(%g,%g)\" font-size=\"%g\" text-anchor=\"%s\" "
                           "fill=\"#%06x\"><text>",
                           n[0], n[1] + 0.3 * n[2], n[2], anchor_of(n[3]), shape->colour);
    if (text_is(shape->kind, "dot"))
        return text_format("M%g %ga%g %g 0 1 0 .01 0z", n[0], n[1] - n[2], n[2], n[2]);
    return text_is(shape->kind, "line")
               ? text_format("M%g %gL%g %g", n[0], n[1], n[2], n[3])
               : text_format("M%g %gh%gv%gh%gz", n[0], n[1], n[2], n[3], -n[2]);
}

/* A narrow screen shows the panels alone, so each shape must start in one. */
static const char *sketch_panels(GPtrArray *shapes)
{
    GPtrArray *panels = keep_list();
    GString *views = keep_buffer();
    EACH(Shape, shape, shapes)
        if (text_is(shape->kind, "panel")) {
            const double *n = shape->number;
            g_ptr_array_add(panels, shape);
            g_string_append_printf(views, "%g %g %g %g;", n[0], n[1], n[2], n[3]);
        }
    if (panels->len > MAX_PANELS)
        fault(((Shape *)list_last(panels))->origin->place,
              "a figure has at most %d panels; split it", MAX_PANELS);
    for (unsigned i = 1; panels->len && panels->len <= MAX_PANELS && i < shapes->len; i++) {
        const Shape *shape = shapes->pdata[i];
        bool is_shown = false;
        EACH(Shape, panel, panels) {
            double x = shape->number[0] - panel->number[0], y = shape->number[1] - panel->number[1];
            is_shown |= x >= 0 && y >= 0 && x <= panel->number[2] && y <= panel->number[3];
        }
        if (!is_shown)
            fault(shape->origin->place,
                  "this %s is in no PANEL, so a phone would not show it; widen one, or add another",
                  shape->kind);
    }
    return views->str;
}

/* Neighbours of one style make one path. */
void sketch_add(const Document *document, Node *figure, GPtrArray *shapes)
{
    const Shape *whole = shapes->pdata[0];
    Node *drawing = tree_at(DRAWING, whole->origin->place);
    drawing->drawing.view_box = text_format("0 0 %g %g", whole->number[2], whole->number[3]);
    drawing->drawing.panels = sketch_panels(shapes);
    GString *svg = keep_buffer();
    const char *open = nullptr;
    for (unsigned i = 1; i < shapes->len; i++) {
        const Shape *shape = shapes->pdata[i];
        if (text_is(shape->kind, "panel"))
            continue;
        const char *style = style_of(shape);
        if (!text_is(style, open))
            g_string_append_printf(svg, "%s%s", open ? "\"/>" : "",
                                   style ? text_format("<path %s d=\"", style) : "");
        g_string_append(svg, svg_of(shape));
        open = style;
        if (open)
            continue;
        tree_add_text(drawing, SVG, svg->str);
        drawing->source = drawing->place = shape->origin->place;
        labels_add(document, figure, drawing, shape->text);
        svg = g_string_append(keep_buffer(), "</text></g>");
    }
    tree_add_text(drawing, SVG, g_string_append(svg, open ? "\"/>" : "")->str);
    tree_add(figure, drawing);
}
