#include "render/drawing.h"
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
    return at ? g_ascii_strtod(at + strlen(name), NULL) : 0;
}

/* `group` is the element that places the text. */
static void include_text(Frame *frame, const char *group, const char *text)
{
    double x = number_after(group, "translate("), y = number_after(group, ",");
    double angle = number_after(group, "rotate(") * G_PI / 180;
    double size = number_after(group, "font-size=\"");
    double width = typeface_width(text) * size * (strstr(group, "\"bold\"") ? 1.15 : 1);
    double start = strstr(group, "\"middle\"") ? -width / 2 : strstr(group, "\"end\"") ? -width : 0;
    for (int corner = 0; corner < 4; corner++) {
        double along = start + corner % 2 * width, down = (corner / 2 ? 0.22 : -0.78) * size;
        include(frame, x + along * cos(angle) - down * sin(angle),
                y + along * sin(angle) + down * cos(angle));
    }
}

Frame drawing_frame(const Node *drawing)
{
    Frame frame = {0};
    sscanf(drawing->text, "%lf %lf %lf %lf", &frame.left, &frame.top, &frame.width, &frame.height);
    const char *group = "";
    EACH(Node, node, drawing->children) {
        const char *last = g_strrstr(node->text, "<g transform=\"translate(");
        if (node->kind != SVG)
            include_text(&frame, group, tree_text(node));
        else if (last)
            group = last;
    }
    return frame;
}

const char *drawing_attributes(Frame frame)
{
    return text_format("viewBox=\"%g %g %g %g\" font-family=\"Charis SIL, DejaVu Sans\"",
                       frame.left, frame.top, frame.width, frame.height);
}
