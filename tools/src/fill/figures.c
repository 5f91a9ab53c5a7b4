/* Gives each figure its drawing, from gnuplot or from the program, and its script. */
#include "fill/figures.h"
#include "base/file.h"
#include "check/check.h"
#include "fill/fill.h"
#include <string.h>

static const Chunk *script_of(const Web *web, const Node *figure, const char *ending)
{
    const char *name = text_format("%s.%s", figure->figure.name, ending);
    EACH(Chunk, root, web->roots)
        if (text_is(root->name, name))
            return root;
    return nullptr;
}

static const char *tangled(const Document *document, const Chunk *script)
{
    return file_read(document_file(document, script->name), nullptr);
}

static void add_link(Node *caption, const char *anchor, const char *text)
{
    tree_add_text(caption, TEXT, " ");
    tree_add_text(tree_add_link(caption, anchor, TO_DATA), TEXT, text);
}

/* JavaScript that works out a table's name could read any. */
static bool names_table(const Document *document, const Chunk *script, const char *name)
{
    const char *text = tangled(document, script);
    if (strstr(pattern_replace("[^\\w.-]|$", text, " "), text_format(" %s.tsv ", name)))
        return true;
    if (g_str_has_suffix(script->name, ".gp"))
        return strstr(pattern_replace(GNUPLOT_STRING, text, ""), text_format("{{%s.", name));
    text = pattern_replace("['`]", text, "\"");
    return strstr(text, text_format("\"%s\"", name)) ||
           pattern_test("(?<![\\w.])rows\\((?!\\s*\"[\\w-]+\"\\s*\\))", text);
}

/* The way from a drawing to its script and its numbers, by keyboard too. */
static void link_script(const Document *document, Node *figure, const Chunk *script)
{
    Node *caption = figure->children->pdata[0];
    add_link(caption, text_format("script.%s", script->name), script->name);
    EACH(Table, table, document->results->tables) {
        if (!names_table(document, script, table->name))
            continue;
        if (g_str_has_suffix(script->name, ".js"))
            g_ptr_array_add(figure->figure.read_live, table);
        if (g_ptr_array_find(figure->figure.tables, table, nullptr))
            continue;
        g_ptr_array_add(figure->figure.tables, table);
        add_link(caption, text_format("data.%s", table->name), text_format("%s.tsv", table->name));
    }
}

static void fill_figure(const Document *document, Node *figure, bool is_drawn)
{
    const Chunk *script = script_of(document->web, figure, "gp");
    const Chunk *player = script_of(document->web, figure, "js");
    GPtrArray *shapes = document->results
                            ? g_hash_table_lookup(document->results->sketches, figure->figure.name)
                            : nullptr;
    figure->figure.tables = keep_list();
    figure->figure.read_live = keep_list();
    int sources = !!script + !!shapes + !!tree_child(figure, IMAGE);
    if (sources > 1 || (!sources && (document->results || !document->web->program)))
        fault(figure->place,
              "a figure has a script or an image; give it one of a root chunk <<%s.gp>>=, "
              "FIGURE(\"%s\", …) in the program, or a line `image: file.png`",
              figure->figure.name, figure->figure.name);
    if (sources != 1 || !is_drawn || !figure->children->len)
        return;
    if (script) {
        scripts_check(script->place, tangled(document, script));
        plot_add(document, figure, script->place, tangled(document, script));
    } else if (shapes) {
        sketch_add(document, figure, shapes);
    }
    figure->figure.script = player ? tangled(document, player) : nullptr;
    if (document->edition->medium != PAGE)
        return;
    Node *caption = figure->children->pdata[0];
    const Chunk *chunk = shapes ? ((Shape *)shapes->pdata[0])->origin->chunk : nullptr;
    if (chunk && !document_withholds(document, chunk))
        add_link(caption, text_format("chunk-%d", chunk->number),
                 text_format("⟨%d⟩", chunk->number));
    if (script)
        link_script(document, figure, script);
    if (player)
        link_script(document, figure, player);
}

void figures_fill(Document *document, bool are_drawn)
{
    GHashTable *shown = keep_map();
    GPtrArray *figures = tree_find(document->root, FIGURE);
    EACH(Node, figure, figures) {
        fill_figure(document, figure, are_drawn);
        g_hash_table_add(shown, (char *)figure->figure.name);
    }
    EACH(Chunk, root, document->web->roots) {
        const char *name = text_split(root->name, ".")[0];
        if (!root->number && !g_str_has_suffix(root->name, ".bib") &&
            !g_hash_table_contains(shown, name))
            fault(root->place, "<<%s>> is never used; show it with ::: figure %s, or delete it",
                  root->name, name);
    }
    GHashTableIter each;
    g_hash_table_iter_init(&each, document->results ? document->results->sketches : keep_map());
    for (void *name, *shapes; g_hash_table_iter_next(&each, &name, &shapes);)
        if (!g_hash_table_contains(shown, name))
            fault(((Shape *)((GPtrArray *)shapes)->pdata[0])->origin->place,
                  "this drawing is never used; show it with ::: figure %s, or delete it",
                  (char *)name);
}
