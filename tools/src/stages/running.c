/* From the records that the two copies of the program printed to the tables. */
#include "base/file.h"
#include "records/measured.h"
#include "records/runs.h"
#include "records/store.h"
#include "stages/stage.h"
#include <stdio.h>

static void compare_with(const Job *job, const Web *web, const char *other, OtherRun kind)
{
    runs_compare(web, file_read(stage_file(job, "trapping.records"), nullptr),
                 file_read(stage_file(job, other), nullptr), kind);
    stage_stop_on_faults(job, web, nullptr);
}

void running_agree(const Job *job)
{
    compare_with(job, stage_web(job), "ordinary.records", NATIVE_RUN);
}

void running_alike(const Job *job)
{
    compare_with(job, stage_web(job), job->arguments[0], BROWSER_RUN);
}

/* A measurement stands while the tangled C, its standard, its data and its -D flags do. */
static const char *program_checksum(const Job *job, const Web *web)
{
    GString *all = g_string_append(keep_buffer(), web->standard);
    g_string_append(all, file_read(stage_file(job, "inputs"), nullptr));
    EACH(Chunk, root, web->roots)
        if (root->number)
            g_string_append(all, file_checksum(stage_file(job, web_tangled_path(web, root->name))));
    return text_checksum(all->str);
}

static const char *measured_path(const char *tables)
{
    return text_format("%s/measured.txt", tables);
}

/* Leaves no WORK/records if the program must be measured first. */
void running_reuse(const Job *job)
{
    const Web *web = stage_web(job);
    const Results *run = stage_results(job, web, "trapping.records");
    const char *path = measured_path(job->arguments[0]);
    const Measured *stored = measured_read(path);
    if (run->measured->len && !stored && file_exists(path))
        fault((Place){path, 1},
              "this measurement has been changed by hand; restore the file, or run make measure");
    stage_stop_on_faults(job, web, nullptr);
    const char *records = file_read(stage_file(job, "trapping.records"), nullptr);
    if (run->measured->len) {
        records = measured_put_in(stored, program_checksum(job, web), run, records);
    } else if (stored) {
        remove(path);
        printf("%s: removed, as the program no longer measures anything\n", path);
    }
    if (records)
        file_write(stage_file(job, "records"), records);
    else
        remove(stage_file(job, "records"));
}

/* Until the tables have the new values, WORK/measured.before has those that they may still hold. */
void running_measure(const Job *job)
{
    const Web *web = stage_web(job);
    compare_with(job, web, "alone.records", NATIVE_RUN);
    const Results *run = stage_results(job, web, "alone.records");
    stage_stop_on_faults(job, web, nullptr);
    const char *path = measured_path(job->arguments[0]),
               *before = stage_file(job, "measured.before");
    if (!file_exists(before))
        file_write(before, file_exists(path) ? file_read(path, nullptr) : "");
    measured_write(path, run, program_checksum(job, web), job->arguments[1]);
    running_reuse(job);
}

void running_store(const Job *job)
{
    const Web *web = stage_web(job);
    const Results *results = stage_results(job, web, "records");
    const char *path = stage_file(job, "measured.before");
    const Measured *before = measured_read(path);
    GHashTable *replaced = before ? before->values : nullptr;
    if (!before && file_exists(path))
        replaced = keep_map();
    store_tables(results, job->arguments[0], stage_file(job, "tables.list"), replaced);
    remove(path);
}

void running_plots(const Job *job)
{
    const Web *web = stage_web(job);
    const Results *results = stage_results(job, web, "records");
    EACH(Chunk, root, web->roots) {
        if (!g_str_has_suffix(root->name, ".gp"))
            continue;
        const char *path = stage_file(job, root->name);
        file_write_scratch(text_format("%s.filled", path),
                           plot_with_values(results, root->place, file_read(path, nullptr)));
    }
    stage_stop_on_faults(job, web, results);
}
