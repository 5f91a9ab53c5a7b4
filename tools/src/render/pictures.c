#include "base/file.h"
#include "base/program.h"
#include "render/portable.h"
#include "render/typeface.h"
#include "render/typst.h"

static const char *svg_of(Writer *writer, const Node *node)
{
    if (node->kind == DRAWING)
        return exhibits_svg(writer, node, drawing_layout(writer, node).frame);
    return node->kind == IMAGE && node->image.svg ? typeface_with_our_fonts(node->image.svg)
                                                  : nullptr;
}

/* Each is a page of one document, and Typst numbers the files as the pages. */
GHashTable *pictures_draw(Writer *writer, const char *folder)
{
    const Document *document = writer->document;
    GPtrArray *nodes = tree_all(document->byline);
    g_ptr_array_extend(nodes, tree_all(document->root), nullptr, nullptr);
    EACH(Node, note, document->notes)
        g_ptr_array_extend(nodes, tree_all(note), nullptr, nullptr);
    GHashTable *files = keep_set();
    GString *source = keep_buffer();
    int pages = 0;
    EACH(Node, node, nodes) {
        const char *svg = svg_of(writer, node);
        if (node->kind == IMAGE && !svg) {
            const char *name =
                text_format("%.16s.%s", text_checksum(node->image.file), node->image.type);
            file_copy(web_beside(document->web, node->image.file),
                      text_format("%s/%s", folder, name));
            g_hash_table_insert(files, node, (char *)name);
        }
        if (!svg || g_hash_table_contains(files, node))
            continue;
        g_string_append_printf(
            source,
            "#page(width: auto, height: auto, margin: 0pt, image(bytes(%s), format: \"svg\"%s))\n",
            typst_string(svg),
            node->kind == DRAWING
                ? text_format(", width: %fpt", A4.column *
                                                   drawing_layout(writer, node).frame.width /
                                                   DRAWING_FULL_WIDTH)
                : "");
        g_hash_table_insert(files, node, (char *)text_format("%d.png", ++pages));
    }
    if (!source->len)
        return files;
    g_mkdir_with_parents(folder, 0777);
    const char *command[] = {"build/tools/bin/typst",
                             "compile",
                             "--font-path=" TYPEFACE_FOLDER ":" TYPEFACE_FOR_IMAGES,
                             "--ignore-system-fonts",
                             "--ignore-embedded-fonts",
                             "--ppi=220",
                             "-",
                             text_format("%s/{p}.png", folder),
                             nullptr};
    Outcome outcome = program_run(command, source->str);
    if (!outcome.succeeded || *outcome.errors)
        fault(document->root->place, "Typst cannot draw a picture; it said: %s", outcome.errors);
    return files;
}
