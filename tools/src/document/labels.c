/* The texts in a drawing: labels, values and exempt numbers, and nothing else. */
#include "document/figures.h"
#include "document/passes.h"
#include "language/locale.h"
#include <string.h>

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

/* A text that the script made itself. NULL for one that nothing would check. */
static Node *own_text(const Document *document, Place script, const char *text)
{
    if (pattern_test("\\{\\{.*?\\}\\}(*SKIP)(*FAIL)|\\p{L}\\p{L}|\\p{N}|&", text))
        return NULL;
    const Match *tic = pattern_first("^\\{\\{=(-?[0-9]{1,18}(?:\\.([0-9]{1,18}))?)\\}\\}$", text);
    if (tic && is_ambiguous(document, text))
        fault(script,
              "%s can be read in two ways in a drawing; write thousands without the point, and "
              "a fraction with a comma",
              text);
    if (tic)
        text = text_format("{{=%s}}", locale_digits(document->language, tic->group[1],
                                                    (int)strlen(tic->group[2]), false));
    Node *phrase = tree_message(PHRASE, script, text, PLAIN, NULL);
    phrase->message->language = document->language;
    inlines_read_plain(phrase);
    values_fill(document, phrase);
    return phrase;
}

/* Labels enter a drawing only here, after gnuplot has run, so no script ever reads them. */
void labels_add(const Document *document, const Node *figure, Node *drawing, const char *text)
{
    const Match *label = pattern_first("^\\{\\{label ([\\w-]+)\\}\\}$", text);
    const Node *found = label ? tree_child(figure, FIELD, label->group[1])
                              : own_text(document, drawing->source, text);
    if (found)
        tree_add(drawing, tree_node(PHRASE, found))->children = found->children;
    else if (label)
        fault(figure->place, "the drawing asks for a label; add a line `%s: Text`",
              label->group[1]);
    else if (!drawing->is_reported)
        fault(drawing->place,
              "the script draws \"%s\", which no audit or translator sees; draw a value or "
              "{{label key}}, and give each curve a title or notitle",
              text);
    drawing->is_reported |= !found && !label; /* a default axis would give dozens of faults */
}
