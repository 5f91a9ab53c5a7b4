/* What a number on the screen leads to: the stored tables, the expressions and the scripts. */
#include "base/file.h"
#include "render/html.h"

static const char *anchor_of(const Cell *cell)
{
    return cell->sources ? text_format("value.%.12s", text_checksum(cell->name))
                         : text_format("cell.%s", cell->name);
}

const char *evidence_cite(Writer *writer, const Cell *cell)
{
    Html *html = writer->state;
    if (g_hash_table_insert(html->cited, (char *)cell->name, (Cell *)cell) && cell->sources) {
        g_ptr_array_add(html->derived, (Cell *)cell);
        EACH(Cell, source, cell->sources)
            evidence_cite(writer, source);
    }
    return anchor_of(cell);
}

void evidence_word(Writer *writer, const char *key)
{
    writer_wrap(writer, "", document_word(writer->document, key), ": ");
}

void evidence_measurement(Writer *writer)
{
    writer_wrap(writer, "<p class=\"measured\">", writer->document->measurement, "</p>");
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

bool evidence_blanks(const Writer *writer, const Cell *cell)
{
    return g_hash_table_contains(writer->document->withheld.cells, cell);
}

static const char *stored_value(const Writer *writer, const Cell *cell)
{
    return evidence_blanks(writer, cell) ? EVIDENCE_BLANK : text_html(cell->value);
}

void evidence_explain_blanks(Writer *writer)
{
    writer_wrap(writer, "<p class=\"hint\">", document_word(writer->document, "blanked"), "</p>");
}

static const char *chunk_link(const Writer *writer, const Chunk *chunk)
{
    if (document_withholds(writer->document, chunk))
        return "";
    return text_format("<a href=\"#chunk-%d\">⟨%d⟩</a>", chunk->number, chunk->number);
}

void evidence_origin(Writer *writer, const Line *origin)
{
    if (document_withholds(writer->document, origin->chunk))
        return;
    writer_print(writer, "<p class=\"origin\" data-code=\"%s\">", code_of(origin));
    evidence_word(writer, "made_by");
    writer_print(writer, "%s</p>", chunk_link(writer, origin->chunk));
}

/* Of each column, the head under which the lesson first prints it. */
static void gather_heads(Writer *writer)
{
    const Html *html = writer->state;
    GPtrArray *tables = tree_find(writer->document->root, TABLE);
    EACH(Node, table, tables) {
        GPtrArray *heads = tree_head_row(table)->children;
        const Node *row = list_last(table->children);
        for (unsigned i = 0; table->table.shown && i < heads->len; i++) {
            const Node *value = tree_child(row->children->pdata[i], VALUE);
            const char *column =
                text_format("%s.%s", table->table.shown, value->value.cell->column);
            g_ptr_array_add(list_at(html->heads, column), heads->pdata[i]);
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

/* A chunk that only writes cells does not show how they were found. The one that began their row
 * does. */
static const char *codes_behind(const Document *document, const Cell *cell)
{
    const Line *own = cell->origin;
    const Line *row = ((const Cell *)cell->row->pdata[0])->origin;
    bool shows_row = row->chunk != own->chunk && !document_withholds(document, row->chunk);
    return text_one_line(text_format("%s %s",
                                     document_withholds(document, own->chunk) ? "" : code_of(own),
                                     shows_row ? code_of(row) : ""));
}

static void add_cell(Writer *writer, const Cell *cell)
{
    const Html *html = writer->state;
    if (g_hash_table_contains(html->cited, cell->name))
        writer_print(writer, "<td id=\"cell.%s\" data-code=\"%s\"%s>", cell->name,
                     codes_behind(writer->document, cell),
                     cell->is_measured ? " data-measured=\"\"" : "");
    else
        writer_add(writer, "<td>");
    writer_print(writer, "%s</td>", stored_value(writer, cell));
}

/* The row's key, and its cells in the columns that are used. */
static GPtrArray *used_part(GPtrArray *row, GHashTable *columns)
{
    GPtrArray *cells = keep_list();
    EACH(Cell, cell, row)
        if (!cells->len || g_hash_table_contains(columns, cell->column))
            g_ptr_array_add(cells, cell);
    return cells;
}

static void add_table(Writer *writer, const Table *table, GHashTable *columns)
{
    const Cell *count = table->count;
    writer_print(writer, "<section id=\"data.%s\"><h3>tables/%s.tsv</h3><p>", table->name,
                 table->name);
    evidence_word(writer, "rows");
    writer_print(writer, "<span id=\"cell.%s\">%s</span></p>", count->name,
                 stored_value(writer, count));
    writer_add(writer, "<div class=\"scroll\"><table><thead><tr>");
    GPtrArray *first = used_part(table->rows->pdata[0], columns);
    EACH(Cell, cell, first)
        evidence_head(writer, cell, cell->column);
    writer_add(writer, "</tr></thead><tbody>\n");
    bool has_measured = false;
    bool has_blank = false;
    EACH(GPtrArray, row, table->rows) {
        GPtrArray *cells = used_part(row, columns);
        writer_add(writer, "<tr>");
        EACH(Cell, cell, cells) {
            add_cell(writer, cell);
            has_measured |= cell->is_measured;
            has_blank |= evidence_blanks(writer, cell);
        }
        writer_add(writer, "</tr>\n");
    }
    writer_add(writer, "</tbody><tfoot><tr>");
    EACH(Cell, cell, first)
        writer_print(writer, "<td>%s</td>", chunk_link(writer, cell->origin->chunk));
    writer_add(writer, "</tr></tfoot></table></div>");
    if (has_blank)
        evidence_explain_blanks(writer);
    if (has_measured)
        evidence_measurement(writer);
    evidence_origin(writer, count->origin);
    writer_add(writer, "</section>\n");
}

static void add_derived(Writer *writer, const Cell *cell)
{
    writer_print(writer, "<section id=\"%s\"><h3>%s = <data>%s</data></h3><ul>", anchor_of(cell),
                 text_html(cell->name),
                 evidence_blanks(writer, cell) ? EVIDENCE_BLANK : evidence_brief(cell->value));
    EACH(Cell, source, cell->sources)
        writer_print(writer, "<li><a href=\"#%s\"><code>%s</code></a> = %s</li>", anchor_of(source),
                     source->name, stored_value(writer, source));
    writer_add(writer, "</ul>");
    if (cell->is_measured)
        evidence_measurement(writer);
    writer_add(writer, "</section>\n");
}

static void add_script(Writer *writer, const char *name)
{
    writer_print(writer, "<section id=\"script.%s\"><h3>%s</h3>", name, name);
    writer_print(writer, "<pre class=\"program\">%s</pre></section>\n",
                 text_html(file_read(document_file(writer->document, name), nullptr)));
}

/* `used` maps each table to the set of its columns that are. */
static void use_cell(GHashTable *used, const Cell *cell)
{
    if (!cell->table)
        return;
    if (!g_hash_table_contains(used, cell->table))
        g_hash_table_insert(used, (Table *)cell->table, keep_map());
    if (cell->row)
        g_hash_table_add(g_hash_table_lookup(used, cell->table), (char *)cell->column);
}

static void use_cells(GHashTable *used, GPtrArray *cells)
{
    EACH(Cell, cell, cells)
        use_cell(used, cell);
}

/* The page holds only what its text, its tests and its figures' scripts use. */
static GHashTable *used_columns(const Writer *writer, GPtrArray *figures)
{
    const Html *html = writer->state;
    GHashTable *used = keep_set();
    GHashTableIter cited;
    g_hash_table_iter_init(&cited, html->cited);
    for (void *cell; g_hash_table_iter_next(&cited, nullptr, &cell);)
        use_cell(used, cell);
    EACH(Node, claim, html->claims)
        if (claim->claim.test)
            use_cells(used,
                      verdict_reach(writer->document->results, &claim->claim.test->test)->cells);
    EACH(Node, figure, figures)
        EACH(Table, table, figure->figure.tables)
            use_cells(used, table->rows->pdata[0]);
    return used;
}

static bool is_script_of(const Chunk *root, GPtrArray *figures)
{
    const Match *name = pattern_first("^(.+)\\.(?:gp|js)$", root->name);
    EACH(Node, figure, figures)
        if (name && text_is(figure->figure.name, name->group[1]))
            return true;
    return false;
}

void evidence_write(Writer *writer)
{
    const Document *document = writer->document;
    Html *html = writer->state;
    gather_heads(writer);
    GPtrArray *figures = tree_find(document->root, FIGURE);
    GHashTable *used = used_columns(writer, figures);
    EACH(Table, table, document->results->tables)
        if (g_hash_table_contains(used, table))
            add_table(writer, table, g_hash_table_lookup(used, table));
    EACH(Chunk, root, document->web->roots)
        if (is_script_of(root, figures))
            add_script(writer, root->name);
    EACH(Cell, cell, html->derived)
        add_derived(writer, cell);
}
