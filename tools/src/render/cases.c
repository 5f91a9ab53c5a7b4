/* What a claim on the screen leads to: its test, and a table of the cases that were tried. */
#include "render/html.h"

constexpr int CASES_SHOWN = 1000;

/* A row is a list of texts, as HTML. */
static void add_text(GPtrArray *row, const char *html)
{
    g_ptr_array_add(row, (char *)html);
}

/* What a test compared belongs to no cell, so a withheld value is known there only by its digits.
 */
static bool gives_away(const Document *document, const char *text)
{
    GPtrArray *numbers = pattern_all("[0-9]+(?:\\.[0-9]+)?(?:e[-+]?[0-9]+)?", text);
    EACH(char, value, document->withheld.values) {
        double secret = ABS(g_ascii_strtod(value, nullptr));
        if (*value && !results_is_number(value) && strstr(text, text_html(value)))
            return true;
        EACH(Match, number, numbers)
            if (results_is_number(value) &&
                ABS(g_ascii_strtod(number->group[0], nullptr) - secret) <= 1e-5 * secret)
                return true;
    }
    return false;
}

/* The whole column goes, since a lone blank would point to the answer. */
static void blank_if_it_gives_away(const Document *document, GPtrArray *rows, unsigned column)
{
    bool is_secret = false;
    EACH(GPtrArray, row, rows)
        is_secret = is_secret || (document->withheld.values->len && column < row->len &&
                                  gives_away(document, row->pdata[column]));
    EACH(GPtrArray, row, rows)
        if (is_secret && column < row->len)
            row->pdata[column] = EVIDENCE_BLANK;
}

/* Closes the head, and the table after its rows. */
static void add_rows(Writer *writer, GPtrArray *rows, GPtrArray *cases)
{
    bool has_blank = false;
    writer_add(writer, "</tr></thead><tbody>\n");
    EACH(GPtrArray, row, rows) {
        writer_add(writer, "<tr>");
        EACH(char, text, row) {
            writer_print(writer, "<td>%s</td>", text);
            has_blank |= text_is(text, EVIDENCE_BLANK);
        }
        writer_add(writer, "</tr>\n");
    }
    writer_print(writer, "</tbody></table></div>%s", cases->len > rows->len ? "<p>…</p>" : "");
    if (has_blank && writer->document->withheld.values->len)
        evidence_explain_blanks(writer);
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
    writer_print(writer, "%u</p>", cases->len);
}

static void open_table(Writer *writer)
{
    writer_add(writer, "<div class=\"scroll\"><table><thead><tr>");
}

static GPtrArray *rows_shown(const Document *document, GPtrArray *cases)
{
    GPtrArray *rows = keep_list();
    unsigned columns = 0;
    for (unsigned i = 0; i < MIN(cases->len, CASES_SHOWN); i++) {
        GPtrArray *row = keep_list();
        for (const char **value = text_split(((Case *)cases->pdata[i])->values, ", "); *value;
             value++)
            add_text(row, evidence_brief(*value));
        g_ptr_array_add(rows, row);
        columns = MAX(columns, row->len);
    }
    for (unsigned i = 0; i < columns; i++)
        blank_if_it_gives_away(document, rows, i);
    return rows;
}

/* The cases of one CLAIM, which may stand in several places of the program. Of one in a withheld
 * chunk, they are only counted. */
static void add_predicate(Writer *writer, GPtrArray *cases)
{
    const Case *first = cases->pdata[0];
    GPtrArray *distinct = results_distinct(cases);
    if (document_withholds(writer->document, first->origin->chunk)) {
        add_count(writer, distinct);
        return;
    }
    add_line(writer, "test", first->test);
    add_count(writer, distinct);
    open_table(writer);
    GPtrArray *names = pattern_all("(?:[^,(]|(\\((?:[^()]|(?1))*+\\)))++", first->names);
    EACH(Match, name, names)
        writer_print(writer, "<th scope=\"col\"><code>%s</code></th>",
                     text_html(text_one_line(name->group[0])));
    add_rows(writer, rows_shown(writer->document, distinct), distinct);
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
    return nullptr;
}

static const char *value_of(const Writer *writer, const Cell *cell)
{
    if (!cell)
        return "";
    return evidence_blanks(writer, cell) ? EVIDENCE_BLANK : evidence_brief(cell->value);
}

/* What is worked out from a blanked cell is blanked too. */
static GPtrArray *rows_compared(const Writer *writer, const Verdict *verdict, GPtrArray *columns)
{
    bool reads_blank = false;
    EACH(Cell, cell, verdict->cells)
        reads_blank |= evidence_blanks(writer, cell);
    GPtrArray *rows = keep_list();
    for (unsigned i = 0; i < MIN(verdict->cases->len, CASES_SHOWN); i++) {
        const Case *each = verdict->cases->pdata[i];
        GPtrArray *row = keep_list();
        if (each->key)
            add_text(row, value_of(writer, each->key));
        EACH(Witness, column, columns)
            add_text(row, value_of(writer, cell_called(each->witnesses, column->name)));
        add_text(row, reads_blank ? EVIDENCE_BLANK : text_html(each->values));
        g_ptr_array_add(rows, row);
    }
    blank_if_it_gives_away(writer->document, rows, ((GPtrArray *)rows->pdata[0])->len - 1);
    return rows;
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
    writer_wrap(writer, "<th scope=\"col\">", document_word(writer->document, "compared"), "</th>");
    return columns;
}

/* Says what each sign of the test means that school does not teach. */
static void add_glossary(Writer *writer, const char *test)
{
    static const struct {
        const char *pattern, *sign, *word;
    } signs[] = {
        {"\\bprev\\s*\\(", "prev(x)", "means_prev"},
        {"~", "a ~ b", "means_near"},
        {"\\b(?:min|max|sum)\\s*\\(", "min(x), max(x), sum(x)", "means_column"},
        {"%", "a % b", "means_remainder"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(signs); i++)
        if (pattern_test(signs[i].pattern, test)) {
            writer_print(writer, "<p class=\"hint\"><code>%s</code>: ", signs[i].sign);
            writer_wrap(writer, "", document_word(writer->document, signs[i].word), "</p>");
        }
}

static void add_tested(Writer *writer, const Node *claim)
{
    const Test *test = &claim->claim.test->test;
    const Verdict *verdict = verdict_reach(writer->document->results, test);
    writer_print(writer, "<section id=\"claim.%s\">", claim->claim.name);
    writer_wrap(writer, "<h3>", document_word(writer->document, "proof"), "</h3>");
    add_line(writer, "test", text_one_line(test->holds));
    if (*test->each)
        add_line(writer, "each", test->each);
    if (*test->where)
        add_line(writer, "where", text_one_line(test->where));
    add_glossary(writer, text_format("%s %s", test->holds, test->where));
    add_count(writer, verdict->cases);
    open_table(writer);
    GPtrArray *columns = add_heads(writer, verdict->cases);
    add_rows(writer, rows_compared(writer, verdict, columns), verdict->cases);
    if (results_any_measured(verdict->cells))
        evidence_measurement(writer);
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
    const Html *html = writer->state;
    GPtrArray *claims =
        list_distinct(html->claims); /* a copy, as a head in the evidence may add one */
    GHashTable *added = keep_map();
    EACH(Node, claim, claims) {
        if (!g_hash_table_add(added, (char *)claim->claim.name))
            continue;
        if (claim->claim.test)
            add_tested(writer, claim);
        else
            add_named(writer, claim->claim.name);
    }
}
