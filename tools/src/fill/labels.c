/* The texts in a drawing: labels, values and exempt numbers, and nothing else. */
#include "fill/figures.h"
#include "fill/fill.h"
#include "language/locale.h"
#include "read/read.h"
#include <math.h>

/* A script computes 1.125 with a decimal point, but its author may mean thousands by one. */
static bool is_ambiguous(const Document *document, const char *text)
{
    const Web *web = document->web;
    if (!locale_has_decimal_comma(web->language) ||
        !pattern_test("=-?[1-9][0-9]{0,2}\\.[0-9]{3}\\}", text))
        return false;
    EACH(Chunk, chunk, web->chunks)
        if (strstr(web_chunk_text(chunk), text))
            return true;
    return false;
}

/* The tic 1000^^10 is 10³. A number that is no such power is printed as it is. */
static const char *as_power(const Match *tic)
{
    double number = g_ascii_strtod(tic->group[1], nullptr);
    double base = g_ascii_strtod(tic->group[2], nullptr);
    double exponent = round(log(number) / log(base));
    if (!(fabs(pow(base, exponent) / number - 1) < 1e-12))
        return text_format("{{=%s}}", tic->group[1]);
    return text_format("{{=%s%s}}", tic->group[2], locale_raised((int)exponent));
}

/* A text that the script made itself. nullptr for one that nothing would check. */
static Node *own_text(const Document *document, Place script, const char *text)
{
    const Match *power = pattern_first("^([0-9.e+-]+)\\^\\^([0-9]+)$", text);
    if (power)
        text = as_power(power);
    if (pattern_test("\\{\\{.*?\\}\\}(*SKIP)(*FAIL)|\\p{L}\\p{L}|\\p{N}|&", text))
        return nullptr;
    const Match *tic = pattern_first("^\\{\\{=(-?[0-9]{1,18}(?:\\.([0-9]{1,18}))?)\\}\\}$", text);
    if (tic && is_ambiguous(document, text))
        fault(script,
              "%s can be read in two ways in a drawing; write thousands without the point, and "
              "a fraction with a comma",
              text);
    if (tic)
        text = text_format("{{=%s}}", locale_digits(document->language, tic->group[1],
                                                    (int)strlen(tic->group[2]), false));
    Node *phrase = tree_message(PHRASE, script, text, PLAIN, nullptr);
    phrase->message->language = document->language;
    inlines_read_plain(phrase);
    values_fill(document, phrase);
    return phrase;
}

/* Labels enter a drawing only here, after gnuplot has run, so no script ever reads them. */
void labels_add(const Document *document, const Node *figure, Node *drawing, const char *text)
{
    const Match *label = pattern_first("^\\{\\{label ([\\w-]+)\\}\\}$", text);
    const Node *found =
        label ? tree_field(figure, label->group[1]) : own_text(document, drawing->source, text);
    if (found)
        tree_add(drawing, tree_node(PHRASE, found))->children = found->children;
    else if (label)
        fault(figure->place, "the drawing asks for a label; add a line `%s: Text`",
              label->group[1]);
    else if (!drawing->drawing.is_reported)
        fault(drawing->place,
              "the script draws \"%s\", which no audit or translator sees; draw a value or "
              "{{label key}}, and give each curve a title or notitle",
              text);
    drawing->drawing.is_reported |=
        !found && !label; /* a default axis would give dozens of faults */
}
