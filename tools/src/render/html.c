#include "render/html.h"
#include "base/file.h"
#include "document/document.h"
#include "render/drawing.h"
#include "render/maths.h"

/* The read-back and the report learn each number's line from these comments and from data-at. */
static void write_place(Writer *writer, const Node *node)
{
    writer_print(writer, "<!--%s:%d-->", text_basename(node->source.file), node->source.line);
}

/* The report links to each mark by its anchor. */
static const char *marked(Writer *writer, const Node *node)
{
    Html *html = writer->state;
    return text_format("id=\"n%d\" data-at=\"%s:%d\"", ++html->marks,
                       text_basename(node->source.file), node->source.line);
}

/* A paragraph has the same anchor in every language. */
static void begin_paragraph(Writer *writer)
{
    Html *html = writer->state;
    writer_print(writer, "<span id=\"p%d\"></span>", ++html->paragraphs);
}

static const char *tag_for(const Writer *writer, const char *wanted)
{
    const Html *html = writer->state;
    bool no_link = html->links || html->in_maths;
    return html->in_svg ? "tspan" : no_link && text_is(wanted, "a") ? "span" : wanted;
}

/* The node's own text, and then its children. */
static void write_element(Writer *writer, const char *wanted, const char *attributes,
                          const Node *node)
{
    Html *html = writer->state;
    const char *tag = tag_for(writer, wanted);
    bool is_link = text_is(wanted, "a");
    writer_print(writer, "<%s%s%s>", tag, *attributes && *attributes != ' ' ? " " : "", attributes);
    if (node->kind > PHRASE && node->kind != LINK)
        writer_add(writer, text_html(node->text));
    html->links += is_link;
    writer_children(writer, node);
    html->links -= is_link;
    writer_print(writer, "</%s>", tag);
}

static const char *attribute(const char *name, const char *value)
{
    return value && *value ? text_format(" %s=\"%s\"", name, text_html(value)) : "";
}

static void write_link(Writer *writer, const char *address, const char *attributes,
                       const Node *node)
{
    const Html *html = writer->state;
    const char *to =
        html->in_svg || html->in_maths ? attribute("data-to", address + (*address == '#'))
        : html->links
            ? ""
            : attribute("href",
                        text_keep(g_uri_escape_string(address, "!#$%&'()*+,/:;=?@", FALSE)));
    write_element(writer, "a", text_format("%s%s", to, attributes), node);
}

/* A value is a link to its cell, and says what it is. */
static void write_value(Writer *writer, const Node *node)
{
    write_link(writer, text_format("#%s", evidence_cite(writer, node->cell)),
               text_format(" class=\"value\"%s%s %s", attribute("data-value", node->name),
                           attribute("data-suffix", node->suffix), marked(writer, node)),
               node);
}

static void write_claim(Writer *writer, const Node *node)
{
    const Html *html = writer->state;
    const Test *test = node->test ? &node->test->test : NULL;
    const char *basis = test ? text_format("%s%s%s", attribute("data-each", test->each),
                                           attribute("data-where", test->where),
                                           attribute("data-holds", test->holds))
                             : attribute("data-claim", node->name);
    write_element(writer, "span",
                  text_format("class=\"claim\"%s%s %s", basis,
                              node->is_reordered ? " data-reordered=\"yes\"" : "",
                              marked(writer, node)),
                  node);
    if (!html->in_svg && !html->links && !node->has_no_tick)
        writer_print(writer,
                     "<a href=\"#claim.%s\" class=\"proof\" aria-labelledby=\"word-proof\">✓</a>",
                     node->name);
}

static void write_call(Writer *writer, const Node *call)
{
    const Html *html = writer->state;
    const char *tag = tag_for(writer, "a");
    if (!html->is_copy)
        writer_print(
            writer, "<%s%s class=\"footnote-ref\"%s><sup>%s</sup></%s>", tag,
            html->links ? "" : text_format(" href=\"#%s\" role=\"doc-noteref\"", call->target->id),
            attribute("id", call->id), call->target->number, tag);
}

static void write_maths_part(Writer *writer, const Node *node)
{
    const char *tag = node->kind == VALUE || node->kind == EXEMPT ? "mn" : "mtext";
    Html *html = writer->state;
    writer_print(writer, "<%s>", tag);
    html->in_maths = true;
    writer_node(writer, node);
    html->in_maths = false;
    writer_print(writer, "</%s>", tag);
}

static void write_formula(Writer *writer, const Node *formula)
{
    writer_add(writer, formula->level ? "<span class=\"display\"><span class=\"scroll\">"
                                      : "<span class=\"inline\">");
    maths_write(writer, formula, "<mtext[^>]*>" STAND_IN "</mtext>", write_maths_part);
    writer_add(writer, "</span>");
    if (formula->label)
        writer_wrap(writer, "<span class=\"tag\">", formula->label, "</span>");
    writer_add(writer, formula->level ? "</span>" : "");
}

