/* Gives each table its rows from the run. */
#include "fill/fill.h"

static bool holds_words(const Node *row, unsigned column)
{
    const Cell *cell = tree_child(row->children->pdata[column], VALUE)->value.cell;
    return cell && cell->is_text && pattern_test("\\pL", cell->value);
}

/* Words stand flush left. A column of numbers has one count of decimals, so flush right aligns its
 * commas. */
static void align_columns(GPtrArray *rows)
{
    const Node *head = rows->pdata[0];
    for (unsigned column = 0; column < head->children->len; column++) {
        bool has_words = true;
        EACH(Node, row, rows)
            has_words &= row == head || holds_words(row, column);
        EACH(Node, row, rows)
            ((Node *)row->children->pdata[column])->cell.alignment =
                has_words ? FLUSH_LEFT : FLUSH_RIGHT;
    }
}

/* Returns whether each of its cells could be printed. */
static bool add_row(const Document *document, Node *exhibit, GPtrArray *fields, const char *name)
{
    Node *row = tree_add(exhibit, tree_node(ROW, exhibit));
    row->row.has_values = true;
    bool is_whole = true;
    EACH(Node, field, fields) {
        Node *cell = tree_add(row, tree_node(CELL, field));
        cell->cell.is_key = row->children->len == 1;
        Node *value = tree_add(cell, tree_at(VALUE, field->source));
        value->value.placeholder = placeholder_parse(text_format("%s.%s", name, field->field.key));
        values_fill_alone(document, value);
        is_whole &= value->value.cell != nullptr;
    }
    return is_whole;
}

static void fill_table(const Document *document, Node *exhibit)
{
    GHashTable *tables = document->results->table_named;
    const Table *table = g_hash_table_lookup(tables, exhibit->table.shown);
    GPtrArray *fields = tree_find(exhibit, FIELD);
    if (!table)
        fault(exhibit->place, "the run wrote no table %s; the nearest is %s", exhibit->table.shown,
              fault_nearest(exhibit->table.shown, tables));
    if (!table || !fields->len)
        return;
    g_ptr_array_set_size(exhibit->children, (int)(exhibit->children->len - fields->len));
    unsigned first = exhibit->children->len;
    Node *head = tree_add(exhibit, tree_node(ROW, exhibit));
    EACH(Node, field, fields)
        tree_add(head, tree_node(CELL, field))->children = field->children;
    EACH(GPtrArray, cells, table->rows) {
        const Cell *key = cells->pdata[0];
        if (!add_row(document, exhibit, fields, text_format("%s.%s", table->name, key->value)))
            break; /* each further row would have the same fault */
    }
    GPtrArray *rows = keep_list();
    for (unsigned i = first; i < exhibit->children->len; i++)
        g_ptr_array_add(rows, exhibit->children->pdata[i]);
    align_columns(rows);
}

void tables_fill(Document *document)
{
    GPtrArray *tables = tree_find(document->root, TABLE);
    EACH(Node, table, tables)
        if (table->table.shown && document->results)
            fill_table(document, table);
}
