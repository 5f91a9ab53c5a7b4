/* Writes passages.js, the text that the index searches. It is a script, since a page that is opened
 * from a folder can load nothing else. It is read from the published pages, and so holds only what
 * they show. */
#include "base/file.h"
#include "language/locale.h"
#include "render/pandoc.h"
#include "site/site.h"

typedef struct {
    GString *json;
    const char *anchor; /* of the paragraph, heading, figure or chunk that is being read */
    GString *text;
    int skipped; /* the depth inside an element that is no text of the lesson */
} Reader;

static void end_passage(Reader *reader)
{
    const char *text = text_one_line(reader->text->str);
    if (*text && reader->anchor) {
        g_string_append_c(reader->json, '[');
        pandoc_add_string(reader->json, reader->anchor);
        g_string_append_c(reader->json, ',');
        pandoc_add_string(reader->json, text);
        g_string_append(reader->json, "],\n");
    }
    g_string_truncate(reader->text, 0);
}

static bool is_skipped(const char *tag, const char *attribute, const char *value)
{
    if (text_is(attribute, "class"))
        return pattern_test("^(?:proof|links|hint|footnote-ref|count data|detail index)\\b", value);
    return text_is(tag, "svg") || text_is(attribute, "hidden") ||
           (text_is(attribute, "id") && text_is(value, "evidence"));
}

static void start(GMarkupParseContext *, const char *tag, const char **names, const char **values,
                  void *data, GError **)
{
    Reader *reader = data;
    bool skips = reader->skipped || pattern_test("^(?:annotation|dialog|footer|summary)$", tag);
    const char *id = "";
    for (; !skips && *names; names++, values++) {
        skips = is_skipped(tag, *names, *values);
        id = text_is(*names, "id") ? *values : id;
    }
    reader->skipped += skips;
    if (skips)
        return;
    if (*id && !pattern_test("^(?:n|fnref)[0-9]+$", id)) {
        end_passage(reader);
        reader->anchor = text_format("%s", id);
    }
    if (pattern_test("^(?:p|li|td|th|pre|br)$", tag))
        g_string_append_c(reader->text, ' ');
}

static void end(GMarkupParseContext *, const char *, void *data, GError **)
{
    Reader *reader = data;
    reader->skipped -= reader->skipped > 0;
}

static void text(GMarkupParseContext *, const char *text, size_t length, void *data, GError **)
{
    Reader *reader = data;
    if (!reader->skipped)
        g_string_append_len(reader->text, text, (gssize)length);
}

/* The page has been read back, so it is well formed. */
static void add_page(GString *json, const Page *page)
{
    const char *path =
        text_format("%s%s", page->lesson->folder, plan_file(page, editions_main(PAGE)));
    g_string_append_printf(json, "{address: \"%s\", language: \"%s\", passages: [\n",
                           navigation_address(path), locale_tag(page->language));
    Reader reader = {json, .text = keep_buffer()};
    static const GMarkupParser parser = {start, end, text};
    g_autoptr(GMarkupParseContext) context =
        g_markup_parse_context_new(&parser, 0, &reader, nullptr);
    const char *from = strstr(page->html, "<main id=");
    g_markup_parse_context_parse(context, from, strstr(from, "</main>") - from, nullptr);
    end_passage(&reader);
    g_string_append(json, "]},\n");
}

void passages_write(const Site *site)
{
    GString *json = g_string_append(keep_buffer(), "startSearch([\n");
    EACH(Lesson, lesson, site->lessons)
        EACH(Page, page, lesson->pages)
            add_page(json, page);
    g_string_append(json, "]);\n");
    file_write_scratch(text_format("%spassages.js", site->out), json->str);
}
