/* Gives each table its rows from the run, and each figure its drawing and its script. */
#include "base/file.h"
#include "document/passes.h"
#include "language/locale.h"
#include <string.h>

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

static const Chunk *script_of(const Web *web, const Node *figure, const char *ending)
{
    const char *name = text_format("%s.%s", figure->data, ending);
    EACH(Chunk, root, web->roots)
        if (text_is(root->name, name))
            return root;
    return NULL;
}

/* A text that the script made itself. NULL for one that nothing would check. */
static Node *own_text(const Document *document, Place script, const char *text)
{
    if (pattern_test("\\{\\{.*?\\}\\}(*SKIP)(*FAIL)|\\p{L}\\p{L}|\\p{N}|&", text))
        return NULL;
    const Match *tic = pattern_first("^\\{\\{=(-?[0-9]{1,18}(?:\\.([0-9]{1,6}))?)\\}\\}$", text);
    if (tic)
        text = text_format("{{=%s}}", locale_digits(document->language, tic->group[1],
                                                    (int)strlen(tic->group[2]), false));
    Node *phrase = tree_message(PHRASE, script, text, PLAIN, NULL);
    phrase->message->language = document->language;
    inlines_read_plain(phrase);
    values_fill(document, phrase);
    return phrase;
}

/* Labels enter a drawing only here, after gnuplot has run, so no script ever reads them. */
static void add_drawn_text(const Document *document, const Node *figure, Node *drawing,
                           const char *text)
{
    const Match *label = pattern_first("^\\{\\{label ([\\w-]+)\\}\\}$", text);
    const Node *found = label ? tree_child(figure, FIELD, label->group[1])
                              : own_text(document, drawing->source, text);
    if (found)
        tree_add(drawing, tree_node(PHRASE, found))->children = found->children;
    else if (label)
        fault(figure->place, "the drawing asks for a label; add a line `%s: Text`",
              label->group[1]);
    else if (!drawing->level++) /* one fault is enough: a default axis would give dozens */
        fault(drawing->place,
              "the script draws \"%s\", which no audit or translator sees; draw a value or "
              "{{label key}}, and give each curve a title or notitle",
              text);
}

/* Away with what draws nothing, and with names that a second figure would repeat. */
static const char *trimmed(const char *svg, const char *id)
{
    if (!strstr(svg, "' transform='translate(") && !strstr(svg, "filter="))
        svg = pattern_replace("<defs>\\s*<circle id='gpDot'.*?</defs>", svg, "");
    svg =
        pattern_replace("<(title|desc|script)\\b.*?</\\1>|(?<=<g) id=\"[^\"]*\"|(?<=>)\\s+(?=<)| "
                        "font-family=\"[^\"]*\"| stroke-linecap=\"butt\" stroke-linejoin=\"miter\"",
                        svg, "");
    svg = pattern_replace("<g(?: [^>]*)?>(?:(?R)|<text></text>)*+</g>", svg, "");
    svg = pattern_replace("<g fill=[^>]*>((?:<g transform=[^>]*><text>[^<]*</text></g>)+)</g>", svg,
                          "$1");
    return pattern_replace("(?:xlink:)?(id=['\"]|url\\(#|href='#)", svg,
                           text_format("${1}%s-", id));
}

static void add_drawing(const Document *document, Node *figure, Place script)
{
    const char *svg = file_read(text_format("%s/%s.svg", document->work, figure->data), NULL);
    const Match *whole = pattern_first("<svg[^>]*viewBox=\"([^\"]*)\"[^>]*>(.*)</svg>", svg);
    if (!whole) {
        fault(script, "the script drew nothing; give it a plot command");
        return;
    }
    Node *drawing = tree_at(DRAWING, script);
    drawing->text = whole->group[1];
    svg = trimmed(whole->group[2], figure->id);
    GPtrArray *texts = pattern_all("(?<=>)[^<>]*[^<>\\s][^<>]*+", svg);
    EACH(Match, text, texts) {
        tree_add_text(drawing, SVG, text_slice(svg, text->start));
        add_drawn_text(document, figure, drawing, text->group[0]);
        svg = text->end;
    }
    tree_add_text(drawing, SVG, svg);
    tree_add(figure, drawing);
}

static const char *tangled(const Document *document, const Chunk *script)
{
    return file_read(text_format("%s/%s", document->work, script->name), NULL);
}

/* The way from a drawing to its numbers, by keyboard too. */
static void link_tables(const Document *document, Node *caption, const Chunk *script)
{
    const char *code = pattern_replace("[^\\w.-]|$", tangled(document, script), " ");
    EACH(Table, table, document->results->tables)
        if (strstr(code, text_format(" %s.tsv ", table->name))) {
            tree_add_text(caption, TEXT, " ");
            tree_add_text(tree_add_link(caption, text_format("data.%s", table->name), "count data"),
                          TEXT, text_format("%s.tsv", table->name));
        }
}

static void fill_figure(const Document *document, Node *figure, bool drawn)
{
    const Chunk *script = script_of(document->web, figure, "gp");
    const Chunk *player = script_of(document->web, figure, "js");
    if (!script == !tree_child(figure, IMAGE, NULL))
        fault(figure->place,
              "a figure has a script or an image; give it either a root chunk <<%s.gp>>= or a line "
              "`image: file.png`",
              figure->data);
    if (!script || !drawn || !figure->children->len)
        return;
    scripts_check(script->place, tangled(document, script));
    add_drawing(document, figure, script->place);
    figure->text = player ? tangled(document, player) : "";
    if (document->edition == SCREEN)
        link_tables(document, figure->children->pdata[0], script);
}

void exhibits_fill(Document *document, bool drawn)
{
    GHashTable *shown = keep_map();
    GPtrArray *figures = tree_find(document->root, FIGURE);
    GPtrArray *tables = tree_find(document->root, TABLE);
    EACH(Node, table, tables)
        if (table->data && document->results)
            fill_table(document, table);
    EACH(Node, figure, figures) {
        fill_figure(document, figure, drawn);
        g_hash_table_add(shown, (char *)figure->data);
    }
    EACH(Chunk, root, document->web->roots) {
        const char *name = text_split(root->name, ".")[0];
        if (!root->number && !g_hash_table_contains(shown, name))
            fault(root->place, "<<%s>> is never used; show it with ::: figure %s, or delete it",
                  root->name, name);
    }
}
