#include "render/typeface.h"
#include <hb.h>

static const char *const files[] = {"text.ttf", "symbols.ttf", "maths.otf", "code.ttf"};

/* In ems, in the first font that has the letter; negative if none has. */
static double advance(gunichar letter)
{
    static hb_font_t *fonts[G_N_ELEMENTS(files)];
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        if (!fonts[i]) {
            hb_blob_t *bytes =
                hb_blob_create_from_file(text_format(TYPEFACE_FOLDER "/%s", files[i]));
            fonts[i] = hb_font_create(hb_face_create(bytes, 0));
        }
        hb_codepoint_t glyph;
        if (hb_font_get_nominal_glyph(fonts[i], letter, &glyph))
            return hb_font_get_glyph_h_advance(fonts[i], glyph) /
                   (double)hb_face_get_upem(hb_font_get_face(fonts[i]));
    }
    return -1;
}

double typeface_width(const char *text)
{
    double width = 0;
    for (; *text; text = g_utf8_next_char(text))
        width += MAX(advance(g_utf8_get_char(text)), 0);
    return width;
}

static void check_text(const char *text, Place place)
{
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar letter = g_utf8_get_char(text);
        place.line += letter == '\n';
        if (letter > '~' && g_unichar_type(letter) != G_UNICODE_FORMAT && advance(letter) < 0)
            fault(place,
                  "the PDF's fonts lack %s (U+%04X); use another letter, or add a face to "
                  "tools/scripts/fonts.sh",
                  text_slice(text, g_utf8_next_char(text)), letter);
    }
}

static void check_node(const Node *node)
{
    if (node->kind == CHUNK) {
        EACH(Piece, piece, node->chunk->pieces)
            if (!piece->is_use)
                check_text(piece->text, (Place){node->place.file, piece->line});
        check_node(node->label);
        return;
    }
    if (node->kind >= PHRASE && node->kind != LINK)
        check_text(node->text, node->place);
    if (node->kind == FORMULA && node->label)
        check_node(node->label);
    EACH(Node, child, node->children)
        if (child->kind != FIELD && child->kind != ENTRIES && child->kind != IMAGE)
            check_node(child);
}

void typeface_check(const Document *document)
{
    check_node(document->title);
    check_node(document->byline);
    check_node(document->root);
    EACH(Node, note, document->notes)
        check_node(note);
}
