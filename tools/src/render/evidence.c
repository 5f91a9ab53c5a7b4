/* What a number on the screen leads to: the stored tables, the expressions and the scripts. */
#include "base/file.h"
#include "document/document.h"
#include "render/html.h"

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

void evidence_word(Writer *writer, const char *key)
{
    writer_wrap(writer, "", tree_word(writer->document, key), ": ");
}

/* The chunk's number, and the line within it. Of a call that has several lines, gcc names the first
 * and clang the last; this is the first. */
static const char *code_of(const Line *origin)
{
    int wanted = origin->place.line - origin->chunk->place.line, first = 1, line = 1, open = 0;
    for (const char *at = origin->chunk->bare; *at && line < wanted; at++) {
        open += (*at == '(') - (*at == ')');
        line += *at == '\n';
        first = *at == '\n' && open <= 0 ? line : first;
    }
    return text_format("%d:%d", origin->chunk->number, first);
}

void evidence_origin(Writer *writer, const Line *origin)
{
    writer_print(writer, "<p class=\"origin\" data-code=\"%s\">", code_of(origin));
    evidence_word(writer, "made_by");
    writer_print(writer, "<a href=\"#chunk-%d\">⟨%d⟩</a></p>", origin->chunk->number,
                 origin->chunk->number);
}

/* Of each column, the head under which the lesson first prints it. */
static void learn_heads(Writer *writer)
{
    const Html *html = writer->state;
    GPtrArray *tables = tree_find(writer->document->root, TABLE);
    EACH(Node, table, tables) {
        Node **row = (Node **)table->children->pdata;
        for (unsigned i = 0; table->data && i < row[1]->children->len; i++) {
            const Node *value = tree_find(row[2]->children->pdata[i], VALUE)->pdata[0];
            g_ptr_array_add(
                list_at(html->heads, text_format("%s.%s", table->data, value->cell->column)),
                row[1]->children->pdata[i]);
        }
    }
}

void evidence_head(Writer *writer, const Cell *cell, const char *name)
{
    const Html *html = writer->state;
    GPtrArray *heads = list_at(html->heads, text_format("%s.%s", cell->table->name, cell->column));
    writer_add(writer, "<th scope=\"col\">");
    if (heads->len && !text_is(tree_text(heads->pdata[0]), name))
        writer_wrap(writer, "", heads->pdata[0], " ");
    writer_print(writer, "<code>%s</code></th>", name);
}

const char *evidence_brief(const char *value)
{
    return text_html(pattern_replace("^(-?[0-9]+\\.0*+[0-9]{6})[0-9]+$", value, "$1…"));
}

static void add_row(Writer *writer, GPtrArray *row)
{
    const Html *html = writer->state;
    writer_add(writer, "<tr>");
    EACH(Cell, cell, row) {
        if (g_hash_table_contains(html->cited, cell->name))
            writer_print(writer, "<td id=\"cell.%s\" data-code=\"%s\">", cell->name,
                         code_of(cell->origin));
        else
            writer_add(writer, "<td>");
        writer_add(writer, text_html(cell->value));
        writer_add(writer, "</td>");
    }
    writer_add(writer, "</tr>\n");
}

static void add_table(Writer *writer, const Table *table)
{
    const Cell *count = table->count;
    writer_print(writer, "<section id=\"data.%s\"><h3>tables/%s.tsv</h3><p>", table->name,
                 table->name);
    evidence_word(writer, "rows");
    writer_print(writer, "<span id=\"cell.%s\">%s</span></p>", count->name, count->value);
    writer_add(writer, "<div class=\"scroll\"><table><thead><tr>");
    GPtrArray *first = table->rows->pdata[0];
    EACH(Cell, cell, first)
        evidence_head(writer, cell, cell->column);
    writer_add(writer, "</tr></thead><tbody>\n");
    EACH(GPtrArray, row, table->rows)
        add_row(writer, row);
    writer_add(writer, "</tbody><tfoot><tr>");
    EACH(Cell, cell, first)
        writer_print(writer, "<td><a href=\"#chunk-%d\">⟨%d⟩</a></td>", cell->origin->chunk->number,
                     cell->origin->chunk->number);
    writer_add(writer, "</tr></tfoot></table></div>");
    evidence_origin(writer, count->origin);
    writer_add(writer, "</section>\n");
}

static void add_derived(Writer *writer, const Cell *cell)
{
    writer_print(writer, "<section id=\"%s\"><h3>%s = <data>%s</data></h3><ul>", anchor_of(cell),
                 text_html(cell->name), evidence_brief(cell->value));
    EACH(Cell, source, cell->sources)
        writer_print(writer, "<li><a href=\"#%s\"><code>%s</code></a> = %s</li>", anchor_of(source),
                     source->name, text_html(source->value));
    writer_add(writer, "</ul></section>\n");
}

static void add_script(Writer *writer, const char *name)
{
    writer_print(writer, "<section id=\"script.%s\"><h3>%s</h3>", name, name);
    writer_print(writer, "<pre class=\"program\">%s</pre></section>\n",
                 text_html(file_read(text_format("%s/%s", writer->document->work, name), NULL)));
}

void evidence_write(Writer *writer)
{
    const Document *document = writer->document;
    Html *html = writer->state;
    learn_heads(writer);
    EACH(Table, table, document->results->tables)
        add_table(writer, table);
    EACH(Chunk, root, document->web->roots)
        if (pattern_test("\\.(?:gp|js)$", root->name))
            add_script(writer, root->name);
    EACH(Cell, cell, html->derived)
        add_derived(writer, cell);
}
