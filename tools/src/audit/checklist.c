#include "audit/checklist.h"
#include "audit/page.h"
#include "base/file.h"
#include "render/pandoc.h"

typedef struct {
    GString *json, *cells;
    GHashTable *index_of; /* each cell that has been listed */
    GHashTable *row_number;
} Checklist;

static const char *version_of(const char *html)
{
    const Match *footer = pattern_first("<footer data-version=\"(\\w+)\"", html);
    return footer ? footer->group[1] : "none";
}

/* Before an item of a list or an object. */
static void add_comma(GString *json)
{
    if (json->len && !strchr("[{", json->str[json->len - 1]))
        g_string_append_c(json, ',');
}

static unsigned index_of(Checklist *list, const Cell *cell)
{
    if (!g_hash_table_contains(list->index_of, cell)) {
        unsigned index = g_hash_table_size(list->index_of);
        g_hash_table_insert(list->index_of, (Cell *)cell, KEEP_COPY(unsigned, index));
        add_comma(list->cells);
        g_string_append_c(list->cells, '[');
        pandoc_add_string(list->cells, cell->value);
        g_string_append_printf(list->cells, ",\"%s\"", cell->table->name);
        if (cell->row)
            g_string_append_printf(list->cells, ",%u,\"%s\"",
                                   *(unsigned *)g_hash_table_lookup(list->row_number, cell->row),
                                   cell->column);
        g_string_append_c(list->cells, ']');
    }
    return *(unsigned *)g_hash_table_lookup(list->index_of, cell);
}

static void add_mark(Checklist *list, const Finding *finding)
{
    GString *json = list->json;
    add_comma(json);
    g_string_append_printf(json, "\"%s\":{\"kind\":\"%s\",\"text\":", finding->id,
                           finding->kind == CLAIMED ? "claim" : "value");
    pandoc_add_string(json, finding->text);
    if (!finding->cells)
        g_string_append_printf(json, ",\"claim\":\"%s\"", finding->source);
    g_string_append(json, ",\"cells\":[");
    GPtrArray *cells = finding->cells ? list_distinct(finding->cells) : keep_list();
    EACH(Cell, cell, cells) {
        add_comma(json);
        g_string_append_printf(json, "%u", index_of(list, cell));
    }
    g_string_append(json, "]}");
}

static void add_page(Checklist *list, const char *path, const Web *web, const Results *results)
{
    const char *html = file_read(path, nullptr);
    add_comma(list->json);
    g_string_append_printf(list->json, "\"%s\":{", version_of(html));
    GPtrArray *findings = page_read_back(html, text_basename(path), web, results);
    EACH(Finding, finding, findings)
        if (finding->id)
            add_mark(list, finding);
    g_string_append_c(list->json, '}');
}

const char *checklist_make(const char *pages, const Web *web, const Results *results)
{
    Checklist list = {keep_buffer(), keep_buffer(), keep_set(), keep_set()};
    EACH(Table, table, results->tables)
        for (unsigned i = 0; i < table->rows->len; i++)
            g_hash_table_insert(list.row_number, table->rows->pdata[i], KEEP_COPY(unsigned, i));
    for (const char **path = text_split(pages, "\n"); *path; path++)
        if (**path)
            add_page(&list, *path, web, results);
    return text_format("{\"pages\":{%s},\"cells\":[%s]}\n", list.json->str, list.cells->str);
}

bool checklist_knows(const char *runner, const char *html)
{
    return strstr(runner, version_of(html));
}
