#include "render/writer.h"

Writer *writer_new(const Document *document, Pandoc *pandoc, WriteNode *node, void *state)
{
    return KEEP_COPY(Writer, document, node, state, pandoc, keep_set(), keep_buffer());
}

void writer_add(Writer *writer, const char *text)
{
    g_string_append(writer->out, text);
}

void writer_print(Writer *writer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(writer->out, format, arguments);
    va_end(arguments);
}

void writer_node(Writer *writer, const Node *node)
{
    writer->node(writer, node);
}

void writer_children(Writer *writer, const Node *node)
{
    EACH(Node, child, node->children)
        writer_node(writer, child);
}

void writer_wrap(Writer *writer, const char *before, const Node *node, const char *after)
{
    writer_add(writer, before);
    writer_children(writer, node);
    writer_add(writer, after);
}

const char *writer_apart(Writer *writer, WriteNode *write, const Node *node)
{
    GString *usual = writer->out;
    GString *apart = writer->out = keep_buffer();
    write(writer, node);
    writer->out = usual;
    return apart->str;
}
