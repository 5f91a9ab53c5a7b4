#include "base/fault.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

constexpr int FAULTS_SHOWN = 200;
constexpr int FAULTS_KEPT = 5000;
constexpr int LETTERS_COMPARED = 80;

typedef struct {
    GQuark file; /* quarks count up, so files keep the order of their first faults */
    int line;
    char *text;
} Fault;

static GArray *kept;
static GHashTable *seen;
static int faults;

Place place_after(Place place, int lines)
{
    return (Place){place.file, place.line + lines};
}

void fault(Place place, const char *format, ...)
{
    if (!kept) {
        kept = g_array_new(false, false, sizeof(Fault));
        seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    }
    if (faults++ >= FAULTS_KEPT)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    Fault found = {g_quark_from_string(place.file), place.line,
                   g_strdup_printf("%s:%d: %s", place.file, place.line, message)};
    if (g_hash_table_contains(seen, found.text)) {
        g_free(found.text);
    } else {
        g_hash_table_add(seen, found.text);
        g_array_append_val(kept, found);
    }
}

int fault_count()
{
    return faults;
}

static int by_place(const void *a, const void *b)
{
    const Fault *x = a, *y = b;
    return x->file != y->file ? (int)x->file - (int)y->file : x->line - y->line;
}

const char *fault_lines()
{
    if (!faults)
        return "";
    GString *lines = keep_buffer();
    g_array_sort(kept, by_place); /* a stable sort */
    for (unsigned i = 0; i < MIN(kept->len, FAULTS_SHOWN); i++)
        g_string_append_printf(lines, "%s\n", g_array_index(kept, Fault, i).text);
    if (kept->len > FAULTS_SHOWN)
        g_string_append_printf(lines, "and at least %u more\n", kept->len - FAULTS_SHOWN);
    /* The installed command has no Makefile beside the lesson. */
    if (g_getenv("LESSON_INSTALLED"))
        return pattern_replace("\\bmake (?=accept|measure|update-po)",
                               text_keep(g_utf8_make_valid(lines->str, -1)), "lesson ");
    return lines->str;
}

void fault_forget()
{
    if (faults) {
        g_array_set_size(kept, 0);
        g_hash_table_remove_all(seen);
    }
    faults = 0;
}

void fault_stop()
{
    if (!faults)
        return;
    fputs(fault_lines(), stderr);
    exit(1);
}

void fault_give_up(const char *what, const char *why)
{
    fprintf(stderr, "%s: %s\n", what, why);
    fault_stop();
    exit(1);
}

/* Levenshtein's, a row at a time. */
static int distance(const char *a, const char *b)
{
    int row[LETTERS_COMPARED + 1], width = (int)strnlen(b, LETTERS_COMPARED);
    for (int j = 0; j <= width; j++)
        row[j] = j;
    for (int i = 0; i < LETTERS_COMPARED && a[i]; i++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= width; j++) {
            int changed = diagonal + (a[i] != b[j - 1]);
            diagonal = row[j];
            row[j] = MIN(changed, 1 + MIN(row[j], row[j - 1]));
        }
    }
    return row[width];
}

const char *fault_nearest(const char *word, GHashTable *map)
{
    const char *nearest = "";
    int least = G_MAXINT;
    GHashTableIter keys;
    g_hash_table_iter_init(&keys, map);
    for (void *key; faults < FAULTS_SHOWN && g_hash_table_iter_next(&keys, &key, nullptr);) {
        int apart = distance(word, key);
        if (apart < least || (apart == least && strcmp(key, nearest) < 0)) {
            least = apart;
            nearest = key;
        }
    }
    return nearest;
}
