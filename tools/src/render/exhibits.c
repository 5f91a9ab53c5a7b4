/* Tables, figures, algorithms and images on paper. */
#include "base/file.h"
#include "render/drawing.h"
#include "render/maths.h"
#include "render/typeface.h"
#include "render/typst.h"

/* On a slide, an exhibit may have none. */
static void write_caption(Writer *writer, const Node *exhibit)
{
    if (!exhibit->label) {
        writer_add(writer, "none, ");
        return;
    }
    writer_wrap(writer, "caption([", exhibit->label, "])");
    writer_wrap(writer, "[", tree_child(exhibit, CAPTION), "], ");
}

static void open_exhibit(Writer *writer, const char *function, const Node *exhibit)
{
    const Typst *typst = writer->state;
    const char *placement = g_hash_table_lookup(typst->placements, exhibit);
    writer_print(writer, "#%s(%s, %s, ", function, typst_label(exhibit->anchor),
                 placement ? placement : "none");
    write_caption(writer, exhibit);
}

void exhibits_table(Writer *writer, const Node *table)
{
    static const char *const alignments[] = {
        [FLUSH_LEFT] = "left", [CENTRED] = "center", [FLUSH_RIGHT] = "right"};
    const Node *head = tree_head_row(table);
    if (table->label)
        open_exhibit(writer, "data-table", table);
    writer_print(writer, "%s%s-table(%d, (", table->label ? "" : "#",
                 table->table.is_large ? "large" : "ruled", table->place.line);
    EACH(Node, cell, head->children)
        writer_print(writer, "%s,", alignments[cell->cell.alignment]);
    writer_add(writer, "), (");
    EACH(Node, cell, head->children)
        typst_copy(writer, cell);
    writer_add(writer, "), (");
    EACH(Node, row, table->children)
        if (row->kind == ROW && !row->row.has_groups)
            EACH(Node, cell, row->children)
                writer_wrap(writer, "[", cell, "],");
    writer_add(writer, "), (");
    const Node *groups = tree_child(table, ROW);
    for (unsigned i = 0; groups != head && i < groups->children->len; i++) {
        const Node *cell = groups->children->pdata[i];
        writer_print(writer, "(%d, ", 1 + cell->cell.further_columns);
        typst_copy(writer, *cell->message->text ? cell : nullptr);
        writer_add(writer, "),");
    }
    writer_add(writer, table->label ? ")))\n\n" : "))\n\n");
}

/* Typst reads files under its root alone, so it gets a copy there. */
void exhibits_image(Writer *writer, const Node *image, const Node *alt)
{
    Typst *typst = writer->state;
    const char *name = text_format("%.16s.%s", text_checksum(image->image.file), image->image.type);
    const char *copy = document_file(writer->document, text_format("images/%s", name));
    if (image->image.svg) {
        g_mkdir_with_parents(document_file(writer->document, "images"), 0777);
        file_write_scratch(copy, typeface_with_our_fonts(image->image.svg));
        typst->has_svg = true;
    } else {
        file_copy(web_beside(writer->document->web, image->image.file), copy);
    }
    writer_print(writer, "picture(\"/%s\", %s, %.3f)", name, typst_string(tree_text(alt)),
                 image->image.width);
}

void exhibits_algorithm(Writer *writer, const Node *algorithm)
{
    writer_print(writer, "#algorithm(%s, ", typst_label(algorithm->anchor));
    write_caption(writer, algorithm);
    writer_add(writer, "\n");
    GPtrArray *steps = tree_find(algorithm, STEP);
    EACH(Node, step, steps) {
        typst_place(writer, step);
        writer_print(writer, "(%s, %s, %d, ", step->number, typst_label(step->anchor),
                     step->step.depth);
        writer_wrap(writer, "[", step, "]),\n");
    }
    writer_add(writer, ")\n\n");
}

static void write_label(Writer *writer, const Node *node)
{
    if (node->kind == FORMULA) {
        lettering_write((Formula){writer, node}, write_label);
        return;
    }
    writer_add(writer, text_html(node->text));
    EACH(Node, child, node->children)
        write_label(writer, child);
}

const char *exhibits_svg(Writer *writer, const Node *drawing, Frame frame)
{
    GString *svg = keep_buffer();
    g_string_printf(svg, "<svg xmlns=\"http://www.w3.org/2000/svg\" %s>",
                    drawing_attributes(frame));
    EACH(Node, node, drawing->children)
        if (node->kind == SVG)
            g_string_append(svg, node->text);
        else if (tree_child(node, GAP))
            g_string_append_printf(
                svg, "<tspan fill=\"#b3400b\" text-decoration=\"underline\">%s</tspan>",
                writer_apart(writer, write_label, node));
        else
            g_string_append(svg, writer_apart(writer, write_label, node));
    return g_string_append(svg, "</svg>")->str;
}

void exhibits_figure(Writer *writer, const Node *figure)
{
    const Node *drawing = tree_child(figure, DRAWING);
    const char *end = figure->figure.height > 0
                          ? text_format(", height: %.1fpt)\n\n", figure->figure.height)
                          : ")\n\n";
    if (!drawing) {
        open_exhibit(writer, "illustration", figure);
        exhibits_image(writer, tree_child(figure, IMAGE), tree_field(figure, "alt"));
        writer_add(writer, end);
        return;
    }
    Frame frame = drawing_layout(writer, drawing).frame;
    double share = MIN(MIN(frame.width / DRAWING_FULL_WIDTH, 1), 1.1 * frame.width / frame.height);
    open_exhibit(writer, "drawing", figure);
    writer_print(writer, "%.3f, %s, %s%s", share,
                 typst_string(tree_text(tree_field(figure, "alt"))),
                 typst_string(exhibits_svg(writer, drawing, frame)), end);
}
