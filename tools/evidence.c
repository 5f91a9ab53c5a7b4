/* Sets what a number or claim on the screen leads to: the stored tables and the tested cases. */
#include "weave.h"

enum { CASES_SHOWN = 40 };

static void add_table(GString *out, const Weave *weave, const Table *table)
{
    g_string_append_printf(out,
                           "<section id=\"data.%s\"><h3>tables/%s.tsv</h3><p id=\"cell.%s\">%s: "
                           "%s %s</p><div class=\"scroll\"><table><thead><tr>",
                           table->name, table->name, table->count->name, phrase_word(weave, "rows"),
                           table->count->value, code_link(weave, table->count->origin->chunk));
    GPtrArray *first = table->rows->pdata[0];
    EACH(Cell, cell, first)
        g_string_append_printf(out, "<th scope=\"col\">%s</th>", cell->column);
    g_string_append(out, "</tr></thead><tbody>\n");
    EACH(GPtrArray, row, table->rows) {
        g_string_append(out, "<tr>");
        EACH(Cell, cell, row) {
            if (g_hash_table_contains(weave->cited, cell->name))
                g_string_append_printf(out, "<td id=\"cell.%s\" data-chunk=\"%d\">", cell->name,
                                       cell->origin->chunk->number);
            else
                g_string_append(out, "<td>");
            g_string_append(g_string_append(out, text_html(cell->value)), "</td>");
        }
        g_string_append(out, "</tr>\n");
    }
    g_string_append(out, "</tbody><tfoot><tr>");
    EACH(Cell, cell, first)
        g_string_append_printf(out, "<td><a href=\"#chunk-%d\">⟨%d⟩</a></td>",
                               cell->origin->chunk->number, cell->origin->chunk->number);
    g_string_append(out, "</tr></tfoot></table></div></section>\n");
}

static void add_claim(GString *out, const Weave *weave, const char *name)
{
    GPtrArray *cases = list_at(weave->run->claims, name);
    g_string_append_printf(out, "<section id=\"claim.%s\"><h3>%s</h3><p>%s: %u</p>", name, name,
                           phrase_word(weave, "cases"), cases->len);
    GHashTable *by_test = keep_map();
    EACH(Case, each, cases)
        g_ptr_array_add(list_at(by_test, each->test), each);
    EACH(Case, first, cases) {
        GPtrArray *alike = list_at(by_test, first->test);
        if (alike->pdata[0] != first)
            continue;
        g_string_append_printf(out, "<p><code>%s</code></p><pre tabindex=\"0\"><b>%s</b>\n",
                               text_html(first->test), text_html(first->names));
        for (unsigned i = 0; i < alike->len && i <= CASES_SHOWN; i++)
            g_string_append_printf(
                out, "%s\n", i < CASES_SHOWN ? text_html(((Case *)alike->pdata[i])->values) : "…");
        g_string_append_printf(out, "</pre><p>%s: %s</p>", phrase_word(weave, "made_by"),
                               code_link(weave, first->origin->chunk));
    }
    g_string_append(out, "</section>\n");
}

const char *evidence_html(const Weave *weave)
{
    GString *out = keep_buffer();
    EACH(Table, table, weave->run->tables)
        add_table(out, weave, table);
    EACH(char, name, weave->run->claim_names)
        add_claim(out, weave, name);
    return out->str;
}
