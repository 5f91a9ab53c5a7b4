/* The page's inlines. Each number and claim carries what the read-back needs to check it: its kind
 * as a class, an anchor for the report, and its line. */
#include "render/html.h"
#include "render/maths.h"

static const char *class_of_link(LinkRole role)
{
    switch (role) {
    case IN_PROSE:
        return "";
    case TO_CHUNK:
        return "use";
    case TO_DEFINITION:
        return "name";
    case CHUNK_NUMBER:
        return "count";
    case HOME_NUMBER:
        return "count home";
    case PART_NUMBER:
        return "count part";
    case TO_DATA:
        return "count data";
    }
    g_assert_not_reached();
}

/* Where HTML can have no link, the page's script follows data-to instead. */
typedef struct {
    const char *tag, *attribute, *address;
} Way;

static Way way_to(const Writer *writer, const char *address)
{
    const Html *html = writer->state;
    if (html->in_svg || html->in_maths)
        return (Way){"span", "data-to", address + (*address == '#')};
    if (html->links)
        return (Way){"span", "href", nullptr};
    return (Way){"a", "href", text_address(address)};
}

/* A note is written at its first call, and pandoc numbers it. Only pandoc's blocks call notes: our
 * own HTML holds copies, such as the contents. */
static void write_call(Writer *writer, const Node *call)
{
    const Html *html = writer->state;
    const Node *note = call->call.note;
    if (!html->in_ast || html->links)
        return;
    if (call->anchor) {
        ast_open(writer, "Note");
        blocks_write_placed(writer, note);
        ast_close(writer);
        return;
    }
    Attributes link = ATTRIBUTES("href", text_format("#%s", note->anchor), "class", "footnote-ref",
                                 "role", "doc-noteref");
    element_open(writer, "a", link);
    element_open(writer, "sup", ATTRIBUTES());
    element_text(writer, note->number);
    element_close(writer, "sup", ATTRIBUTES());
    element_close(writer, "a", link);
}

static const char *title_of(const Node *node)
{
    return tree_aside(node) ? tree_text(tree_aside(node)) : nullptr;
}

/* A call is a link too, so those in the link's text come after it. */
static void write_link(Writer *writer, const Node *link)
{
    Html *html = writer->state;
    Way way = way_to(writer, link->link.address);
    html->links++;
    element_write(writer, way.tag,
                  ATTRIBUTES(way.attribute, way.address, "class", class_of_link(link->link.role),
                             "title", title_of(link)),
                  link);
    html->links--;
    if (link->link.role != IN_PROSE)
        return;
    GPtrArray *calls = tree_find(link, CALL);
    EACH(Node, call, calls)
        write_call(writer, call);
}

/* A value is a link to its cell, and says what it is. */
static void write_value(Writer *writer, const Node *node)
{
    Way way = way_to(writer, text_format("#%s", evidence_cite(writer, node->value.cell)));
    element_write(writer, way.tag,
                  ATTRIBUTES(way.attribute, way.address, "class", "value", "data-value",
                             node->value.placeholder->spec, "data-suffix", node->value.suffix,
                             MARKED(writer, node)),
                  node);
}

static void write_claim(Writer *writer, const Node *node)
{
    const Html *html = writer->state;
    g_ptr_array_add(html->claims, (Node *)node);
    const Test test = node->claim.test ? node->claim.test->test : (Test){};
    const char *name = node->claim.test ? nullptr : node->claim.name;
    const char *is_reordered = node->claim.is_reordered ? "yes" : nullptr;
    element_write(writer, "span",
                  ATTRIBUTES("class", "claim", "data-claim", name, "data-each", test.each,
                             "data-where", test.where, "data-holds", test.holds, "data-reordered",
                             is_reordered, MARKED(writer, node)),
                  node);
    if (html->in_svg || html->links || node->claim.has_no_tick)
        return;
    Attributes tick = ATTRIBUTES("href", text_format("#claim.%s", node->claim.name), "class",
                                 "proof", "aria-labelledby", "word-proof");
    element_open(writer, "a", tick);
    element_text(writer, "✓");
    element_close(writer, "a", tick);
}

