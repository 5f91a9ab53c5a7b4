/* A translation keeps its source's values, claims, formulas and code, and adds none. */
#include "language/locale.h"
#include "language/numerals.h"
#include "language/turkish.h"
#include "translate/translate.h"
#include <string.h>

/* An exempt number may be written in the new language's way, and must be the same number. */
static const char *exempt_meaning(const char *language, const char *text)
{
    GString *meaning = keep_buffer();
    text = pattern_replace("(?<=[0-9])\\s(?=[0-9]{3}\\b)", text, "");
    text = pattern_replace("(?<=[0-9]):(?=[0-9]{2}\\b)", text, "."); /* a time of day */
    GPtrArray *numerals = numerals_find(language, text);
    EACH(Numeral, numeral, numerals)
        g_string_append_printf(meaning, " %s", numerals_decimal(language, numeral));
    if (meaning->len) /* and its signs */
        g_string_append(meaning,
                        pattern_replace("[^%+−×/^]", pattern_replace("(?<!\\pL)-", text, "−"), ""));
    return meaning->str;
}

/* Its TeX and its values, without its words, its spacing and the stop that ends it. */
static const char *formula_meaning(const Node *formula, const char *language)
{
    GString *tex = keep_buffer();
    EACH(Node, node, formula->children)
        if (node->kind == TEX)
            g_string_append(tex, node->text);
        else if (node->kind == VALUE)
            g_string_append_printf(tex, "{{%s}}", node->value.placeholder->meaning);
        else if (node->kind == EXEMPT)
            g_string_append(tex, exempt_meaning(language, node->text));
    const char *tight = pattern_replace("\\\\[ ,;!]|(?<!\\\\)\\{\\}", tex->str, "");
    return pattern_replace("\\s|[.,;]+\\s*$",
                           pattern_replace("(?<=[0-9])(?:,|\\{,\\})(?=[0-9])", tight, "."), "");
}

static const char *as_typed(const Node *code)
{
    GString *text = keep_buffer();
    EACH(Node, node, code->children)
        g_string_append(text, node->kind == VALUE ? tree_typed_mark(node) : node->text);
    return text->str;
}

/* How a node that a translation must keep was written, or nullptr if it is free. A wording without
 * # shows no number. */
static const char *written(const Node *node)
{
    switch (node->kind) {
    case VALUE:
        if (node->value.placeholder->hides_number)
            return nullptr;
        return text_format("{{%s}}", node->value.placeholder->meaning);
    case REFERENCE:
    case EXEMPT:
        return tree_typed_mark(node);
    case CLAIM:
        return node->claim.test ? text_format("{test=%d}", node->claim.index)
                                : text_format("{claim=%s}", node->claim.name);
    case CHUNK_USE:
        return text_format("[[%s]]", tree_typed_mark(node));
    case CALL:
        return text_format("[^%s]", node->call.name);
    case CITATION:
        return text_one_line(
            pattern_replace("(@[\\w:./-]*\\w|[0-9]+)|.", node->citation.typed, "$1 "));
    case IMAGE:
        return text_format("![](%s)", node->image.file);
    case FORMULA:
        return text_format("$%s$", text_one_line(as_typed(node)));
    case CODE:
        return text_format("[[%s]]", as_typed(node));
    case PHRASE:
    case TEXT:
    case BREAK:
    case EMPHASIS:
    case STRONG:
    case STYLED:
    case LINK:
    case KEYWORD:
    case REMARK:
    case TEX:
    case SVG:
    case COUNT:
    case GIVEN:
    case PROVED:
    case GAP:
    case ANY_BLOCK:
        return nullptr;
    }
    g_assert_not_reached();
}

/* What stays the same of it however it is spelt; nullptr or empty if nothing need. */
static const char *meaning_of(const Node *node, const char *language)
{
    if (node->kind == EXEMPT)
        return exempt_meaning(language, node->text);
    if (node->kind == FORMULA)
        return formula_meaning(node, language);
    if (node->kind == VALUE && written(node))
        return pattern_replace("\\s", written(node), "");
    return written(node);
}

