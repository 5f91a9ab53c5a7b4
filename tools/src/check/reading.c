#include "check/reading.h"
#include "check/check.h"
#include "check/wording.h"
#include "language/locale.h"

static void add(Reading *reading, const Node *node, const char *text)
{
    g_string_append(reading->text, text);
    while (reading->nodes->len < reading->text->len)
        g_ptr_array_add(reading->nodes, (Node *)node);
}

/* TeX prints no command's name, length or space. After \frac, ^ or _, two numbers stand apart. */
static const char *printed_tex(const char *tex, bool *parts_next)
{
    *parts_next = pattern_test("(?:frac|binom|[\\^_])\\s*$", tex);
    tex = pattern_replace(
        "\\\\(?:begin|end)\\{[a-zA-Z*]+\\}(?:\\{[lcr|0-9 ]+\\})?|\\\\[a-zA-Z]+|"
        "(?:(?<=\\\\\\\\\\[)|(?<=space\\{))-?[0-9.]+(?=pt|em|ex|mm|cm|mu)|\\}\\s*\\{",
        tex, "#");
    tex = pattern_replace("[\\^_]\\s*(?:[0-9]|\\{[^{}]*\\})|,\\s", tex, "#");
    return pattern_replace("[0-9]+(?:[.,][0-9]+)*", pattern_replace("[ \t{}]", tex, ""),
                           READ_NUMBER);
}

/* The audit lists these with their numbers. */
static bool needs_no_mark(const Node *node)
{
    return node->kind == GIVEN || node->kind == CITATION ||
           (node->kind == LINK && *node->link.address != '#');
}

static bool is_round_word(const Node *node)
{
    return node->kind == VALUE && node->value.cell && node->value.placeholder->words &&
           !node->value.placeholder->ordinal && !*node->value.suffix &&
           pattern_test("[1-9]0+$", node->value.cell->value);
}

/* Whether it holds text that its author typed and has not accounted for. */
static bool holds_typed_text(const Node *node)
{
    bool is_reference = node->kind == LINK && node->link.reference;
    return node->children->len && !is_reference && !needs_no_mark(node);
}

static void read_children(Reading *reading, const Node *parent)
{
    bool parts_next = false;
    EACH(Node, node, parent->children) {
        if (node->kind == CLAIM || g_hash_table_contains(reading->tested, parent))
            g_hash_table_add(reading->tested, node);
        if (node->kind == FORMULA)
            g_ptr_array_add(reading->formulas, node);
        bool is_number = node->kind == VALUE || node->kind == EXEMPT;
        if (is_number && parts_next)
            add(reading, node, READ_NUMBER "#");
        else if (is_number)
            add(reading, node, is_round_word(node) ? READ_NUMBER READ_ROUND : READ_NUMBER);
        else if (node->kind == TEXT)
            add(reading, node, node->text);
        else if (node->kind == TEX)
            add(reading, node, printed_tex(node->text, &parts_next));
        else if (holds_typed_text(node))
            read_children(reading, node);
        else
            add(reading, node, node->kind == BREAK ? " " : "#");
        parts_next &= node->kind == TEX;
        if (tree_aside(node) && !needs_no_mark(node)) {
            add(reading, node, "#");
            read_children(reading, tree_aside(node));
            add(reading, node, "#");
        }
    }
}

Place reading_place(const Reading *reading, const char *at)
{
    size_t offset = at - reading->text->str, start = offset;
    const Node *node = reading->nodes->pdata[offset];
    while (start && reading->nodes->pdata[start - 1] == node)
        start--;
    return place_after(node->place, text_newlines(reading->text->str + start, at));
}

Reading reading_of(const Node *phrase, bool sees_accepted)
{
    Reading reading = {keep_buffer(), keep_list(), keep_list(), keep_set()};
    const Node *only = phrase->children->len == 1 ? phrase->children->pdata[0] : nullptr;
    bool is_accepted = only && only->kind == GIVEN && only->given.exemption == GIVEN_BY_AUTHOR &&
                       !only->given.is_marked;
    read_children(&reading, sees_accepted && is_accepted ? only : phrase);
    return reading;
}

static const char *start_of(const Reading *reading, const Node *formula)
{
    unsigned index = 0;
    EACH(Node, part, formula->children)
        if (g_ptr_array_find(reading->nodes, part, &index))
            break;
    return reading->text->str + index;
}

static int by_position(const void *a, const void *b)
{
    return (int)((*(Typed *const *)a)->at - (*(Typed *const *)b)->at);
}

GPtrArray *reading_numbers(const Reading *reading, const char *language)
{
    GPtrArray *typed = keep_list();
    GPtrArray *numerals = numerals_find(language, reading->text->str);
    EACH(Numeral, numeral, numerals)
        if (!numeral->is_name)
            g_ptr_array_add(
                typed,
                KEEP_COPY(Typed, *numeral, reading_place(reading, numeral->start), numeral->start));
    EACH(Node, formula, reading->formulas) {
        const char *tex;
        GPtrArray *numbers = sides_of_numbers(formula, locale_has_decimal_comma(language), &tex);
        EACH(Match, number, numbers) {
            Place place = place_after(formula->place, text_newlines(tex, number->start));
            g_ptr_array_add(typed, KEEP_COPY(Typed, {number->start, number->group[0]}, place,
                                             start_of(reading, formula), true));
        }
    }
    g_ptr_array_sort(typed, by_position);
    return typed;
}

static void add_as_typed(GString *words, const Node *node)
{
    const char *mark = tree_typed_mark(node);
    g_string_append(words, mark ? mark : node->text);
    EACH(Node, child, node->children)
        add_as_typed(words, child);
}

Stretch reading_sentence(const Reading *reading, const char *at)
{
    const char *text = reading->text->str;
    Stretch sentence = {text, text + reading->text->len};
    GPtrArray *stops = pattern_all(SENTENCE_STOP "\\K\\s+(?!\\p{Ll})", text);
    EACH(Match, stop, stops)
        if (stop->end <= at)
            sentence.start = stop->end;
        else
            sentence.end = MIN(sentence.end, stop->start);
    GString *words = keep_buffer();
    const Node *last = nullptr;
    for (const char *each = sentence.start; each < sentence.end; each++) {
        const Node *node = reading->nodes->pdata[each - text];
        if (node->kind == TEXT || node->kind == BREAK)
            g_string_append_c(words, *each);
        else if (node != last)
            add_as_typed(words, node);
        if (node != last)
            sentence.has_results |= g_hash_table_contains(reading->tested, node) ||
                                    tree_find(node, VALUE)->len || tree_find(node, CLAIM)->len;
        last = node;
    }
    sentence.words = text_one_line(pattern_replace("\u00A0", words->str, " "));
    return sentence;
}
