/* Strings and lists.
 *
 * Ownership is the same everywhere in the tool: whatever a function returns belongs to one
 * pool and lives until keep_release, so no caller frees anything. */
#pragma once
#include <glib.h>
#include <stdbool.h>

void *keep(void *object, GDestroyNotify destroy);
void keep_release(void);
#define KEEP_COPY(type, ...) ((type *)keep(g_memdup2(&(type){__VA_ARGS__}, sizeof(type)), g_free))
GPtrArray *keep_list(void);
GHashTable *keep_map(void); /* from strings */
GHashTable *keep_set(void); /* from addresses */
GString *keep_buffer(void);

/* The list that a map holds under a key; an empty one is made on first use. */
GPtrArray *list_at(GHashTable *map, const char *key);
void *list_last(GPtrArray *list); /* NULL when empty */
GPtrArray *list_distinct(GPtrArray *list);

/* Visits the items of a list that does not grow meanwhile. */
#define EACH(type, item, list)                                                                 \
    for (__typeof__(type) **item##_at = (type **)(list)->pdata, *item;                         \
         item##_at && item##_at < (type **)(list)->pdata + (list)->len && (item = *item##_at); \
         item##_at++)

const char *text_keep(char *owned);
const char *text_format(const char *format, ...) G_GNUC_PRINTF(1, 2);
const char *text_slice(const char *start, const char *end);
const char **text_split(const char *text, const char *separator);
const char *text_basename(const char *path);
const char *text_html(const char *plain);
const char *text_one_line(const char *text);
const char *text_checksum(const char *text); /* SHA-256 */
int text_newlines(const char *start, const char *end);
bool text_is_blank(const char *text);
bool text_is(const char *a, const char *b); /* either may be NULL */
