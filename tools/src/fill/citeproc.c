#include "fill/citeproc.h"
#include "read/formula.h"
#include <string.h>

typedef struct {
    GPtrArray *open; /* a node for each element, or nullptr for one that shows nothing */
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
    if (text_is(name, "Link") && pattern_test("^(?:#|https?:)", address)) {
        Node *link = tree_add(parent, tree_node(LINK, parent));
        link->link.address = address;
        return link;
    }
    static const struct {
        const char *name;
        Kind kind;
        Style style;
    } elements[] = {{"Emph", EMPHASIS},
                    {"Underline", EMPHASIS},
                    {"Strong", STRONG},
                    {"Math", FORMULA},
                    {"Code", CODE},
                    {"SmallCaps", STYLED, SMALL_CAPITALS},
                    {"Superscript", STYLED, SUPERSCRIPT},
                    {"Subscript", STYLED, SUBSCRIPT}};
    for (size_t i = 0; i < G_N_ELEMENTS(elements); i++) {
        if (!text_is(elements[i].name, name))
            continue;
        Node *node = tree_add(parent, tree_node(elements[i].kind, parent));
        if (node->kind == STYLED)
            node->styled.style = elements[i].style;
        return node;
    }
    if (!pattern_test("^(?:Cite|citations|Span|Link|Para|Plain|Div|RawInline)$", name))
        fault(parent->place,
              "the citation style gives a %s, which is not set here; choose a style that cites in "
              "the text, by author and date or by number",
              name);
    return text_is(name, "citations") ? nullptr : parent;
}

static void start(GMarkupParseContext *context, const char *name, const char **names,
                  const char **values, void *data, GError **)
{
    Reader *reader = data;
    Node *node = list_last(reader->open);
    const GSList *outer = g_markup_parse_context_get_element_stack(context)->next;
    const char *id = value_of(names, values, "id");
    if (outer && text_is(name, "Para") && text_is(outer->data, "blocks") &&
        reader->next < reader->citations->len) {
        node = reader->citations->pdata[reader->next++];
    } else if (text_is(name, "Div") && g_str_has_prefix(id, "ref-")) {
        Node *work = tree_add(reader->references, blocks_make("work", reader->references->source));
        work->anchor = id;
        node = tree_add(work, tree_node(PARAGRAPH, work));
    } else if (node) {
        node = read_inline(node, name, names, values);
    }
    g_ptr_array_add(reader->open, node);
}

static void end(GMarkupParseContext *, const char *, void *data, GError **)
{
    GPtrArray *open = ((Reader *)data)->open;
    g_ptr_array_set_size(open, (int)open->len - 1);
}

static void text(GMarkupParseContext *context, const char *text, size_t length, void *data,
                 GError **)
{
    Node *parent = list_last(((Reader *)data)->open);
    const char *element = g_markup_parse_context_get_element(context);
    if (!parent || parent->kind == TEXT || text_is(element, "Div"))
        return;
    text = pattern_replace("\\s*\n\\s*", text_slice(text, text + length), " ");
    if (parent->kind == FORMULA)
        formula_read(parent, nullptr, text);
    else if (!text_is(element, "RawInline"))
        tree_add_text(parent, TEXT, text);
    else if (!pattern_test("^\\\\(?:relax|protect|noopsort|/|-)", text))
        fault(parent->place,
              "the bibliography has %s, which is not known; write plain text there, or a formula",
              text);
}

void citeproc_read(const char *xml, GPtrArray *citations, Node *references)
{
    static const GMarkupParser parser = {start, end, text};
    Reader reader = {keep_list(), citations, 0, references};
    g_autoptr(GMarkupParseContext) context =
        g_markup_parse_context_new(&parser, 0, &reader, nullptr);
    if (!g_markup_parse_context_parse(context, xml, -1, nullptr) || reader.next < citations->len)
        fault(references->place, "the bibliography gives text that cannot be set; look for a "
                                 "control character in it");
}
