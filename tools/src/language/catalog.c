#include "language/catalog.h"
#include "base/file.h"
#include "noweb/source.h"
#include <gettext-po.h>
#include <string.h>

static const char *typed_file; /* libgettextpo's handlers take no context */

static void on_error(int severity, po_message_t, const char *, size_t line, size_t, int,
                     const char *text)
{
    line -= strstr(text, "end-of-line") != nullptr; /* the library has moved on to the next */
    if (severity != PO_SEVERITY_WARNING && !(severity == PO_SEVERITY_FATAL_ERROR && fault_count()))
        fault((Place){typed_file, MAX((int)line, 1)}, "%s; mend the entry", text_one_line(text));
    if (severity == PO_SEVERITY_FATAL_ERROR)
        fault_stop();
}

static void on_clash(int severity, po_message_t message, const char *file, size_t line,
                     size_t column, int multiline, const char *text, po_message_t, const char *,
                     size_t, size_t, int, const char *)
{
    on_error(severity, message, file, line, column, multiline, text);
}

static const struct po_xerror_handler handlers = {on_error, on_clash};

/* Neither the wrapping of lines nor the kind of apostrophe is part of a message. A line break that
 * is printed is kept, as a backslash at the end of a line. */
static const char *tidy(const char *text)
{
    text = lexer_replace_outside("\\\\\\\\(*SKIP)(*FAIL)|(?:\\\\|(?<! )  ++)\n\\s*", text,
                                 DISPLAY_MATHS, "\\\1");
    return pattern_replace("\1", source_apostrophes(text_one_line(text)), "\n");
}

static const char *key_of(const char *text)
{
    return text_one_line(pattern_replace("\\\\(\n)|@(?=" NOWEB_SIGN ")", tidy(text), "$1"));
}

static const char *role_of(const Message *message)
{
    return message->note ? message->note : "paragraph";
}

static const char *full_key(const char *context, const char *text)
{
    return text_format("%s\4%s", context ? context : "", key_of(text));
}

/* An entry for the message's own role comes before one for any role. */
static void *look_up(GHashTable *entries, const Message *message)
{
    const char *key = full_key(nullptr, message->text);
    void *own = g_hash_table_lookup(entries, text_format("%s%s", role_of(message), key));
    return own ? own : g_hash_table_lookup(entries, key);
}

bool catalog_is_borrowed(const Message *message, const char *comments)
{
    return message->word && !text_is_blank(comments) && !strstr(comments, "own words");
}

/* A new entry for each distinct message: message → entry. `first` gets the first of each. */
static GHashTable *new_entries(GPtrArray *messages, GPtrArray *first)
{
    GHashTable *roles = keep_map(), *by_key = keep_map(), *entries = keep_set();
    EACH(Message, message, messages) {
        const char *key = key_of(message->text), *role = g_hash_table_lookup(roles, key);
        g_hash_table_insert(roles, (char *)key,
                            !role || text_is(role, role_of(message)) ? (char *)role_of(message)
                                                                     : "");
    }
    EACH(Message, message, messages) {
        const char *context =
            *(char *)g_hash_table_lookup(roles, key_of(message->text)) ? nullptr : role_of(message);
        const char *key = full_key(context, message->text);
        po_message_t entry = g_hash_table_lookup(by_key, key);
        if (!entry) {
            g_hash_table_insert(by_key, (char *)key, entry = po_message_create());
            po_message_set_msgctxt(entry, context);
            po_message_set_msgid(entry, tidy(message->text));
            po_message_set_msgstr(entry, "");
            g_ptr_array_add(first, message);
        }
        g_hash_table_insert(entries, message, entry);
    }
    return entries;
}

void catalog_write_template(GPtrArray *messages, const char *project, const char *path)
{
    typed_file = path;
    po_file_t file = po_file_create();
    po_message_iterator_t end = po_message_iterator(file, nullptr);
    po_message_t header = po_message_create();
    po_message_set_msgid(header, "");
    po_message_set_msgstr(header,
                          text_format("Project-Id-Version: %s\nLanguage: \nMIME-Version: 1.0\n"
                                      "Content-Type: text/plain; charset=UTF-8\n"
                                      "Content-Transfer-Encoding: 8bit\n",
                                      project));
    po_message_insert(end, header);
    GPtrArray *first = keep_list();
    GHashTable *entries = new_entries(messages, first);
    EACH(Message, message, first) {
        const char *notes =
            text_format("%s%s", message->note ? message->note : "", message->values);
        po_message_set_extracted_comments(g_hash_table_lookup(entries, message),
                                          notes + (*notes == '\n'));
        po_message_insert(end, g_hash_table_lookup(entries, message));
    }
    EACH(Message, message, messages)
        po_message_add_filepos(g_hash_table_lookup(entries, message),
                               text_basename(message->source.file), message->source.line);
    po_file_write(file, path, &handlers);
    po_message_iterator_free(end);
    po_file_free(file);
}

