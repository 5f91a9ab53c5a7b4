#include "render/html.h"
#include "render/maths.h"

const char *html_class_of(Exemption exemption)
{
    switch (exemption) {
    case NOT_EXEMPT:
        return "";
    case GIVEN_BY_AUTHOR:
        return "given";
    case NEEDS_NO_MARK:
        return "unchecked";
    }
    g_assert_not_reached();
}

static void write_node(Writer *writer, const Node *node)
{
    if (tree_is_block(node))
        blocks_write(writer, node);
    else
        inlines_write(writer, node);
}

Writer *html_writer(const Document *document, Pandoc *pandoc)
{
    Html *html = KEEP_COPY(Html, .cited = keep_map(), .claims = keep_list(), .derived = keep_list(),
                           .heads = keep_map(), .images = keep_map());
    Writer *writer = writer_new(document, pandoc, write_node, html);
    maths_convert(writer);
    return writer;
}
