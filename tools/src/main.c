/* The stages of the build that are written in C. The Makefile calls them, from the top folder. */
#include "audit/paging.h"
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
    "  read FILE WORK LANG             have noweave read the lesson, and check its chunks\n"
    "  catalog FILE WORK NAME          a .po file, in its normal form, as WORK/NAME\n"
    "  prepare FILE WORK               set the citations ahead of their turn\n"
    "  store FILE WORK TABLES          write the tables of the run\n"
    "  store-1 FILE WORK TABLES        the same, in format 1\n"
    "  explain FILE WORK STAGE ERRORS  a failed stage's errors, among the lesson's other mistakes\n"
    "  check FILE WORK LANG[.draft] PO\n"
    "  accept FILE WORK                confirm the sentences that wait for it\n"
    "  screen | print | handout FILE WORK LANG[.draft] PO OUT\n"
    "  template FILE WORK LANG PO OUT  the messages, and WORK/aligned.po to merge with them\n"
    "  audit FILE WORK OUT LANG FOUND PAGES\n"
    "                                  read pages back; report on them and the differences FOUND\n"
    "With PREVIEW=1 in the environment, an unconfirmed sentence is shown as such.\n"
    "LANGUAGES there names the languages that a page links to.\n";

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
            document_make(&(Request){web, results, .work = work, .language = web->language}));
    fault_stop();
}

static void read_lesson(char **arguments)
{
    const char *text = source_read(file), *escaped = source_for_noweb(file, text);
    const char *noweave[] = {"noweave", "-n", "-t", "-backend", "sh -c cat", NULL};
    const char *stream = file_filtered(noweave, escaped);
    file_write(in_work("lesson.nw"), source_normal_lesson(text));
    const Web *web = web_parse(file, stream);
    const Setting *language = list_last(front_all(web->front, "lang"));
    if (language && (!text_is(web->language, arguments[0]) || locale_refusal(web->language))) {
        fault(
            language->place, "%s",
            text_is(web->language, arguments[0])
                ? locale_refusal(web->language)
                : "make cannot read this language code; give it a line of its own, as `lang: en`");
        fault_stop();
    }
    bool has_needs = web->front->len || pattern_test("(?m)!\\[|^:::+ *run|^image:", text);
    Needs needs = has_needs ? document_needs(web) : (Needs){"", "", ""};
    stop_on_faults(web, NULL);
    GString *roots = keep_buffer(), *linked = keep_buffer();
    EACH(Chunk, root, web->roots) {
        bool is_program = text_is(root->name, web->program);
        g_string_append_printf(roots, "%s %d%s\n", root->name, root->place.line,
                               is_program ? " main" : "");
        if (!is_program && g_str_has_suffix(root->name, ".c") && !web_has_main(web, root->name))
            g_string_append_printf(linked, "%s\n", root->name);
    }
    file_write(in_work("linked"), linked->str);
    file_write(in_work("commands"), needs.commands);
    file_write(in_work("command-lines"), needs.lines);
    file_write(in_work("files"), needs.files);
    file_write(in_work("web.nw"), escaped);
    file_write(in_work("roots"), roots->str);
    file_write(in_work("code.sum"), web_code_checksum(web));
    file_write(in_work("stream"), stream);
}

