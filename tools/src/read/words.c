#include "read/words.h"
#include "base/file.h"
#include "read/divisions.h"

GHashTable *words_read(const char *language)
{
    GHashTable *words = keep_map();
    Place place = {text_format("style/words/%s.txt", text_split(language, "_")[0]), 1};
    const char *text = file_exists(place.file) ? file_read(place.file, nullptr) : "";
    for (const char **line = text_split(text, "\n"); *line; line++, place.line++) {
        const Match *field = pattern_first(FIELD_LINE, *line);
        if (!field)
            continue;
        Node *word = tree_message(PHRASE, place, field->group[2], PLAIN,
                                  text_format("the page's own words: %s", field->group[1]));
        word->message->word = field->group[1];
        g_hash_table_insert(words, (char *)word->message->word, word);
    }
    return words;
}

static int by_line(const void *a, const void *b)
{
    return (*(Node *const *)a)->place.line - (*(Node *const *)b)->place.line;
}

static GPtrArray *in_order(GHashTable *words)
{
    GPtrArray *list = keep_list();
    GHashTableIter each;
    g_hash_table_iter_init(&each, words);
    for (void *word; g_hash_table_iter_next(&each, nullptr, &word);)
        g_ptr_array_add(list, word);
    g_ptr_array_sort(list, by_line);
    return list;
}

static void set_text(Node *word, const char *text, Place place)
{
    word->message->text = text;
    word->source = word->place = place;
    word->message->source = word->message->place = place;
}

/* `stock` has the words of the lesson's language, and `any` the signs that serve in all. */
static void put_in_language(Node *word, const Web *web, GHashTable *stock, GHashTable *any)
{
    Message *message = word->message;
    const Setting *own = list_last(front_all(web->front, text_format("words.%s", message->word)));
    const Node *known = g_hash_table_lookup(stock, message->word);
    if (!known)
        known = g_hash_table_lookup(any, message->word);
    if (own) {
        set_text(word, own->text, own->place);
    } else if (known) {
        set_text(word, known->message->text, known->place);
    } else {
        set_text(word, message->text, (Place){web->file, 1});
        message->lack = text_format("the page needs a word in this language; in the front matter, "
                                    "under `words:`, translate `%s: %s`",
                                    message->word, message->text);
    }
}

GPtrArray *words_of_lesson(Document *document)
{
    const Web *web = document->web;
    GHashTable *stock = words_read(web->language), *any = words_read("any");
    GPtrArray *words = in_order(document->words = words_read("en"));
    EACH(Node, word, words)
        put_in_language(word, web, stock, any);
    EACH(Setting, setting, web->front)
        if (g_str_has_prefix(setting->key, "words") &&
            !g_hash_table_contains(document->words, pattern_replace("^words.", setting->key, "")))
            fault(setting->place, "the page has no such word; the nearest is %s",
                  fault_nearest(pattern_replace("^words.", setting->key, ""), document->words));
    return words;
}
