/* Gives each figure its drawing, from gnuplot or from the program, and its script. */
#include "document/figures.h"
#include "base/file.h"
#include "document/passes.h"
#include <string.h>

static const Chunk *script_of(const Web *web, const Node *figure, const char *ending)
{
    const char *name = text_format("%s.%s", figure->data, ending);
    EACH(Chunk, root, web->roots)
        if (text_is(root->name, name))
            return root;
    return NULL;
}

static const char *tangled(const Document *document, const Chunk *script)
{
    return file_read(text_format("%s/%s", document->work, script->name), NULL);
}

static void add_link(Node *caption, const char *anchor, const char *text)
{
    tree_add_text(caption, TEXT, " ");
    tree_add_text(tree_add_link(caption, anchor, "count data"), TEXT, text);
}

/* The way from a drawing to its script and its numbers, by keyboard too. */
static void link_script(const Document *document, Node *caption, const Chunk *script)
{
    add_link(caption, text_format("script.%s", script->name), script->name);
    const char *code = pattern_replace("[^\\w.-]|$", tangled(document, script), " ");
    EACH(Table, table, document->results->tables)
        if (strstr(code, text_format(" %s.tsv ", table->name)))
            add_link(caption, text_format("data.%s", table->name),
                     text_format("%s.tsv", table->name));
}

static void fill_figure(const Document *document, Node *figure, bool drawn)
{
    const Chunk *script = script_of(document->web, figure, "gp");
    const Chunk *player = script_of(document->web, figure, "js");
    GPtrArray *shapes =
        document->results ? g_hash_table_lookup(document->results->sketches, figure->data) : NULL;
    int sources = !!script + !!shapes + !!tree_child(figure, IMAGE, NULL);
    if (sources > 1 || (!sources && (document->results || !document->web->program)))
        fault(figure->place,
              "a figure has a script or an image; give it one of a root chunk <<%s.gp>>=, "
              "FIGURE(\"%s\", …) in the program, or a line `image: file.png`",
              figure->data, figure->data);
    if (sources != 1 || !drawn || !figure->children->len)
        return;
    if (script) {
        scripts_check(script->place, tangled(document, script));
        plot_add(document, figure, script->place, tangled(document, script));
    } else if (shapes) {
        sketch_add(document, figure, shapes);
    }
    figure->text = player ? tangled(document, player) : "";
    if (document->edition != SCREEN)
        return;
    Node *caption = figure->children->pdata[0];
    int chunk = shapes ? ((Shape *)shapes->pdata[0])->origin->chunk->number : 0;
    if (chunk)
        add_link(caption, text_format("chunk-%d", chunk), text_format("⟨%d⟩", chunk));
    if (script)
        link_script(document, caption, script);
    if (player)
        link_script(document, caption, player);
}

void figures_fill(const Document *document, bool drawn)
{
    GHashTable *shown = keep_map();
    GPtrArray *figures = tree_find(document->root, FIGURE);
    EACH(Node, figure, figures) {
        fill_figure(document, figure, drawn);
        g_hash_table_add(shown, (char *)figure->data);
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
