#include "noweb/front.h"
#include <string.h>
#include <yaml.h>

enum { MAX_SETTINGS = 200 };

static const char *const keys[] = {"title", "subtitle",     "author", "date",
                                   "lang",  "bibliography", "words",  NULL};

/* Quarto's and pandoc's choices of look, which the style makes here. They hold no text. */
#define LOOKS                                                                                      \
    "^(?:format|output|toc.*|number[-_]sections|execute|editor|theme|fontsize|geometry|papersize|" \
    "link-citations|embed-resources|code-fold|engine|jupyter)$"

typedef struct {
    yaml_document_t yaml;
    Place top;
    GPtrArray *settings;
} Reader;

static Place place_of(const Reader *reader, const yaml_node_t *node)
{
    return place_after(reader->top, (int)node->start_mark.line);
}

static const char *text_of(const yaml_node_t *node)
{
    return node->type == YAML_SCALAR_NODE ? text_one_line((const char *)node->data.scalar.value)
                                          : "";
}

static void add_text(Reader *reader, const char *key, const yaml_node_t *node)
{
    if (node->type != YAML_SCALAR_NODE || pattern_test(TEXT_FORBIDDEN, text_of(node)))
        fault(place_of(reader, node), "%s takes plain text here; put it in \"quotes\"", key);
    else if (reader->settings->len == MAX_SETTINGS) {
        fault(place_of(reader, node), "the front matter has over %d settings; shorten it",
              MAX_SETTINGS);
        fault_stop();
    } else if (*text_of(node))
        g_ptr_array_add(reader->settings,
                        KEEP_COPY(Setting, key, text_of(node), place_of(reader, node)));
}

/* An author may be a map, of a name, an affiliation and so on. */
static void add_item(Reader *reader, const char *key, const yaml_node_t *node)
{
    if (node->type != YAML_MAPPING_NODE || !pattern_test("^(?:author|words)$", key)) {
        add_text(reader, key, node);
        return;
    }
    for (yaml_node_pair_t *pair = node->data.mapping.pairs.start;
         pair < node->data.mapping.pairs.top; pair++) {
        const char *inner = text_of(yaml_document_get_node(&reader->yaml, pair->key));
        add_text(reader, text_is(key, "words") ? text_format("words.%s", inner) : key,
                 yaml_document_get_node(&reader->yaml, pair->value));
    }
}

static void add_pair(Reader *reader, const yaml_node_t *name, const yaml_node_t *value)
{
    const char *key = text_of(name);
    if (pattern_test(LOOKS, key))
        return;
    if (!g_strv_contains(keys, key))
        fault(place_of(reader, name),
              "the front matter has no \"%s\"; use %s, or move it into the text", key,
              text_keep(g_strjoinv(", ", (char **)keys)));
    else if (front_all(reader->settings, key)->len)
        fault(place_of(reader, name), "%s is given twice; delete one, or make a list", key);
    else if (value->type == YAML_SEQUENCE_NODE && pattern_test("^(?:author|biblio)", key))
        for (yaml_node_item_t *item = value->data.sequence.items.start;
             item < value->data.sequence.items.top; item++)
            add_item(reader, key, yaml_document_get_node(&reader->yaml, *item));
    else
        add_item(reader, key, value);
}

GPtrArray *front_read(const char *yaml, Place place)
{
    Reader reader = {.top = place, .settings = keep_list()};
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_string(&parser, (const unsigned char *)yaml, strlen(yaml));
    if (yaml_parser_load(&parser, &reader.yaml)) {
        const yaml_node_t *root = yaml_document_get_root_node(&reader.yaml);
        bool is_map = root && root->type == YAML_MAPPING_NODE;
        if (!is_map)
            fault(place, "the front matter has no settings; write lines of the form `key: text`");
        for (yaml_node_pair_t *pair = is_map ? root->data.mapping.pairs.start : NULL;
             is_map && pair < root->data.mapping.pairs.top; pair++)
            add_pair(&reader, yaml_document_get_node(&reader.yaml, pair->key),
                     yaml_document_get_node(&reader.yaml, pair->value));
        yaml_document_delete(&reader.yaml);
    } else {
        fault(place_after(place, (int)parser.problem_mark.line),
              "the front matter is not YAML (%s); put a text that holds a colon in \"quotes\"",
              parser.problem);
    }
    yaml_parser_delete(&parser);
    return reader.settings;
}

GPtrArray *front_all(GPtrArray *settings, const char *key)
{
    GPtrArray *found = keep_list();
    EACH(Setting, setting, settings)
        if (text_is(setting->key, key))
            g_ptr_array_add(found, setting);
    return found;
}
