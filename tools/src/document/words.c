#include "document/words.h"
#include "base/file.h"
#include "document/divisions.h"

GHashTable *words_read(const char *language)
{
    GHashTable *words = keep_map();
    Place place = {text_format("style/words/%s.txt", language), 1};
    const char *text = file_exists(place.file) ? file_read(place.file, NULL) : "";
    for (const char **line = text_split(text, "\n"); *line; line++, place.line++) {
        const Match *field = pattern_first(FIELD_LINE, *line);
        if (!field)
            continue;
        Node *word = tree_message(PHRASE, place, field->group[2], PLAIN,
                                  text_format("the page's own words: %s", field->group[1]));
        word->name = field->group[1];
        g_hash_table_insert(words, (char *)word->name, word);
    }
    return words;
}

static int by_line(const void *a, const void *b)
{
    return (*(Node *const *)a)->place.line - (*(Node *const *)b)->place.line;
}

GPtrArray *words_in_order(GHashTable *words)
{
    GPtrArray *list = keep_list();
    GHashTableIter each;
    g_hash_table_iter_init(&each, words);
    for (void *word; g_hash_table_iter_next(&each, NULL, &word);)
        g_ptr_array_add(list, word);
    g_ptr_array_sort(list, by_line);
    return list;
}
