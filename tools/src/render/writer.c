#include "render/writer.h"
#include "base/pattern.h"

#define HOLE "\x1F"

typedef struct {
    const Fragment *fragment;
    GPtrArray *held;
} Part;

Writer *writer_new(const Document *document, const Format *format, void *state)
{
    const char *cache =
        text_format("%s/%s.%d.pandoc", document->work, document->language, document->edition);
    return KEEP_COPY(Writer, document, format, state, pandoc_open(format->name, cache), keep_set(),
                     keep_buffer(), .parts = keep_list());
}

void writer_add(Writer *writer, const char *raw)
{
    g_string_append(writer->raw, raw);
}

void writer_print(Writer *writer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(writer->raw, format, arguments);
    va_end(arguments);
}

static void flush(Writer *writer)
{
    if (!writer->raw->len)
        return;
    if (!writer->json) {
        g_ptr_array_add(writer->parts,
                        KEEP_COPY(Part, KEEP_COPY(Fragment, NULL, writer->raw->str), NULL));
        writer->raw = keep_buffer();
        return;
    }
    g_string_append_printf(writer->json, "{\"t\":\"RawInline\",\"c\":[\"%s\",",
                           writer->format->name);
    pandoc_add_string(writer->json, writer->held ? HOLE : writer->raw->str);
    if (writer->held)
        g_ptr_array_add(writer->held, (char *)text_keep(g_strdup(writer->raw->str)));
    g_string_append(writer->json, "]},");
    g_string_truncate(writer->raw, 0);
}

static void close_json(Writer *writer, const char *after)
{
    flush(writer);
    GString *json = writer->json;
    g_string_truncate(json, json->len - (json->str[json->len - 1] == ','));
    g_string_append(json, after);
}

/* Writes JSON around what `inside` writes of the node. */
static void enclose(Writer *writer, const char *before, void (*inside)(Writer *, const Node *),
                    const Node *node, bool holds_blocks, const char *after)
{
    flush(writer);
    bool outermost = !writer->json, among_blocks = writer->among_blocks;
    if (outermost) {
        bool is_flat = !holds_blocks && node->kind != NOTE && !tree_find(node, CALL)->len;
        writer->json = keep_buffer();
        writer->held = is_flat || !writer->format->indents ? keep_list() : NULL;
    }
    g_string_append(writer->json, before);
    writer->among_blocks = holds_blocks;
    writer->indents += holds_blocks;
    inside(writer, node);
    close_json(writer, after);
    writer->indents -= holds_blocks;
    writer->among_blocks = among_blocks;
    if (outermost) {
        g_ptr_array_add(
            writer->parts,
            KEEP_COPY(Part, pandoc_ask(writer->pandoc, writer->json->str), writer->held));
        writer->json = NULL;
    } else {
        g_string_append_c(writer->json, ',');
    }
}

static void element(Writer *writer, const char *type, const Node *node, bool holds_blocks)
{
    enclose(writer, text_format("{\"t\":\"%s\",\"c\":[", type), writer_children, node, holds_blocks,
            "]}");
}

static void write_paragraph(Writer *writer, const Node *paragraph)
{
    if (writer->format->paragraph)
        writer->format->paragraph(writer);
    writer_children(writer, paragraph);
}

static void write_list(Writer *writer, const Node *list)
{
    if (!list->name) {
        element(writer, "BulletList", list, true);
        return;
    }
    enclose(writer,
            text_format("{\"t\":\"OrderedList\",\"c\":[[%d,{\"t\":\"%s\"},{\"t\":\"%s\"}],[",
                        list->level, *list->name == 'a' ? "LowerAlpha" : "Decimal",
                        *list->name == '.' ? "Period" : "OneParen"),
            writer_children, list, true, "]]}");
}

/* Returns false for a node that is not pandoc's to write. */
static bool write_markdown(Writer *writer, const Node *node)
{
    switch (node->kind) {
    case PARAGRAPH:
        enclose(writer, node->tight ? "{\"t\":\"Plain\",\"c\":[" : "{\"t\":\"Para\",\"c\":[",
                write_paragraph, node, false, "]}");
        return true;
    case QUOTE:
        element(writer, "BlockQuote", node, true);
        return true;
    case LIST:
        write_list(writer, node);
        return true;
    case ITEM:
        enclose(writer, "[", writer_children, node, true, "]");
        return true;
    case RULE:
        enclose(writer, "{\"t\":\"HorizontalRule\"", writer_children, node, true, "}");
        return true;
    case BREAK:
        enclose(writer, "{\"t\":\"LineBreak\"", writer_children, node, false, "}");
        return true;
    case EMPHASIS:
    case STRONG:
        element(writer, node->kind == STRONG ? "Strong" : "Emph", node, false);
        return true;
    default:
        return false;
    }
}

void writer_node(Writer *writer, const Node *node)
{
    bool is_block = node->kind < PHRASE, is_outermost = !writer->json;
    bool is_for_pandoc = node->kind == EMPHASIS || node->kind == STRONG || node->kind == BREAK;
    if (is_outermost && is_block && node->kind != CELL)
        writer->format->place(writer, node);
    if (is_outermost && is_for_pandoc)
        enclose(writer, "{\"t\":\"Plain\",\"c\":[", writer_node, node, false, "]}");
    else if (write_markdown(writer, node))
        writer_add(writer, is_outermost ? writer->format->after_block : "");
    else if (writer->among_blocks)
        enclose(writer, "{\"t\":\"Plain\",\"c\":[", writer->format->node, node, false, "]}");
    else
        writer->format->node(writer, node);
}

void writer_children(Writer *writer, const Node *node)
{
    EACH(Node, child, node->children)
        writer_node(writer, child);
}

void writer_wrap(Writer *writer, const char *before, const Node *node, const char *after)
{
    writer_add(writer, before);
    writer_children(writer, node);
    writer_add(writer, after);
}

void writer_note(Writer *writer, const Node *note)
{
    if (writer->json)
        element(writer, "Note", note, true);
    else
        enclose(writer, "{\"t\":\"Plain\",\"c\":[", writer_note, note, false, "]}");
}

const char *writer_finish(Writer *writer)
{
    flush(writer);
    pandoc_run(writer->pandoc);
    pandoc_save(writer->pandoc);
    GString *whole = keep_buffer();
    EACH(Part, part, writer->parts) {
        const char *text = part->fragment->text;
        for (unsigned i = 0; part->held && i < part->held->len; i++) {
            const char *hole = strchr(text, *HOLE);
            g_assert(hole);
            g_string_append(g_string_append_len(whole, text, hole - text), part->held->pdata[i]);
            text = hole + 1;
        }
        g_string_append(whole, text);
    }
    return whole->str;
}
