/* The stages of the build that are written in C. The Makefile calls them, from the top folder. */
#include "catalog.h"
#include "clean.h"
#include "report.h"
#include "spell.h"
#include "store.h"
#include "weave.h"
#include <stdio.h>
#include <sys/stat.h>

static const char usage[] =
    "usage: lesson STAGE FILE WORK ...    FILE is the author's; WORK is the folder of the stages\n"
    "  clean FILE WORK NAME               a .nw or .po file, as WORK/NAME\n"
    "  roots FILE WORK STREAM             check the chunks; list the roots in WORK/roots\n"
    "  store FILE WORK TABLES             write the tables of the run\n"
    "  weave FILE WORK EDITION LANG[.draft] PO OUT\n"
    "  template FILE WORK OUT             the messages, for translators\n"
    "  audit FILE WORK PAGE REPORT        read a finished page back\n";

static const char *file, *work;

static const char *in_work(const char *name)
{
    return text_format("%s/%s", work, name);
}

static const Web *load_stream(const char *path)
{
    const Web *web = web_parse(file, text_read(path, NULL));
    fault_stop();
    return web;
}

static const Web *load_web(void)
{
    return load_stream(in_work("stream"));
}

static const Run *load_run(const Web *web)
{
    size_t length;
    const char *records = text_read(in_work("records"), &length);
    const Run *run = run_parse(web, records, length);
    fault_stop();
    return run;
}

static Lesson *load_lesson(const Web *web)
{
    Lesson *lesson = lesson_parse(web, "style/words.txt", text_read("style/words.txt", NULL));
    fault_stop();
    return lesson;
}

static void clean(char **arguments)
{
    struct stat saved;
    if (stat(file, &saved) == 0 && saved.st_size > MAX_FILE_BYTES)
        fault((Place){file, 1}, "the file is over %d MiB; split the lesson", MAX_FILE_BYTES >> 20);
    fault_stop();
    size_t length;
    const char *bytes = text_read(file, &length), *text = clean_bytes(file, bytes, length);
    fault_stop();
    text = g_str_has_suffix(arguments[0], ".nw") ? clean_noweb(file, text) : clean_catalog(text);
    fault_stop();
    text_write(in_work(arguments[0]), text);
}

static void roots(char **arguments)
{
    const Web *web = load_stream(arguments[0]);
    GString *list = keep_buffer();
    EACH(Chunk, root, web->roots)
        g_string_append_printf(list, "%s %d\n", root->name, root->place.line);
    text_write(in_work("roots"), list->str);
    text_write(in_work("code.sum"), web_code_checksum(web));
}

static void store(char **arguments)
{
    store_tables(load_run(load_web()), arguments[0], in_work("tables.list"));
}

static void weave(char **arguments)
{
    const char *edition = arguments[0], *language = text_split(arguments[1], ".")[0];
    const Web *web = load_web();
    const Run *run = load_run(web);
    Lesson *lesson = load_lesson(web);
    if (!text_is(language, SOURCE_LANGUAGE)) {
        if (!spell_knows(language))
            fault((Place){arguments[2], 1},
                  "%s is no language code; name the file as de.po or "
                  "pt_BR.po",
                  language);
        fault_stop();
        catalog_translate(lesson, language, arguments[2], in_work(text_format("%s.po", language)),
                          g_str_has_suffix(arguments[1], ".draft"));
        fault_stop();
    }
    Weave weaving = {.lesson = lesson, .run = run, .language = language, .work = work};
    weaving.edition = text_is(edition, "screen")  ? SCREEN
                      : text_is(edition, "print") ? PRINT
                                                  : HANDOUT;
    const char *html = page_html(&weaving);
    fault_stop();
    proof_read(html, NULL, web, run);
    fault_stop();
    text_write(arguments[3], html);
}

static void template(char **arguments)
{
    catalog_write_template(load_lesson(load_web()), arguments[0]);
}

static void audit(char **arguments)
{
    const Web *web = load_web();
    const char *html = text_keep(g_utf8_make_valid(text_read(arguments[0], NULL), -1));
    GPtrArray *findings = proof_read(html, arguments[0], web, load_run(web));
    puts(report_write(arguments[1], text_basename(arguments[0]), findings));
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        int arguments;
        void (*run)(char **);
    } stages[] = {{"clean", 1, clean}, {"roots", 1, roots},       {"store", 1, store},
                  {"weave", 4, weave}, {"template", 1, template}, {"audit", 2, audit}};
    for (size_t i = 0; i < G_N_ELEMENTS(stages); i++)
        if (argc == 4 + stages[i].arguments && text_is(argv[1], stages[i].name)) {
            file = argv[2];
            work = argv[3];
            stages[i].run(argv + 4);
            fault_stop();
            return 0;
        }
    fputs(usage, stderr);
    return 2;
}
