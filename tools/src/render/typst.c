#include "render/typst.h"
#include "base/file.h"
#include "document/document.h"
#include "render/drawing.h"
#include "render/maths.h"
#include <string.h>

/* Rough heights in points. */
enum { PAGE_HEIGHT = 700, ROW_HEIGHT = 16, HEADING_HEIGHT = 55 };
enum { SHORT_PARAGRAPH = 300 }; /* bytes */

static void write_place(Writer *writer, const Node *node)
{
    Typst *typst = writer->state;
    writer_print(writer, "//@%u\n", typst->blocks->len);
    g_ptr_array_add(typst->blocks, (Node *)node);
}

static const char *label_of(const char *anchor)
{
    return text_format("label(%s)", typst_string(anchor));
}

static void write_copy(Writer *writer, const Node *node)
{
    Typst *typst = writer->state;
    bool was_copy = typst->is_copy;
    typst->is_copy = true;
    if (node)
        writer_wrap(writer, "[", node, "],");
    else
        writer_add(writer, "none,");
    typst->is_copy = was_copy;
}

static void write_link(Writer *writer, const Node *link)
{
    const Typst *typst = writer->state;
    const char *to = typst->is_copy || !link->children->len || text_is(link->text, "#") ? "none"
                     : *link->text == '#' ? label_of(link->text + 1)
                                          : typst_string(link->text);
    const char *role = text_is(link->name, "use")          ? "chunk-use"
                       : text_is(link->name, "name")       ? "quiet-link"
                       : text_is(link->name, "count home") ? "home-link"
                                                           : "go";
    writer_wrap(writer, text_format("#%s(%s)[", role, to), link, "]");
}

static void write_call(Writer *writer, const Node *call)
{
    const Typst *typst = writer->state;
    if (typst->is_copy)
        return;
    if (call->id)
        writer_note(writer, call->target);
    writer_print(writer, call->id ? "#%s" : "#footnote(%s)", label_of(call->target->id));
}

static void write_maths_part(Writer *writer, const Node *node)
{
    writer_add(writer, "#words[");
    writer_node(writer, node);
    writer_add(writer, "];");
}

static void write_formula(Writer *writer, const Node *formula)
{
    writer_print(writer, "#formula(%s, %s, ", typst_string(text_one_line(tree_text(formula))),
                 formula->level ? "true" : "false");
    maths_write(writer, formula,
                "(?|(?:(?<!\\\\) )?upright\\(\"" STAND_IN "\"\\) ?|\"" STAND_IN "\")",
                write_maths_part);
    if (formula->label)
        writer_wrap(writer, ", tag: [", formula->label, "]");
    writer_add(writer, ")");
}

/* An outline may skip no level, whatever the headings do. */
static void write_heading(Writer *writer, const Node *heading)
{
    Typst *typst = writer->state;
    typst->height += HEADING_HEIGHT;
    typst->depth = MIN(typst->depth + 1, heading->level - 1);
    writer_add(writer, text_is(heading->id, "references") ? "#place.flush()\n" : "");
    writer_print(writer, "#section(%s, %d, %d, ", label_of(heading->id), heading->level,
                 typst->depth);
    write_copy(writer, heading->label);
    write_copy(writer, heading);
    writer_wrap(writer, ")[", heading, "]\n\n");
}

/* A short paragraph that introduces a chunk stays on its page. One with a note stays whole, or
 * Typst may move its first lines on and leave the note behind. */
static void write_blocks(Writer *writer, const Node *parent)
{
    for (unsigned i = 0; i < parent->children->len; i++) {
        const Node *block = parent->children->pdata[i];
        const Node *next = i + 1 < parent->children->len ? parent->children->pdata[i + 1] : NULL;
        bool sticks = block->kind == PARAGRAPH && next && next->kind == CHUNK &&
                      !(i == 0 && parent->label) && block->message &&
                      strlen(block->message->text) < SHORT_PARAGRAPH;
        bool has_note = block->kind == PARAGRAPH && !(i == 0 && parent->label) && block->message &&
                        strlen(block->message->text) < 3 * SHORT_PARAGRAPH &&
                        tree_find(block, CALL)->len;
        writer_add(writer, sticks     ? "#block(sticky: true)["
                           : has_note ? "#block(breakable: false)["
                                      : "");
        writer_node(writer, block);
        writer_add(writer, sticks || has_note ? "]\n" : "");
    }
}

