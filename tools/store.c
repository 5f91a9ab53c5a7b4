#include "store.h"
#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>

void store_tables(const Run *run, const char *folder, const char *list)
{
    g_mkdir_with_parents(folder, 0777);
    const char *ours = g_file_test(list, G_FILE_TEST_EXISTS) ? text_read(list, NULL) : "";
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    GPtrArray *old = keep_list();
    for (const char *file; files && (file = g_dir_read_name(files));) {
        const Match *table = pattern_first("^([^.].*)\\.tsv$", file);
        if (!table || g_hash_table_contains(run->table_named, table->group[1]))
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
    EACH(Table, table, run->tables)
        g_string_append_printf(names, " %s\n", table->name);
    text_write(list, names->str);
    EACH(Table, table, run->tables) {
        const char *path = text_format("%s/%s.tsv", folder, table->name);
        if (text_write(path, run_tsv(table)))
            printf("%s: written from the run\n", path);
    }
}
