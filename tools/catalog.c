#include "catalog.h"
#include "clean.h"
#include "numerals.h"
#include "spell.h"
#include "turkish.h"
#include "value.h"
#include <gettext-po.h>
#include <stdio.h>
#include <stdlib.h>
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

/* Neither the wrapping of lines nor the kind of apostrophe is part of a message. */
static const char *tidy(const char *text)
{
    return clean_apostrophes(text_one_line(text));
}

static bool is_for_translator(const Message *message)
{
    return message->syntax != VERBATIM &&
           pattern_test("(?:\\{\\{(?!=).*?\\}\\}|\\$.*?\\$)(*SKIP)(*FAIL)|\\p{L}|[0-9][.,][0-9]",
                        message->text);
}

void catalog_write_template(const Lesson *lesson, const char *path)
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
                                      text_basename(lesson->web->file)));
    po_message_insert(end, header);
    GHashTable *entries = keep_map();
    EACH(Message, message, lesson->messages) {
        if (!is_for_translator(message))
            continue;
        const char *id = tidy(message->text);
        po_message_t entry = g_hash_table_lookup(entries, id);
        if (!entry) {
            entry = po_message_create();
            po_message_set_msgid(entry, id);
            po_message_set_msgstr(entry, "");
            if (message->note)
                po_message_set_extracted_comments(entry, message->note);
            po_message_insert(end, entry);
            g_hash_table_insert(entries, (char *)id, entry);
        }
        po_message_add_filepos(entry, text_basename(message->source.file), message->source.line);
    }
    po_file_write(file, path, &handlers);
    po_message_iterator_free(end);
    po_file_free(file);
}

/* msgid → message. The library gives no line of its own for an entry, so the lines that start a
 * msgstr are counted beside it. */
static GHashTable *read_entries(const char *language, const char *cleaned)
{
    const char *text = text_read(cleaned, NULL), *counted = text;
    GPtrArray *starts = pattern_all("(?m)^[ \t]*msgstr(?:\\[0\\])?[ \t]*\"", text);
    po_file_t file = po_file_read(cleaned, &handlers);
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
            continue;
        }
        Message *message = message_new(po_message_is_fuzzy(entry) ? "" : tidy(raw), PLAIN, place);
        message->language = language;
        g_hash_table_insert(entries, (char *)tidy(id), message);
    }
    po_message_iterator_free(iterator);
    po_file_free(file);
    return entries;
}

/* An exempt number may be written in the new language's way, and must be the same number. */
static const char *exempt_meaning(const Message *message, const char *text)
{
    bool comma = strchr(spell_digits(message->language, "0.5", 1, false), ',');
    GString *meaning = keep_buffer();
    text = pattern_replace("(?<=[0-9])\\s(?=[0-9]{3}\\b)", text, "");
    GPtrArray *numerals = numerals_find(message->language, text);
    EACH(Numeral, numeral, numerals) {
        const char *digits = pattern_replace(comma ? "[.%]" : "[,%]", numeral->text, "");
        g_string_append_printf(meaning, " %s",
                               numeral->in_words ? text_format("%" G_GINT64_FORMAT, numeral->value)
                                                 : pattern_replace(",", digits, "."));
    }
    if (meaning->len) /* and its signs */
        g_string_append(meaning,
                        pattern_replace("[^%+−×/^]", pattern_replace("(?<!\\pL)-", text, "−"), ""));
    return meaning->str;
}

/* What a translation must keep, each with the way that it was written: meaning → list. */
static GHashTable *fixed_parts(const Message *message, GPtrArray *order)
{
    GHashTable *parts = keep_map();
    GPtrArray *marks = marks_parse(message);
    EACH(Mark, mark, marks) {
        const char *written = text_format("{{%s}}", mark->text), *meaning = written;
        if (mark->kind == MARK_VALUE) {
            meaning = value_meaning(written);
        } else if (mark->kind == MARK_EXEMPT) {
            written = text_format("{{=%s}}", mark->text);
            meaning = exempt_meaning(message, mark->text);
        } else if (mark->kind == MARK_CLAIM) {
            meaning = written = text_format("{claim=%s}", mark->text);
        } else if (mark->kind == MARK_CHUNK || g_str_has_prefix(mark->text, "[^")) {
            meaning = written = mark->text;
        } else if (mark->kind == MARK_MATHS && pattern_test("[-+/^=<>]", mark->text)) {
            written = mark->text;
            meaning = pattern_replace("\\s|\\\\text\\{.*?\\}", written, "");
        } else if (mark->kind != MARK_REFERENCE) {
            continue;
        }
        if (!*meaning)
            continue;
        g_ptr_array_add(list_at(parts, meaning), (char *)written);
        g_ptr_array_add(order, (char *)meaning);
    }
    return parts;
}

static void compare(const Message *source, const Message *translation)
{
    GPtrArray *meanings = keep_list();
    GHashTable *wanted = fixed_parts(source, meanings), *given = fixed_parts(translation, meanings);
    EACH(char, meaning, meanings) {
        GPtrArray *want = list_at(wanted, meaning), *have = list_at(given, meaning);
        bool may_drop =
            want->len > have->len &&
            turkish_has_other_sense(pattern_replace("^\\{\\{=|\\}\\}$", want->pdata[0], ""));
        if (want->len != have->len && !may_drop)
            fault(translation->place,
                  "the translation %s %s; keep every placeholder and claim of "
                  "%s:%d, and add none",
                  want->len > have->len ? "drops" : "adds",
                  (char *)list_last(want->len > have->len ? want : have), source->source.file,
                  source->source.line);
        g_hash_table_remove(wanted, meaning);
        g_hash_table_remove(given, meaning);
    }
}

void catalog_translate(Lesson *lesson, const char *language, const char *file, const char *cleaned,
                       bool draft)
{
    typed_file = file;
    GHashTable *entries = read_entries(language, cleaned);
    int missing = 0;
    EACH(Message, message, lesson->messages) {
        const Message *entry = g_hash_table_lookup(entries, tidy(message->text));
        if (!is_for_translator(message)) {
            message->language = language;
        } else if (entry && *entry->text) {
            Message source = *message;
            message->text = entry->text;
            message->place = entry->place;
            message->language = language;
            compare(&source, message);
        } else if (!draft) {
            missing++;
            fault(entry ? entry->place : message->source,
                  "%s lacks a finished translation of \"%s\"", file,
                  pattern_replace("^(.{60}).+", tidy(message->text), "$1…"));
        }
    }
    if (missing)
        fprintf(stderr,
                "%d to translate: run make update-po, then fill in the empty and fuzzy entries, "
                "or build the .%s.draft.html\n",
                missing, language);
}
