#include "noweb/front.h"
#include <string.h>
#include <yaml.h>

constexpr int MAX_SETTINGS = 200;

static const char *const lesson_keys[] = {
    "title", "subtitle", "author",       "institute", "logo",  "abstract",
    "date",  "lang",     "bibliography", "csl",       "words", "standard",
    "data",  "macros",   "answers",      "draft",     nullptr};
static const char *const course_keys[] = {"title",  "lang",      "order",   "formats",
                                          "author", "institute", "logo",    "bibliography",
                                          "csl",    "macros",    "answers", nullptr};

/* Quarto's and pandoc's choices of look, which the style makes here. They hold no text. */
#define LOOKS                                                                                      \
    "^(?:format|output|toc.*|number[-_]sections|execute|editor|theme|fontsize|geometry|papersize|" \
    "link-citations|embed-resources|code-fold|engine|jupyter)$"

typedef struct {
    yaml_document_t yaml;
    Place top;
    const char *const *keys;
    const char *what; /* as a message calls it */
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

/* Without quotes, YAML reads these as no value or as a yes or a no, and not as text. */
static bool is_bare(const yaml_node_t *node, const char *pattern)
{
    return node->type == YAML_SCALAR_NODE && node->data.scalar.style == YAML_PLAIN_SCALAR_STYLE &&
           pattern_test(pattern, text_of(node));
}

static void add_text(Reader *reader, const char *key, const yaml_node_t *node)
{
    if (node->type != YAML_SCALAR_NODE || pattern_test(TEXT_FORBIDDEN, text_of(node))) {
        fault(place_of(reader, node), "%s takes plain text here; put it in \"quotes\"", key);
        return;
    }
    if (reader->settings->len == MAX_SETTINGS) {
        fault(place_of(reader, node), "%s has over %d settings; shorten it", reader->what,
              MAX_SETTINGS);
        fault_stop();
    }
    if (!*text_of(node) || is_bare(node, "^(?:~|null)$"))
        return;
    bool keeps_lines = text_is(key, "macros") || text_is(key, "abstract");
    const char *text = keeps_lines ? text_format("%s", node->data.scalar.value) : text_of(node);
    g_ptr_array_add(reader->settings, KEEP_COPY(Setting, key, text, place_of(reader, node)));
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
        const yaml_node_t *value = yaml_document_get_node(&reader->yaml, pair->value);
        if (text_is(key, "words"))
            add_text(reader, text_format("words.%s", inner), value);
        else if (!is_bare(value, "^(?:true|false)$"))
            add_text(reader, key, value);
        else if (!pattern_test("^(?:corresponding|equal-contributor)$", inner))
            fault(place_of(reader, value),
                  "an author has no \"%s\"; give it a text to print, or delete it", inner);
    }
}

static void add_pair(Reader *reader, const yaml_node_t *name, const yaml_node_t *value)
{
    const char *key = text_of(name);
    if (pattern_test(LOOKS, key))
        return;
    if (!g_strv_contains(reader->keys, key))
        fault(place_of(reader, name), "%s has no \"%s\"; use %s, or move it into the text",
              reader->what, key, text_keep(g_strjoinv(", ", (char **)reader->keys)));
    else if (front_all(reader->settings, key)->len)
        fault(place_of(reader, name), "%s is given twice; delete one, or make a list", key);
    else if (value->type == YAML_SEQUENCE_NODE &&
             pattern_test("^(?:author|institute|biblio|data|macros|order|formats)", key))
        for (yaml_node_item_t *item = value->data.sequence.items.start;
             item < value->data.sequence.items.top; item++)
            add_item(reader, key, yaml_document_get_node(&reader->yaml, *item));
    else
        add_item(reader, key, value);
}

/* A misspelt choice must not publish what was to be kept back. */
static void check_choice(GPtrArray *settings, const char *key, const char *one, const char *other)
{
    const Setting *setting = list_last(front_all(settings, key));
    if (setting && !front_says(settings, key, one) && !front_says(settings, key, other))
        fault(setting->place, "%s cannot be \"%s\"; write %s or %s", key, setting->text, one,
              other);
}

static GPtrArray *read_settings(const char *yaml, Place place, const char *const *keys,
                                const char *what)
{
    Reader reader = {.top = place, keys, what, keep_list()};
    yaml = pattern_replace("(?m)^(\\h*[\\w-]+:)\\x{A0}", yaml, "$1 "); /* as pasted from a page */
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_string(&parser, (const unsigned char *)yaml, strlen(yaml));
    if (yaml_parser_load(&parser, &reader.yaml)) {
        const yaml_node_t *root = yaml_document_get_root_node(&reader.yaml);
        bool is_map = root && root->type == YAML_MAPPING_NODE;
        if (!is_map)
            fault(place, "%s has no settings; write lines of the form `key: text`", what);
        for (yaml_node_pair_t *pair = is_map ? root->data.mapping.pairs.start : nullptr;
             is_map && pair < root->data.mapping.pairs.top; pair++)
            add_pair(&reader, yaml_document_get_node(&reader.yaml, pair->key),
                     yaml_document_get_node(&reader.yaml, pair->value));
        yaml_document_delete(&reader.yaml);
    } else {
        fault(place_after(place, (int)parser.problem_mark.line),
              "%s is not YAML (%s); put a text that holds a colon in \"quotes\"", what,
              parser.problem);
    }
    yaml_parser_delete(&parser);
    check_choice(reader.settings, "answers", "withheld", "shown");
    check_choice(reader.settings, "draft", "true", "false");
    return reader.settings;
}

GPtrArray *front_read(const char *yaml, Place place)
{
    return read_settings(yaml, place, lesson_keys, "the front matter");
}

GPtrArray *front_read_course(const char *yaml, Place place)
{
    bool is_empty = !pattern_test("(?m)^(?!---)\\h*[^#\\s]", yaml);
    return is_empty ? keep_list() : read_settings(yaml, place, course_keys, "the course");
}

bool front_says(GPtrArray *settings, const char *key, const char *choice)
{
    const Setting *setting = list_last(front_all(settings, key));
    return setting && !g_ascii_strcasecmp(setting->text, choice);
}

GPtrArray *front_all(GPtrArray *settings, const char *key)
{
    GPtrArray *found = keep_list();
    EACH(Setting, setting, settings)
        if (text_is(setting->key, key))
            g_ptr_array_add(found, setting);
    return found;
}
