#include "maths/xml.h"

static Xml *new_element(const char *name)
{
    return KEEP_COPY(Xml, text_keep(g_strdup(name)), nullptr, keep_list(), "");
}

static void start(GMarkupParseContext *, const char *name, const char **names, const char **values,
                  void *open, GError **)
{
    Xml *element = new_element(name);
    element->attributes = *names ? keep_map() : nullptr;
    for (; *names; names++, values++)
        g_hash_table_insert(element->attributes, keep(g_strdup(*names), g_free),
                            keep(g_strdup(*values), g_free));
    g_ptr_array_add(((Xml *)list_last(open))->children, element);
    g_ptr_array_add(open, element);
}

static void end(GMarkupParseContext *, const char *, void *data, GError **)
{
    GPtrArray *open = data;
    g_ptr_array_remove_index(open, open->len - 1);
}

static void text(GMarkupParseContext *, const char *text, size_t length, void *open, GError **)
{
    ((Xml *)list_last(open))->text = text_slice(text, text + length);
}

const Xml *xml_read(const char *markup)
{
    static const GMarkupParser parser = {start, end, text};
    Xml *top = new_element("");
    GPtrArray *open = keep_list();
    g_ptr_array_add(open, top);
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, open, nullptr);
    bool is_read = g_markup_parse_context_parse(context, markup, -1, nullptr) && open->len == 1;
    return is_read ? list_last(top->children) : nullptr;
}

const char *xml_attribute(const Xml *element, const char *name)
{
    const char *value =
        element->attributes ? g_hash_table_lookup(element->attributes, name) : nullptr;
    return value ? value : "";
}