static void write_formula(Writer *writer, const Node *node)
{
    const Html *html = writer->state;
    Formula formula = {writer, node};
    if (html->in_svg) {
        writer_add(writer, "<tspan class=\"unchecked\">");
        lettering_write(formula, writer_node);
        writer_add(writer, "</tspan>");
    } else if (node->formula.is_displayed) {
        writer_add(writer, "<span class=\"display\"><span class=\"scroll\">");
        mathml_write(formula);
        writer_add(writer, "</span>");
        if (node->formula.tag)
            writer_print(writer, "<span class=\"tag\">%s</span>",
                         writer_apart(writer, writer_node, node->formula.tag));
        writer_add(writer,
                   node->formula.ends_proof ? "<span class=\"proved\">∎</span></span>" : "</span>");
    } else {
        writer_add(writer, "<span class=\"inline\">");
        mathml_write(formula);
        writer_add(writer, "</span>");
    }
}

static void write_styled(Writer *writer, const Node *node)
{
    switch (node->styled.style) {
    case SMALL_CAPITALS:
        element_write(writer, "span", ATTRIBUTES("class", "smallcaps"), node);
        break;
    case SUPERSCRIPT:
        element_write(writer, "sup", ATTRIBUTES(), node);
        break;
    case SUBSCRIPT:
        element_write(writer, "sub", ATTRIBUTES(), node);
        break;
    }
}

static void write_break(Writer *writer)
{
    const Html *html = writer->state;
    if (html->in_ast)
        ast_constant(writer, "LineBreak");
    else
        writer_add(writer, "<br/>");
}

static void write_proved(Writer *writer)
{
    Attributes attributes = ATTRIBUTES("class", "proved");
    element_open(writer, "span", attributes);
    element_text(writer, "∎");
    element_close(writer, "span", attributes);
}

void inlines_write_image(Writer *writer, const Node *image, const Node *alt)
{
    const char *width =
        image->image.width > 0 ? text_format("--share: %.3f", image->image.width) : nullptr;
    Attributes attributes = ATTRIBUTES("src", stamps_image(writer, image), "alt", tree_text(alt),
                                       "title", title_of(image), "data-file", image->image.file,
                                       "style", width, MARKED(writer, image));
    element_open(writer, "img", attributes);
    element_close(writer, "img", attributes);
}

void inlines_write_heading(Writer *writer, const Node *heading)
{
    if (heading->label) {
        element_write(writer, "span", ATTRIBUTES("class", "number"), heading->label);
        element_text(writer, " ");
    }
    writer_children(writer, heading);
}

void inlines_write(Writer *writer, const Node *node)
{
    switch (node->kind) {
    case PHRASE:
        writer_children(writer, node);
        break;
    case TEXT:
        element_text(writer, node->text);
        break;
    case SVG:
        element_raw(writer, node->text);
        break;
    case BREAK:
        write_break(writer);
        break;
    case EMPHASIS:
        element_write(writer, "em", ATTRIBUTES(), node);
        break;
    case STRONG:
        element_write(writer, "strong", ATTRIBUTES(), node);
        break;
    case STYLED:
        write_styled(writer, node);
        break;
    case LINK:
        write_link(writer, node);
        break;
    case CODE:
        element_write(writer, "code", ATTRIBUTES("class", node->code.is_made ? "program" : ""),
                      node);
        break;
    case KEYWORD:
        element_write(writer, "b", ATTRIBUTES(), node);
        break;
    case REMARK:
        element_write(writer, "i", ATTRIBUTES(), node);
        break;
    case FORMULA:
        element_raw(writer, element_html(writer, write_formula, node));
        break;
    case VALUE:
        write_value(writer, node);
        break;
    case EXEMPT:
        element_write(writer, "span", ATTRIBUTES("class", "exempt", MARKED(writer, node)), node);
        break;
    case COUNT:
        element_write(writer, "span", ATTRIBUTES("class", "count"), node);
        break;
    case CLAIM:
        write_claim(writer, node);
        break;
    case GIVEN:
        element_write(
            writer, "span",
            ATTRIBUTES("class", html_class_of(node->given.exemption), MARKED(writer, node)), node);
        break;
    case CITATION:
        element_write(writer, "span", ATTRIBUTES("class", "unchecked", MARKED(writer, node)), node);
        break;
    case IMAGE:
        inlines_write_image(writer, node, node);
        break;
    case PROVED:
        write_proved(writer);
        break;
    case CALL:
        write_call(writer, node);
        break;
    case GAP:
        element_write(writer, "mark", ATTRIBUTES("lang", node->gap.language), node);
        break;
    case TEX:       /* its formula writes it */
    case REFERENCE: /* these two have become links */
    case CHUNK_USE:
    case ANY_BLOCK:
        g_assert_not_reached();
    }
}
