#include "records/store.h"
#include "base/file.h"
#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>

void store_tables(const Results *results, const char *folder, const char *list)
{
    g_mkdir_with_parents(folder, 0777);
    const char *ours = file_exists(list) ? file_read(list, NULL) : "";
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    GPtrArray *old = keep_list();
    for (const char *file; files && (file = g_dir_read_name(files));) {
        const Match *table = pattern_first("^([^.].*)\\.tsv$", file);
        if (!table || g_hash_table_contains(results->table_named, table->group[1]))
            continue;
        const char *path = text_format("%s/%s", folder, file);
        if (strstr(ours, text_format(" %s\n", table->group[1])))
            g_ptr_array_add(old, (char *)path);
        else
            fault((Place){path, 1}, "this lesson's run does not write this table; delete or move "
                                    "it, and keep each lesson in a folder of its own");
    }
    fault_stop();
    EACH(char, path, old) {
        g_remove(path);
        printf("%s: removed, as the run no longer writes it\n", path);
    }
    GString *names = keep_buffer();
    EACH(Table, table, results->tables)
        g_string_append_printf(names, " %s\n", table->name);
    file_write(list, names->str);
    EACH(Table, table, results->tables) {
        const char *path = text_format("%s/%s.tsv", folder, table->name);
        if (file_write(path, results_tsv(table)))
            printf("%s: written from the run\n", path);
    }
}
