#include "render/ast.h"

const char *ast_attribute(Attributes attributes, const char *name)
{
    for (; *attributes; attributes += 2)
        if (text_is(attributes[0], name) && attributes[1])
            return attributes[1];
    return "";
}

static void add_type(Writer *writer, const char *type, const char *after)
{
    writer_add(writer, "{\"t\":\"");
    writer_add(writer, type);
    writer_add(writer, after);
}

static void close_with(Writer *writer, const char *closing)
{
    GString *json = writer->out;
    if (json->str[json->len - 1] == ',')
        g_string_truncate(json, json->len - 1);
    writer_add(writer, closing);
}

void ast_open(Writer *writer, const char *type)
{
    add_type(writer, type, "\",\"c\":[");
}

void ast_close(Writer *writer)
{
    close_with(writer, "]},");
}

void ast_open_list(Writer *writer)
{
    writer_add(writer, "[");
}

void ast_close_list(Writer *writer)
{
    close_with(writer, "],");
}

void ast_string(Writer *writer, const char *text)
{
    pandoc_add_string(writer->out, text);
    writer_add(writer, ",");
}

void ast_number(Writer *writer, int number)
{
    writer_print(writer, "%d,", number);
}

void ast_constant(Writer *writer, const char *type)
{
    add_type(writer, type, "\"},");
}

void ast_text(Writer *writer, const char *text)
{
    if (!*text)
        return;
    add_type(writer, "Str", "\",\"c\":");
    ast_string(writer, text);
    close_with(writer, "},");
}

void ast_raw(Writer *writer, const char *type, const char *html)
{
    ast_open(writer, type);
    ast_string(writer, "html");
    ast_string(writer, html);
    ast_close(writer);
}

/* Pandoc keeps these apart from the other attributes. */
static bool has_own_place(const char *name)
{
    return g_strv_contains((const char *[]){"id", "class", "href", "src", "title", "alt", nullptr},
                           name);
}

void ast_attributes(Writer *writer, Attributes attributes)
{
    ast_open_list(writer);
    ast_string(writer, ast_attribute(attributes, "id"));
    ast_open_list(writer);
    for (const char **class = text_split(ast_attribute(attributes, "class"), " "); *class; class++)
        ast_string(writer, *class);
    ast_close_list(writer);
    ast_open_list(writer);
    for (; *attributes; attributes += 2) {
        if (has_own_place(attributes[0]) || !attributes[1] || !*attributes[1])
            continue;
        ast_open_list(writer);
        ast_string(writer, attributes[0]);
        ast_string(writer, attributes[1]);
        ast_close_list(writer);
    }
    ast_close_list(writer);
    ast_close_list(writer);
}

void ast_children(Writer *writer, const Node *node)
{
    ast_open_list(writer);
    writer_children(writer, node);
    ast_close_list(writer);
}
