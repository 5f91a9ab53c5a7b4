/* Gives each figure its drawing, from gnuplot or from the program, and its script. */
#include "base/file.h"
#include "document/passes.h"
#include "language/locale.h"
#include <stdio.h>
#include <string.h>

enum { MAX_PANELS = 32 };

static const Chunk *script_of(const Web *web, const Node *figure, const char *ending)
{
    const char *name = text_format("%s.%s", figure->data, ending);
    EACH(Chunk, root, web->roots)
        if (text_is(root->name, name))
            return root;
    return NULL;
}

/* A text that the script made itself. NULL for one that nothing would check. */
static Node *own_text(const Document *document, Place script, const char *text)
{
    if (pattern_test("\\{\\{.*?\\}\\}(*SKIP)(*FAIL)|\\p{L}\\p{L}|\\p{N}|&", text))
        return NULL;
    const Match *tic = pattern_first("^\\{\\{=(-?[0-9]{1,18}(?:\\.([0-9]{1,6}))?)\\}\\}$", text);
    if (tic)
        text = text_format("{{=%s}}", locale_digits(document->language, tic->group[1],
                                                    (int)strlen(tic->group[2]), false));
    Node *phrase = tree_message(PHRASE, script, text, PLAIN, NULL);
    phrase->message->language = document->language;
    inlines_read_plain(phrase);
    values_fill(document, phrase);
    return phrase;
}

/* Labels enter a drawing only here, after gnuplot has run, so no script ever reads them. */
static void add_drawn_text(const Document *document, const Node *figure, Node *drawing,
                           const char *text)
{
    const Match *label = pattern_first("^\\{\\{label ([\\w-]+)\\}\\}$", text);
    const Node *found = label ? tree_child(figure, FIELD, label->group[1])
                              : own_text(document, drawing->source, text);
    if (found)
        tree_add(drawing, tree_node(PHRASE, found))->children = found->children;
    else if (label)
        fault(figure->place, "the drawing asks for a label; add a line `%s: Text`",
              label->group[1]);
    else if (!drawing->level++) /* one fault is enough: a default axis would give dozens */
        fault(drawing->place,
              "the script draws \"%s\", which no audit or translator sees; draw a value or "
              "{{label key}}, and give each curve a title or notitle",
              text);
}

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

static void add_drawing(const Document *document, Node *figure, Place script, const char *code)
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
        add_drawn_text(document, figure, drawing, text->group[0]);
        svg = text->end;
    }
    tree_add_text(drawing, SVG, svg);
    tree_add(figure, drawing);
}

static const char *tangled(const Document *document, const Chunk *script)
{
    return file_read(text_format("%s/%s", document->work, script->name), NULL);
}

static void add_link(Node *caption, const char *anchor, const char *text)
{
    tree_add_text(caption, TEXT, " ");
    tree_add_text(tree_add_link(caption, anchor, "count data"), TEXT, text);
}

/* The way from a drawing to its script and its numbers, by keyboard too. */
static void link_script(const Document *document, Node *caption, const Chunk *script)
{
    add_link(caption, text_format("script.%s", script->name), script->name);
    const char *code = pattern_replace("[^\\w.-]|$", tangled(document, script), " ");
    EACH(Table, table, document->results->tables)
        if (strstr(code, text_format(" %s.tsv ", table->name)))
            add_link(caption, text_format("data.%s", table->name),
                     text_format("%s.tsv", table->name));
}

