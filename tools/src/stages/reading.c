/* Reads the author's files, and writes what the later stages take from them. */
#include "base/file.h"
#include "base/program.h"
#include "language/locale.h"
#include "noweb/source.h"
#include "stages/stage.h"

/* A line for each file under data:, with its line in the lesson and its name. */
static const char *data_files(const Web *web)
{
    GString *lines = keep_buffer();
    GHashTable *seen = keep_map();
    GPtrArray *files = front_all(web->front, "data");
    EACH(Setting, each, files) {
        const char *name = pattern_replace("^(?:\\./)+", each->text, "");
        if (pattern_test("^/|(?:^|/)\\.\\./", name))
            fault(each->place,
                  "%s is outside the lesson's folder; copy it there, or make a symbolic link to it",
                  name);
        else if (g_hash_table_add(seen, (char *)name))
            g_string_append_printf(lines, "%d %s\n", each->place.line, name);
    }
    return lines->str;
}

/* Make has read the language for itself, to name the documents. */
static void check_language(const Web *web, const char *as_make_reads_it)
{
    const Setting *setting = list_last(front_all(web->front, "lang"));
    const char *refusal = locale_refusal(web->language);
    if (!text_is(web->language, as_make_reads_it))
        refusal = "make cannot read this language code; give it a line of its own, as `lang: en`";
    if (setting && refusal) {
        fault(setting->place, "%s", refusal);
        fault_stop();
    }
}

/* Lists the root chunks, and those of them that are linked with the program. */
static void write_roots(const Job *job, const Web *web)
{
    GString *roots = keep_buffer();
    GString *linked = keep_buffer();
    EACH(Chunk, root, web->roots) {
        bool is_program = text_is(root->name, web->program);
        g_string_append_printf(roots, "%s %d%s\n", root->name, root->place.line,
                               is_program ? " main" : "");
        if (!is_program && g_str_has_suffix(root->name, ".c") && !web_has_main(web, root->name))
            g_string_append_printf(linked, "%s\n", root->name);
    }
    file_write_scratch(stage_file(job, "linked"), linked->str);
    file_write_scratch(stage_file(job, "roots"), roots->str);
}

void reading_lesson(const Job *job)
{
    const char *noweave[] = {"noweave", "-n", "-t", "-backend", "sh -c cat", nullptr};
    Running *weaver = program_start(noweave);
    const char *text = source_read(job->file);
    const char *escaped = source_for_noweb(job->file, text);
    const char *stream = program_output(weaver, escaped);
    file_write_scratch(stage_file(job, "lesson.nw"), source_normal_lesson(text));
    const Web *web = web_parse(job->file, job->beside, stream);
    check_language(web, job->arguments[0]);
    bool has_needs = web->front->len || pattern_test("(?m)!\\[|^:::+ *run|^image:", text);
    Needs needs = has_needs ? passes_find_needs(web) : (Needs){"", "", ""};
    const char *data = data_files(web);
    stage_stop_on_faults(job, web, nullptr);

    write_roots(job, web);
    file_write_scratch(stage_file(job, "standard"), web->standard);
    file_write_scratch(stage_file(job, "commands"), needs.commands);
    file_write_scratch(stage_file(job, "command-lines"), needs.lines);
    file_write_scratch(stage_file(job, "shown.files"), needs.files);
    file_write_scratch(stage_file(job, "data"), data);
    file_write_scratch(stage_file(job, "web.nw"), escaped);
    file_write_scratch(stage_file(job, "code.sum"), web_code_checksum(web));
    file_write_scratch(stage_file(job, "stream"), stream);
}

void reading_catalog(const Job *job)
{
    file_write_scratch(stage_file(job, job->arguments[0]),
                       source_normal_catalog(source_read(job->file)));
}
