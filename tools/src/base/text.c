#include "base/text.h"
#include <string.h>

typedef struct {
    void *object;
    GDestroyNotify destroy;
} Kept;

static GArray *pool;
static char *room;
static size_t room_left;

void *keep(void *object, GDestroyNotify destroy)
{
    if (!pool)
        pool = g_array_new(false, false, sizeof(Kept));
    Kept kept = {object, destroy};
    g_array_append_val(pool, kept);
    return object;
}

/* Most objects are small, and are cut from larger blocks. The address sanitizer must see each
 * alone. */
void *keep_room(size_t size)
{
    constexpr size_t block = 1 << 16;
    size = (size + alignof(void *) - 1) / alignof(void *) * alignof(void *);
    if (size > block / 16 || __has_feature(address_sanitizer))
        return keep(g_malloc(size), g_free);
    if (size > room_left) {
        room = keep(g_malloc(block), g_free);
        room_left = block;
    }
    room += size;
    room_left -= size;
    return room - size;
}

void keep_release()
{
    room_left = 0;
    while (pool && pool->len) {
        Kept kept = g_array_index(pool, Kept, pool->len - 1);
        kept.destroy(kept.object);
        g_array_set_size(pool, pool->len - 1);
    }
}

static void free_list(void *list)
{
    g_ptr_array_unref(list);
}

static void free_map(void *map)
{
    g_hash_table_unref(map);
}

static void free_buffer(void *buffer)
{
    g_string_free(buffer, true);
}

static void free_strings(void *strings)
{
    g_strfreev(strings);
}

GPtrArray *keep_list()
{
    return keep(g_ptr_array_new(), free_list);
}

GHashTable *keep_map()
{
    return keep(g_hash_table_new(g_str_hash, g_str_equal), free_map);
}

GHashTable *keep_set()
{
    return keep(g_hash_table_new(nullptr, nullptr), free_map);
}

GString *keep_buffer()
{
    return keep(g_string_new(""), free_buffer);
}

GPtrArray *list_at(GHashTable *map, const char *key)
{
    GPtrArray *list = g_hash_table_lookup(map, key);
    if (!list)
        g_hash_table_insert(map, (char *)key, list = keep_list());
    return list;
}

void *list_last(GPtrArray *list)
{
    return list->len ? list->pdata[list->len - 1] : nullptr;
}

GPtrArray *list_distinct(GPtrArray *list)
{
    GPtrArray *distinct = keep_list();
    GHashTable *seen = keep_set();
    EACH(void, item, list)
        if (g_hash_table_add(seen, item))
            g_ptr_array_add(distinct, item);
    return distinct;
}

const char *text_keep(char *owned)
{
    return keep(owned, g_free);
}

const char *text_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return text_keep(text);
}

const char *text_slice(const char *start, const char *end)
{
    char *slice = keep_room(end - start + 1);
    memcpy(slice, start, end - start);
    slice[end - start] = '\0';
    return slice;
}

const char **text_split(const char *text, const char *separator)
{
    return keep(g_strsplit(text, separator, -1), free_strings);
}

const char *text_basename(const char *path)
{
    return text_keep(g_path_get_basename(path));
}

const char *text_html(const char *plain)
{
    return strpbrk(plain, "&<>\"'") ? text_keep(g_markup_escape_text(plain, -1)) : plain;
}

/* A spreadsheet runs a field that starts like a formula, also inside "quotes". An apostrophe in
 * front says that it is text. A lone sign and a negative number are harmless. */
const char *text_cell(const char *plain)
{
    const char *start = plain + strspn(plain, " \"");
    if (!*start || !strchr("=+-@", *start))
        return plain;
    bool is_harmless =
        *start == '-' ? !start[1 + strspn(start + 1, "0123456789.,%")] : *start == '+' && !start[1];
    return is_harmless ? plain : text_format("'%s", plain);
}

const char *text_address(const char *address)
{
    return text_keep(g_uri_escape_string(address, "!#$%&'()*+,/:;=?@", false));
}

const char *text_unescaped(const char *address)
{
    g_autofree char *plain = g_uri_unescape_string(address, nullptr);
    return plain ? text_keep(g_utf8_make_valid(plain, -1)) : address;
}

const char *text_one_line(const char *text)
{
    char *line = (char *)text_slice(text, strchr(text, 0)), *to = line;
    for (const char *from = line; *from; from++)
        if (*from != ' ' && *from != '\t' && *from != '\n')
            *to++ = *from;
        else if (to > line && to[-1] != ' ')
            *to++ = ' ';
    *to = '\0';
    return g_strstrip(line);
}

const char *text_checksum(const char *text)
{
    return text_keep(g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1));
}

int text_newlines(const char *start, const char *end)
{
    int count = 0;
    for (; start < end; start++)
        count += *start == '\n';
    return count;
}

bool text_is_blank(const char *text)
{
    return !text[strspn(text, " \t\n")];
}

bool text_is(const char *a, const char *b)
{
    return g_strcmp0(a, b) == 0;
}

const char *text_base64(const char *bytes, size_t length)
{
    return text_keep(g_base64_encode((const guchar *)bytes, length));
}
