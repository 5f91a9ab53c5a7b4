#include "render/drawing.h"
#include "render/maths.h"
#include "render/typeface.h"
#include <math.h>
#include <stdio.h>
#include <string.h>

static void include(Frame *frame, double x, double y)
{
    double right = MAX(frame->left + frame->width, ceil(x));
    double bottom = MAX(frame->top + frame->height, ceil(y));
    frame->left = MIN(frame->left, floor(x));
    frame->top = MIN(frame->top, floor(y));
    frame->width = right - frame->left;
    frame->height = bottom - frame->top;
}

static double number_after(const char *svg, const char *name)
{
    const char *at = strstr(svg, name);
    return at ? g_ascii_strtod(at + strlen(name), nullptr) : 0;
}

/* `group` is the element that places the text. */
static void include_text(Frame *frame, const char *group, const char *text)
{
    double x = number_after(group, "translate("), y = number_after(group, ",");
    double angle = number_after(group, "rotate(") * G_PI / 180;
    double size = number_after(group, "font-size=\"");
    double width = typeface_width(text) * size * (strstr(group, "\"bold\"") ? 1.15 : 1);
    double start = strstr(group, "\"end\"") ? -width : 0;
    if (strstr(group, "\"middle\""))
        start = -width / 2;
    for (int corner = 0; corner < 4; corner++) {
        double along = start + corner % 2 * width, down = (corner / 2 ? 0.22 : -0.78) * size;
        include(frame, x + along * cos(angle) - down * sin(angle),
                y + along * sin(angle) + down * cos(angle));
    }
}

static Frame frame_read(const char *view)
{
    Frame frame = {};
    sscanf(view, "%lf %lf %lf %lf", &frame.left, &frame.top, &frame.width, &frame.height);
    return frame;
}

static double distance(const Panel *panel, const char *group)
{
    double x = number_after(group, "translate(") - panel->given.left;
    double y = number_after(group, ",") - panel->given.top;
    return hypot(x - CLAMP(x, 0, panel->given.width), y - CLAMP(y, 0, panel->given.height));
}

static void add_text(Layout *layout, const char *group, const Node *node, const char *text)
{
    Panel **panels = (Panel **)layout->panels->pdata;
    unsigned nearest = 0;
    for (unsigned i = 1; i < layout->panels->len; i++)
        if (distance(panels[i], group) < distance(panels[nearest], group))
            nearest = i;
    g_hash_table_insert(layout->panel_of, (Node *)node, GINT_TO_POINTER(nearest));
    Panel *panel = panels[nearest];
    include_text(&layout->frame, group, text);
    include_text(&panel->frame, group, text);
    double size = number_after(group, "font-size=\"");
    if (pattern_test("[\\p{L}\\p{N}]", text) && (!panel->least || size < panel->least))
        panel->least = size;
}

Layout drawing_layout(Writer *writer, const Node *drawing)
{
    const char *whole = drawing->drawing.view_box;
    const char *panels = drawing->drawing.panels;
    Layout layout = {frame_read(whole), keep_list(), keep_set()};
    for (const char **view = text_split(*panels ? panels : whole, ";"); *view && **view; view++)
        g_ptr_array_add(layout.panels, KEEP_COPY(Panel, frame_read(*view), frame_read(*view)));
    const char *group = "";
    EACH(Node, node, drawing->children) {
        const char *last = g_strrstr(node->text, "<g transform=\"translate(");
        if (node->kind != SVG)
            add_text(&layout, group, node, maths_plain_text(writer, node));
        else if (last)
            group = last;
    }
    return layout;
}

const char *drawing_view(Frame frame)
{
    return text_format("%g %g %g %g", frame.left, frame.top, frame.width, frame.height);
}

const char *drawing_attributes(Frame frame)
{
    return text_format("viewBox=\"%s\" font-family=\"Charis SIL, DejaVu Sans\"",
                       drawing_view(frame));
}
