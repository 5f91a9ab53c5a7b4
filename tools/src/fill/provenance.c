/* The lines of the colophon that say what else the numbers came from: a measurement, files and
 * flags. */
#include "base/file.h"
#include "fill/fill.h"
#include "language/locale.h"

/* Text that the build wrote, in which no number is the author's. */
static void add_fact(Node *line, Kind kind, const char *text)
{
    Node *fact = tree_add(line, tree_node(kind, line));
    if (kind == COUNT) {
        fact->text = text;
    } else {
        fact->code.is_made = true;
        tree_add_text(fact, TEXT, text);
    }
}

static Node *start_line(const Document *document, const char *word)
{
    Node *line = tree_node(PHRASE, document->root);
    tree_add(line, document_word(document, word));
    tree_add_text(line, TEXT, ":");
    return line;
}

static Node *measurement_line(const Document *document, const Measurement *taken)
{
    Node *line = start_line(document, "measured");
    const char *date = locale_date(document->language, taken->date);
    add_fact(
        line, COUNT,
        text_format(" %s; %s; %s", date ? date : taken->date, taken->processor, taken->compiler));
    tree_add_text(line, TEXT, ".");
    return line;
}

/* WORK/inputs has a checksum, a tab and a name for each file, and each flag alone on its line. */
static void add_inputs(Document *document)
{
    const char *path = document_file(document, "inputs");
    const char *inputs =
        file_exists(path) ? text_keep(g_utf8_make_valid(file_read(path, nullptr), -1)) : "";
    GPtrArray *files = pattern_all("(?m)^(\\w+)\t([^\n]+)", inputs);
    EACH(Match, file, files) {
        Node *line = tree_add(document->provenance, start_line(document, "input"));
        tree_add_text(line, TEXT, " ");
        add_fact(line, CODE, file->group[2]);
        tree_add(line, tree_node(BREAK, line));
        add_fact(line, CODE, file->group[1]);
    }
    const char *flags = text_one_line(pattern_replace("(?m)^\\w[^\n]*", inputs, ""));
    if (*flags) {
        Node *line = tree_add(document->provenance, start_line(document, "flags"));
        tree_add_text(line, TEXT, " ");
        add_fact(line, CODE, flags);
    }
}

void provenance_fill(Document *document)
{
    document->provenance = tree_node(PHRASE, document->root);
    if (!document->results)
        return;
    add_inputs(document);
    if (document->results->measurement)
        document->measurement = tree_add(
            document->provenance, measurement_line(document, document->results->measurement));
}
