#include "check/ledger.h"
#include "base/file.h"
#include "noweb/source.h"

#define HEAD "# Each test of the lesson, over its sentences. Commit this file; make keeps it.\n"
#define A_HEADING "^(?:each=|holds=|claim=|given |heads of |another row|a percentage|a test that)"

const char *ledger_file(const Web *web)
{
    return pattern_replace("nw$", web->file, "claims");
}

GHashTable *ledger_under(GHashTable *entries, const char *heading)
{
    if (!g_hash_table_contains(entries, heading))
        g_hash_table_insert(entries, (char *)heading, keep_map());
    return g_hash_table_lookup(entries, heading);
}

const char *ledger_gist(const char *heading)
{
    if (g_str_has_prefix(heading, "given "))
        return heading;
    heading =
        pattern_replace("(?<![\\w.-])(-?\\d+)(?:(\\.\\d*[1-9])|\\.)0*\\b(?!\\.)", heading, "$1$2");
    heading = pattern_replace("[() ]", heading, "");
    return pattern_replace("\\|\\|", pattern_replace("&&", heading, "and"), "or");
}

/* A sentence stands after a -, or after a ~ once it has been cut from the lesson. A preview forgets
 * nothing, since its lesson is half edited. */
Ledger *ledger_read(const Web *web, Unconfirmed unconfirmed)
{
    Ledger *ledger =
        KEEP_COPY(Ledger, unconfirmed, keep_map(), keep_map(), keep_map(), keep_list());
    Place place = {ledger_file(web), 1};
    const char *text = file_exists(place.file) ? source_cleaned(place.file) : "";
    const char *heading = nullptr;
    for (const char **line = text_split(text, "\n"); *line; line++, place.line++) {
        const Match *entry = pattern_first("^\\s+([-~])(.*)", *line);
        if (entry && heading) {
            Remembered *each = KEEP_COPY(Remembered, heading, text_one_line(entry->group[2]),
                                         *entry->group[1] == '~');
            g_ptr_array_add(ledger->read, each);
            g_hash_table_add(ledger_under(ledger->before, ledger_gist(heading)),
                             (char *)each->words);
            if (unconfirmed == SHOW && !each->is_cut)
                g_hash_table_add(ledger_under(ledger->next, heading), (char *)each->words);
        } else if (pattern_test(A_HEADING, *line)) {
            heading = text_one_line(*line);
        } else if (!text_is_blank(*line) && !g_str_has_prefix(*line, "# Each test")) {
            fault(place, "make keeps the lesson's checked sentences in this file, and this line is "
                         "none of its own; finish the merge, or move the file away");
            break;
        }
    }
    return ledger;
}

GPtrArray *ledger_sorted(GHashTable *set)
{
    GPtrArray *keys = keep_list();
    GList *list = g_list_sort(g_hash_table_get_keys(set), (GCompareFunc)strcmp);
    for (GList *each = list; each; each = each->next)
        g_ptr_array_add(keys, each->data);
    g_list_free(list);
    return keys;
}

/* Sorted, so that moving a paragraph changes nothing. */
const char *ledger_text(const Ledger *ledger, const Web *web)
{
    GString *text = keep_buffer();
    GPtrArray *headings = ledger_sorted(ledger->cut);
    EACH(char, heading, headings)
        ledger_under(ledger->next, heading);
    headings = ledger_sorted(ledger->next);
    EACH(char, heading, headings) {
        GHashTable *present = ledger_under(ledger->next, heading);
        GPtrArray *sentences = ledger_sorted(present);
        GPtrArray *cut = ledger_sorted(ledger_under(ledger->cut, heading));
        if (sentences->len || cut->len)
            g_string_append_printf(text, "\n%s\n", heading);
        EACH(char, words, sentences)
            g_string_append_printf(text, "  - %s\n", words);
        EACH(char, words, cut)
            if (!g_hash_table_contains(present, words))
                g_string_append_printf(text, "  ~ %s\n", words);
    }
    return text->len || file_exists(ledger_file(web)) ? text_format(HEAD "%s", text->str) : nullptr;
}
