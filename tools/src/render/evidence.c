/* What a number or a claim on the screen leads to: the stored tables and the tested cases. */
#include "base/file.h"
#include "document/document.h"
#include "render/html.h"

enum { CASES_SHOWN = 40 };

static const char *anchor_of(const Cell *cell)
{
    return cell->sources ? text_format("value.%.12s", text_checksum(cell->name))
                         : text_format("cell.%s", cell->name);
}

const char *evidence_cite(Writer *writer, const Cell *cell)
{
    Html *html = writer->state;
    if (g_hash_table_add(html->cited, (char *)cell->name) && cell->sources) {
        g_ptr_array_add(html->derived, (Cell *)cell);
        EACH(Cell, source, cell->sources)
            evidence_cite(writer, source);
    }
    return anchor_of(cell);
}

static void add_word(Writer *writer, const char *key)
{
    writer_wrap(writer, "", tree_word(writer->document, key), ": ");
}

static void add_chunk_link(Writer *writer, const Chunk *chunk)
{
    Node *title = document_chunk_title(writer->document, chunk), *holder = tree_node(PHRASE, title);
    tree_add(tree_add_link(holder, text_format("chunk-%d", chunk->number), "use"), title);
    writer_node(writer, holder);
}

static void add_row(Writer *writer, GPtrArray *row)
{
    const Html *html = writer->state;
    writer_add(writer, "<tr>");
    EACH(Cell, cell, row) {
        if (g_hash_table_contains(html->cited, cell->name))
            writer_print(writer, "<td id=\"cell.%s\" data-chunk=\"%d\">", cell->name,
                         cell->origin->chunk->number);
        else
            writer_add(writer, "<td>");
        writer_add(writer, text_html(cell->value));
        writer_add(writer, "</td>");
    }
    writer_add(writer, "</tr>\n");
}

static void add_table(Writer *writer, const Table *table)
{
    writer_print(writer, "<section id=\"data.%s\"><h3>tables/%s.tsv</h3><p id=\"cell.%s\">",
                 table->name, table->name, table->count->name);
    add_word(writer, "rows");
    writer_print(writer, "%s ", table->count->value);
    add_chunk_link(writer, table->count->origin->chunk);
    writer_add(writer, "</p><div class=\"scroll\"><table><thead><tr>");
    GPtrArray *first = table->rows->pdata[0];
    EACH(Cell, cell, first)
        writer_print(writer, "<th scope=\"col\">%s</th>", cell->column);
    writer_add(writer, "</tr></thead><tbody>\n");
    EACH(GPtrArray, row, table->rows)
        add_row(writer, row);
    writer_add(writer, "</tbody><tfoot><tr>");
    EACH(Cell, cell, first)
        writer_print(writer, "<td><a href=\"#chunk-%d\">⟨%d⟩</a></td>", cell->origin->chunk->number,
                     cell->origin->chunk->number);
    writer_add(writer, "</tr></tfoot></table></div></section>\n");
}

static void add_derived(Writer *writer, const Cell *cell)
{
    writer_print(writer, "<section id=\"%s\"><h3>%s = %s</h3><pre tabindex=\"0\">", anchor_of(cell),
                 text_html(cell->name),
                 pattern_replace("(\\.0*+[0-9]{9})[0-9]+", cell->value, "$1…"));
    EACH(Cell, source, cell->sources)
        writer_print(writer, "<a href=\"#%s\">%s</a> = %s\n", anchor_of(source), source->name,
                     text_html(source->value));
    writer_add(writer, "</pre></section>\n");
}

static void add_lines(Writer *writer, GPtrArray *cases)
{
    for (unsigned i = 0; i < cases->len && i <= CASES_SHOWN; i++)
        writer_print(writer, "%s\n",
                     i < CASES_SHOWN ? text_html(((Case *)cases->pdata[i])->values) : "…");
}

static void add_cases(Writer *writer, GPtrArray *alike)
{
    const Case *first = alike->pdata[0];
    writer_print(writer, "<p><code>%s</code></p><pre tabindex=\"0\"><b>%s</b>\n",
                 text_html(first->test), text_html(first->names));
    add_lines(writer, alike);
    writer_add(writer, "</pre><p>");
    add_word(writer, "made_by");
    add_chunk_link(writer, first->origin->chunk);
    writer_add(writer, "</p>");
}

static void open_claim(Writer *writer, const char *name, const char *heading, GPtrArray *cases)
{
    writer_print(writer, "<section id=\"claim.%s\"><h3>%s</h3><p>", name, text_html(heading));
    add_word(writer, "cases");
    writer_print(writer, "%u</p>", cases->len);
}

static void add_named(Writer *writer, const char *name)
{
    GPtrArray *cases = list_at(writer->document->results->claims, name);
    open_claim(writer, name, name, cases);
    GHashTable *by_test = keep_map();
    EACH(Case, each, cases)
        g_ptr_array_add(list_at(by_test, each->test), each);
    EACH(Case, each, cases)
        if (list_at(by_test, each->test)->pdata[0] == each)
            add_cases(writer, list_at(by_test, each->test));
    writer_add(writer, "</section>\n");
}

static void add_tested(Writer *writer, const Node *claim)
{
    const Verdict *verdict = verdict_reach(writer->document->results, &claim->test->test);
    open_claim(writer, claim->name, verdict_wording(&claim->test->test), verdict->cases);
    writer_add(writer, "<pre tabindex=\"0\">");
    add_lines(writer, verdict->cases);
    writer_add(writer, "</pre><p>");
    GHashTable *linked = keep_set();
    EACH(Cell, cell, verdict->cells)
        if (g_hash_table_add(linked, (Table *)cell->table))
            writer_print(writer, "<a href=\"#data.%s\">tables/%s.tsv</a> ", cell->table->name,
                         cell->table->name);
    writer_add(writer, "</p></section>\n");
}

void evidence_write(Writer *writer)
{
    const Document *document = writer->document;
    const Html *html = writer->state;
    EACH(Table, table, document->results->tables)
        add_table(writer, table);
    EACH(Chunk, root, document->web->roots)
        if (pattern_test("\\.(?:gp|js)$", root->name))
            writer_print(
                writer,
                "<section id=\"script.%s\"><h3>%s</h3><pre tabindex=\"0\">%s</pre></section>\n",
                root->name, root->name,
                text_html(file_read(text_format("%s/%s", document->work, root->name), NULL)));
    EACH(Cell, cell, html->derived)
        add_derived(writer, cell);
    EACH(char, name, document->results->claim_names)
        add_named(writer, name);
    GHashTable *added = keep_map();
    EACH(Node, phrase, document->phrases) {
        GPtrArray *claims = tree_find(phrase, CLAIM);
        EACH(Node, claim, claims)
            if (claim->test && g_hash_table_add(added, (char *)claim->name))
                add_tested(writer, claim);
    }
}
