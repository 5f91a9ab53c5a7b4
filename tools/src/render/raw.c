/* The blocks that pandoc has no form for, as HTML: code with its links and values, and drawings. */
#include "render/drawing.h"
#include "render/html.h"

void raw_chunk(Writer *writer, const Node *node)
{
    writer_print(writer, "<div class=\"chunk\" id=\"%s\"><p class=\"head\"><span>", node->anchor);
    writer_wrap(writer, "<span class=\"title\">", node->chunk.title, "</span>");
    writer_add(writer, node->chunk.code->part ? "\u00A0+≡</span>" : "\u00A0≡</span>");
    writer_wrap(writer, "<span class=\"links\">", node->chunk.relatives, "</span></p>");
    writer_wrap(writer, "<pre class=\"program\" tabindex=\"0\">", node, "</pre></div>");
}

void raw_listing(Writer *writer, const Node *node)
{
    const char *language = node->listing.language;
    element_open(writer, "pre",
                 ATTRIBUTES("tabindex", "0", "class", html_class_of(node->message->exemption)));
    element_write(writer, "code",
                  ATTRIBUTES("class", *language ? text_format("language-%s", language) : ""), node);
    writer_add(writer, "</pre>");
}

void raw_run(Writer *writer, const Node *node)
{
    element_open(writer, "pre",
                 ATTRIBUTES("tabindex", "0", "class", "output", MARKED(writer, node)));
    writer_wrap(writer, "<code>", node, "</code></pre>");
}

/* For a narrow screen: each panel's viewBox, and the size of its smallest label. */
static const char *panels_of(const Layout *layout)
{
    GString *panels = keep_buffer();
    EACH(Panel, panel, layout->panels)
        g_string_append_printf(panels, "%s%s,%g", panels->len ? ";" : "",
                               drawing_view(panel->frame), panel->least);
    return panels->str;
}

static void write_drawing(Writer *writer, const Node *drawing, const char *id)
{
    Html *html = writer->state;
    Layout layout = drawing_layout(writer, drawing);
    writer_print(writer,
                 "<svg %s style=\"--share: %.3f\" data-panels=\"%s\" role=\"img\" "
                 "aria-labelledby=\"%s-alt\">",
                 drawing_attributes(layout.frame), MIN(layout.frame.width / DRAWING_FULL_WIDTH, 1),
                 panels_of(&layout), id);
    html->in_svg = true;
    EACH(Node, node, drawing->children) {
        int panel = GPOINTER_TO_INT(g_hash_table_lookup(layout.panel_of, node));
        if (panel)
            writer_wrap(writer, text_format("<tspan data-panel=\"%d\">", panel), node, "</tspan>");
        else
            writer_node(writer, node);
    }
    html->in_svg = false;
    writer_add(writer, "</svg>");
}

/* A script reads the labels from hidden paragraphs. */
void raw_drawing(Writer *writer, const Node *figure)
{
    write_drawing(writer, tree_child(figure, DRAWING), figure->anchor);
    EACH(Node, field, figure->children) {
        if (field->kind != FIELD || !(text_is(field->field.key, "alt") || figure->figure.script))
            continue;
        const char *id = text_format("%s-%s", figure->anchor, field->field.key);
        writer_wrap(writer, text_format("<p hidden=\"\" id=\"%s\">", id), field, "</p>");
    }
}
