/* Puts translations in place of the messages. That happens before any value is filled in. */
#include "base/file.h"
#include "document/passes.h"
#include "document/words.h"
#include <string.h>

bool translate_is_wanted(const Message *message)
{
    if (message->syntax == VERBATIM || message->is_made)
        return false;
    return pattern_test("\\{\\{.*?\\}\\}(*SKIP)(*FAIL)|[0-9][.,][0-9]", message->text) ||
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
    phrase->lack = NULL;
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
        file_exists(request->catalog)
            ? catalog_read(request->catalog, text_format("%s/%s.po", request->work, language))
            : keep_map();
    GHashTable *own = words_read(language), *any = words_read("any");
    int missing = 0;
    EACH(Node, phrase, document->phrases) {
        const Entry *entry = catalog_find(catalog, phrase->message);
        const Node *stock = stock_word(phrase, own, any);
        if (!translate_is_wanted(phrase->message) && !stock) {
            phrase->message->language = language;
        } else if (entry && *entry->text) {
            replace(phrase, entry->text, entry->place, language);
            phrase->message->recorded = entry->recorded;
        } else if (stock) {
            replace(phrase, stock->message->text, stock->place, language);
        } else if (!request->draft) {
            phrase->place = entry ? entry->place : phrase->source;
            const char *lack = text_format(
                "%s lacks a finished translation of \"%s\"", request->catalog,
                pattern_replace("^(.{60}).+", text_one_line(phrase->message->text), "$1…"));
            if (is_word(phrase)) /* which is a fault only where it is used */
                phrase->lack = text_format("%s; run make update-po, and fill it in", lack);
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
