#include "document/citeproc.h"
#include <string.h>

typedef struct {
    GPtrArray *open; /* a node for each element, or NULL for one that shows nothing */
    GPtrArray *citations;
    unsigned next;
    Node *references;
} Reader;

static const char *value_of(const char **names, const char **values, const char *name)
{
    for (; *names; names++, values++)
        if (text_is(*names, name))
            return text_format("%s", *values);
    return "";
}

static Node *read_inline(Node *parent, const char *name, const char **names, const char **values)
{
    const char *address = value_of(names, values, "href");
    if (text_is(name, "Str") || text_is(name, "Space") || strstr(name, "Break"))
        return tree_add_text(parent, TEXT,
                             text_is(name, "Str") ? value_of(names, values, "content") : " ");
    if (text_is(name, "Link") && pattern_test("^(?:#|https?:)", address))
        return tree_add_text(parent, LINK, address);
    if (text_is(name, "Emph") || text_is(name, "Strong") || text_is(name, "Math"))
        return tree_add(parent, tree_node(*name == 'S' ? STRONG : EMPHASIS, parent));
    return text_is(name, "citations") ? NULL : parent;
}

static void start(GMarkupParseContext *context, const char *name, const char **names,
                  const char **values, void *data, GError **error)
{
    (void)error;
    Reader *reader = data;
    Node *node = list_last(reader->open);
    const GSList *outer = g_markup_parse_context_get_element_stack(context)->next;
    const char *id = value_of(names, values, "id");
    if (outer && text_is(name, "Para") && text_is(outer->data, "blocks") &&
        reader->next < reader->citations->len) {
        node = reader->citations->pdata[reader->next++];
    } else if (text_is(name, "Div") && g_str_has_prefix(id, "ref-")) {
        Node *work = tree_add(reader->references, tree_node(DIVISION, reader->references));
        work->name = "work";
        work->id = id;
        node = tree_add(work, tree_node(PARAGRAPH, work));
    } else if (node) {
        node = read_inline(node, name, names, values);
    }
    g_ptr_array_add(reader->open, node);
}

static void end(GMarkupParseContext *context, const char *name, void *data, GError **error)
{
    (void)context, (void)name, (void)error;
    GPtrArray *open = ((Reader *)data)->open;
    g_ptr_array_set_size(open, (int)open->len - 1);
}

static void text(GMarkupParseContext *context, const char *text, size_t length, void *data,
                 GError **error)
{
    (void)error;
    Node *parent = list_last(((Reader *)data)->open);
    if (parent && parent->kind != TEXT &&
        !text_is(g_markup_parse_context_get_element(context), "Div"))
        tree_add_text(parent, TEXT,
                      pattern_replace("\\s*\n\\s*", text_slice(text, text + length), " "));
}

void citeproc_read(const char *xml, GPtrArray *citations, Node *references)
{
    static const GMarkupParser parser = {start, end, text};
    Reader reader = {keep_list(), citations, 0, references};
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, &reader, NULL);
    if (!g_markup_parse_context_parse(context, xml, -1, NULL) || reader.next < citations->len)
        fault(references->place, "the bibliography gives text that cannot be set; look for a "
                                 "control character in it");
}
