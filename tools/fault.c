#include "fault.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FAULTS_SHOWN = 200, LETTERS_COMPARED = 80 };

static int faults;

void fault(Place place, const char *format, ...)
{
    if (faults++ >= FAULTS_SHOWN)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fprintf(stderr, "%s:%d: %s\n", place.file, place.line, message);
}

int fault_count(void)
{
    return faults;
}

void fault_stop(void)
{
    if (faults > FAULTS_SHOWN)
        fprintf(stderr, "and %d more\n", faults - FAULTS_SHOWN);
    if (faults)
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
    for (void *key; faults < FAULTS_SHOWN && g_hash_table_iter_next(&keys, &key, NULL);) {
        int apart = distance(word, key);
        if (apart < least || (apart == least && strcmp(key, nearest) < 0)) {
            least = apart;
            nearest = key;
        }
    }
    return nearest;
}
