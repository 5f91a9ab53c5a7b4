/* Rewrites each message before a translator or the parser sees it. A .column gets the name of its
 * row, since a translation may change the order. A test is put aside, and leaves {test=1}. */
#include "noweb/source.h"
#include "read/read.h"
#include <string.h>

#define OWN_COLUMN "['‘’][^'‘’]*['‘’](*SKIP)(*FAIL)|(?<![\\w.]|\\w-)(\\.\\w[\\w-]*)"

typedef struct {
    Message *message;
    const char *row; /* as table.row */
    Place place;
    bool is_broken; /* the mark that is being read has had a fault */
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
        paragraph->is_broken = true;
    }
    return name->group[0];
}

static const char *placeholder(Paragraph *paragraph, const Token *token)
{
    const char *inside = token->inside;
    const Match *key = pattern_first("^\\s*([\\w-]+\\.(?!rows\\b)[\\w-]+)\\s*(?:\\||$)", inside);
    if (key)
        paragraph->row = key->group[1];
    if (key || pattern_test("^\\s*=", inside))
        return token->text;
    inside =
        pattern_rewrite(OWN_COLUMN "|([\\w-]+\\.[\\w-]+)\\.[\\w-]+", inside, with_row, paragraph);
    return paragraph->is_broken ? "{{=}}" : text_format("{{%s}}", inside);
}

static const char **part_called(Test *test, const char *name)
{
    if (text_is(name, "each"))
        return &test->each;
    return text_is(name, "where") ? &test->where : &test->holds;
}

static void refuse(Paragraph *paragraph, const char *why)
{
    fault(paragraph->place, "%s", why);
    paragraph->is_broken = true;
}

static Test read_test(Paragraph *paragraph, const char *attributes)
{
    Test test = {"", "", ""};
    GPtrArray *found = pattern_all(TEST_ATTRIBUTE, attributes);
    EACH(Match, each, found) {
        const char **part = part_called(&test, each->group[1]);
        if (**part)
            refuse(paragraph,
                   text_format("this test has %s twice; join the two with and", each->group[1]));
        *part = text_one_line(each->group[2]);
    }
    if (!*test.holds)
        refuse(paragraph, "this mark tests nothing; add holds=\"…\"");
    if (*test.where && !*test.each)
        refuse(paragraph, "where= chooses among a table's rows; add each=TABLE");
    return test;
}

static const char *test_mark(Paragraph *paragraph, const Token *token)
{
    Test test = read_test(paragraph, token->inside);
    Stated *stated =
        KEEP_COPY(Stated, test, verdict_wording(&test), text_newlines(token->start, token->end));
    stated->test.where = pattern_rewrite(OWN_COLUMN, test.where, with_row, paragraph);
    stated->test.holds = pattern_rewrite(OWN_COLUMN, test.holds, with_row, paragraph);
    if (paragraph->is_broken)
        stated->test.holds = "";
    Message *message = paragraph->message;
    message->tests = message->tests ? message->tests : keep_list();
    g_ptr_array_add(message->tests, stated);
    return text_format("]{test=%u}", message->tests->len);
}

static const char *spelt_out(const Token *token, void *context)
{
    if (token->kind != BRACES && token->kind != TEST)
        return token->text;
    Paragraph *paragraph = context;
    const Message *message = paragraph->message;
    paragraph->is_broken = false;
    paragraph->place = place_after(message->place, text_newlines(message->text, token->start));
    return token->kind == BRACES ? placeholder(paragraph, token) : test_mark(paragraph, token);
}

/* Formulas are not among the tokens here, so the placeholders inside them are reached too. */
void shorthand_spell_out(Message *message)
{
    if (message->syntax == VERBATIM || !strchr(message->text, '{') ||
        strlen(message->text) > MAX_PARAGRAPH_BYTES)
        return;
    message->text = lexer_rewrite(message->text, ESCAPED | ANY_CODE | BRACES | TEST, spelt_out,
                                  &(Paragraph){message});
}
