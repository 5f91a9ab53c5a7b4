#include "records/measured.h"
#include "base/file.h"
#include "noweb/source.h"
#include <stdio.h>
#include <string.h>
#include <sys/utsname.h>

static const char head[] =
    "# What MEASURED recorded. Commit this file; make keeps it, and make measure renews it.\n";

/* Line ends and the like do not count, since a checkout may change them. */
static const char *seal_of(const char *path, const char *text)
{
    return text_checksum(source_clean(path, text, strlen(text)));
}

const Measured *measured_read(const char *path)
{
    if (!file_exists(path))
        return nullptr;
    const Match *part =
        pattern_first("^(#[^\n]*\ndate\t([^\n]*)\nprocessor\t([^\n]*)\ncompiler\t([^\n]*)\n"
                      "code\t(\\w+)\n(.*))seal\t(\\w+)\n$",
                      source_cleaned(path));
    enum { SEALED = 1, DATE, PROCESSOR, COMPILER, CODE, CELLS, SEAL };
    if (!part || !text_is(seal_of(path, part->group[SEALED]), part->group[SEAL]))
        return nullptr;
    const char *const *group = part->group;
    Measured *stored = KEEP_COPY(Measured, {group[DATE], group[PROCESSOR], group[COMPILER]},
                                 group[CODE], keep_map());
    GPtrArray *cells = pattern_all("(?m)^([^\t\n]+)\t([^\n]*)", group[CELLS]);
    EACH(Match, cell, cells)
        g_hash_table_insert(stored->values, (char *)cell->group[1], (char *)cell->group[2]);
    return stored;
}

static const char *processor()
{
    const char *facts = file_exists("/proc/cpuinfo") ? file_read("/proc/cpuinfo", nullptr) : "";
    const Match *model = pattern_first("(?m)^model name\\s*:([^\n]+)", facts);
    struct utsname machine;
    uname(&machine);
    return text_one_line(model ? model->group[1] : machine.machine);
}

void measured_write(const char *path, const Results *run, const char *code, const char *compiler)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    GString *text = keep_buffer();
    g_string_printf(text, "%sdate\t%s\nprocessor\t%s\ncompiler\t%s\ncode\t%s\n", head,
                    text_keep(g_date_time_format(now, "%F")), processor(), text_one_line(compiler),
                    code);
    EACH(Cell, cell, run->measured)
        g_string_append_printf(text, "%s\t%s\n", cell->name, cell->value);
    const char *seal = seal_of(path, text->str);
    if (file_exists(path) && !measured_read(path))
        printf("%s: it had been changed by hand, so it is kept as %s\n", path,
               file_keep_beside(path));
    g_mkdir_with_parents(text_keep(g_path_get_dirname(path)), 0777);
    file_write(path, text_format("%sseal\t%s\n", text->str, seal));
}

const char *measured_put_in(const Measured *stored, const char *code, const Results *run,
                            const char *records)
{
    if (!stored || !text_is(stored->code, code) ||
        g_hash_table_size(stored->values) != run->measured->len)
        return nullptr;
    GString *whole = keep_buffer();
    GPtrArray *values = pattern_all("(?m)^measured (?:[^\t\n]*\t){3}([^\n]*)", records);
    for (unsigned i = 0; i < values->len; i++) {
        const Match *record = values->pdata[i];
        const char *value =
            g_hash_table_lookup(stored->values, ((Cell *)run->measured->pdata[i])->name);
        if (!value)
            return nullptr;
        g_string_append_len(whole, records, record->end - strlen(record->group[1]) - records);
        g_string_append(whole, value);
        records = record->end;
    }
    const Measurement *taken = &stored->taken;
    g_string_append_printf(whole, "%smeasurement\t\t%s\t%s\t%s\n", records, taken->date,
                           taken->processor, taken->compiler);
    return whole->str;
}
