/* Fills in style/html/page.html, whose slots are $name$ or $name argument$. A line that
 * starts with $if CONDITION$ is left out of a page that lacks that. */
#include "base/file.h"
#include "language/locale.h"
#include "render/html.h"
#include <string.h>

static void add_base64(Writer *writer, const char *bytes, size_t length)
{
    writer_add(writer, text_keep(g_base64_encode((const guchar *)bytes, length)));
}

static const char *our_header(const Match *include, void *unused)
{
    (void)unused;
    return file_read(text_format("tools/include/%s", include->group[1]), NULL);
}

/* With our headers in place of their #include, and followed by those that it takes from beside the
 * lesson, so that it compiles where it is saved. */
static void add_download(Writer *writer, const char *name, const char *path, GHashTable *offered)
{
    const Web *web = writer->document->web;
    bool is_main = text_is(name, web_file_name(web, web->program));
    const char *code = pattern_rewrite("#\\s*include\\s*[<\"]((?:record|draw)\\.h)[>\"]",
                                       file_read(path, NULL), our_header, NULL);
    writer_add(writer, "<a href=\"data:text/x-c;base64,");
    add_base64(writer, code, strlen(code));
    writer_print(writer, "\" download=\"%s\"%s>", name, is_main ? " id=\"download\"" : "");
    if (is_main)
        writer_node(writer, tree_word(writer->document, "save"));
    else
        writer_print(writer, "<code class=\"program\">%s</code>", name);
    writer_add(writer, "</a>\n");
    GPtrArray *includes = pattern_all("(?m)^\\h*#\\h*include\\h*\"([\\w.-]+\\.h)\"", code);
    EACH(Match, include, includes) {
        const char *header = include->group[1];
        if (!g_hash_table_contains(web->origins, header) && file_exists(file_beside(header)) &&
            g_hash_table_add(offered, (char *)header))
            add_download(writer, header, file_beside(header), offered);
    }
}

static void add_downloads(Writer *writer)
{
    const Web *web = writer->document->web;
    GHashTable *offered = keep_map();
    EACH(Chunk, root, web->roots)
        if (root->number)
            add_download(
                writer, web_file_name(web, root->name),
                text_format(text_is(root->name, web->program) ? "%s/program.c" : "%s/src/%s",
                            writer->document->work, root->name),
                offered);
}

static const char *compile_command(const Document *document)
{
    const Web *web = document->web;
    const char *linked = file_read(text_format("%s/linked", document->work), NULL);
    return text_one_line(text_format("cc -O2 -march=native -fopenmp %s %s -lm -o %s",
                                     web_file_name(web, web->program), linked, web->name));
}

static void add_scripts(Writer *writer)
{
    GPtrArray *figures = tree_find(writer->document->root, FIGURE);
    EACH(Node, figure, figures)
        if (*figure->text)
            writer_print(
                writer, "<script>\nanimate(\"%s\", (figure, rows, label) => {\n%s});\n</script>\n",
                figure->id, pattern_replace("(?i)<(/script|!--)", figure->text, "\\x3C$1"));
}

/* The lesson's other documents in a site. The page shows those that it finds beside it. */
static void add_siblings(Writer *writer)
{
    const Document *document = writer->document;
    const char *name = document->web->name;
    const char *language = document->language, *all = g_getenv("LANGUAGES");
    for (const char **other = text_split(all ? all : "", " "); *other; other++) {
        const char *tag = locale_tag(*other);
        if (**other && !text_is(*other, language))
            writer_print(writer, "<a data-file=\"%s.%s.html\" hreflang=\"%s\" lang=\"%s\">%s</a>\n",
                         name, *other, tag, tag, text_html(locale_name(*other)));
    }
    writer_print(writer, "<a data-file=\"%s.%s.pdf\">PDF</a>\n", name, language);
    writer_wrap(writer, text_format("<a data-file=\"handout.%s.pdf\">", language),
                tree_word(document, "handout"), "</a>\n");
    writer_wrap(writer,
                text_is(language, document->web->language)
                    ? "<a data-file=\"audit.html\">"
                    : text_format("<a data-file=\"audit.%s.html\">", language),
                tree_word(document, "report"), "</a>\n");
}

static void add_evidence(Writer *writer)
{
    Html *html = writer->state;
    html->is_copy = true;
    evidence_write(writer);
    cases_write(writer);
    html->is_copy = false;
}

static bool has_scripts(const Web *web)
{
    EACH(Chunk, root, web->roots)
        if (pattern_test("\\.(?:gp|js)$", root->name))
            return true;
    return false;
}

static const char *if_it_has(const Match *line, void *context)
{
    const Writer *writer = context;
    const Results *results = writer->document->results;
    bool has = text_is(line->group[1], "maths") ? g_hash_table_size(writer->formulas) > 0
               : text_is(line->group[1], "program")
                   ? writer->document->web->program != NULL
                   : results->tables->len + results->claim_names->len > 0 ||
                         has_scripts(writer->document->web);
    return has ? line->group[2] : "";
}

static void add_template(Writer *writer, const char *file);

static void fill(Writer *writer, const char *name, const char *argument)
{
    const Document *document = writer->document;
    size_t length;
    if (text_is(name, "word")) {
        writer_node(writer, tree_word(document, argument));
    } else if (text_is(name, "file")) {
        add_template(writer, argument);
    } else if (text_is(name, "base")) {
        const char *bytes = file_read(argument, &length);
        add_base64(writer, bytes, length);
    } else if (text_is(name, "language")) {
        writer_add(writer, locale_tag(document->language));
    } else if (text_is(name, "heading")) {
        writer_node(writer, document->title);
    } else if (text_is(name, "title")) {
        writer_add(writer, text_html(tree_text(document->title)));
    } else if (text_is(name, "contents")) {
        html_contents(writer);
    } else if (text_is(name, "body")) {
        writer_children(writer, document->root);
        html_notes(writer);
    } else if (text_is(name, "evidence")) {
        add_evidence(writer);
    } else if (text_is(name, "scripts")) {
        add_scripts(writer);
    } else if (text_is(name, "compile")) {
        writer_add(writer, text_html(compile_command(document)));
    } else if (text_is(name, "downloads")) {
        add_downloads(writer);
    } else if (text_is(name, "siblings")) {
        add_siblings(writer);
    } else if (text_is(name, "byline")) {
        if (document->byline->children->len)
            writer_node(writer, document->byline);
    } else if (text_is(name, "lesson")) {
        writer_add(writer, text_html(text_basename(document->web->file)));
    } else {
        g_assert(text_is(name, "checksum"));
        writer_add(writer, document->checksum);
    }
}

static void add_template(Writer *writer, const char *file)
{
    const char *text =
        pattern_rewrite("(?m)^\\$if (\\w+)\\$([^\n]*\n)", file_read(file, NULL), if_it_has, writer);
    GPtrArray *slots = pattern_all("\\$([a-z]+) ?([\\w./-]*)\\$", text);
    EACH(Match, slot, slots) {
        writer_add(writer, text_slice(text, slot->start));
        fill(writer, slot->group[1], slot->group[2]);
        text = slot->end;
    }
    writer_add(writer, text);
}

const char *page_write(Writer *writer)
{
    add_template(writer, "style/html/page.html");
    return writer_finish(writer);
}
