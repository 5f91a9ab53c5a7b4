/* Puts translations in place of the messages. That happens before any value is filled in. */
#include "translate/translate.h"
#include "base/file.h"
#include "noweb/lexer.h"
#include "read/words.h"
#include <string.h>

#define HAS_DECIMALS "[0-9][.,][0-9]"

/* What a translator could change of a mark. A formula is changed only in its words and its
 * decimals. */
static const char *translatable_part(const Token *token, void *)
{
    if (token->kind == BRACES)
        return *token->inside == '=' ? token->text : " ";
    if (!(token->kind & ANY_MATHS))
        return token->text;
    const char *tex = pattern_replace(PLACEHOLDER, token->inside, " ");
    return pattern_test("\\\\text|" HAS_DECIMALS, tex) ? token->text : " ";
}

bool translate_is_wanted(const Message *message)
{
    if (message->syntax == VERBATIM || message->is_made)
        return false;
    return pattern_test("^\\p{L}", message->text) ||
           pattern_test("\\p{L}|" HAS_DECIMALS,
                        lexer_rewrite(message->text, IN_MARKDOWN, translatable_part, nullptr));
}

static void replace(Node *phrase, const char *text, Place place, const char *language)
{
    phrase->original = tree_node(PHRASE, phrase);
    phrase->original->message = keep(g_memdup2(phrase->message, sizeof(Message)), g_free);
    phrase->message->text = text;
    phrase->message->place = phrase->place = place;
    phrase->message->language = language;
    phrase->message->lack = nullptr;
}

/* A catalogue may be older than one of the page's words. Then the language's own file in
 * style/words/ has it, or else any.txt has a sign for it. */
static const Node *stock_word(const Node *phrase, GHashTable *own, GHashTable *any)
{
    if (!phrase->message->word)
        return nullptr;
    const Node *word = g_hash_table_lookup(own, phrase->message->word);
    return word ? word : g_hash_table_lookup(any, phrase->message->word);
}

/* Returns whether it has reported the lack. One of the page's own words is missed only where it is
 * used. */
static bool report_lack(Node *phrase, const Entry *entry, const char *catalog)
{
    phrase->place = entry ? entry->place : phrase->source;
    const char *start = pattern_replace("^(.{60}).+", text_one_line(phrase->message->text), "$1…");
    const char *lack = text_format("%s lacks a finished translation of \"%s\"", catalog, start);
    if (phrase->message->word)
        phrase->message->lack = text_format("%s; run make update-po, and fill it in", lack);
    else
        fault(phrase->place, "%s", lack);
    return !phrase->message->word;
}

void translate_messages(Document *document, const char *catalog, bool is_draft)
{
    const char *language = document->language;
    if (text_is(language, document->web->language))
        return;
    const char *cleaned = document_file(document, text_format("%s.po", language));
    GHashTable *entries = file_exists(catalog) ? catalog_read(catalog, cleaned) : keep_map();
    GHashTable *own = words_read(language);
    GHashTable *any = words_read("any");
    int missing = 0;
    EACH(Node, phrase, document->phrases) {
        const Entry *entry = catalog_find(entries, phrase->message);
        const Node *stock = stock_word(phrase, own, any);
        if (entry && catalog_is_borrowed(phrase->message, entry->recorded) &&
            g_hash_table_contains(own, phrase->message->word))
            entry = nullptr;
        if (!translate_is_wanted(phrase->message) && !stock) {
            phrase->message->language = language;
        } else if (entry && *entry->text) {
            replace(phrase, entry->text, entry->place, language);
            phrase->message->recorded = entry->recorded;
        } else if (stock) {
            replace(phrase, stock->message->text, stock->place, language);
        } else if (!is_draft) {
            missing += report_lack(phrase, entry, catalog);
        }
    }
    if (missing)
        fault((Place){catalog, 1},
              "%d to translate; run make update-po, then fill in the empty and fuzzy entries, or "
              "build the .%s.draft.html",
              missing, language);
}
