/* Sets tables and figures. */
#include "check.h"
#include "pandoc.h"
#include "weave.h"
#include <stdio.h>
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

typedef struct {
    const Weave *weave;
    const Block *block;
    Place script;
} Drawing;

/* Labels enter a drawing only here, after gnuplot has run, so no script ever reads them. */
static const char *drawn_text(const Match *match, void *context)
{
    const Drawing *drawing = context;
    const char *text = match->group[0];
    const Match *label = text_match("^\\{\\{label ([\\w-]+)\\}\\}$", text);
    const Message *message = label ? lesson_field(drawing->block, label->group[1]) : NULL;
    if (label && !message) {
        fault(drawing->block->place, "the drawing asks for a label; add a line `%s: Text`",
              label->group[1]);
        return "";
    }
    if (!label) {
        if (text_matches("\\{\\{.*?\\}\\}(*SKIP)(*FAIL)|\\p{L}\\p{L}|&", text))
            fault(drawing->script,
                  "\"%s\" is typed in the script, where no translator sees it; "
                  "draw {{label NAME}} and give the figure a line `NAME: Text`",
                  text);
        Message *own = message_new(text, PLAIN, drawing->script);
        own->language = drawing->weave->language;
        check_message(own, drawing->weave->run);
        message = own;
    }
    const char *html = text_replace("<(/?)\\w+", phrase(drawing->weave, message), "<\\1tspan");
    return text_replace(" href=\"#([^\"]*)\"", html, " data-to=\"\\1\"");
}

static const char *drawing_svg(const Weave *weave, const Block *block, const Chunk *script)
{
    const char *svg = text_read(text_format("%s/%s.svg", weave->work, block->data), NULL);
    const Match *whole = text_match("<svg[^>]*(viewBox=\"[^\"]*\")[^>]*>(.*)</svg>", svg);
    if (!whole) {
        fault(script->place, "the script drew nothing; give it a plot command");
        return "";
    }
    /* Only the symbols in <defs> are referred to, and only they keep a name: this figure's own. */
    svg = text_replace("<(title|desc|script)\\b.*?</\\1>|(?<=<g) id=\"[^\"]*\"|(?<=>)\\s+(?=<)|"
                       " font-family=\"[^\"]*\"",
                       whole->group[2], "");
    svg = text_replace("(id=['\"]|href=['\"]#|url\\(#)", svg, text_format("\\1%s-", block->id));
    svg = text_rewrite("(?<=>)[^<>]*[^<>\\s][^<>]*+", svg, drawn_text,
                       &(Drawing){weave, block, script->place});
    return text_format("<svg %s role=\"img\" aria-labelledby=\"%s-alt\">%s</svg>", whole->group[1],
                       block->id, svg);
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
    const char *code = tangled(weave, script);
    EACH(Table, table, weave->run->tables)
        if (strstr(code, text_format("\"%s.tsv\"", table->name)))
            g_string_append_printf(links, " <a href=\"#data.%s\" class=\"count data\">%s.tsv</a>",
                                   table->name, table->name);
    return links->str;
}

const char *exhibit_figure(const Weave *weave, const Block *block)
{
    const Chunk *script = script_of(weave, block, "gp");
    if (!script) {
        fault(block->place, "nothing draws this figure; add a root chunk <<%s.gp>>=", block->data);
        return "";
    }
    GString *figure = keep_buffer();
    g_string_printf(figure, "<figure class=\"drawing\" id=\"%s\">%s", block->id,
                    drawing_svg(weave, block, script));
    EACH(Field, field, block->fields)
        if (text_is(field->key, "alt") || script_of(weave, block, "js"))
            g_string_append_printf(figure, "<p hidden=\"\" id=\"%s-%s\">%s</p>", block->id,
                                   field->key, phrase(weave, field->message));
    return caption(weave, block, figure->str,
                   text_format("%s</figcaption></figure>",
                               weave->edition == SCREEN ? data_links(weave, script) : ""));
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
                text_replace("(?i)<(/script|!--)", tangled(weave, script), "\\\\x3C\\1"));
    }
    return out->str;
}