static po_message_t with_translation(po_message_t entry, po_message_t old, bool is_outdated)
{
    po_message_set_msgstr(entry, po_message_msgstr(old));
    po_message_set_comments(entry, po_message_comments(old));
    po_message_set_prev_msgid(entry, po_message_prev_msgid(old));
    po_message_set_fuzzy(entry, is_outdated || po_message_is_fuzzy(old));
    return entry;
}

void catalog_write_aligned(GPtrArray *messages, const char *typed, const char *path)
{
    typed_file = typed;
    file_write(path,
               pattern_replace("\r\n?",
                               pattern_replace("^\\x{FEFF}", file_read(typed, nullptr), ""), "\n"));
    po_file_t saved = po_file_read(path, &handlers), aligned = po_file_create();
    po_message_iterator_t each = po_message_iterator(saved, nullptr),
                          end = po_message_iterator(aligned, nullptr);
    GHashTable *old = keep_map(), *taken = keep_set();
    GPtrArray *all = keep_list(), *first = keep_list();
    for (po_message_t entry; (entry = po_next_message(each));) {
        const char *id =
            source_clean(typed, po_message_msgid(entry), strlen(po_message_msgid(entry)));
        const char *key = full_key(po_message_msgctxt(entry), id);
        if (!po_message_is_obsolete(entry) || !g_hash_table_contains(old, key))
            g_hash_table_insert(old, (char *)key, entry);
        g_ptr_array_add(all, entry);
    }
    GHashTable *entries = new_entries(messages, first);
    GPtrArray *made = keep_list();
    EACH(Message, message, first) {
        po_message_t found = look_up(old, message);
        bool is_borrowed =
            found && catalog_is_borrowed(message, po_message_extracted_comments(found));
        if (found)
            g_ptr_array_add(made, with_translation(g_hash_table_lookup(entries, message), found,
                                                   message->is_outdated || is_borrowed));
        g_hash_table_add(taken, found);
    }
    EACH(struct po_message, entry, all)
        if (!g_hash_table_contains(taken, entry))
            po_message_insert(end, entry);
    EACH(struct po_message, entry, made)
        po_message_insert(end, entry);
    po_file_write(aligned, path, &handlers);
    po_message_iterator_free(each);
    po_message_iterator_free(end);
}

/* The library gives no line of its own for an entry, so the lines that start a msgstr are counted
 * beside it. */
GHashTable *catalog_read(const char *typed, const char *cleaned)
{
    typed_file = typed;
    const char *text = file_read(cleaned, nullptr), *counted = text;
    GPtrArray *starts = pattern_all("(?m)^[ \t]*msgstr(?:\\[0\\])?[ \t]*\"", text);
    int before = fault_count();
    po_file_t file = po_file_read(cleaned, &handlers);
    if (fault_count() > before)
        fault_stop();
    g_assert(file);
    GHashTable *entries = keep_map();
    Place place = {typed_file, 1};
    po_message_iterator_t iterator = po_message_iterator(file, nullptr);
    unsigned index = 0;
    for (po_message_t entry; (entry = po_next_message(iterator));) {
        if (po_message_is_obsolete(entry) || index == starts->len)
            continue;
        const Match *start = starts->pdata[index++];
        place.line += text_newlines(counted, start->start);
        counted = start->start;
        const char *id = po_message_msgid(entry), *raw = po_message_msgstr(entry);
        if (!g_utf8_validate(id, -1, nullptr) || !g_utf8_validate(raw, -1, nullptr) ||
            (po_message_msgctxt(entry) &&
             !g_utf8_validate(po_message_msgctxt(entry), -1, nullptr)) ||
            pattern_test(TEXT_FORBIDDEN, raw)) {
            fault(place, "an escape in this entry gives no letter; write \\\\ for a backslash");
            fault_stop();
        }
        g_hash_table_insert(entries, (char *)full_key(po_message_msgctxt(entry), id),
                            KEEP_COPY(Entry, po_message_is_fuzzy(entry) ? "" : tidy(raw), place,
                                      text_format("%s", po_message_extracted_comments(entry))));
    }
    po_message_iterator_free(iterator);
    po_file_free(file);
    return entries;
}

const Entry *catalog_find(GHashTable *catalog, const Message *message)
{
    return look_up(catalog, message);
}