/* What a translation must keep:  meaning → list of nodes. */
static GHashTable *fixed_parts(const Node *phrase, const Node *within, GPtrArray *order)
{
    const char *language = phrase->message->language;
    GHashTable *parts = keep_map();
    GPtrArray *nodes = tree_all(within);
    EACH(Node, node, nodes) {
        const char *meaning = meaning_of(node, language);
        if (!meaning || !*meaning)
            continue;
        g_ptr_array_add(list_at(parts, meaning), node);
        g_ptr_array_add(order, (char *)meaning);
    }
    return parts;
}

/* A word that is a number only by its look may go; so may one that ICU cannot read in translation.
 */
static bool may_drop(const Node *node, const Node *translation)
{
    return node->kind == EXEMPT && (turkish_has_other_sense(node->text) ||
                                    (!locale_has_words(translation->message->language) &&
                                     !pattern_test("[0-9]", node->text)));
}

/* What is repeated may be used once, and the other way round; but each claim and note counts.
 * Returns whether the translation has every part, and no other. */
static bool compare_parts(const Node *source, const Node *translation)
{
    GPtrArray *meanings = keep_list();
    GHashTable *wanted = fixed_parts(source, source, meanings);
    GHashTable *given = fixed_parts(translation, translation, meanings);
    bool is_whole = true;
    EACH(char, meaning, meanings) {
        GPtrArray *want = list_at(wanted, meaning), *have = list_at(given, meaning);
        const Node *node = list_last(want->len > have->len ? want : have);
        bool counts = node->kind == CLAIM || node->kind == CALL;
        bool differs = counts ? want->len != have->len : !want->len != !have->len;
        if (!differs || (want->len && may_drop(node, translation)))
            continue;
        fault(translation->place,
              "the translation %s %s; keep every placeholder, claim, formula and piece of code "
              "of %s:%d, and add none%s",
              want->len > have->len ? "drops" : "adds", written(node), source->source.file,
              source->source.line,
              node->kind == EXEMPT
                  ? ". A typed number keeps its digits, as {{=14.30}} does in {{=14:30}}"
                  : "");
        is_whole = false;
    }
    return is_whole;
}

static const char *order_of_values(const Node *claim)
{
    GString *order = keep_buffer();
    GPtrArray *values = tree_find(claim, VALUE);
    EACH(Node, value, values)
        if (written(value) && !strstr(order->str, written(value)))
            g_string_append(order, written(value));
    return order->str;
}

typedef struct {
    const Node *number;
    bool has_left;
} Crossing;

/* A checked sentence keeps each of its values. A number that crosses a test's brackets in any other
 * way would gain or lose its ✓, unless it is typed and the message has it outside them too. */
static GPtrArray *crossings(const Node *source, const Node *original, const Node *translation,
                            const Node *claim)
{
    GPtrArray *crossed = keep_list();
    GPtrArray *meanings = keep_list();
    GHashTable *all = fixed_parts(source, source, keep_list());
    GHashTable *wanted = fixed_parts(source, original, meanings);
    GHashTable *given = fixed_parts(translation, claim, meanings);
    EACH(char, meaning, meanings) {
        GPtrArray *want = list_at(wanted, meaning), *have = list_at(given, meaning);
        const Node *node = list_last(want->len ? want : have);
        unsigned in_source = list_at(all, meaning)->len;
        bool has_left = !have->len && !may_drop(node, translation);
        bool is_tested = claim->claim.test && (node->kind == VALUE || node->kind == EXEMPT);
        if ((has_left && node->kind == VALUE) ||
            (is_tested && (has_left ? want->len == in_source : !want->len && in_source)))
            g_ptr_array_add(crossed, KEEP_COPY(Crossing, node, has_left));
    }
    return crossed;
}

/* Takes a claim's translation from the list. Several sentences may share a name, and then it is the
 * one that is most like it. */
static Node *take_partner(GPtrArray *claims, const Node *source, const Node *original,
                          const Node *translation)
{
    Node *partner = nullptr;
    unsigned fewest = UINT_MAX;
    EACH(Node, claim, claims) {
        if (!text_is(written(original), written(claim)))
            continue;
        unsigned count = crossings(source, original, translation, claim)->len;
        if (count < fewest) {
            fewest = count;
            partner = claim;
        }
    }
    g_ptr_array_remove(claims, partner);
    return partner;
}

