/* Finds all that belongs to the answers of an edition that has none: their notes, citations, tests,
 * code and cells. Slides that an edition leaves out take their citations with them too. */
#include "fill/fill.h"

/* The outermost blocks of that part, if the edition leaves it out. */
static GPtrArray *left_out(const Document *document, Part part, const Node *parent,
                           GPtrArray *blocks)
{
    EACH(Node, node, parent->children)
        if (node->block && node->block->part == part && !editions_keeps(document->edition, part))
            g_ptr_array_add(blocks, node);
        else if (tree_is_block(node) && !node->message)
            left_out(document, part, node, blocks);
    return blocks;
}

void withholding_find_chunks(Document *document)
{
    document->withheld = (Withheld){keep_set(), keep_set(), keep_list()};
    GPtrArray *answers = left_out(document, ANSWERS, document->root, keep_list());
    EACH(Node, answer, answers) {
        GPtrArray *chunks = tree_find(answer, CHUNK);
        EACH(Node, node, chunks)
            g_hash_table_add(document->withheld.chunks, (Chunk *)node->chunk.code);
    }
}

/* Adds the node, its children and the notes that they call, but for what has been seen. */
static void gather(Node *node, GHashTable *seen, GPtrArray *nodes)
{
    if (!node || !g_hash_table_add(seen, node))
        return;
    g_ptr_array_add(nodes, node);
    EACH(Node, child, node->children)
        gather(child, seen, nodes);
    gather(node->kind == CALL ? node->call.note : tree_aside(node), seen, nodes);
}

/* A cell's name gives its row's key away. */
static GHashTable *printed_cells(GPtrArray *public)
{
    GHashTable *printed = keep_set();
    EACH(Node, node, public) {
        const Cell *cell = node->kind == VALUE ? node->value.cell : nullptr;
        if (cell && !node->value.placeholder->hides_number)
            g_hash_table_add(printed, (Cell *)cell);
        if (cell && cell->row)
            g_hash_table_add(printed, cell->row->pdata[0]);
    }
    return printed;
}

static GPtrArray *quoted_cells(GPtrArray *hidden)
{
    GPtrArray *quoted = keep_list();
    EACH(Node, node, hidden) {
        const Cell *cell = node->kind == VALUE ? node->value.cell : nullptr;
        if (cell)
            g_ptr_array_add(quoted, (Cell *)cell);
        if (cell && cell->sources)
            g_ptr_array_extend(quoted, cell->sources, nullptr, nullptr);
        if (node->kind == FIGURE)
            EACH(Table, table, node->figure.tables)
                EACH(GPtrArray, row, table->rows)
                    g_ptr_array_extend(quoted, row, nullptr, nullptr);
    }
    return quoted;
}

/* A lone blank would point to the answer's row. So a column that holds a secret, or a copy of a
 * long one, keeps only the cells that are printed. */
static void blank_columns(Withheld *withheld, const Table *table, GHashTable *printed,
                          GHashTable *long_values)
{
    unsigned columns = ((GPtrArray *)table->rows->pdata[0])->len;
    for (unsigned i = 0; i < columns; i++) {
        GPtrArray *unprinted = keep_list();
        bool has_secret = false;
        EACH(GPtrArray, row, table->rows) {
            Cell *cell = row->pdata[i];
            if (g_hash_table_contains(printed, cell))
                continue;
            g_ptr_array_add(unprinted, cell);
            has_secret |= g_hash_table_contains(withheld->cells, cell) ||
                          g_hash_table_contains(long_values, cell->value);
        }
        if (has_secret)
            EACH(Cell, cell, unprinted)
                g_hash_table_add(withheld->cells, cell);
    }
}

/* A script would draw something false from a table with blanks, so it gets its tables whole. */
static void spare_scripts(Withheld *withheld, GPtrArray *public, GHashTable *printed)
{
    EACH(Node, node, public) {
        GPtrArray *tables = node->kind == FIGURE ? node->figure.read_live : keep_list();
        EACH(Table, table, tables)
            EACH(GPtrArray, row, table->rows)
                EACH(Cell, cell, row) {
                    if (g_hash_table_contains(withheld->cells, cell))
                        fault(node->place,
                              "this figure's script is given the table %s whole, and a withheld "
                              "answer uses it; record the answer in another table",
                              table->name);
                    g_hash_table_add(printed, cell);
                }
    }
}

static void withhold_cells(Document *document, GPtrArray *public, GPtrArray *hidden)
{
    Withheld *withheld = &document->withheld;
    GHashTable *printed = printed_cells(public);
    GHashTable *long_values = keep_map();
    GPtrArray *quoted = quoted_cells(hidden);
    EACH(Cell, cell, quoted) {
        if (g_hash_table_contains(printed, cell) || !g_hash_table_add(withheld->cells, cell))
            continue;
        g_ptr_array_add(withheld->values, (char *)cell->value);
        if (strlen(cell->value) > 2)
            g_hash_table_add(long_values, (char *)cell->value);
    }
    spare_scripts(withheld, public, printed);
    EACH(Table, table, document->results->tables)
        blank_columns(withheld, table, printed, long_values);
}

/* What these blocks hold or call, and nothing that has been seen does. */
static GPtrArray *gather_rest(GPtrArray *blocks, GHashTable *seen)
{
    GPtrArray *nodes = keep_list();
    EACH(Node, block, blocks) {
        g_hash_table_remove(seen, block);
        gather(block, seen, nodes);
    }
    return nodes;
}

void withholding_apply(Document *document)
{
    GPtrArray *answers = left_out(document, ANSWERS, document->root, keep_list());
    GPtrArray *slides = left_out(document, SLIDES, document->root, keep_list());
    if (!answers->len && !slides->len)
        return;
    GHashTable *seen = keep_set();
    EACH(Node, answer, answers)
        g_hash_table_add(seen, answer);
    EACH(Node, slide, slides)
        g_hash_table_add(seen, slide);
    GPtrArray *public = keep_list();
    gather(document->root, seen, public);
    GPtrArray *hidden = gather_rest(answers, seen);
    if (document->results && answers->len)
        withhold_cells(document, public, hidden);

    g_ptr_array_extend(hidden, gather_rest(slides, seen), nullptr, nullptr);
    GHashTable *is_hidden = keep_set();
    EACH(Node, node, hidden)
        g_hash_table_add(is_hidden, node);
    GPtrArray *phrases = document->phrases;
    document->phrases = keep_list();
    EACH(Node, phrase, phrases)
        if (!g_hash_table_contains(is_hidden, phrase))
            g_ptr_array_add(document->phrases, phrase);
}
