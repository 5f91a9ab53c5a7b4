/* Remembers each checked sentence with its test, in NAME.claims, and so notices a rewording. */
#include "base/file.h"
#include "document/passes.h"
#include "document/sentences.h"
#include "noweb/source.h"
#include <stdio.h>
#include <string.h>

#define HEAD "# Each test of the lesson, over its sentences. Commit this file; make keeps it.\n"

/* A ledger maps a test to the set of its sentences. */
static GHashTable *under(GHashTable *ledger, const char *test)
{
    if (!g_hash_table_contains(ledger, test))
        g_hash_table_insert(ledger, (char *)test, keep_map());
    return g_hash_table_lookup(ledger, test);
}

static const char *as_it_is(const char *test)
{
    return test;
}

/* A test has not changed if only its brackets, or the spelling of its logic or numbers, have. */
static const char *gist(const char *test)
{
    test = pattern_replace("(?<![\\w.-])(-?\\d+)(?:(\\.\\d*[1-9])|\\.)0*\\b(?!\\.)", test, "$1$2");
    return pattern_replace("\\|\\|",
                           pattern_replace("&&", pattern_replace("[() ]", test, ""), "and"), "or");
}

static GHashTable *read_ledger(const char *file, const char *(*key)(const char *test))
{
    GHashTable *ledger = keep_map();
    const char *text = file_exists(file) ? source_cleaned(file) : "", *test = NULL;
    Place place = {file, 1};
    for (const char **line = text_split(text, "\n"); *line; line++, place.line++) {
        const Match *words = pattern_first("^\\s+-(.*)", *line);
        if (words && test) {
            g_hash_table_add(under(ledger, test), (char *)text_one_line(words->group[1]));
        } else if (pattern_test("^(?:each=|holds=|claim=|another row|a percentage)", *line)) {
            test = key(text_one_line(*line));
        } else if (!text_is_blank(*line) && !g_str_has_prefix(*line, "# Each test")) {
            fault(place, "make keeps the lesson's checked sentences in this file, and this line is "
                         "none of its own; finish the merge, or move the file away");
            break;
        }
    }
    return ledger;
}

static GPtrArray *sorted_keys(GHashTable *map)
{
    GPtrArray *keys = keep_list();
    GList *list = keep(g_list_sort(g_hash_table_get_keys(map), (GCompareFunc)strcmp),
                       (GDestroyNotify)g_list_free);
    for (; list; list = list->next)
        g_ptr_array_add(keys, list->data);
    return keys;
}

/* Sorted, so that moving a paragraph changes nothing. */
static const char *ledger_text(GHashTable *ledger)
{
    GString *text = g_string_append(keep_buffer(), HEAD);
    GPtrArray *tests = sorted_keys(ledger);
    EACH(char, test, tests) {
        GPtrArray *sentences = sorted_keys(under(ledger, test));
        EACH(char, words, sentences)
            g_string_append_printf(text, "%s  - %s\n",
                                   words == *sentences->pdata ? text_format("\n%s\n", test) : "",
                                   words);
    }
    return text->str;
}

/* Why the sentence wants confirming, or NULL. It was reworded if its test has lost another. */
static const char *query(const Sentence *sentence, GHashTable *before, GHashTable *now)
{
    GHashTable *known = under(before, gist(sentence->test)), *lost = keep_map();
    if (g_hash_table_contains(known, sentence->words))
        return NULL;
    if (sentence->doubt)
        return text_format("%s:\n    %s", sentence->doubt, sentence->words);
    GPtrArray *old = sorted_keys(known);
    EACH(char, words, old)
        if (!g_hash_table_contains(under(now, gist(sentence->test)), words))
            g_hash_table_add(lost, words);
    if (!g_hash_table_size(lost))
        return NULL;
    return text_format("this sentence has changed, and its test has not:\n    old:  %s\n"
                       "    new:  %s\n    test: %s",
                       fault_nearest(sentence->words, lost), sentence->words, sentence->test);
}

static void show_unconfirmed(const Document *document, Node *shown)
{
    GPtrArray *claims = tree_find(shown, CLAIM);
    EACH(Node, claim, claims)
        claim->has_no_tick = true;
    Node *gap = tree_enclose(shown, GAP, document->language);
    tree_add_text(gap, TEXT, " [");
    tree_add_text(gap, TEXT, tree_text(tree_word(document, "unconfirmed")));
    tree_add_text(gap, TEXT, "]");
}

const char *document_ledger_file(const Web *web)
{
    return pattern_replace("nw$", web->file, "claims");
}

/* A preview forgets nothing, so a sentence that is cut and pasted back is still known. */
void ledger_compare(Document *document, Unconfirmed unconfirmed)
{
    const char *file = document_ledger_file(document->web);
    GHashTable *before = read_ledger(file, gist), *now = keep_map();
    GHashTable *next = unconfirmed == SHOW ? read_ledger(file, as_it_is) : keep_map();
    GPtrArray *sentences = sentences_find(document);
    EACH(Sentence, sentence, sentences)
        g_hash_table_add(under(now, gist(sentence->test)), (char *)sentence->words);
    EACH(Sentence, sentence, sentences) {
        const char *why = query(sentence, before, now);
        if (why && unconfirmed == STOP)
            fault(sentence->place, "%s\n    mend it, or if it is right, run make accept", why);
        else if (why)
            printf("%s:%d: %s\n", sentence->place.file, sentence->place.line, why);
        if (why && unconfirmed == SHOW)
            show_unconfirmed(document, sentence->shown);
        else
            g_hash_table_add(under(next, sentence->test), (char *)sentence->words);
    }
    if (sentences->len || file_exists(file))
        document->ledger = ledger_text(next);
}
