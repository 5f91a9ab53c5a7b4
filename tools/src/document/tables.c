/* Gives each table its rows from the run. */
#include "document/passes.h"

static Node *add_cell(Node *row, const Node *field)
{
    Node *cell = tree_add(row, tree_node(CELL, field));
    cell->name = "right"; /* a column has one count of decimals, so this aligns the commas */
    return cell;
}

static void add_row(const Document *document, Node *exhibit, GPtrArray *fields, const char *name)
{
    Node *row = tree_add(exhibit, tree_node(ROW, exhibit));
    row->level = 1;
    EACH(Node, field, fields) {
        Node *cell = add_cell(row, field);
        cell->level = row->children->len == 1;
        cell->message = KEEP_COPY(Message, .language = document->language);
        tree_add(cell, tree_at(VALUE, field->source))->name =
            text_format("%s.%s", name, field->name);
        values_fill(document, cell);
    }
}

static void fill_table(const Document *document, Node *exhibit)
{
    GHashTable *tables = document->results->table_named;
    const Table *table = g_hash_table_lookup(tables, exhibit->data);
    GPtrArray *fields = tree_find(exhibit, FIELD);
    if (!table)
        fault(exhibit->place, "the run wrote no table %s; the nearest is %s", exhibit->data,
              fault_nearest(exhibit->data, tables));
    if (!table || !fields->len)
        return;
    g_ptr_array_set_size(exhibit->children, 1);
    Node *head = tree_add(exhibit, tree_node(ROW, exhibit));
    EACH(Node, field, fields)
        add_cell(head, field)->children = field->children;
    int before = fault_count();
    EACH(GPtrArray, cells, table->rows)
        if (fault_count() == before)
            add_row(document, exhibit, fields,
                    text_format("%s.%s", table->name, ((const Cell *)cells->pdata[0])->value));
}

void tables_fill(const Document *document)
{
    GPtrArray *tables = tree_find(document->root, TABLE);
    EACH(Node, table, tables)
        if (table->data && document->results)
            fill_table(document, table);
}