static void write_division(Writer *writer, const Node *node)
{
    Typst *typst = writer->state;
    if (!node->label && !node->id) {
        write_blocks(writer, node);
        return;
    }
    typst->questions++;
    writer_print(writer, "#division(%s, %s, ", typst_string(node->name),
                 node->id ? label_of(node->id) : "none");
    if (node->label)
        writer_wrap(writer, "[", node->label, "])[");
    else
        writer_add(writer, "none)[");
    write_blocks(writer, node);
    writer_add(writer, "]\n\n");
    typst->questions--;
}

static void write_chunk(Writer *writer, const Node *node)
{
    writer_print(writer, "#chunk(%s, %s, ", label_of(node->id),
                 node->chunk->part ? "true" : "false");
    write_copy(writer, node->label);
    writer_wrap(writer, "[", node->target, "], ");
    writer_wrap(writer, "[", tree_word(writer->document, "continued"), "], [");
    writer_print(writer, "], %d)\n\n", listing_write(writer, node));
}

/* On the first page, a float would rise above the text that it follows or sink far below it. */
static const char *placement(const Typst *typst, double height)
{
    bool is_early = typst->height < PAGE_HEIGHT;
    if (typst->questions || height > 0.8 * PAGE_HEIGHT ||
        (is_early && (typst->height + height < PAGE_HEIGHT || height < PAGE_HEIGHT / 4.0)))
        return "none";
    return is_early ? "bottom" : "auto";
}

static void open_exhibit(Writer *writer, const char *function, const Node *exhibit, double height)
{
    Typst *typst = writer->state;
    height += HEADING_HEIGHT; /* for its caption */
    writer_print(writer, "#%s(%s, %s, ", function, label_of(exhibit->id), placement(typst, height));
    typst->height += height;
    writer_wrap(writer, "caption([", exhibit->label, "])");
    writer_wrap(writer, "[", tree_child(exhibit, CAPTION, NULL), "], ");
}

static void write_table(Writer *writer, const Node *table)
{
    const Node *head = tree_child(table, ROW, NULL);
    if (table->data)
        open_exhibit(writer, "data-table", table, ROW_HEIGHT * table->children->len);
    writer_print(writer, "%sruled-table(%d, (", table->data ? "" : "#", table->place.line);
    EACH(Node, cell, head->children)
        writer_print(writer, "%s,", cell->name);
    writer_add(writer, "), (");
    EACH(Node, cell, head->children)
        write_copy(writer, cell);
    writer_add(writer, "), (");
    EACH(Node, row, table->children)
        if (row->kind == ROW)
            EACH(Node, cell, row->children)
                writer_wrap(writer, "[", cell, "],");
    writer_add(writer, table->data ? ")))\n\n" : "))\n\n");
}

/* Typst reads files under its root alone, so it gets a copy there. */
static void write_image(Writer *writer, const Node *image, const Node *alt)
{
    const char *copy = text_format("%.16s.%s", text_checksum(image->data), image->name);
    file_copy(file_beside(image->data), text_format("%s/images/%s", writer->document->work, copy));
    writer_print(writer, "picture(image(\"/%s\", alt: %s))", copy, typst_string(tree_text(alt)));
}

static void write_figure(Writer *writer, const Node *figure)
{
    const Node *drawing = tree_child(figure, DRAWING, NULL);
    if (!drawing) {
        open_exhibit(writer, "illustration", figure, PAGE_HEIGHT / 3.0);
        write_image(writer, tree_child(figure, IMAGE, NULL), tree_child(figure, FIELD, "alt"));
        writer_add(writer, ")\n\n");
        return;
    }
    Frame frame = drawing_layout(drawing).frame;
    double share = MIN(MIN(frame.width / DRAWING_FULL_WIDTH, 1), 1.1 * frame.width / frame.height);
    GString *svg = keep_buffer();
    g_string_printf(svg, "<svg xmlns=\"http://www.w3.org/2000/svg\" %s>",
                    drawing_attributes(frame));
    EACH(Node, node, drawing->children)
        g_string_append(
            svg, node->kind == SVG
                     ? node->text
                     : text_format(
                           tree_child(node, GAP, NULL)
                               ? "<tspan fill=\"#b3400b\" text-decoration=\"underline\">%s</tspan>"
                               : "%s",
                           text_html(tree_text(node))));
    open_exhibit(writer, "drawing", figure, 442 * share * frame.height / frame.width);
    writer_print(writer, "%.3f, %s, %s)\n\n", share,
                 typst_string(tree_text(tree_child(figure, FIELD, "alt"))),
                 typst_string(g_string_append(svg, "</svg>")->str));
}

