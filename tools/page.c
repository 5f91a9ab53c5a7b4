/* Sets the whole document: a template of style/, filled in around the body. */
#include "weave.h"
#include <string.h>

typedef struct {
    const Weave *weave;
    const char *html; /* the body */
} Page;

static const char *contents(const char *body)
{
    GString *out = keep_buffer();
    GPtrArray *headings = pattern_all("<h([23]) id=\"([^\"]*)\">(.*?)</h\\1>", body);
    EACH(Match, heading, headings)
        g_string_append_printf(out, "<li class=\"level%s\"><a href=\"#%s\">%s</a></li>\n",
                               heading->group[1], heading->group[2],
                               pattern_replace("<a href=\"#fn.*?</a>", heading->group[3], ""));
    return out->str;
}

static const char *base64(const char *bytes, size_t length)
{
    return text_keep(g_base64_encode((const guchar *)bytes, length));
}

/* The program with record.h in place of its #include, so that it compiles alone. */
static const char *saved_source(const Weave *weave)
{
    const char *code = text_read(text_format("%s/program.c", weave->work), NULL);
    const Match *include = pattern_first("#\\s*include\\s*[<\"]record\\.h[>\"]", code);
    if (include)
        code = text_format("%s%s%s", text_slice(code, include->start),
                           text_read("tools/record.h", NULL), include->end);
    return base64(code, strlen(code));
}

#define TITLE "<h1 .*?</h1>"

/* A slot of a template is $name$ or $name argument$. */
static const char *fill(const Match *slot, void *context)
{
    const Page *page = context;
    const Weave *weave = page->weave;
    const char *name = slot->group[1], *argument = slot->group[2];
    size_t length;
    if (text_is(name, "word"))
        return phrase_word(weave, argument);
    if (text_is(name, "file"))
        return pattern_rewrite("\\$([a-z]+) ?([\\w./-]*)\\$", text_read(argument, NULL), fill,
                               context);
    if (text_is(name, "base")) {
        const char *bytes = text_read(argument, &length);
        return base64(bytes, length);
    }
    if (text_is(name, "language"))
        return pattern_replace("_", weave->language, "-");
    if (text_is(name, "heading"))
        return pattern_first(TITLE, page->html)->group[0];
    if (text_is(name, "title"))
        return pattern_replace("<[^>]*>", pattern_first(TITLE, page->html)->group[0], "");
    if (text_is(name, "contents"))
        return contents(page->html);
    if (text_is(name, "body"))
        return pattern_replace(TITLE, page->html, "");
    if (text_is(name, "edition"))
        return weave->edition == HANDOUT ? "handout" : "whole";
    if (text_is(name, "evidence"))
        return evidence_html(weave);
    if (text_is(name, "scripts"))
        return exhibit_scripts(weave);
    if (text_is(name, "program"))
        return weave->lesson->web->program;
    if (text_is(name, "source"))
        return saved_source(weave);
    if (text_is(name, "lesson"))
        return text_html(text_basename(weave->lesson->web->file));
    g_assert(text_is(name, "checksum"));
    return text_checksum(text_read(text_format("%s/lesson.nw", weave->work), NULL));
}

/* HTML has no link inside a link, as a value in the contents would be: the outer one wins. */
static const char *unnest(const Match *tag, void *context)
{
    int *depth = context;
    if (*tag->group[1])
        return --*depth ? "</span>" : "</a>";
    return (*depth)++ ? "<span" : tag->group[0];
}

const char *page_html(Weave *weave)
{
    Page page = {weave, body_html(weave)};
    Match template = {
        .group = {"", "file", weave->edition == SCREEN ? "style/screen.html" : "style/print.html"}};
    const char *html = fill(&template, &page), *scripts = strstr(html, "<script>");
    if (!scripts)
        scripts = html + strlen(html);
    return text_format(
        "%s%s",
        pattern_rewrite("<a href=\"[^\"]*\"|(</a>)", text_slice(html, scripts), unnest, &(int){0}),
        scripts);
}
