/* Fits gnuplot's SVG into a page, with its labels and numbers filled in. */
#include "spell.h"
#include "weave.h"
#include <string.h>

typedef struct {
    const Weave *weave;
    const Block *block;
    Place script;
    bool refused;
} Drawing;

/* A text that the script made itself. One fault is enough: a default axis would give dozens. */
static const Message *own_text(Drawing *drawing, const char *text)
{
    const char *language = drawing->weave->language;
    if (pattern_test("\\{\\{.*?\\}\\}(*SKIP)(*FAIL)|\\p{L}\\p{L}|\\p{N}|&", text)) {
        if (!drawing->refused)
            fault(drawing->script,
                  "the script draws \"%s\", which no audit or translator sees; draw a value or "
                  "{{label key}}, and for an axis set format \"{{=%%g}}\" or unset tics",
                  text);
        drawing->refused = true;
        return NULL;
    }
    const Match *tic = pattern_first("^\\{\\{=(-?[0-9]{1,18}(?:\\.([0-9]{1,6}))?)\\}\\}$", text);
    if (tic)
        text = text_format(
            "{{=%s}}", spell_digits(language, tic->group[1], (int)strlen(tic->group[2]), false));
    Message *message = message_new(text, PLAIN, drawing->script);
    message->language = language;
    return message;
}

/* Labels enter a drawing only here, after gnuplot has run, so no script ever reads them. */
static const char *drawn_text(const Match *match, void *context)
{
    Drawing *drawing = context;
    const char *text = match->group[0];
    const Match *label = pattern_first("^\\{\\{label ([\\w-]+)\\}\\}$", text);
    const Message *message = label ? lesson_field(drawing->block, label->group[1]) : NULL;
    if (label && !message) {
        fault(drawing->block->place, "the drawing asks for a label; add a line `%s: Text`",
              label->group[1]);
        return "";
    }
    if (!label && !(message = own_text(drawing, text)))
        return "";
    const char *html = pattern_replace("<(/?)\\w+", phrase(drawing->weave, message), "<${1}tspan");
    return pattern_replace(" href=\"#([^\"]*)\"", html, " data-to=\"$1\"");
}

/* WeasyPrint mishandles <use>, which is how gnuplot draws a point, so each gets its own copy. */
static const char *drawn_point(const Match *use, void *symbols)
{
    const char *symbol = g_hash_table_lookup(symbols, use->group[1]);
    const char *copy = text_format("<g%s>%s</g>", use->group[2], symbol ? symbol : "");
    const Match *colour = pattern_first(" color='([^']*)'", use->group[2]);
    return colour ? pattern_replace("currentColor", copy, colour->group[1]) : copy;
}

static const char *without_symbols(const char *svg)
{
#define USE "<use xlink:href='#(\\w+)'([^>]*)/>"
    GHashTable *symbols = keep_map();
    GPtrArray *definitions = pattern_all("(<[^<>]*) id='(gp(?:Pt\\d+|Dot))'([^<>]*>)", svg);
    EACH(Match, symbol, definitions) {
        const char *bare = text_format("%s%s", symbol->group[1], symbol->group[3]);
        g_hash_table_insert(symbols, (char *)symbol->group[2],
                            (char *)pattern_rewrite(USE, bare, drawn_point, symbols));
    }
    svg = pattern_replace("<defs>\\s*<circle id='gpDot'.*?</defs>", svg, "");
    return pattern_rewrite(USE, svg, drawn_point, symbols);
}

const char *drawing_svg(const Weave *weave, const Block *block, Place script)
{
    const char *svg = text_read(text_format("%s/%s.svg", weave->work, block->data), NULL);
    const Match *whole = pattern_first("<svg[^>]*(viewBox=\"[^\"]*\")[^>]*>(.*)</svg>", svg);
    if (!whole) {
        fault(script, "the script drew nothing; give it a plot command");
        return "";
    }
    /* Away with what draws nothing, and with names that a second figure would repeat. */
    svg =
        pattern_replace("<(title|desc|script)\\b.*?</\\1>|(?<=<g) id=\"[^\"]*\"|(?<=>)\\s+(?=<)| "
                        "font-family=\"[^\"]*\"| stroke-linecap=\"butt\" stroke-linejoin=\"miter\"",
                        without_symbols(whole->group[2]), "");
    svg = pattern_replace("<g(?: [^>]*)?>(?:(?R)|<text></text>)*+</g>", svg, "");
    svg = pattern_replace("<g fill=[^>]*>((?:<g transform=[^>]*><text>[^<]*</text></g>)+)</g>", svg,
                          "$1");
    svg = pattern_replace("(id=['\"]|url\\(#)", svg, text_format("${1}%s-", block->id));
    svg = pattern_rewrite("(?<=>)[^<>]*[^<>\\s][^<>]*+", svg, drawn_text,
                          &(Drawing){weave, block, script, false});
    return text_format("<svg %s font-family=\"Charis SIL, DejaVu Sans\" role=\"img\" "
                       "aria-labelledby=\"%s-alt\">%s</svg>",
                       whole->group[1], block->id, svg);
}
