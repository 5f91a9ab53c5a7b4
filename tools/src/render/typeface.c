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

static bool is_lacking(gunichar letter)
{
    return letter > '~' && g_unichar_type(letter) != G_UNICODE_FORMAT && advance(letter) < 0;
}

static void check_text(const char *text, Place place)
{
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar letter = g_utf8_get_char(text);
        place.line += letter == '\n';
        if (is_lacking(letter))
            fault(place,
                  "the PDF's fonts lack %s (U+%04X); use another letter, or add a face to "
                  "tools/scripts/fonts.sh",
                  text_slice(text, g_utf8_next_char(text)), letter);
    }
}

static const char *our_font(const Match *font, void *)
{
    if (pattern_test("(?i)mono|courier|consolas|menlo", font->group[0]))
        return "JetBrains Mono";
    if (pattern_test("(?i)^(?:serif|times|georgia)", font->group[0]))
        return "Liberation Serif";
    return pattern_test("(?i)verdana", font->group[0]) ? "DejaVu Sans" : "Liberation Sans";
}

const char *typeface_with_our_fonts(const char *svg)
{
    svg = pattern_replace("^.*?<svg\\b(?![^>]*font-family=)\\K", svg,
                          " font-family=\"serif\""); /* as a browser has it */
    return pattern_rewrite(
        "(?i)(?:>[^<]*<(?=/?(?:text|tspan))|base64,[^\"']*|DejaVu "
        "Sans)(*SKIP)(*FAIL)|(?<![\\w-])(?:"
        "helvetica(?: neue)?|arial|sans(?:-serif)?|verdana|trebuchet ms|segoe ui|system-ui|calibri|"
        "times(?: new roman)?|georgia|serif|monospace|courier(?: new)?|consolas|menlo)(?![\\w-])",
        svg, our_font, nullptr);
}

static const char *numbered_letter(const Match *entity, void *)
{
    gunichar letter =
        (gunichar)g_ascii_strtoull(entity->group[2], nullptr, *entity->group[1] ? 16 : 10);
    return g_unichar_validate(letter) && letter
               ? g_string_append_unichar(keep_buffer(), letter)->str
               : "";
}

/* Typst would leave out such a label without a word. */
static void check_svg(const Node *image)
{
    GPtrArray *texts = pattern_all("<text\\b[^>]*(?<!/)>(.*?)</text>", image->image.svg);
    EACH(Match, text, texts) {
        const char *label = pattern_replace("<[^>]*>", text->group[1], "");
        label = text_keep(g_utf8_make_valid(
            pattern_rewrite("&#(x?)(\\w+);", label, numbered_letter, nullptr), -1));
        for (const char *at = label; *at; at = g_utf8_next_char(at))
            if (is_lacking(g_utf8_get_char(at))) {
                fault(image->place,
                      "the PDF's fonts lack a letter of \"%s\" in %s; convert its text to paths, "
                      "or save it as PNG",
                      text_one_line(label), image->image.file);
                return;
            }
    }
}

static void check_node(const Node *node)
{
    if (node->kind == CHUNK) {
        EACH(Piece, piece, node->chunk.code->pieces)
            if (!piece->is_use)
                check_text(piece->text, (Place){node->place.file, piece->line});
        check_node(node->chunk.title);
        return;
    }
    check_text(node->text, node->place);
    if (node->kind == FORMULA && node->formula.tag)
        check_node(node->formula.tag);
    EACH(Node, child, node->children)
        if (child->kind == IMAGE && child->image.svg)
            check_svg(child);
        else if (child->kind != FIELD && child->kind != ENTRIES && child->kind != IMAGE)
            check_node(child);
}

void typeface_check(const Document *document)
{
    check_node(document->title);
    check_node(document->byline);
    check_node(document->root);
    check_node(document->provenance);
    EACH(Node, note, document->notes)
        check_node(note);
}
