#include "language/catalog.h"
#include "base/file.h"
#include "noweb/source.h"
#include <gettext-po.h>
#include <string.h>

static const char *typed_file; /* libgettextpo's handlers take no context */

static void on_error(int severity, po_message_t message, const char *file, size_t line,
                     size_t column, int multiline, const char *text)
{
    (void)message, (void)file, (void)column, (void)multiline;
    line -= strstr(text, "end-of-line") != NULL; /* the library has moved on to the next */
    if (severity != PO_SEVERITY_WARNING && !(severity == PO_SEVERITY_FATAL_ERROR && fault_count()))
        fault((Place){typed_file, MAX((int)line, 1)}, "%s; mend the entry", text_one_line(text));
    if (severity == PO_SEVERITY_FATAL_ERROR)
        fault_stop();
}

static void on_clash(int severity, po_message_t message, const char *file, size_t line,
                     size_t column, int multiline, const char *text, po_message_t message2,
                     const char *file2, size_t line2, size_t column2, int multiline2,
                     const char *text2)
{
    (void)message2, (void)file2, (void)line2, (void)column2, (void)multiline2, (void)text2;
    on_error(severity, message, file, line, column, multiline, text);
}

static const struct po_xerror_handler handlers = {on_error, on_clash};

/* Neither the wrapping of lines nor the kind of apostrophe is part of a message. A line break that
 * is printed is kept, as a backslash at the end of a line. */
static const char *tidy(const char *text)
{
    text = pattern_replace("(?:\\\\\\\\|\\$\\$.*?\\$\\$)(*SKIP)(*FAIL)|(?:\\\\|(?<! )  ++)\n\\s*",
                           text, "\\\1");
    return pattern_replace("\1", source_apostrophes(text_one_line(text)), "\n");
}

static const char *key_of(const char *text)
{
    return text_one_line(pattern_replace("\\\\(\n)|@(?=<<|>>|\\[\\[|\\]\\])", tidy(text), "$1"));
}

void catalog_write_template(GPtrArray *messages, const char *project, const char *path)
{
    typed_file = path;
    po_file_t file = po_file_create();
    po_message_iterator_t end = po_message_iterator(file, NULL);
    po_message_t header = po_message_create();
    po_message_set_msgid(header, "");
    po_message_set_msgstr(header,
                          text_format("Project-Id-Version: %s\nLanguage: \nMIME-Version: 1.0\n"
                                      "Content-Type: text/plain; charset=UTF-8\n"
                                      "Content-Transfer-Encoding: 8bit\n",
                                      project));
    po_message_insert(end, header);
    GHashTable *entries = keep_map();
    EACH(Message, message, messages) {
        const char *key = key_of(message->text);
        po_message_t entry = g_hash_table_lookup(entries, key);
        if (!entry) {
            entry = po_message_create();
            po_message_set_msgid(entry, tidy(message->text));
            po_message_set_msgstr(entry, "");
            if (message->note)
                po_message_set_extracted_comments(entry, message->note);
            po_message_insert(end, entry);
            g_hash_table_insert(entries, (char *)key, entry);
        }
        po_message_add_filepos(entry, text_basename(message->source.file), message->source.line);
    }
    po_file_write(file, path, &handlers);
    po_message_iterator_free(end);
    po_file_free(file);
}

/* The library gives no line of its own for an entry, so the lines that start a msgstr are counted
 * beside it. */
GHashTable *catalog_read(const char *typed, const char *cleaned)
{
    typed_file = typed;
    const char *text = file_read(cleaned, NULL), *counted = text;
    GPtrArray *starts = pattern_all("(?m)^[ \t]*msgstr(?:\\[0\\])?[ \t]*\"", text);
    int before = fault_count();
    po_file_t file = po_file_read(cleaned, &handlers);
    if (fault_count() > before)
        fault_stop();
    g_assert(file);
    GHashTable *entries = keep_map();
    Place place = {typed_file, 1};
    po_message_iterator_t iterator = po_message_iterator(file, NULL);
    unsigned index = 0;
    for (po_message_t entry; (entry = po_next_message(iterator));) {
        if (po_message_is_obsolete(entry) || index == starts->len)
            continue;
        const Match *start = starts->pdata[index++];
        place.line += text_newlines(counted, start->start);
        counted = start->start;
        const char *id = po_message_msgid(entry), *raw = po_message_msgstr(entry);
        if (!g_utf8_validate(id, -1, NULL) || !g_utf8_validate(raw, -1, NULL) ||
            pattern_test(TEXT_FORBIDDEN, raw)) {
            fault(place, "an escape in this entry gives no letter; write \\\\ for a backslash");
            fault_stop();
        }
        g_hash_table_insert(entries, (char *)key_of(id),
                            KEEP_COPY(Entry, po_message_is_fuzzy(entry) ? "" : tidy(raw), place));
    }
    po_message_iterator_free(iterator);
    po_file_free(file);
    return entries;
}

const Entry *catalog_find(GHashTable *catalog, const Message *message)
{
    return g_hash_table_lookup(catalog, key_of(message->text));
}
