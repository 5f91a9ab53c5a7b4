/* Takes in the SVG that gnuplot drew. */
#include "base/file.h"
#include "check/check.h"
#include "fill/figures.h"
#include "fill/fill.h"
#include "language/value.h"
#include "read/braces.h"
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
    const char *margins = layout ? strstr(layout->group[2], "margins") : nullptr;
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
    const char *svg =
        file_read(text_format("%s/%s.svg", document->work, figure->figure.name), nullptr);
    const Match *whole = pattern_first("<svg[^>]*viewBox=\"([^\"]*)\"[^>]*>(.*)</svg>", svg);
    if (!whole) {
        fault(script, "the script drew nothing; give it a plot command");
        return;
    }
    Node *drawing = tree_at(DRAWING, script);
    drawing->drawing.view_box = whole->group[1];
    drawing->drawing.panels = plot_panels(code, drawing->drawing.view_box);
    svg = trimmed(whole->group[2], figure->anchor);
    GPtrArray *texts = pattern_all("(?<=>)[^<>]*[^<>\\s][^<>]*+", svg);
    EACH(Match, text, texts) {
        tree_add_text(drawing, SVG, text_slice(svg, text->start));
        labels_add(document, figure, drawing, text->group[0]);
        svg = text->end;
    }
    tree_add_text(drawing, SVG, svg);
    tree_add(figure, drawing);
}

typedef struct {
    const Results *results;
    Place place;
    const char *script;
} Filling;

/* It has a decimal point, or gnuplot would divide it as an integer. */
static const char *as_number(const Match *value, void *context)
{
    const Filling *filling = context;
    Node *node = braces_read(tree_at(PHRASE, filling->place),
                             1 + text_newlines(filling->script, value->start), value->group[1]);
    if (node->kind != VALUE ||
        !text_is(node->value.placeholder->spec, node->value.placeholder->expression)) {
        fault(node->place,
              "a script computes with a value alone; write %s with no filter, or put it in quotes "
              "to draw it",
              value->group[0]);
        return "0";
    }
    const Cell *cell = value_cell(filling->results, node->value.placeholder, node->place);
    if (cell && !results_is_number(cell->value))
        fault(node->place,
              "%s is a text, and a script computes with numbers; put it in quotes to draw it",
              value->group[0]);
    return cell ? text_format(strchr(cell->value, '.') ? "(%s)" : "(%s.0)", cell->value) : "0";
}

/* The usual format of a logarithmic axis, 10^{%L}, would print a false number at a tic that is no
 * power of ten. So each tic gives its value and that base, as 1000^^10, and labels.c makes the
 * power. */
const char *plot_with_values(const Results *results, Place place, const char *script)
{
    const char *filled =
        pattern_rewrite("(?:" GNUPLOT_STRING "|#[^\n]*)(*SKIP)(*FAIL)|" PLACEHOLDER, script,
                        as_number, &(Filling){results, place, script});
    return pattern_replace("([\"'])\\$?([0-9]+)\\^\\{?%[LT]\\}?\\$?\\1", filled, "\"%.15g^^$2\"");
}
