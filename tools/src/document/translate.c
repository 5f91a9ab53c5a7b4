/* Puts translations in place of the messages. That happens before any value is filled in, so a
 * changed number outdates nothing. */
#include "document/passes.h"
#include "document/words.h"
#include "language/numerals.h"
#include "language/turkish.h"
#include "language/value.h"
#include <string.h>

bool translate_is_wanted(const Message *message)
{
    return message->syntax != VERBATIM &&
           pattern_test(
               "(?:\\{\\{(?!=).*?\\}\\})(*SKIP)(*FAIL)|\\$(?:(?!\\\\text)[^$])+\\$(*SKIP)(*FAIL)|"
               "\\p{L}|[0-9][.,][0-9]",
               message->text);
}

static bool is_word(const Node *phrase)
{
    return phrase->kind == PHRASE && phrase->name;
}

static void replace(Node *phrase, const char *text, Place place, const char *language)
{
    phrase->original = tree_node(PHRASE, phrase);
    phrase->original->message = keep(g_memdup2(phrase->message, sizeof(Message)), g_free);
    phrase->message->text = text;
    phrase->message->place = phrase->place = place;
    phrase->message->language = language;
    phrase->data = is_word(phrase) ? NULL : phrase->data;
}

/* A catalogue may be older than one of the page's words. Then the language's own file in
 * style/words/ has it, or else any.txt has a sign for it. */
static const Node *stock_word(const Node *phrase, GHashTable *own, GHashTable *any)
{
    if (!is_word(phrase))
        return NULL;
    const Node *word = g_hash_table_lookup(own, phrase->name);
    return word ? word : g_hash_table_lookup(any, phrase->name);
}

void translate_messages(Document *document, const Request *request)
{
    const char *language = request->language;
    if (text_is(language, document->web->language))
        return;
    GHashTable *catalog =
        catalog_read(request->catalog, text_format("%s/%s.po", request->work, language));
    GHashTable *own = words_read(language), *any = words_read("any");
    int missing = 0;
    EACH(Node, phrase, document->phrases) {
        const Entry *entry = catalog_find(catalog, phrase->message);
        const Node *stock = stock_word(phrase, own, any);
        if (!translate_is_wanted(phrase->message) && !stock) {
            phrase->message->language = language;
        } else if (entry && *entry->text) {
            replace(phrase, entry->text, entry->place, language);
        } else if (stock) {
            replace(phrase, stock->message->text, stock->place, language);
        } else if (!request->draft) {
            phrase->place = entry ? entry->place : phrase->source;
            const char *lack = text_format(
                "%s lacks a finished translation of \"%s\"", request->catalog,
                pattern_replace("^(.{60}).+", text_one_line(phrase->message->text), "$1…"));
            if (is_word(phrase)) /* which is a fault only where it is used */
                phrase->data = text_format("%s; run make update-po, and fill it in", lack);
            else
                missing++, fault(phrase->place, "%s", lack);
        }
    }
    if (missing)
        fault((Place){request->catalog, 1},
              "%d to translate; run make update-po, then fill in the empty and fuzzy entries, or "
              "build the .%s.draft.html",
              missing, language);
}

/* An exempt number may be written in the new language's way, and must be the same number. */
static const char *exempt_meaning(const char *language, const char *text)
{
    GString *meaning = keep_buffer();
    text = pattern_replace("(?<=[0-9])\\s(?=[0-9]{3}\\b)", text, "");
    GPtrArray *numerals = numerals_find(language, text);
    EACH(Numeral, numeral, numerals)
        g_string_append_printf(meaning, " %s", numerals_decimal(language, numeral));
    if (meaning->len) /* and its signs */
        g_string_append(meaning,
                        pattern_replace("[^%+−×/^]", pattern_replace("(?<!\\pL)-", text, "−"), ""));
    return meaning->str;
}

/* How a node that a translation must keep was written, or NULL if it is free. */
static const char *written(const Node *node)
{
    switch (node->kind) {
    case VALUE:
    case REFERENCE:
        return text_format("{{%s}}", node->name);
    case EXEMPT:
        return text_format("{{=%s}}", node->text);
    case CLAIM:
        return node->test ? text_format("{test=%s}", node->number)
                          : text_format("{claim=%s}", node->name);
    case CHUNK_USE:
        return text_format("[[<<%s>>]]", node->name);
    case CALL:
        return text_format("[^%s]", node->name);
    case CITATION:
        return pattern_replace("(@[\\w:./-]*\\w|[0-9]+)|.", node->data, "$1");
    case IMAGE:
        return text_format("![](%s)", node->data);
    case TEX:
        return pattern_test("[-+/^=<>0-9]", node->text) ? text_format("$%s$", node->text) : NULL;
    default:
        return NULL;
    }
}

/* What a translation must keep, each with the way that it was written: meaning → list. */
static GHashTable *fixed_parts(const Node *phrase, GPtrArray *order)
{
    GHashTable *parts = keep_map();
    GPtrArray *nodes = tree_all(phrase);
    EACH(Node, node, nodes) {
        const char *form = written(node);
        const char *meaning = !form ? ""
                              : node->kind == EXEMPT
                                  ? exempt_meaning(phrase->message->language, node->text)
                                  : pattern_replace("\\s", value_meaning(form), "");
        if (!*meaning)
            continue;
        g_ptr_array_add(list_at(parts, meaning), (char *)form);
        g_ptr_array_add(order, (char *)meaning);
    }
    return parts;
}

static void compare(const Node *source, const Node *translation)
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
                  "the translation %s %s; keep every placeholder and claim of %s:%d, and add none",
                  want->len > have->len ? "drops" : "adds",
                  (char *)list_last(want->len > have->len ? want : have), source->source.file,
                  source->source.line);
    }
}

/* The numbers that a phrase's given text, links and front matter hold. */
static GHashTable *typed_numbers(const Node *phrase)
{
    GHashTable *numbers = keep_map();
    GString *text = keep_buffer();
    GPtrArray *texts = tree_find(phrase, TEXT);
    EACH(Node, node, texts)
        g_string_append_printf(text, "%s#", node->text);
    GPtrArray *numerals = numerals_find(phrase->message->language, text->str);
    EACH(Numeral, numeral, numerals)
        g_hash_table_insert(numbers, (char *)numerals_decimal(phrase->message->language, numeral),
                            numeral);
    return numbers;
}

/* A given number may be left out, as in an idiom, and may not become another. */
static void compare_given(const Node *source, const Node *translation)
{
    GPtrArray *spans = tree_find(translation, GIVEN);
    GHashTable *wanted = spans->len ? typed_numbers(source) : NULL;
    EACH(Node, span, spans) {
        GHashTableIter each;
        g_hash_table_iter_init(&each,
                               typed_numbers(KEEP_COPY(Node, GIVEN, .children = span->children,
                                                       .message = translation->message)));
        for (void *number, *numeral; g_hash_table_iter_next(&each, &number, &numeral);)
            if (!((Numeral *)numeral)->is_name && !g_hash_table_contains(wanted, number) &&
                !pattern_test("^[12]$", number))
                fault(translation->place, "the translation adds the number %s; keep those of %s:%d",
                      ((Numeral *)numeral)->text, source->source.file, source->source.line);
    }
}

void translate_compare(const Document *document)
{
    EACH(Node, phrase, document->phrases)
        if (phrase->original) {
            compare(phrase->original, phrase);
            compare_given(phrase->original, phrase);
        }
}
