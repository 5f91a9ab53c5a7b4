/* Fills in style/html/page.html, whose slots are $name$ or $name argument$. */
#include "base/file.h"
#include "render/html.h"
#include <string.h>

static void add_base64(Writer *writer, const char *bytes, size_t length)
{
    writer_add(writer, text_keep(g_base64_encode((const guchar *)bytes, length)));
}

/* The program with record.h in place of its #include, so that it compiles alone. */
static void add_source(Writer *writer)
{
    const char *code = file_read(text_format("%s/program.c", writer->document->work), NULL);
    const Match *include = pattern_first("#\\s*include\\s*[<\"]record\\.h[>\"]", code);
    if (include)
        code = text_format("%s%s%s", text_slice(code, include->start),
                           file_read("tools/include/record.h", NULL), include->end);
    add_base64(writer, code, strlen(code));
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

static const char *program_file(const Web *web)
{
    return text_is(web->program, "*") ? pattern_replace("nw$", text_basename(web->file), "c")
                                      : web->program;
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
    } else if (text_is(name, "maths")) {
        if (g_hash_table_size(writer->formulas))
            add_template(writer, argument);
    } else if (text_is(name, "base")) {
        const char *bytes = file_read(argument, &length);
        add_base64(writer, bytes, length);
    } else if (text_is(name, "language")) {
        writer_add(writer, pattern_replace("_", document->language, "-"));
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
        evidence_write(writer);
    } else if (text_is(name, "scripts")) {
        add_scripts(writer);
    } else if (text_is(name, "program")) {
        writer_add(writer, program_file(document->web));
    } else if (text_is(name, "source")) {
        add_source(writer);
    } else if (text_is(name, "lesson")) {
        writer_add(writer, text_html(text_basename(document->web->file)));
    } else {
        g_assert(text_is(name, "checksum"));
        writer_add(writer, document->checksum);
    }
}

static void add_template(Writer *writer, const char *file)
{
    const char *text = file_read(file, NULL);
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
