/* Takes in the SVG that gnuplot drew. */
#include "base/file.h"
#include "document/figures.h"
#include <stdio.h>
#include <string.h>

/* Away with what draws nothing, and with names that a second figure would repeat. */
static const char *trimmed(const char *svg, const char *id)
{
    if (!strstr(svg, "' transform='translate(") && !strstr(svg, "filter="))
        svg = pattern_replace("<defs>\\s*<circle id='gpDot'.*?</defs>", svg, "");
    svg =
        pattern_replace("<(title|desc|script)\\b.*?</\\1>|(?<=<g) id=\"[^\"]*\"|(?<=>)\\s+(?=<)| "
                        "font-family=\"[^\"]*\"| stroke-linecap=\"butt\" stroke-linejoin=\"miter\"",
                        svg, "");
    svg = pattern_replace("<g(?: [^>]*)?>(?:(?R)|<text></text>)*+</g>", svg, "");
    svg = pattern_replace("<g fill=[^>]*>((?:<g transform=[^>]*><text>[^<]*</text></g>)+)</g>", svg,
                          "$1");
    return pattern_replace("(?:xlink:)?(id=['\"]|url\\(#|href='#)", svg,
                           text_format("${1}%s-", id));
}

/* Each column of a multiplot is a panel. The cut comes just after a plot, since the labels of the
 * next one stand in the gap. */
static const char *plot_panels(const char *code, const char *view)
{
    const Match *layout =
        pattern_first("(?m)^[^#\n]*multiplot[^\n]*layout *\\d+ *, *([2-9])\\b([^\n;]*)", code);
    double left = 0, right = 1, gap = 0, width, height, from = 0;
    const char *margins = layout ? strstr(layout->group[2], "margins") : NULL;
    if (!layout || sscanf(view, "%*f %*f %lf %lf", &width, &height) != 2 ||
        (margins &&
         sscanf(margins, "margins %lf , %lf , %*f , %*f spacing %lf", &left, &right, &gap) != 3))
        return "";
    GString *panels = keep_buffer();
    for (int i = 1, count = *layout->group[1] - '0'; i <= count; i++) {
        double to = i == count ? 1 : left + i * (right - left + gap) / count - 0.8 * gap;
        g_string_append_printf(panels, "%.0f 0 %.0f %g;", from * width, (to - from) * width,
                               height);
        from = to;
    }
    return panels->str;
}

void plot_add(const Document *document, Node *figure, Place script, const char *code)
{
    const char *svg = file_read(text_format("%s/%s.svg", document->work, figure->data), NULL);
    const Match *whole = pattern_first("<svg[^>]*viewBox=\"([^\"]*)\"[^>]*>(.*)</svg>", svg);
    if (!whole) {
        fault(script, "the script drew nothing; give it a plot command");
        return;
    }
    Node *drawing = tree_at(DRAWING, script);
    drawing->text = whole->group[1];
    drawing->data = plot_panels(code, drawing->text);
    svg = trimmed(whole->group[2], figure->id);
    GPtrArray *texts = pattern_all("(?<=>)[^<>]*[^<>\\s][^<>]*+", svg);
    EACH(Match, text, texts) {
        tree_add_text(drawing, SVG, text_slice(svg, text->start));
        labels_add(document, figure, drawing, text->group[0]);
        svg = text->end;
    }
    tree_add_text(drawing, SVG, svg);
    tree_add(figure, drawing);
}
