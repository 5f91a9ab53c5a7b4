/* Strings and lists.
 *
 * Ownership is the same everywhere in the tool: whatever a function returns belongs to one
 * pool and lives until keep_release, so no caller frees anything. */
#pragma once
#include <glib.h>
#include <string.h>

void *keep(void *object, GDestroyNotify destroy);
void *keep_room(size_t size); /* not cleared */
void keep_release();
#define KEEP_COPY(type, ...) \
    ((type *)memcpy(keep_room(sizeof(type)), &(type){__VA_ARGS__}, sizeof(type)))
GPtrArray *keep_list();
GHashTable *keep_map(); /* from strings */
GHashTable *keep_set(); /* from addresses */
GString *keep_buffer();

/* The list that a map holds under a key; an empty one is made on first use. */
GPtrArray *list_at(GHashTable *map, const char *key);
void *list_last(GPtrArray *list); /* nullptr when empty */
GPtrArray *list_distinct(GPtrArray *list);

/* Visits the items of a list that does not grow meanwhile. */
#define EACH(type, item, list)                                                                 \
    for (typeof(type) **item##_at = (type **)(list)->pdata, *item;                             \
         item##_at && item##_at < (type **)(list)->pdata + (list)->len && (item = *item##_at); \
         item##_at++)

const char *text_keep(char *owned);
[[gnu::format(printf, 1, 2)]]
const char *text_format(const char *format, ...);
const char *text_slice(const char *start, const char *end);
const char **text_split(const char *text, const char *separator);
const char *text_basename(const char *path);
const char *text_html(const char *plain);
const char *
text_cell(const char *plain); /* as a field of a .tsv file, that stays text in a spreadsheet */
const char *text_address(const char *address); /* with the % escapes that an href needs */
const char *
text_unescaped(const char *address); /* without them; as it is, if they are no escapes */
const char *text_one_line(const char *text);
const char *text_checksum(const char *text); /* SHA-256 */
const char *text_base64(const char *bytes, size_t length);
int text_newlines(const char *start, const char *end);
bool text_is_blank(const char *text);
bool text_is(const char *a, const char *b); /* either may be nullptr */
