#include "records/store.h"
#include "base/file.h"
#include "records/rational.h"
#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    const Results *results;
    const char *folder;
    const char *written; /* what the list holds: a line from list_line for each table */
    GHashTable *replaced;
} Store;

static const char *table_text(const Table *table)
{
    GString *tsv = keep_buffer();
    GPtrArray *first = table->rows->pdata[0];
    EACH(Cell, cell, first)
        g_string_append_printf(tsv, tsv->len ? "\t%s" : "%s", cell->column);
    EACH(GPtrArray, row, table->rows)
        EACH(Cell, cell, row)
            g_string_append_printf(tsv, "%c%s", cell == row->pdata[0] ? '\n' : '\t',
                                   text_cell(cell->value));
    return g_string_append_c(tsv, '\n')->str;
}

static const char *path_of(const Store *store, const char *name)
{
    return text_format("%s/%s.tsv", store->folder, name);
}

static const char *list_line(const char *name, const char *checksum)
{
    return text_format(" %s %s\n", name, checksum);
}

static bool is_as_written(const Store *store, const char *name)
{
    return strstr(store->written, list_line(name, file_checksum(path_of(store, name))));
}

/* The same text, or for a real number the same to the decimals that were stored. */
static bool says_the_same(const char *stored, const char *value)
{
    if (!value)
        return false;
    if (text_is(stored, value) || text_is(stored, text_cell(value)))
        return true;
    const char *point = strchr(stored, '.');
    if (!point || !results_is_number(stored) || !results_is_number(value))
        return false;
    mpq_ptr apart = rational_new();
    mpq_sub(apart, rational_read(stored), rational_read(value));
    mpq_abs(apart, apart);
    return mpq_cmp(apart, rational_read(text_format("0.51e-%zu", strlen(point + 1)))) <= 0;
}

/* Whether the run has each column and each cell of an old file. Reports a measured cell that
 * differs. */
static bool holds_nothing_more(const Store *store, const char *name)
{
    size_t length;
    Place place = {path_of(store, name), 1};
    const char *text = file_read(place.file, &length);
    if (!g_utf8_validate_len(text, length, nullptr))
        return false;
    const char **lines =
        text_split(pattern_replace("\r\n?", pattern_replace("^\\x{FEFF}", text, ""), "\n"), "\n");
    if (!*lines)
        return true;
    const char **heads = text_split(*lines, "\t");
    GHashTable *cells = store->results->cells;
    bool has_all = true;
    for (const char **head = heads; *head; head++)
        has_all &= g_hash_table_contains(cells, text_format("%s.first.%s", name, *head));
    for (const char **line = lines + 1; *line; line++) {
        place.line++;
        const char **fields = text_split(*line, "\t");
        has_all &= g_strv_length((char **)fields) <= g_strv_length((char **)heads);
        for (int i = 0; fields[i] && heads[i]; i++) {
            const Cell *cell =
                g_hash_table_lookup(cells, text_format("%s.%s.%s", name, *fields, heads[i]));
            const char *before = cell && store->replaced
                                     ? g_hash_table_lookup(store->replaced, cell->name)
                                     : nullptr;
            bool is_same =
                cell && (says_the_same(fields[i], cell->value) || says_the_same(fields[i], before));
            if (!is_same && cell && cell->is_measured && !store->replaced)
                fault(place,
                      "%s was measured as %s, and has been changed to %s; restore it, or run make "
                      "measure",
                      cell->name, cell->value, fields[i]);
            has_all &= is_same;
        }
    }
    return has_all;
}

/* The names of the tables in the folder. */
static GPtrArray *stored_names(const char *folder)
{
    g_autoptr(GDir) files = g_dir_open(folder, 0, nullptr);
    GPtrArray *names = keep_list();
    for (const char *file; files && (file = g_dir_read_name(files));)
        if (*file != '.' && g_str_has_suffix(file, ".tsv"))
            g_ptr_array_add(names, (char *)text_slice(file, strrchr(file, '.')));
    return names;
}

/* Those of the names whose files hold something that would otherwise be lost. */
static GPtrArray *worth_keeping(const Store *store, GPtrArray *names)
{
    GPtrArray *worth = keep_list();
    EACH(char, name, names) {
        const Table *table = g_hash_table_lookup(store->results->table_named, name);
        if (is_as_written(store, name) ||
            (table && file_holds(path_of(store, name), table_text(table))))
            continue;
        if (!table && !strstr(store->written, text_format(" %s ", name)))
            fault((Place){path_of(store, name), 1},
                  "this lesson's run does not write this table; delete or move it, and name the "
                  "program's own input under data:");
        else if (!table || !holds_nothing_more(store, name))
            g_ptr_array_add(worth, name);
    }
    return worth;
}

void store_tables(const Results *results, const char *folder, const char *list,
                  GHashTable *replaced)
{
    Store store = {results, folder, file_exists(list) ? file_read(list, nullptr) : "", replaced};
    GPtrArray *names = stored_names(folder);
    GPtrArray *worth = worth_keeping(&store, names);
    fault_stop();
    EACH(char, name, worth)
        printf("%s: the build did not write all of this, so it is kept as %s\n",
               path_of(&store, name), file_keep_beside(path_of(&store, name)));

    GString *now = keep_buffer();
    EACH(Table, table, results->tables)
        g_string_append(now, list_line(table->name, text_checksum(table_text(table))));
    file_write(
        list, text_format("%s%s", now->str, store.written)); /* until every file is the new run's */
    EACH(char, name, names)
        if (!g_hash_table_contains(results->table_named, name)) {
            g_remove(path_of(&store, name));
            printf("%s: removed, as the run no longer writes it\n", path_of(&store, name));
        }
    EACH(Table, table, results->tables) {
        g_mkdir_with_parents(folder, 0777);
        if (file_write(path_of(&store, table->name), table_text(table)))
            printf("%s: written from the run\n", path_of(&store, table->name));
    }
    file_write(list, now->str);
}
