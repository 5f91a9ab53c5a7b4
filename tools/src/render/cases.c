/* What a claim on the screen leads to: its test, and a table of the cases that were tried. */
#include "render/html.h"

enum { CASES_SHOWN = 1000 };

typedef void AddRow(Writer *writer, const Case *each, GPtrArray *columns);

/* Closes the head, and the table after its rows. */
static void add_rows(Writer *writer, GPtrArray *cases, GPtrArray *columns, AddRow *add_row)
{
    writer_add(writer, "</tr></thead><tbody>\n");
    for (unsigned i = 0; i < MIN(cases->len, CASES_SHOWN); i++) {
        writer_add(writer, "<tr>");
        add_row(writer, cases->pdata[i], columns);
        writer_add(writer, "</tr>\n");
    }
    writer_print(writer, "</tbody></table></div>%s", cases->len > CASES_SHOWN ? "<p>…</p>" : "");
}

static void add_line(Writer *writer, const char *word, const char *code)
{
    writer_add(writer, "<p>");
    evidence_word(writer, word);
    writer_print(writer, "<code>%s</code></p>", text_html(code));
}

static void add_count(Writer *writer, GPtrArray *cases)
{
    writer_add(writer, "<p>");
    evidence_word(writer, "cases");
    writer_print(writer, "%u</p><div class=\"scroll\"><table><thead><tr>", cases->len);
}

static void add_shown(Writer *writer, const Case *each, GPtrArray *unused)
{
    (void)unused;
    for (const char **value = text_split(each->values, ", "); *value; value++)
        writer_print(writer, "<td>%s</td>", evidence_brief(*value));
}

/* The cases of one CLAIM, which may stand in several places of the program. */
static void add_predicate(Writer *writer, GPtrArray *cases)
{
    const Case *first = cases->pdata[0];
    add_line(writer, "test", first->test);
    GPtrArray *distinct = results_distinct(cases);
    add_count(writer, distinct);
    GPtrArray *names = pattern_all("(?:[^,(]|(\\((?:[^()]|(?1))*+\\)))++", first->names);
    EACH(Match, name, names)
        writer_print(writer, "<th scope=\"col\"><code>%s</code></th>",
                     text_html(text_one_line(name->group[0])));
    add_rows(writer, distinct, NULL, add_shown);
    GHashTable *linked = keep_set();
    EACH(Case, each, cases)
        if (g_hash_table_add(linked, (Line *)each->origin))
            evidence_origin(writer, each->origin);
}

static void add_named(Writer *writer, const char *name)
{
    GPtrArray *cases = list_at(writer->document->results->claims, name), *kinds = keep_list();
    GHashTable *by_test = keep_map();
    EACH(Case, each, cases) {
        GPtrArray *alike = list_at(by_test, text_format("%s\t%s", each->test, each->names));
        if (!alike->len)
            g_ptr_array_add(kinds, alike);
        g_ptr_array_add(alike, each);
    }
    writer_print(writer, "<section id=\"claim.%s\"><h3>%s</h3>", name, name);
    EACH(GPtrArray, alike, kinds)
        add_predicate(writer, alike);
    writer_add(writer, "</section>\n");
}

static const Cell *cell_called(GPtrArray *witnesses, const char *name)
{
    EACH(Witness, witness, witnesses)
        if (text_is(witness->name, name))
            return witness->cell;
    return NULL;
}

static void add_compared(Writer *writer, const Case *each, GPtrArray *columns)
{
    if (each->key)
        writer_print(writer, "<td>%s</td>", each->key->value);
    EACH(Witness, column, columns) {
        const Cell *cell = cell_called(each->witnesses, column->name);
        writer_print(writer, "<td>%s</td>", cell ? evidence_brief(cell->value) : "");
    }
    writer_print(writer, "<td>%s</td>", text_html(each->values));
}

/* A column for each name that some case read, other than the rows' key. */
static GPtrArray *add_heads(Writer *writer, GPtrArray *cases)
{
    const Cell *key = ((const Case *)cases->pdata[0])->key;
    GPtrArray *columns = keep_list();
    if (key)
        evidence_head(writer, key, key->column);
    EACH(Case, each, cases)
        EACH(Witness, witness, each->witnesses)
            if (!cell_called(columns, witness->name) &&
                !(key && text_is(witness->name, key->column))) {
                g_ptr_array_add(columns, witness);
                evidence_head(writer, witness->cell, witness->name);
            }
    writer_wrap(writer, "<th scope=\"col\">", tree_word(writer->document, "compared"), "</th>");
    return columns;
}

static void add_tested(Writer *writer, const Node *claim)
{
    const Test *test = &claim->test->test;
    const Verdict *verdict = verdict_reach(writer->document->results, test);
    writer_print(writer, "<section id=\"claim.%s\">", claim->name);
    writer_wrap(writer, "<h3>", tree_word(writer->document, "proof"), "</h3>");
    add_line(writer, "test", text_one_line(test->holds));
    if (*test->each)
        add_line(writer, "each", test->each);
    if (*test->where)
        add_line(writer, "where", text_one_line(test->where));
    add_count(writer, verdict->cases);
    add_rows(writer, verdict->cases, add_heads(writer, verdict->cases), add_compared);
    writer_add(writer, "<p class=\"buttons\">");
    GHashTable *linked = keep_set();
    EACH(Cell, cell, verdict->cells)
        if (g_hash_table_add(linked, (Table *)cell->table))
            writer_print(writer, "<a href=\"#data.%s\">tables/%s.tsv</a>", cell->table->name,
                         cell->table->name);
    writer_add(writer, "</p></section>\n");
}

void cases_write(Writer *writer)
{
    const Document *document = writer->document;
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
