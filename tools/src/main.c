/* The stages of the build that are written in C. The Makefile calls them, from the top folder. */
#include "audit/pdf.h"
#include "audit/report.h"
#include "base/file.h"
#include "document/document.h"
#include "language/locale.h"
#include "noweb/source.h"
#include "records/store.h"
#include "render/html.h"
#include "render/typeface.h"
#include "render/typst.h"
#include <stdio.h>
#include <stdlib.h>

static const char usage[] =
    "usage: weave STAGE FILE WORK ...  FILE is the author's; WORK is the folder of the stages\n"
    "  read FILE WORK                  have noweave read the lesson, and check its chunks\n"
    "  catalog FILE WORK NAME          a .po file, in its normal form, as WORK/NAME\n"
    "  store FILE WORK TABLES          write the tables of the run\n"
    "  explain FILE WORK STAGE ERRORS  a failed stage's errors, among the lesson's other mistakes\n"
    "  check FILE WORK LANG[.draft] PO\n"
    "  screen | print | handout FILE WORK LANG[.draft] PO OUT\n"
    "  template FILE WORK OUT          the messages, for translators\n"
    "  audit FILE WORK PAGE REPORT     read a finished page back\n";

static const char *stage, *file, *work;

static const char *in_work(const char *name)
{
    return text_format("%s/%s", work, name);
}

static const Web *load_web(void)
{
    return web_parse(file, file_read(in_work("stream"), NULL));
}

static const Results *load_results(const Web *web)
{
    size_t length;
    const char *records = file_read(in_work("records"), &length);
    return results_parse(web, records, length);
}

/* A stage that fails first looks for the mistakes that the later ones would have found. */
static void stop_on_faults(const Web *web, const Results *results)
{
    if (fault_count())
        html_writer(
            document_make(&(Request){web, results, .work = work, .language = SOURCE_LANGUAGE}));
    fault_stop();
}

static void read_lesson(char **arguments)
{
    (void)arguments;
    const char *text = source_read(file), *escaped = source_for_noweb(file, text);
    const char *noweave[] = {"noweave", "-n", "-t", "-backend", "sh -c cat", NULL};
    const char *stream = file_filtered(noweave, escaped);
    file_write(in_work("lesson.nw"), source_normal_lesson(text));
    const Web *web = web_parse(file, stream);
    stop_on_faults(web, NULL);
    GString *roots = keep_buffer();
    EACH(Chunk, root, web->roots)
        g_string_append_printf(roots, "%s %d\n", root->name, root->place.line);
    file_write(in_work("web.nw"), escaped);
    file_write(in_work("roots"), roots->str);
    file_write(in_work("code.sum"), web_code_checksum(web));
    file_write(in_work("stream"), stream);
}

static void catalog(char **arguments)
{
    file_write(in_work(arguments[0]), source_normal_catalog(source_read(file)));
}

static void store(char **arguments)
{
    const Web *web = load_web();
    const Results *results = load_results(web);
    stop_on_faults(web, NULL);
    store_tables(results, arguments[0], in_work("tables.list"));
}

/* An error starts with the lesson's name and a line, and runs on to the next that does. */
static void explain(char **arguments)
{
    const char *errors = text_format("\n%s", file_read(arguments[1], NULL));
    const char **part = text_split(errors, text_format("\n%s:", file));
    fputs(*part + (**part == '\n'), stderr);
    fputs(**part ? "\n" : "", stderr);
    while (*++part) {
        char *rest;
        int line = (int)strtol(*part, &rest, 10);
        if (line)
            fault((Place){file, line}, "%s",
                  g_strchomp((char *)pattern_replace("^(?::\\d+)?: ", rest, "")));
    }
    const Web *web = load_web();
    stop_on_faults(web, text_is(arguments[0], "draw") ? load_results(web) : NULL);
    exit(1);
}

static const Document *load_document(char **arguments, Edition edition)
{
    const char *language = text_split(arguments[0], ".")[0];
    if (!locale_knows(language))
        fault((Place){arguments[1], 1},
              "%s is no language code; name the file as de.po or pt_BR.po", language);
    fault_stop();
    const Web *web = load_web();
    return document_make(&(Request){web, load_results(web), true, work, language, arguments[1],
                                    g_str_has_suffix(arguments[0], ".draft"), edition});
}

static void check(char **arguments)
{
    const Document *document = load_document(arguments, PRINT);
    typeface_check(document);
    typst_writer(document);
}

static void screen(char **arguments)
{
    const Document *document = load_document(arguments, SCREEN);
    Writer *writer = html_writer(document);
    fault_stop();
    const char *html = page_write(writer);
    page_read_back(html, NULL, document->web, document->results);
    fault_stop();
    file_write(arguments[2], html);
}

static void print(char **arguments)
{
    const Document *document = load_document(arguments, text_is(stage, "print") ? PRINT : HANDOUT);
    typeface_check(document);
    Writer *writer = typst_writer(document);
    fault_stop();
    print_pdf(writer, arguments[2]);
    fault_stop();
    pdf_read_back(document, arguments[2]);
}

static void template(char **arguments)
{
    GPtrArray *messages = document_messages(load_web());
    fault_stop();
    catalog_write_template(messages, text_basename(file), arguments[0]);
}

static void audit(char **arguments)
{
    const Web *web = load_web();
    const char *html = text_keep(g_utf8_make_valid(file_read(arguments[0], NULL), -1));
    GPtrArray *findings = page_read_back(html, arguments[0], web, load_results(web));
    puts(report_write(arguments[1], text_basename(arguments[0]), findings));
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        int arguments;
        void (*run)(char **);
    } stages[] = {{"read", 0, read_lesson}, {"catalog", 1, catalog}, {"store", 1, store},
                  {"explain", 2, explain},  {"check", 2, check},     {"screen", 3, screen},
                  {"print", 3, print},      {"handout", 3, print},   {"template", 1, template},
                  {"audit", 2, audit}};
    for (size_t i = 0; i < G_N_ELEMENTS(stages); i++)
        if (argc == 4 + stages[i].arguments && text_is(argv[1], stages[i].name)) {
            stage = argv[1];
            file = argv[2];
            work = argv[3];
            stages[i].run(argv + 4);
            fault_stop();
            return 0;
        }
    fputs(usage, stderr);
    return 2;
}
