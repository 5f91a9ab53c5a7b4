/* Sets the whole document: the blocks in order, and the template around them. */
#include "pandoc.h"
#include "weave.h"
#include <string.h>

typedef struct {
    Weave *weave;
    GString *body, *answers, *out; /* Markdown; `out` is one of the other two */
    const char *html;              /* the body, converted */
} Page;

static void add_raw(Page *page, const char *html)
{
    g_string_append(page->out, pandoc_block(html, "", ""));
}

static void add_heading(Page *page, const Block *block)
{
    const char *number = "";
    if (block->number)
        number = text_format("<span class=\"number\">%s</span> ",
                             text_is(block->type, "appendix")
                                 ? phrase_label(page->weave, block)
                                 : text_format("<data class=\"count\">%s</data>", block->number));
    g_string_append(page->out,
                    pandoc_block(text_format("<h%d id=\"%s\">%s", block->level, block->id, number),
                                 phrase(page->weave, block->message),
                                 text_format("</h%d>", block->level)));
}

/* On the screen an answer is folded under its question; on paper it moves to the back. */
static void open_block(Page *page, const Block *block)
{
    const Weave *weave = page->weave;
    if (text_is(block->type, "exercise")) {
        add_raw(page, text_format("<div class=\"exercise\" id=\"%s\"><p class=\"head\">%s.</p>",
                                  block->id, phrase_label(weave, block)));
    } else if (!text_is(block->type, "answer")) {
        add_raw(page, text_format("<div class=\"%s\">", block->type));
    } else if (weave->edition == SCREEN) {
        add_raw(page, text_format("<details class=\"answer\"><summary>%s</summary>",
                                  phrase_word(weave, "answer")));
    } else {
        page->out = page->answers;
        add_raw(page,
                text_format("<div class=\"answer\"><p class=\"head\"><a href=\"#%s\">%s.</a></p>",
                            block->exercise->id, phrase_label(weave, block->exercise)));
    }
}

static void close_block(Page *page, const Block *block)
{
    bool is_answer = text_is(block->type, "answer");
    add_raw(page, is_answer && page->weave->edition == SCREEN ? "</details>" : "</div>");
    if (is_answer)
        page->out = page->body;
}

static void add_block(Page *page, const Block *block)
{
    const Weave *weave = page->weave;
    switch (block->kind) {
    case BLOCK_TEXT:
        g_string_append(page->out, block->lead);
        g_string_append(page->out, block->message ? phrase(weave, block->message) : "");
        break;
    case BLOCK_LISTING:
        add_raw(page, text_format("<pre tabindex=\"0\">%s</pre>", phrase(weave, block->message)));
        break;
    case BLOCK_HEADING:
        add_heading(page, block);
        break;
    case BLOCK_CHUNK:
        g_string_append(page->out, pandoc_later(code_chunk, weave, block->chunk));
        break;
    case BLOCK_TABLE:
        g_string_append(page->out, exhibit_table(weave, block));
        break;
    case BLOCK_FIGURE:
        g_string_append(page->out, exhibit_figure(weave, block));
        break;
    case BLOCK_OPEN:
        open_block(page, block);
        break;
    case BLOCK_CLOSE:
        close_block(page, block);
        break;
    }
}

static const char *back_heading(const Page *page, const char *word)
{
    return text_format("<h2 id=\"%s\">%s</h2>", word, phrase_word(page->weave, word));
}

static const char *note_in_place(const Match *reference, void *notes)
{
    return text_format("<span class=\"note\">%s</span>",
                       (char *)g_hash_table_lookup(notes, reference->group[1]));
}

/* Pandoc gathers the notes at the end. On paper each goes where it is called, and floats from there
 * to the foot of its page. */
static const char *with_footnotes(const char *html)
{
    const Match *end = pattern_first("<(?:section|aside)[^>]* class=\"footnotes.*", html);
    if (!end)
        return html;
    GHashTable *notes = keep_map();
    GPtrArray *items =
        pattern_all("<li id=\"(fn\\d+)\"[^>]*>(.*?)</li>\\s*(?=<li id=|</ol>)", end->start);
    EACH(Match, item, items)
        g_hash_table_insert(
            notes, (char *)item->group[1],
            (char *)pattern_replace("</?p>|<a href=\"#fnref.*?</a>", item->group[2], " "));
    return pattern_rewrite("<a href=\"#(fn\\d+)\" class=\"footnote-ref\".*?</a>",
                           text_slice(html, end->start), note_in_place, notes);
}

static const char *body_html(Page *page)
{
    Weave *weave = page->weave;
    EACH(Block, block, weave->lesson->blocks)
        if (weave->edition != HANDOUT || block->in_handout)
            add_block(page, block);
    if (page->answers->len) {
        add_raw(page, back_heading(page, "answers"));
        g_string_append(page->body, page->answers->str);
    }
    fault_stop();
    const char *html = pandoc_convert(page->body->str, weave->scratch);
    if (weave->edition != SCREEN)
        html = with_footnotes(html);
    html = pattern_replace(" role=\"doc-endnote\"", html, ""); /* deprecated in ARIA */
    const char *index = weave->edition == HANDOUT ? "" : code_index(weave);
    if (!*index)
        return html;
    return text_format("%s<div class=\"detail index\">%s<p>%s</p><ul>%s</ul></div>",
                       html, back_heading(page, "index"), phrase_word(weave, "index_note"), index);
}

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
    GString *source = keep_buffer();
    g_string_append(source, text_read(text_format("%s/program.c", weave->work), NULL));
    g_string_replace(source, "#include \"record.h\"\n", text_read("tools/record.h", NULL), 1);
    return base64(source->str, source->len);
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
        return text_html(text_keep(g_path_get_basename(weave->lesson->web->file)));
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
    Page page = {weave, keep_buffer(), keep_buffer(), NULL, NULL};
    page.out = page.body;
    weave->cited = keep_map();
    code_prepare(weave);
    page.html = body_html(&page);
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
