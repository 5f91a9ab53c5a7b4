/* An inline element, written as HTML or as what pandoc's AST has for it. */
#include "render/html.h"

/* Pandoc writes each of these tags for the type beside it. Any other tag reaches it as raw HTML. */
static const struct {
    const char *tag, *type;
    bool has_attributes, has_target;
} types[] = {
    {"span", "Span", true}, {"a", "Link", true, true}, {"img", "Image", true, true}, {"em", "Emph"},
    {"strong", "Strong"},   {"sup", "Superscript"},    {"sub", "Subscript"},
};

/* Its row in that table, or -1 if it is to be HTML. */
static int type_of(const Writer *writer, const char *tag)
{
    const Html *html = writer->state;
    for (int i = 0; html->in_ast && i < (int)G_N_ELEMENTS(types); i++)
        if (text_is(types[i].tag, tag))
            return i;
    return -1;
}

void element_raw(Writer *writer, const char *markup)
{
    const Html *html = writer->state;
    if (html->in_ast)
        ast_raw(writer, "RawInline", markup);
    else
        writer_add(writer, markup);
}

void element_text(Writer *writer, const char *text)
{
    const Html *html = writer->state;
    if (html->in_ast)
        ast_text(writer, text);
    else
        writer_add(writer, text_html(text));
}

static const char *start_tag(const char *tag, Attributes attributes)
{
    GString *out = g_string_append(g_string_append_c(keep_buffer(), '<'), tag);
    for (; *attributes; attributes += 2)
        if (attributes[1] && *attributes[1])
            g_string_append_printf(out, " %s=\"%s\"", attributes[0], text_html(attributes[1]));
    return g_string_append(out, text_is(tag, "img") ? "/>" : ">")->str;
}

void element_open(Writer *writer, const char *tag, Attributes attributes)
{
    int type = type_of(writer, tag);
    if (type < 0) {
        element_raw(writer, start_tag(tag, attributes));
        return;
    }
    ast_open(writer, types[type].type);
    if (types[type].has_attributes) {
        ast_attributes(writer, attributes);
        ast_open_list(writer);
        ast_text(writer, ast_attribute(attributes, "alt"));
    }
}

void element_close(Writer *writer, const char *tag, Attributes attributes)
{
    int type = type_of(writer, tag);
    bool is_image = text_is(tag, "img");
    if (type < 0) {
        element_raw(writer, is_image ? "" : text_format("</%s>", tag));
        return;
    }
    if (types[type].has_attributes)
        ast_close_list(writer);
    if (types[type].has_target) {
        ast_open_list(writer);
        ast_string(writer, ast_attribute(attributes, is_image ? "src" : "href"));
        ast_string(writer, ast_attribute(attributes, "title"));
        ast_close_list(writer);
    }
    ast_close(writer);
}

void element_write(Writer *writer, const char *tag, Attributes attributes, const Node *inside)
{
    const Html *html = writer->state;
    tag = html->in_svg ? "tspan" : tag;
    element_open(writer, tag, attributes);
    element_text(writer, inside->text);
    writer_children(writer, inside);
    element_close(writer, tag, attributes);
}

const char *element_html(Writer *writer, WriteNode *write, const Node *node)
{
    Html *html = writer->state;
    bool was_in_ast = html->in_ast;
    html->in_ast = false;
    const char *markup = writer_apart(writer, write, node);
    html->in_ast = was_in_ast;
    return markup;
}