/* A text has the form that gnuplot gives it. */
static const char *svg_of(const Shape *shape)
{
    const double *n = shape->number;
    if (text_is(shape->kind, "text"))
        return text_format("<g transform=\"translate(%g,%g)\" font-size=\"%g\" text-anchor=\"%s\" "
                           "fill=\"#%06x\"><text>",
                           n[0], n[1] + 0.3 * n[2], n[2],
                           n[3] < 0   ? "start"
                           : n[3] > 0 ? "end"
                                      : "middle",
                           shape->colour);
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
static void add_sketch(const Document *document, Node *figure, GPtrArray *shapes)
{
    const Shape *whole = shapes->pdata[0];
    Node *drawing = tree_at(DRAWING, whole->origin->place);
    drawing->text = text_format("0 0 %g %g", whole->number[2], whole->number[3]);
    drawing->data = sketch_panels(shapes);
    GString *svg = keep_buffer();
    const char *open = NULL;
    for (unsigned i = 1; i < shapes->len; i++) {
        const Shape *shape = shapes->pdata[i];
        if (text_is(shape->kind, "panel"))
            continue;
        const char *style = text_is(shape->kind, "text") ? NULL
                            : shape->number[4] > 0
                                ? text_format("fill=\"none\" stroke=\"#%06x\" stroke-width=\"%g\"",
                                              shape->colour, shape->number[4])
                                : text_format("fill=\"#%06x\"", shape->colour);
        if (!text_is(style, open))
            g_string_append_printf(svg, "%s%s", open ? "\"/>" : "",
                                   style ? text_format("<path %s d=\"", style) : "");
        g_string_append(svg, svg_of(shape));
        if ((open = style))
            continue;
        tree_add_text(drawing, SVG, svg->str);
        drawing->source = drawing->place = shape->origin->place;
        add_drawn_text(document, figure, drawing, shape->text);
        svg = g_string_append(keep_buffer(), "</text></g>");
    }
    tree_add_text(drawing, SVG, g_string_append(svg, open ? "\"/>" : "")->str);
    tree_add(figure, drawing);
}

static void fill_figure(const Document *document, Node *figure, bool drawn)
{
    const Chunk *script = script_of(document->web, figure, "gp");
    const Chunk *player = script_of(document->web, figure, "js");
    GPtrArray *shapes =
        document->results ? g_hash_table_lookup(document->results->sketches, figure->data) : NULL;
    int sources = !!script + !!shapes + !!tree_child(figure, IMAGE, NULL);
    if (sources > 1 || (!sources && (document->results || !document->web->program)))
        fault(figure->place,
              "a figure has a script or an image; give it one of a root chunk <<%s.gp>>=, "
              "FIGURE(\"%s\", …) in the program, or a line `image: file.png`",
              figure->data, figure->data);
    if (sources != 1 || !drawn || !figure->children->len)
        return;
    if (script) {
        scripts_check(script->place, tangled(document, script));
        add_drawing(document, figure, script->place, tangled(document, script));
    } else if (shapes) {
        add_sketch(document, figure, shapes);
    }
    figure->text = player ? tangled(document, player) : "";
    if (document->edition != SCREEN)
        return;
    Node *caption = figure->children->pdata[0];
    int chunk = shapes ? ((Shape *)shapes->pdata[0])->origin->chunk->number : 0;
    if (chunk)
        add_link(caption, text_format("chunk-%d", chunk), text_format("⟨%d⟩", chunk));
    if (script)
        link_script(document, caption, script);
    if (player)
        link_script(document, caption, player);
}

void figures_fill(const Document *document, bool drawn)
{
    GHashTable *shown = keep_map();
    GPtrArray *figures = tree_find(document->root, FIGURE);
    EACH(Node, figure, figures) {
        fill_figure(document, figure, drawn);
        g_hash_table_add(shown, (char *)figure->data);
    }
    EACH(Chunk, root, document->web->roots) {
        const char *name = text_split(root->name, ".")[0];
        if (!root->number && !g_str_has_suffix(root->name, ".bib") &&
            !g_hash_table_contains(shown, name))
            fault(root->place, "<<%s>> is never used; show it with ::: figure %s, or delete it",
                  root->name, name);
    }
    GHashTableIter each;
    g_hash_table_iter_init(&each, document->results ? document->results->sketches : keep_map());
    for (void *name, *shapes; g_hash_table_iter_next(&each, &name, &shapes);)
        if (!g_hash_table_contains(shown, name))
            fault(((Shape *)((GPtrArray *)shapes)->pdata[0])->origin->place,
                  "this drawing is never used; show it with ::: figure %s, or delete it",
                  (char *)name);
}