static void write_node(Writer *writer, const Node *node)
{
    switch (node->kind) {
    case DIVISION:
        write_division(writer, node);
        break;
    case HEADING:
        write_heading(writer, node);
        break;
    case LISTING:
        writer_add(writer, node->data ? "#output([" : "#listing([");
        writer_print(writer, "], %d)\n\n", listing_write(writer, node));
        break;
    case CHUNK:
        write_chunk(writer, node);
        break;
    case TABLE:
        write_table(writer, node);
        break;
    case FIGURE:
        write_figure(writer, node);
        break;
    case ENTRIES:
        writer_add(writer, "#index(");
        EACH(Node, entry, node->children)
            writer_wrap(writer, "[", entry, "],\n");
        writer_add(writer, ")\n\n");
        break;
    case TEXT:
    case EXEMPT:
    case COUNT:
        typst_text(writer, "", pattern_replace("[ \t\n]{2,}|[\t\n]", node->text, " "));
        break;
    case VALUE:
        typst_text(writer, pattern_test("\\p{L}{5}", node->text) ? "whole" : "", node->text);
        break;
    case LINK:
        write_link(writer, node);
        break;
    case CODE:
        writer_wrap(writer, "#code[", node, "]");
        break;
    case FORMULA:
        write_formula(writer, node);
        break;
    case CALL:
        write_call(writer, node);
        break;
    case PROVED:
        writer_add(writer, "#proved()");
        break;
    case IMAGE:
        writer_add(writer, "#");
        write_image(writer, node, node);
        break;
    case GAP:
        writer_wrap(writer, text_format("#gap(%s)[", typst_string(node->name)), node, "]");
        break;
    default:
        writer_children(writer, node);
    }
}

Writer *typst_writer(const Document *document)
{
    static const Format format = {"typst", "\n\n", true, write_node, write_place};
    Writer *writer = writer_new(
        document, &format, KEEP_COPY(Typst, .blocks = keep_list(), .height = 2 * HEADING_HEIGHT));
    maths_convert(writer);
    return writer;
}

static void write_front(Writer *writer)
{
    const Document *document = writer->document;
    const Match *code = pattern_first("^([a-z]+)(?:.*_([A-Z]{2})$)?", document->language);
    write_place(writer, document->title);
    writer_print(writer, "#show: lesson.with(%s, %s, %s, ", typst_string(code->group[1]),
                 *code->group[2] ? typst_string(code->group[2]) : "none",
                 typst_string(tree_text(document->title)));
    write_copy(writer, document->title);
    writer_print(writer, ")\n#front(%s, ", label_of(document->title->id));
    writer_wrap(writer, "[", document->title, "], ");
    writer_add(writer, "(");
    EACH(Node, line, document->byline->children)
        writer_wrap(writer, text_format("(%s, [", typst_string(line->name)), line, "]),");
    GPtrArray *headings = tree_find(document->root, HEADING);
    writer_add(writer, "), ");
    write_copy(writer, headings->len ? tree_word(document, "contents") : NULL);
    writer_add(writer, "(\n");
    EACH(Node, heading, headings)
        if (heading->level <= 3) {
            writer_print(writer, "(%s, %d, ", label_of(heading->id), heading->level);
            write_copy(writer, heading->label);
            write_copy(writer, heading);
            writer_add(writer, "),\n");
            ((Typst *)writer->state)->height += LINE_HEIGHT;
        }
    writer_add(writer, "))\n");
    if (document->edition == HANDOUT && tree_find(document->root, CHUNK)->len)
        writer_wrap(writer, "#hint[", tree_word(document, "handout_note"), "]\n\n");
}

const char *typst_write(Writer *writer)
{
    const Document *document = writer->document;
    writer_add(writer, file_read("style/typst/lesson.typ", NULL));
    write_front(writer);
    write_blocks(writer, document->root);
    writer_add(writer, "#place.flush()\n#colophon(");
    write_copy(writer, document->results->tables->len + document->results->claim_names->len
                           ? tree_word(document, "colophon")
                           : NULL);
    writer_wrap(writer, "[", tree_word(document, "checksum"), "], ");
    writer_print(writer, "%s, %s)\n", typst_string(text_basename(document->web->file)),
                 typst_string(document->checksum));
    return writer_finish(writer);
}
