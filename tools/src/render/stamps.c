/* A stamp is a private-use character, which no lesson can hold, and perhaps a number or a key. */
#include "base/file.h"
#include "render/html.h"
#include <stdlib.h>

#define MARK "\uE010"
#define PARAGRAPH_ANCHOR "\uE011"
#define FIRST_LINE "\uE012"
#define LATER_LINE "\uE013"
#define IMAGE_BYTES "\uE014"

const char *stamps_mark()
{
    return "n" MARK;
}

const char *stamps_paragraph()
{
    return "p" PARAGRAPH_ANCHOR;
}

const char *stamps_place(const Writer *writer, const Node *node)
{
    const Html *html = writer->state;
    const char *file = text_basename(node->source.file);
    if (html->first_line && text_is(node->source.file, writer->document->web->file))
        return text_format("%s:" LATER_LINE "%d", file, node->source.line - html->first_line);
    return text_format("%s:%d", file, node->source.line);
}

const char *stamps_start_block(const Node *block)
{
    return text_format("%s:" FIRST_LINE "%d", text_basename(block->source.file),
                       block->source.line);
}

const char *stamps_image(const Writer *writer, const Node *image)
{
    const Html *html = writer->state;
    const char *key = text_format("%.16s", text_checksum(image->image.file));
    g_hash_table_insert(html->images, (char *)key, (Node *)image);
    return text_format(IMAGE_BYTES "%s", key);
}

typedef struct {
    const Writer *writer;
    int marks, paragraphs, first_line;
} Counts;

static const char *image_address(const Writer *writer, const char *key)
{
    const Html *html = writer->state;
    const Node *image = g_hash_table_lookup(html->images, key);
    size_t length;
    const char *bytes = file_read(web_beside(writer->document->web, image->image.file), &length);
    if (image->image.svg) {
        bytes = image->image.svg;
        length = strlen(bytes);
    }
    const char *type = text_is(image->image.type, "svg") ? "svg+xml" : image->image.type;
    return text_format("data:image/%s;base64,%s", type, text_base64(bytes, length));
}

static const char *filled(const Match *stamp, void *context)
{
    Counts *counts = context;
    const char *sign = stamp->group[1];
    const char *argument = stamp->group[2];
    if (text_is(sign, IMAGE_BYTES))
        return image_address(counts->writer, argument);
    if (text_is(sign, MARK))
        return text_format("%d", ++counts->marks);
    if (text_is(sign, PARAGRAPH_ANCHOR))
        return text_format("%d", ++counts->paragraphs);
    if (text_is(sign, LATER_LINE))
        return text_format("%d", counts->first_line + atoi(argument));
    counts->first_line = atoi(argument);
    return argument;
}

const char *stamps_fill(const Writer *writer, const char *page)
{
    return pattern_rewrite("([" MARK "-" IMAGE_BYTES "])(-?[0-9a-f]+|)", page, filled,
                           &(Counts){writer});
}
