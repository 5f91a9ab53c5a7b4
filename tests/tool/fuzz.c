/* A libFuzzer target for each parser written here; $PARSER chooses which. */
#include "audit/page.h"
#include "language/turkish.h"
#include "language/value.h"
#include "noweb/source.h"
#include "stages/passes.h"
#include <setjmp.h>
#include <stdlib.h>

#define STREAM "@defn a.c\n@nl\n@text x\n@nl\n@end code\n"
#define RECORDS                                                                \
    "row\t:1\tt\nwhole\t1\tn\t4\ndouble\t1\tr\t-72.333333\ntext\t1\ts\ttext\n" \
    "row\t:1\tt\nwhole\t1\tn\t5\nfloat\t1\tr\t1e-9\ntext\t1\ts\t7\nclaim\t1\tc\t1\tx\tn\t4\n"

/* The linker sends a stage's early end here. */
static jmp_buf stopped;

void __wrap_fault_stop()
{
    longjmp(stopped, 1);
}

static void make_document(const char *stream, const Results *results, const char *edition)
{
    passes_make(&(Request){web_parse("fuzz", "", stream), results, .work = getenv("WORK"),
                           .language = "tr", .edition = editions_find(edition)});
}

/* A lesson in which every line is right, for a deck is made of no other. */
#define BEFORE_SLIDES \
    "# T\n::: table t\nC\n\nn: N\nr: R\n:::\n::: algorithm a\nC\n\nx\n:::\n[S.]{claim=c}\n"

static const char *as_stream(const char *prose)
{
    return text_format(STREAM "@text %s\n@nl\n", pattern_replace("\n", prose, "\n@nl\n@text "));
}

static void parse(const char *parser, const char *text, size_t size)
{
    const Web *web = web_parse("fuzz", "", STREAM);
    const Results *results = results_parse(web, RECORDS, sizeof RECORDS - 1);
    const char *problem;
    if (text_is(parser, "records")) {
        results_parse(web, text, size);
    } else if (text_is(parser, "source")) {
        source_normal_lesson(source_for_noweb("fuzz", source_clean("fuzz", text, size)));
    } else if (!g_utf8_validate(text, -1, nullptr) || pattern_test(TEXT_FORBIDDEN, text)) {
        return; /* the stages below read only what source_clean has passed */
    } else if (text_is(parser, "suffixes")) {
        turkish_suffix("dört", text, &problem);
        turkish_is_inflected(text, "üç");
    } else if (text_is(parser, "expression")) {
        verdict_reach(results, &(Test){"t", size % 2 ? text : "", text});
        value_print(results, "tr", placeholder_parse(text), "", (Place){"fuzz", 1});
    } else if (text_is(parser, "prose")) {
        make_document(as_stream(text), results, size % 2 ? "pdf" : "handout");
    } else if (text_is(parser, "slides")) {
        make_document(as_stream(text_format(BEFORE_SLIDES "::: slide\n%s\n:::", text)), results,
                      "slides-html");
    } else if (text_is(parser, "course")) {
        front_read_course(text, (Place){"fuzz", 1});
    } else if (text_is(parser, "page")) {
        page_read_back(text_format("<body lang=\"tr\">%s</main>", text), nullptr, web, results);
    } else {
        make_document(text, results, "pdf");
    }
}

int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    char *text = keep(g_malloc0(size + 1), g_free);
    for (size_t i = 0; i < size; i++)
        text[i] = data[i];
    if (!setjmp(stopped))
        parse(getenv("PARSER"), text, size);
    keep_release();
    return 0;
}