static void write_heading_text(Writer *writer, const Node *heading)
{
    if (heading->label)
        writer_wrap(writer, "<span class=\"number\">", heading->label, "</span> ");
    writer_children(writer, heading);
}

static void write_division(Writer *writer, const Node *node)
{
    if (text_is(node->name, "answer") || text_is(node->name, "folded") ||
        text_is(node->name, "online")) {
        writer_wrap(writer, text_format("<details class=\"%s\"><summary>", node->name),
                    tree_word(writer->document, *node->name == 'a' ? "answer" : "made_by"),
                    "</summary>\n");
        writer_wrap(writer, "", node, "</details>\n");
        return;
    }
    writer_print(writer, "<div class=\"%s%s\"%s>", text_is(node->name, "index") ? "detail " : "",
                 text_is(node->name, "proof") ? "argument" : node->name, attribute("id", node->id));
    if (node->label)
        writer_wrap(writer, "<p class=\"head\">", node->label, ".</p>");
    writer_wrap(writer, "\n", node, "</div>\n");
}

static void write_chunk(Writer *writer, const Node *node)
{
    writer_print(writer, "<div class=\"chunk\" id=\"%s\"><p class=\"head\"><span>", node->id);
    writer_wrap(writer, "<span class=\"title\">", node->label,
                node->chunk->part ? "</span>\u00A0+≡</span>" : "</span>\u00A0≡</span>");
    writer_wrap(writer, "<span class=\"links\">", node->target, "</span></p>");
    writer_wrap(writer, "<pre class=\"program\" tabindex=\"0\">", node, "</pre></div>\n");
}

static void write_caption(Writer *writer, const Node *exhibit)
{
    const Node *caption = tree_child(exhibit, CAPTION, NULL);
    write_place(writer, caption);
    writer_wrap(writer, "<figcaption><b>", exhibit->label, ".</b> ");
    writer_wrap(writer, "", caption, "</figcaption>");
}

static void write_row(Writer *writer, const Node *row, bool is_head)
{
    writer_add(writer, "<tr>");
    EACH(Node, cell, row->children)
        write_element(
            writer, is_head || cell->level ? "th" : "td",
            text_format("%s%s",
                        attribute("scope", is_head       ? "col"
                                           : cell->level ? "row"
                                                         : ""),
                        attribute("class", cell->message && cell->message->text ? cell->name : "")),
            cell);
    writer_add(writer, "</tr>\n");
}

static void write_table(Writer *writer, const Node *table)
{
    if (table->data) {
        writer_print(writer, "<figure class=\"table\" id=\"%s\">", table->id);
        write_caption(writer, table);
    }
    const Node *head = tree_child(table, ROW, NULL);
    writer_add(writer, "<div class=\"scroll\"><table><thead>");
    write_row(writer, head, true);
    writer_add(writer, "</thead><tbody>\n");
    EACH(Node, row, table->children)
        if (row->kind == ROW && row != head)
            write_row(writer, row, false);
    writer_add(writer,
               table->data ? "</tbody></table></div></figure>\n" : "</tbody></table></div>\n");
}

static void write_image(Writer *writer, const Node *image, const Node *alt)
{
    size_t length;
    const char *bytes = file_read(file_beside(image->data), &length);
    writer_print(writer, "<img%s%s%s %s src=\"data:image/%s%s;base64,%s\"/>",
                 attribute("alt", tree_text(alt)),
                 attribute("title", image->label ? tree_text(image->label) : ""),
                 attribute("data-file", image->data), marked(writer, image), image->name,
                 text_is(image->name, "svg") ? "+xml" : "",
                 text_keep(g_base64_encode((const guchar *)bytes, length)));
}

