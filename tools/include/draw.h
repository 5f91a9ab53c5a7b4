/* How a lesson's program draws a ::: figure, while it fills its tables. See docs/writing.md. */
#include <stdio.h>

#define FIGURE(name, width, height) SHAPE_("figure", 0, 0, 0, width, height, 0, "%s", name)
#define PANEL(x, y, width, height) SHAPE_("panel", 0, x, y, width, height, 0, "-")
#define BOX(x, y, width, height, colour) SHAPE_("box", colour, x, y, width, height, 0, "-")
#define FRAME(x, y, width, height, colour, pen) SHAPE_("frame", colour, x, y, width, height, pen, "-")
#define LINE(x, y, to_x, to_y, colour, pen) SHAPE_("line", colour, x, y, to_x, to_y, pen, "-")
#define DOT(x, y, radius, colour) SHAPE_("dot", colour, x, y, radius, 0, 0, "-")
#define TEXT(x, y, size, side, colour, ...) SHAPE_("text", colour, x, y, size, side, 0, __VA_ARGS__)

#define SHAPE_(kind, colour, a, b, c, d, e, ...)                                                \
    (printf("shape\t%s:%d\t%s\t%06x %.2f %.2f %.2f %.2f %.2f\t", __FILE__, __LINE__, kind,      \
            (unsigned)(colour), (double)(a), (double)(b), (double)(c), (double)(d), (double)(e)), \
     printf(__VA_ARGS__), (void)putchar('\n'))
