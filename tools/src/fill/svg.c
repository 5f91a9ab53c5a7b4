/* A browser draws more of SVG than Typst does. So an image is brought down to what both draw, and
 * one that cannot be is refused. */
#include "fill/fill.h"

static const struct {
    const char *pattern, *why;
} refusals[] = {
    {"<(?:\\w+:)?foreignObject\\b",
     "has labels in HTML, which a PDF cannot show. In Mermaid set htmlLabels to false, and in "
     "draw.io turn off Formatted Text and Word Wrap; or save it as PNG"},
    {"<(?:\\w+:)?flowRoot\\b",
     "has flowed text, which only Inkscape shows; there, choose Text, Convert to Text"},
    {"@font-face|@import", "brings a font of its own, which the PDF cannot use; convert its text "
                           "to paths, or save it as PNG"},
    {"<(?:image|use)\\b[^>]*\\bhref\\s*=\\s*[\"'](?!data:|#)",
     "links to another file; embed that when you save it"},
    {"\\bvar\\(--|\\blight-dark\\(", "takes a colour from a CSS variable, which a PDF cannot; give "
                                     "it plain colours, or save it as PNG"},
};

/* draw.io writes each label twice, as HTML and as a stand-in, and shortens a stand-in that is long.
 */
static const char *without_html_labels(const char *svg)
{
    if (pattern_test("</foreignObject>\\s*<text\\b[^>]*>[^<]*\\.\\.\\.\\s*</text>", svg))
        return svg;
    svg = pattern_replace("<switch>\\s*<g requiredFeatures=[^>]*/>\\s*<a\\b.*?</switch>", svg, "");
    return pattern_replace(
        "<foreignObject\\b(?:(?!</foreignObject>).)*+</foreignObject>(?=\\s*<(?:text|image)\\b)",
        svg, "");
}

/* The page shows an image on white, as the PDF does. A variable that is never set has its fallback.
 */
static const char *in_light_colours(const char *svg)
{
    svg = pattern_replace("prefers-color-scheme\\s*:\\s*dark", svg, "max-width: 0");
    svg = pattern_replace(
        "light-dark\\(\\s*((?:[^(),]|(\\((?:[^()]|(?2))*\\)))+),(?:[^()]|(?2))*\\)", svg, "$1");
    if (pattern_test("[\\s;{\"']--(?!ge-)[\\w-]+\\s*:", svg))
        return svg;
    return pattern_replace("var\\(--[\\w-]+,\\s*((?:[^()]|\\([^()]*\\))+)\\)", svg, "$1");
}

const char *svg_prepare(const Node *image, const char *text)
{
    const char *svg = in_light_colours(without_html_labels(text));
    for (size_t i = 0; i < G_N_ELEMENTS(refusals); i++)
        if (pattern_test(refusals[i].pattern, svg)) {
            fault(image->place, "%s %s", image->image.file, refusals[i].why);
            break;
        }
    return svg;
}
