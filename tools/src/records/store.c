#include "records/store.h"
#include "base/file.h"
#include <glib/gstdio.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *in_full(const Cell *cell)
{
    return cell->value;
}

static const char *six_decimals(const Cell *cell)
{
    return cell->digits
               ? text_format("%.6f", strtod(text_format("%.12f", strtod(cell->value, NULL)), NULL))
               : cell->value;
}

static bool write_table(const Table *table, const char *folder, const char *(*spelt)(const Cell *))
{
    GString *tsv = keep_buffer();
    GPtrArray *first = table->rows->pdata[0];
    EACH(Cell, cell, first)
        g_string_append_printf(tsv, tsv->len ? "\t%s" : "%s", cell->column);
    EACH(GPtrArray, row, table->rows)
        EACH(Cell, cell, row)
            g_string_append_printf(tsv, "%c%s", cell == row->pdata[0] ? '\n' : '\t', spelt(cell));
    g_mkdir_with_parents(folder, 0777);
    return file_write(text_format("%s/%s.tsv", folder, table->name),
                      g_string_append_c(tsv, '\n')->str);
}

/* A table's name and first column head, as a line of the list. */
static const char *signature(const char *name, const char *tsv)
{
    tsv += g_str_has_prefix(tsv, "\uFEFF") ? strlen("\uFEFF") : 0;
    return text_format(" %s %.*s\n", name, (int)strcspn(tsv, "\t\r\n"), tsv);
}

/* Those that the run before wrote, and this one does not. */
static GPtrArray *outdated(const Results *results, const char *folder, const char *ours)
{
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    GPtrArray *old = keep_list();
    for (const char *file; files && (file = g_dir_read_name(files));) {
        if (*file == '.' || !g_str_has_suffix(file, ".tsv"))
            continue;
        const char *name = text_slice(file, strrchr(file, '.'));
        Place place = {text_format("%s/%s", folder, file), 1};
        bool is_ours = strstr(ours, signature(name, file_read(place.file, NULL)));
        bool is_wanted = g_hash_table_contains(results->table_named, name);
        if (!is_ours)
            fault(place, is_wanted ? "the run writes a table of this name, but this file has "
                                     "another first column; move or delete it, or rename the table"
                                   : "this lesson's run does not write this table; delete or move "
                                     "it, and keep each lesson in a folder of its own");
        else if (!is_wanted)
            g_ptr_array_add(old, (char *)place.file);
    }
    return old;
}

void store_tables(const Results *results, const char *folder, const char *list)
{
    GString *now = keep_buffer();
    EACH(Table, table, results->tables) {
        const Cell *key = ((GPtrArray *)table->rows->pdata[0])->pdata[0];
        g_string_append(now, signature(table->name, key->column));
    }
    const char *ours =
        text_format("%s%s", now->str, file_exists(list) ? file_read(list, NULL) : "");
    GPtrArray *old = outdated(results, folder, ours);
    fault_stop();
    file_write(list, ours); /* until every file is the new run's */
    EACH(char, path, old) {
        g_remove(path);
        printf("%s: removed, as the run no longer writes it\n", path);
    }
    EACH(Table, table, results->tables)
        if (write_table(table, folder, in_full))
            printf("%s/%s.tsv: written from the run\n", folder, table->name);
    file_write(list, now->str);
}

void store_format_1(const Results *results, const char *folder)
{
    EACH(Table, table, results->tables)
        write_table(table, folder, six_decimals);
}
