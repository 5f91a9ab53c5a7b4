/* Rewrites each message before a translator or the parser sees it. A .column gets the name of its
 * row, since a translation may change the order. A test is put aside, and leaves {test=1}. */
#include "document/marks.h"
#include "document/passes.h"
#include "noweb/source.h"
#include <string.h>

#define ATTRIBUTE "\\s*(each|where|holds)\\s*=\\s*(?|\"([^\"]*)\"|[“”]([^“”]*)[“”]|([\\w-]+))"
#define OWN_COLUMN "['‘’][^'‘’]*['‘’](*SKIP)(*FAIL)|(?<![\\w.]|\\w-)(\\.\\w[\\w-]*)"

typedef struct {
    Message *message;
    const char *row; /* as table.row */
    Place place;
    bool is_lost; /* for want of a row */
} Paragraph;

static const char *with_row(const Match *name, void *context)
{
    Paragraph *paragraph = context;
    if (!*name->group[1]) {
        paragraph->row = name->group[2];
    } else if (paragraph->row) {
        return text_format("%s%s", paragraph->row, name->group[1]);
    } else {
        fault(paragraph->place,
              "%s has no row; name one earlier in the paragraph, or write table.row%s",
              name->group[1], name->group[1]);
        paragraph->is_lost = true;
    }
    return name->group[0];
}

static const char *placeholder(Paragraph *paragraph, const Match *match, const char *inside)
{
    const Match *key = pattern_first("^\\s*([\\w-]+\\.(?!rows\\b)[\\w-]+)\\s*(?:\\||$)", inside);
    if (key)
        paragraph->row = key->group[1];
    if (key || pattern_test("^\\s*=", inside))
        return match->group[0];
    inside =
        pattern_rewrite(OWN_COLUMN "|([\\w-]+\\.[\\w-]+)\\.[\\w-]+", inside, with_row, paragraph);
    return paragraph->is_lost ? "{{=}}" : text_format("{{%s}}", inside);
}

static Test read_test(const char *attributes, Place place)
{
    Test test = {"", "", ""};
    GPtrArray *found = pattern_all(ATTRIBUTE, attributes);
    EACH(Match, each, found) {
        char initial = *each->group[1];
        const char **slot = initial == 'e'   ? &test.each
                            : initial == 'w' ? &test.where
                                             : &test.holds;
        if (**slot)
            fault(place, "this test has %s twice; join the two with and", each->group[1]);
        *slot = text_one_line(each->group[2]);
    }
    if (!*test.holds)
        fault(place, "this mark tests nothing; add holds=\"…\"");
    if (*test.where && !*test.each)
        fault(place, "where= chooses among a table's rows; add each=TABLE");
    return test;
}

static const char *test_mark(Paragraph *paragraph, const Match *match, const char *attributes)
{
    int before = fault_count();
    Test test = read_test(attributes, paragraph->place);
    Stated *stated =
        KEEP_COPY(Stated, test, verdict_wording(&test), text_newlines(match->start, match->end));
    stated->test.where = pattern_rewrite(OWN_COLUMN, test.where, with_row, paragraph);
    stated->test.holds = pattern_rewrite(OWN_COLUMN, test.holds, with_row, paragraph);
    if (fault_count() > before)
        stated->test.holds = "";
    Message *message = paragraph->message;
    message->tests = message->tests ? message->tests : keep_list();
    g_ptr_array_add(message->tests, stated);
    return text_format("]{test=%u}", message->tests->len);
}

static const char *spelt_out(const Match *match, void *context)
{
    Paragraph *paragraph = context;
    paragraph->is_lost = false;
    paragraph->place = place_after(paragraph->message->place,
                                   text_newlines(paragraph->message->text, match->start));
    return *match->start == '{' ? placeholder(paragraph, match, match->group[2])
                                : test_mark(paragraph, match, match->group[3]);
}

void shorthand_spell_out(Message *message)
{
    if (message->syntax != VERBATIM && strchr(message->text, '{') &&
        strlen(message->text) <= MAX_PARAGRAPH_BYTES)
        message->text = pattern_rewrite("(?:" QUOTED_CODE "|\\\\.)(*SKIP)(*FAIL)|" PLACEHOLDER
                                        "|\\]\\{((?:" ATTRIBUTE ")++)\\s*\\}",
                                        message->text, spelt_out, &(Paragraph){message});
}