/* Fills the caches that need no run. Any mistake is a later stage's to report. */
static void prepare(char **arguments)
{
    (void)arguments;
    const Web *web = load_web();
    const Document *document =
        document_make(&(Request){web, .work = work, .language = web->language});
    html_writer(document);
    fault_forget();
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

static void store_1(char **arguments)
{
    store_format_1(load_results(load_web()), arguments[0]);
}

/* An error starts with the lesson's name and a line, and runs on to the next that does. */
static void explain(char **arguments)
{
    const char *errors = text_format("\n%s", file_read(arguments[1], NULL));
    const char **part = text_split(errors, text_format("\n%s:", file));
    const Web *web = load_web();
    const Match *trap =
        pattern_first("(?:/program\\.c|/work/[\\w-]+/src/[\\w-]+\\.[ch]):\\d+", errors);
    const Match *cause =
        pattern_first("(?|runtime error: ([^\n]+)|ERROR: \\w+: ([\\w-]+))", errors);
    if (cause) {
        fault(web_origin(web, trap ? trap->group[0] : "")->place,
              "the program's behaviour is undefined here (%s); use a wider type, or mend the code",
              cause->group[1]);
        stop_on_faults(web, NULL);
    }
    if (text_is_blank(errors))
        fprintf(stderr, "%s: the stage %s failed without a word; see whether the disk is full\n",
                file, arguments[0]);
    fputs(*part + (**part == '\n'), stderr);
    fputs(**part ? "\n" : "", stderr);
    while (*++part) {
        char *rest;
        int line = (int)strtol(*part, &rest, 10);
        if (line)
            fault((Place){file, line}, "%s",
                  g_strchomp((char *)pattern_replace("^(?::\\d+)?: ", rest, "")));
    }
    stop_on_faults(web, text_is(arguments[0], "draw") ? load_results(web) : NULL);
    exit(1);
}

/* The arguments are LANG[.draft] and PO. */
static Request *load_request(char **arguments)
{
    const char *language = text_split(arguments[0], ".")[0];
    if (locale_refusal(language))
        fault((Place){arguments[1], 1}, "%s", locale_refusal(language));
    fault_stop();
    const Web *web = load_web();
    return KEEP_COPY(Request, web, load_results(web), true, work, language, arguments[1],
                     g_str_has_suffix(arguments[0], ".draft"),
                     .unconfirmed = text_is(getenv("PREVIEW"), "1") ? SHOW : STOP);
}

static const Document *load_document(char **arguments, Edition edition)
{
    Request *request = load_request(arguments);
    request->edition = edition;
    return document_make(request);
}

/* Only the sentences of a lesson without a mistake are remembered. */
static void remember(const Document *document)
{
    fault_stop();
    if (document->ledger)
        file_write(document_ledger_file(document->web), document->ledger);
}

static void accept(char **arguments)
{
    (void)arguments;
    const Web *web = load_web();
    remember(document_make(
        &(Request){web, load_results(web), true, work, web->language, .unconfirmed = ACCEPT}));
    puts("confirmed");
}

static void check(char **arguments)
{
    const Document *document = load_document(arguments, PRINT);
    typeface_check(document);
    typst_writer(document);
    remember(document);
}

static void screen(char **arguments)
{
    const Document *document = load_document(arguments, SCREEN);
    Writer *writer = html_writer(document);
    fault_stop();
    const char *html = page_write(writer);
    page_read_back(html, NULL, document->web, document->results);
    remember(document);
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
    remember(document);
}

static void template(char **arguments)
{
    Request *request = load_request(arguments);
    request->draft = true;
    GPtrArray *messages = document_messages(request);
    catalog_write_template(messages, text_basename(file), arguments[2]);
    if (file_exists(request->catalog))
        catalog_write_aligned(messages, request->catalog, in_work("aligned.po"));
}

static Subject *read_back(const char *out, const char *page)
{
    const char *language = text_split(page, ".")[1], *path = text_format("%s/%s", out, page);
    const char *pdf = pattern_replace("html$", page, "pdf");
    Running *reader = paging_start(text_format("%s/%s", out, pdf));
    const char *catalog = file_beside(text_format("po/%s.po", language));
    const Document *document = load_document((char *[]){(char *)language, (char *)catalog}, SCREEN);
    const char *html = text_keep(g_utf8_make_valid(file_read(path, NULL), -1));
    GPtrArray *findings = page_read_back(html, path, document->web, document->results);
    paging_find(findings, reader);
    return KEEP_COPY(Subject, language, page, pdf, document, findings);
}

/* PAGES are names in OUT, with spaces between. The report in the lesson's own language is
 * audit.html. */
static void audit(char **arguments)
{
    const char *out = arguments[0], *own = arguments[1];
    GPtrArray *subjects = keep_list();
    GString *differences = g_string_append(
        keep_buffer(), text_keep(g_utf8_make_valid(file_read(arguments[2], NULL), -1)));
    for (const char **page = text_split(arguments[3], " "); *page; page++) {
        g_ptr_array_add(subjects, read_back(out, *page));
        g_string_append(differences, fault_lines());
        fputs(fault_lines(), stderr);
        fault_forget();
    }
    const char *source = file_exists(in_work("lesson.nw")) ? in_work("lesson.nw") : file;
    Judgement judgement = {text_basename(file), text_checksum(file_read(source, NULL)),
                           differences->str};
    report_write(text_format("%s/audit", out), &judgement, &(Subject){own});
    EACH(Subject, subject, subjects) {
        report_write(text_format(text_is(subject->language, own) ? "%s/audit" : "%s/audit.%s", out,
                                 subject->language),
                     &judgement, subject);
        EACH(Finding, finding, subject->findings)
            if (finding->kind == REORDERED)
                printf("%s: look again: the translation has its values in another order\n",
                       finding->at);
        puts(report_counts(subject->page, subject->findings));
    }
    exit(differences->len > 0);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        int arguments;
        void (*run)(char **);
    } stages[] = {{"read", 1, read_lesson}, {"catalog", 1, catalog}, {"store", 1, store},
                  {"explain", 2, explain},  {"check", 2, check},     {"screen", 3, screen},
                  {"print", 3, print},      {"handout", 3, print},   {"template", 3, template},
                  {"audit", 4, audit},      {"accept", 0, accept},   {"store-1", 1, store_1},
                  {"prepare", 0, prepare}};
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