static void write_listing(Writer *writer, const Node *node)
{
    if (node->data)
        writer_print(writer, "<pre tabindex=\"0\" class=\"output\" %s><code>",
                     marked(writer, node));
    else
        writer_print(writer, "<pre tabindex=\"0\"%s><code%s>", attribute("class", node->leave),
                     attribute("class", *node->name ? text_format("language-%s", node->name) : ""));
    writer_wrap(writer, "", node, "</code></pre>\n");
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
    Layout layout = drawing_layout(drawing);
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
static void write_figure(Writer *writer, const Node *figure)
{
    const Node *drawing = tree_child(figure, DRAWING, NULL);
    if (!drawing) {
        writer_print(writer, "<figure id=\"%s\">", figure->id);
        write_image(writer, tree_child(figure, IMAGE, NULL), tree_child(figure, FIELD, "alt"));
        write_caption(writer, figure);
        writer_add(writer, "</figure>\n");
        return;
    }
    writer_print(writer, "<figure class=\"drawing\" id=\"%s\">", figure->id);
    write_drawing(writer, drawing, figure->id);
    EACH(Node, field, figure->children)
        if (field->kind == FIELD && (text_is(field->name, "alt") || *figure->text))
            write_element(writer, "p",
                          text_format("hidden=\"\" id=\"%s-%s\"", figure->id, field->name), field);
    write_caption(writer, figure);
    writer_add(writer, "</figure>\n");
}

static void write_block(Writer *writer, const Node *node)
{
    switch (node->kind) {
    case DIVISION:
        write_division(writer, node);
        break;
    case HEADING:
        writer_print(writer, "<h%d id=\"%s\">", node->level, node->id);
        write_heading_text(writer, node);
        writer_print(writer, "</h%d>\n", node->level);
        break;
    case LISTING:
        write_listing(writer, node);
        break;
    case CHUNK:
        write_chunk(writer, node);
        break;
    case TABLE:
        write_table(writer, node);
        break;
    case FIGURE:
        write_figure(writer, node);
        break;
    case ENTRIES:
        writer_add(writer, "<ul>");
        EACH(Node, entry, node->children)
            writer_wrap(writer, "<li>", entry, "</li>\n");
        writer_add(writer, "</ul>");
        break;
    default:
        g_assert_not_reached();
    }
}

static void write_node(Writer *writer, const Node *node)
{
    switch (node->kind) {
    case PHRASE:
        writer_children(writer, node);
        break;
    case TEXT:
        writer_add(writer, text_html(node->text));
        break;
    case SVG:
        writer_add(writer, node->text);
        break;
    case LINK:
        write_link(writer, node->text,
                   text_format("%s%s", attribute("class", node->name),
                               attribute("title", node->label ? tree_text(node->label) : "")),
                   node);
        break;
    case CODE:
        write_element(writer, "code", attribute("class", node->name), node);
        break;
    case KEYWORD:
    case REMARK:
        write_element(writer, node->kind == KEYWORD ? "b" : "i", "", node);
        break;
    case FORMULA:
        write_formula(writer, node);
        break;
    case VALUE:
        write_value(writer, node);
        break;
    case EXEMPT:
        write_element(writer, "data", text_format("class=\"exempt\" %s", marked(writer, node)),
                      node);
        break;
    case COUNT:
        write_element(writer, "data", "class=\"count\"", node);
        break;
    case CLAIM:
        write_claim(writer, node);
        break;
    case CALL:
        write_call(writer, node);
        break;
    case GIVEN:
    case CITATION:
        write_element(writer, "span",
                      text_format("class=\"%s\" %s", node->name ? node->name : "unchecked",
                                  marked(writer, node)),
                      node);
        break;
    case PROVED:
        writer_add(writer, "<span class=\"proved\">∎</span>");
        break;
    case IMAGE:
        write_image(writer, node, node);
        break;
    case GAP:
        write_element(writer, "mark", attribute("lang", node->name), node);
        break;
    default:
        write_block(writer, node);
    }
}

Writer *html_writer(const Document *document)
{
    static const Format format = {"html", "\n", false, write_node, write_place, begin_paragraph};
    Writer *writer = writer_new(
        document, &format,
        KEEP_COPY(Html, .cited = keep_map(), .derived = keep_list(), .heads = keep_map()));
    maths_convert(writer);
    return writer;
}

void html_notes(Writer *writer)
{
    if (!writer->document->notes->len)
        return;
    writer_add(writer, "<section class=\"footnotes\" role=\"doc-endnotes\"><hr/><ol>\n");
    EACH(Node, note, writer->document->notes) {
        writer_print(writer, "<li id=\"%s\">", note->id);
        writer_children(writer, note);
        writer_print(
            writer,
            "<a href=\"#fnref%s\" class=\"footnote-back\" role=\"doc-backlink\">↩</a></li>\n",
            note->number);
    }
    writer_add(writer, "</ol></section>\n");
}

void html_contents(Writer *writer)
{
    Html *html = writer->state;
    html->links++;
    html->is_copy = true;
    GPtrArray *headings = tree_find(writer->document->root, HEADING);
    EACH(Node, heading, headings)
        if (heading->level <= 3) {
            writer_print(writer, "<li class=\"level%d\"><a href=\"#%s\">", heading->level,
                         heading->id);
            write_heading_text(writer, heading);
            writer_add(writer, "</a></li>\n");
        }
    html->is_copy = false;
    html->links--;
}
