/* Sets tables and figures. */
#include "pandoc.h"
#include "weave.h"
#include <string.h>

static const char *caption(const Weave *weave, const Block *block, const char *before,
                           const char *after)
{
    return pandoc_block(
        text_format("%s<figcaption><b>%s.</b> ", before, phrase_label(weave, block)),
        phrase(weave, block->message), after);
}

static const char *table_body(const Weave *weave, const Block *block, const Table *table)
{
    GString *out = keep_buffer();
    int before = fault_count();
    EACH(GPtrArray, row, table->rows) {
        const char *key = ((const Cell *)row->pdata[0])->value;
        g_string_append(out, "<tr>");
        EACH(Field, field, block->fields) {
            const char *spec = text_format("%s.%s.%s", table->name, key, field->key);
            const char *value = phrase_value(weave, spec, field->message->source);
            if (field == block->fields->pdata[0])
                g_string_append_printf(out, "<th scope=\"row\">%s</th>", value);
            else
                g_string_append_printf(out, "<td>%s</td>", value);
        }
        g_string_append(out, "</tr>\n");
        if (fault_count() > before)
            break;
    }
    return out->str;
}

const char *exhibit_table(const Weave *weave, const Block *block)
{
    const Table *table = g_hash_table_lookup(weave->run->table_named, block->data);
    if (!table) {
        fault(block->place, "the run wrote no table %s; the nearest is %s", block->data,
              fault_nearest(block->data, weave->run->table_named));
        return "";
    }
    GString *out = keep_buffer();
    g_string_append(out, caption(weave, block,
                                 text_format("<figure class=\"table\" id=\"%s\">", block->id),
                                 "</figcaption><div class=\"scroll\"><table><thead><tr>"));
    EACH(Field, field, block->fields)
        g_string_append(out,
                        pandoc_block("<th scope=\"col\">", phrase(weave, field->message), "</th>"));
    const char *body = text_format("</tr></thead><tbody>\n%s</tbody></table></div></figure>",
                                   table_body(weave, block, table));
    return g_string_append(out, pandoc_block(body, "", ""))->str;
}

static const Chunk *script_of(const Weave *weave, const Block *block, const char *ending)
{
    GPtrArray *parts =
        g_hash_table_lookup(weave->lesson->web->parts, text_format("%s.%s", block->data, ending));
    return parts && g_ptr_array_find(weave->lesson->web->roots, parts->pdata[0], NULL)
               ? parts->pdata[0]
               : NULL;
}

static const char *tangled(const Weave *weave, const Chunk *script)
{
    return text_read(text_format("%s/%s", weave->work, script->name), NULL);
}

/* The way from a drawing to its numbers, by keyboard too. */
static const char *data_links(const Weave *weave, const Chunk *script)
{
    GString *links = keep_buffer();
    const char *code = pattern_replace("[^\\w.-]|$", tangled(weave, script), " ");
    EACH(Table, table, weave->run->tables)
        if (strstr(code, text_format(" %s.tsv ", table->name)))
            g_string_append_printf(links, " <a href=\"#data.%s\" class=\"count data\">%s.tsv</a>",
                                   table->name, table->name);
    return links->str;
}

static const char *figure_start(const void *weave, const void *figure)
{
    const Block *block = figure;
    GString *out = keep_buffer();
    g_string_printf(out, "<figure class=\"drawing\" id=\"%s\">%s", block->id,
                    drawing_svg(weave, block, script_of(weave, block, "gp")->place));
    EACH(Field, field, block->fields)
        if (text_is(field->key, "alt") || script_of(weave, block, "js"))
            g_string_append_printf(out, "<p hidden=\"\" id=\"%s-%s\">%s</p>", block->id, field->key,
                                   phrase(weave, field->message));
    return out->str;
}

const char *exhibit_figure(const Weave *weave, const Block *block)
{
    const Chunk *script = script_of(weave, block, "gp");
    if (!script) {
        fault(block->place, "nothing draws this figure; add a root chunk <<%s.gp>>=", block->data);
        return "";
    }
    const char *links = weave->edition == SCREEN ? data_links(weave, script) : "";
    return text_format("%s%s", pandoc_later(figure_start, weave, block),
                       caption(weave, block, "", text_format("%s</figcaption></figure>", links)));
}

const char *exhibit_scripts(const Weave *weave)
{
    GString *out = keep_buffer();
    EACH(Block, block, weave->lesson->blocks) {
        const Chunk *script = block->kind == BLOCK_FIGURE ? script_of(weave, block, "js") : NULL;
        if (script)
            g_string_append_printf(
                out, "<script>\nanimate(\"%s\", (figure, rows, label) => {\n%s});\n</script>\n",
                block->id,
                pattern_replace("(?i)<(/script|!--)", tangled(weave, script), "\\x3C$1"));
    }
    return out->str;
}
