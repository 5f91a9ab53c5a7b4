/* Fills in style/html/page.html, or deck.html. */
#include "base/file.h"
#include "base/template.h"
#include "language/locale.h"
#include "render/html.h"
#include "render/maths.h"
#include <string.h>

static void add_scripts(Writer *writer)
{
    GPtrArray *figures = tree_find(writer->document->root, FIGURE);
    EACH(Node, figure, figures)
        if (figure->figure.script)
            writer_print(writer,
                         "<script>\nanimate(\"%s\", (figure, rows, label) => {\n%s});\n</script>\n",
                         figure->anchor,
                         pattern_replace("(?i)<(/script|!--)", figure->figure.script, "\\x3C$1"));
}

static void add_word(Writer *writer, const char *key)
{
    writer_wrap(writer, text_format("<p id=\"word-%s\">", key),
                document_word(writer->document, key), "</p>\n");
}

/* A site makes its links of these words, which so come from the lesson's own catalogue. */
static void add_site_words(Writer *writer)
{
    static const char *const keys[] = {"report", "all_lessons", "previous",
                                       "next",   "search",      "search_none"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        add_word(writer, keys[i]);
    GPtrArray *editions = editions_all();
    EACH(Edition, edition, editions)
        if (edition->link)
            add_word(writer, edition->link);
}

static void add_runner_words(Writer *writer)
{
    static const char *const keys[] = {
        "run_again",  "run_note",  "run_stop",    "run_running",   "run_done",     "run_stopped",
        "run_failed", "run_cut",   "run_stale",   "run_all_agree", "run_differs",  "run_numbers",
        "run_claims", "run_cells", "run_outputs", "run_go",        "run_measured", "run_arguments"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        add_word(writer, keys[i]);
}

static void add_contents(Writer *writer)
{
    Html *html = writer->state;
    html->links++;
    GPtrArray *headings = tree_find(writer->document->root, HEADING);
    EACH(Node, heading, headings) {
        if (heading->heading.level > 3)
            continue;
        writer_print(writer, "<li class=\"level%d\"><a href=\"#%s\">", heading->heading.level,
                     heading->anchor);
        inlines_write_heading(writer, heading);
        writer_add(writer, "</a></li>\n");
    }
    html->links--;
}

static bool has_scripts(const Web *web)
{
    EACH(Chunk, root, web->roots)
        if (pattern_test("\\.(?:gp|js)$", root->name))
            return true;
    return false;
}

typedef struct {
    Writer *writer;
    Body body;
} Page;

static bool holds(void *context, const char *condition)
{
    const Writer *writer = ((const Page *)context)->writer;
    const Document *document = writer->document;
    if (text_is(condition, "maths"))
        return g_hash_table_size(writer->formulas) > 0;
    if (text_is(condition, "program"))
        return document->web->program;
    if (text_is(condition, "runnable"))
        return document->web->program && editions_keeps(document->edition, ANSWERS) &&
               text_is(document->edition->name, editions_main(PAGE)->name);
    if (text_is(condition, "results"))
        return document_has_results(document) || has_scripts(document->web);
    fault_give_up("style/html", text_format("a page knows no condition $if %s$", condition));
}

/* By this a runner knows whether it was made for this page, and from the same program. */
static const char *version_of(const Page *page)
{
    const Document *document = page->writer->document;
    const char *inputs = file_read(document_file(document, "inputs"), nullptr);
    const char *all = text_format("%s %s %s %s %s", document->checksum, document->language, inputs,
                                  page->body.head, page->body.text);
    return text_format("%.16s", text_checksum(all));
}

/* The slots that take a plain text. Returns nullptr for any other. */
static const char *plain_slot(const Page *page, const char *name)
{
    Writer *writer = page->writer;
    const Document *document = writer->document;
    if (text_is(name, "language"))
        return locale_tag(document->language);
    if (text_is(name, "title"))
        return maths_plain_text(writer, document->title);
    if (text_is(name, "compile"))
        return downloads_command(document);
    if (text_is(name, "version"))
        return version_of(page);
    if (text_is(name, "runner"))
        return editions_runner(document->web->name);
    if (text_is(name, "lesson"))
        return text_basename(document->web->file);
    return text_is(name, "checksum") ? document->checksum : nullptr;
}

static bool fill(void *context, const char *name, const char *argument)
{
    const Page *page = context;
    Writer *writer = page->writer;
    const Document *document = writer->document;
    if (text_is(name, "word")) {
        writer_node(writer, document_word(document, argument));
    } else if (text_is(name, "head")) {
        writer_add(writer, page->body.head);
    } else if (text_is(name, "body")) {
        writer_add(writer, page->body.text);
    } else if (text_is(name, "contents")) {
        add_contents(writer);
    } else if (text_is(name, "evidence")) {
        evidence_write(writer);
        cases_write(writer);
    } else if (text_is(name, "chunks")) {
        EACH(Node, chunk, document->chunks)
            raw_chunk(writer, chunk);
    } else if (text_is(name, "scripts")) {
        add_scripts(writer);
    } else if (text_is(name, "downloads")) {
        downloads_write(writer);
    } else if (text_is(name, "sitewords")) {
        add_site_words(writer);
    } else if (text_is(name, "provenance")) {
        EACH(Node, line, document->provenance->children)
            writer_wrap(writer, "<p>", line, "</p>\n");
    } else if (text_is(name, "runwords")) {
        add_runner_words(writer);
    } else if (plain_slot(page, name)) {
        writer_add(writer, text_html(plain_slot(page, name)));
    } else {
        return false;
    }
    return true;
}

/* A block with a head and no rule of its own would run into the text around it, with no word. */
static void check_looks()
{
    static const char file[] = "style/html/blocks.css";
    const char *style = pattern_replace("[^\\w.-]", file_read(file, nullptr), " ");
    GPtrArray *blocks = blocks_all();
    EACH(Block, block, blocks)
        if (block->kind == DIVISION && block->head != NO_HEAD &&
            !strstr(style, text_format(".%s ", blocks_class(block))))
            fault_give_up(file, text_format("::: %s has no look; add a rule for .%s", block->name,
                                            blocks_class(block)));
}

const char *page_write(Writer *writer)
{
    check_looks();
    Page page = {writer, body_write(writer)};
    template_write(&(Filler){fill, holds, &page, writer->out},
                   editions_is_deck(writer->document->edition) ? "style/html/deck.html"
                                                               : "style/html/page.html");
    return stamps_fill(writer, writer->out->str);
}
