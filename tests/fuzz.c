/* A libFuzzer target for each parser written here; $PARSER chooses which. */
#include "check.h"
#include "clean.h"
#include "proof.h"
#include "turkish.h"
#include <stdlib.h>

#define STREAM "@defn a.c\n@nl\n@text x\n@nl\n@end code\n"
#define RECORDS                                  \
    "row\t1\tt\ncell\t1\tn\t4\ncell\t1\tr\t-72." \
    "333333\ncell\t1\ts\ttext\nclaim\t1\tc\t1\tx\tn\t4\n"

static void parse(const char *parser, const char *text, size_t size)
{
    const Web *web = web_parse("fuzz", STREAM);
    const Run *run = run_parse(web, RECORDS, sizeof RECORDS - 1);
    const char *problem;
    if (text_is(parser, "records")) {
        run = run_parse(web, text, size);
        EACH(Table, table, run->tables)
            run_tsv(table);
    } else if (text_is(parser, "source")) {
        clean_noweb("fuzz", clean_bytes("fuzz", text, size));
    } else if (!g_utf8_validate(text, -1, NULL)) {
        return; /* the stages below read only what clean_bytes has passed */
    } else if (text_is(parser, "suffixes")) {
        turkish_suffix("dört", text, &problem);
        turkish_is_inflected(text, "üç");
    } else if (text_is(parser, "placeholders")) {
        Lesson lesson = {.web = web, .messages = keep_list()};
        g_ptr_array_add(lesson.messages, message_new(text, size % 3, (Place){"fuzz", 1}));
        check_lesson(&lesson, run);
    } else if (text_is(parser, "page")) {
        proof_read(text_format("<body lang=\"tr\">%s</main>", text), NULL, web, run);
    } else {
        check_lesson(lesson_parse(web_parse("fuzz", text), "words", ""), run);
    }
}

int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    char *text = keep(g_malloc0(size + 1), g_free);
    for (size_t i = 0; i < size; i++)
        text[i] = data[i];
    parse(getenv("PARSER"), text, size);
    keep_release();
    return 0;
}
