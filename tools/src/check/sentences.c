/* Compares the lesson's checked sentences and heads with the ledger, and so notices a rewording. */
#include "check/check.h"
#include "check/wording.h"
#include <stdio.h>

/* The sentences that stood under the same test, and no longer do. */
static GHashTable *lost_under(const Ledger *ledger, GHashTable *now, const char *gist)
{
    GHashTable *lost = keep_map();
    GPtrArray *old = ledger_sorted(ledger_under(ledger->before, gist));
    EACH(char, words, old)
        if (!g_hash_table_contains(ledger_under(now, gist), words))
            g_hash_table_add(lost, words);
    return lost;
}

/* A head may be reworded freely. It wants confirming only if it has left another column for this
 * one. */
static const char *query_head(const Sentence *head, GHashTable *lost)
{
    const char *text = strchr(head->words, ':');
    const char *column = text_slice(head->words, text + 1);
    const char *before = nullptr;
    bool had_head = false;
    GPtrArray *old = ledger_sorted(lost);
    EACH(char, words, old) {
        had_head |= g_str_has_prefix(words, column);
        before = text_is(strchr(words, ':'), text) ? words : before;
    }
    if (!had_head || !before)
        return nullptr;
    return text_format("this head stood over another column:\n    old:  %s\n    new:  %s", before,
                       head->words);
}

/* Why the sentence wants confirming, or nullptr. It was reworded if its test has lost another. */
static const char *query(const Sentence *sentence, const Ledger *ledger, GHashTable *now)
{
    const char *gist = ledger_gist(sentence->test);
    if (g_hash_table_contains(ledger_under(ledger->before, gist), sentence->words))
        return nullptr;
    if (sentence->doubt)
        return text_format("%s:\n    %s", sentence->doubt, sentence->words);
    GHashTable *lost = lost_under(ledger, now, gist);
    if (g_str_has_prefix(sentence->test, "heads of "))
        return query_head(sentence, lost);
    if (!g_hash_table_size(lost))
        return nullptr;
    return text_format("this sentence has changed, and its test has not:\n    old:  %s\n"
                       "    new:  %s\n    test: %s",
                       fault_nearest(sentence->words, lost), sentence->words, sentence->test);
}

static void show_unconfirmed(const Document *document, Node *shown)
{
    GPtrArray *claims = tree_find(shown, CLAIM);
    EACH(Node, claim, claims)
        claim->claim.has_no_tick = true;
    Node *gap = tree_enclose_gap(shown, document->language);
    tree_add_text(gap, TEXT, " [");
    tree_add_text(gap, TEXT, tree_text(document_word(document, "unconfirmed")));
    tree_add_text(gap, TEXT, "]");
}

/* A checked sentence that has left the lesson is remembered, in case it comes back reworded. It is
 * forgotten once its words stand under any test again, or a successor has been confirmed. */
static void remember_cut(Ledger *ledger, GPtrArray *sentences, GHashTable *succeeded)
{
    GHashTable *present = keep_map();
    EACH(Sentence, sentence, sentences)
        g_hash_table_add(present, (char *)sentence->words);
    EACH(Remembered, old, ledger->read)
        if (pattern_test("^(?:each|holds|claim)=", old->heading) &&
            !g_hash_table_contains(present, old->words) &&
            !g_hash_table_contains(succeeded, ledger_gist(old->heading)))
            g_hash_table_add(ledger_under(ledger->cut, old->heading), (char *)old->words);
}

void sentences_check(Document *document, Ledger *ledger)
{
    GPtrArray *sentences = wording_find(document);
    GHashTable *now = keep_map();
    GHashTable *succeeded = keep_map();
    EACH(Sentence, sentence, sentences)
        g_hash_table_add(ledger_under(now, ledger_gist(sentence->test)), (char *)sentence->words);
    EACH(Sentence, sentence, sentences) {
        const char *why = query(sentence, ledger, now);
        if (why && ledger->unconfirmed == STOP)
            fault(sentence->place, "%s\n    mend it, or if it is right, run make accept", why);
        else if (why)
            printf("%s:%d: %s\n", sentence->place.file, sentence->place.line, why);
        if (why && ledger->unconfirmed == SHOW) {
            show_unconfirmed(document, sentence->shown);
            continue;
        }
        g_hash_table_add(ledger_under(ledger->next, sentence->test), (char *)sentence->words);
        if (why)
            g_hash_table_add(succeeded, (char *)ledger_gist(sentence->test));
    }
    remember_cut(ledger, sentences, succeeded);
}
