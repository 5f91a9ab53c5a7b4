/* Sets the document's body: the blocks in order, then the answers and the index. */
#include "check.h"
#include "pandoc.h"
#include "weave.h"

typedef struct {
    Weave *weave;
    GString *body, *answers, *out; /* Markdown; `out` is one of the other two */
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

/* The checks print nothing; they too use the time that pandoc takes. */
static const char *checked(const void *lesson, const void *run)
{
    check_lesson(lesson, run);
    return "";
}

bool body_shows(const Weave *weave, const Block *block)
{
    return weave->edition != HANDOUT || block->in_handout;
}

const char *body_html(Weave *weave)
{
    Page *page = KEEP_COPY(Page, weave, .body = keep_buffer(), .answers = keep_buffer());
    page->out = page->body;
    weave->cited = keep_map();
    code_prepare(weave);
    g_string_append(page->body, pandoc_later(checked, weave->lesson, weave->run));
    EACH(Block, block, weave->lesson->blocks)
        if (body_shows(weave, block))
            add_block(page, block);
    if (page->answers->len) {
        add_raw(page, back_heading(page, "answers"));
        g_string_append(page->body, page->answers->str);
    }
    fault_stop();
    const char *html = pandoc_convert(page->body->str, weave->work);
    if (weave->edition != SCREEN)
        html = with_footnotes(html);
    html = pattern_replace(" role=\"doc-endnote\"", html, ""); /* deprecated in ARIA */
    const char *index = weave->edition == HANDOUT ? "" : code_index(weave);
    if (!*index)
        return html;
    return text_format("%s<div class=\"detail index\">%s<p>%s</p><ul>%s</ul></div>", html,
                       back_heading(page, "index"), phrase_word(weave, "index_note"), index);
}