/* The translation has been found to have as many claims of each name as its source. */
static void compare_claims(const Node *source, const Node *translation)
{
    GPtrArray *originals = tree_find(source, CLAIM);
    GPtrArray *claims = tree_find(translation, CLAIM);
    GPtrArray *in_turn = keep_list(); /* those with values choose first */
    EACH(Node, original, originals)
        g_ptr_array_insert(in_turn, *order_of_values(original) ? 0 : -1, original);
    EACH(Node, original, in_turn) {
        Node *claim = take_partner(claims, source, original, translation);
        claim->claim.is_reordered = !text_is(order_of_values(original), order_of_values(claim));
        GPtrArray *crossed = crossings(source, original, translation, claim);
        EACH(Crossing, crossing, crossed)
            fault(translation->place,
                  "the translation has %s %s the brackets of %s; keep it %s, as %s:%d does",
                  written(crossing->number), crossing->has_left ? "outside" : "inside",
                  written(claim), crossing->has_left ? "inside" : "outside", source->source.file,
                  source->source.line);
    }
}

/* A sign beside a placeholder changes its number. */
static void compare_signs(const Node *source, const Node *translation)
{
    static const struct {
        const char *name, *added, *had;
    } signs[] = {{"percent", "%\\h?\\{\\{(?!=)|\\{\\{[^=][^{}]*\\}\\}\\h?%",
                  "(?i)%|" WORD_FOR_PERCENT_BEFORE "|(?<!\\|)" WORD_FOR_PERCENT_AFTER},
                 {"minus", "(?<![^\\s([])[-−]\\{\\{(?!=)", "(?i)[-−]\\{\\{|" WORD_FOR_MINUS}};
    for (size_t i = 0; i < G_N_ELEMENTS(signs); i++)
        if (pattern_test(signs[i].added, translation->message->text) &&
            !pattern_test(signs[i].had, source->message->text))
            fault(translation->place,
                  "the translation adds a %s sign to a value of %s:%d; delete it", signs[i].name,
                  source->source.file, source->source.line);
}

/* The numbers that a phrase's given text, links and front matter hold. */
static GHashTable *typed_numbers(const Node *phrase, const Node *within)
{
    GHashTable *numbers = keep_map();
    GString *text = keep_buffer();
    GPtrArray *texts = tree_find(within, TEXT);
    EACH(Node, node, texts)
        g_string_append_printf(text, "%s#", node->text);
    GPtrArray *numerals = numerals_find(phrase->message->language, text->str);
    EACH(Numeral, numeral, numerals)
        g_hash_table_insert(numbers, (char *)numerals_decimal(phrase->message->language, numeral),
                            numeral);
    return numbers;
}

/* A given number may be left out, as in an idiom, and may not become another. */
static void compare_given(const Node *source, const Node *translation)
{
    GPtrArray *spans = tree_find(translation, GIVEN);
    GHashTable *wanted = spans->len ? typed_numbers(source, source) : nullptr;
    EACH(Node, span, spans) {
        if (span->given.is_word)
            continue;
        GHashTableIter each;
        g_hash_table_iter_init(&each, typed_numbers(translation, span));
        for (void *number, *numeral; g_hash_table_iter_next(&each, &number, &numeral);)
            if (!((Numeral *)numeral)->is_name && !g_hash_table_contains(wanted, number) &&
                !pattern_test("^[12]$", number))
                fault(translation->place, "the translation adds the number %s; keep those of %s:%d",
                      ((Numeral *)numeral)->text, source->source.file, source->source.line);
    }
}

void faithful_check(Document *document)
{
    EACH(Node, phrase, document->phrases)
        if (phrase->original) {
            if (compare_parts(phrase->original, phrase))
                compare_claims(phrase->original, phrase);
            compare_given(phrase->original, phrase);
            compare_signs(phrase->original, phrase);
        }
}
