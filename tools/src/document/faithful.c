/* A translation keeps its source's values, claims, formulas and code, and adds none. */
#include "document/passes.h"
#include "language/form.h"
#include "language/locale.h"
#include "language/numerals.h"
#include "language/turkish.h"
#include <string.h>

/* An exempt number may be written in the new language's way, and must be the same number. */
static const char *exempt_meaning(const char *language, const char *text)
{
    GString *meaning = keep_buffer();
    text = pattern_replace("(?<=[0-9])\\s(?=[0-9]{3}\\b)", text, "");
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
        g_string_append(tex, node->kind == TEX     ? node->text
                             : node->kind == VALUE ? text_format("{{%s}}", form_meaning(node->name))
                             : node->kind == EXEMPT ? exempt_meaning(language, node->text)
                                                    : "");
    const char *tight = pattern_replace("\\\\[ ,;!]|(?<!\\\\)\\{\\}", tex->str, "");
    return pattern_replace("\\s|[.,;]+\\s*$",
                           pattern_replace("(?<=[0-9])(?:,|\\{,\\})(?=[0-9])", tight, "."), "");
}

static const char *as_typed(const Node *code)
{
    GString *text = keep_buffer();
    EACH(Node, node, code->children)
        g_string_append(text, node->kind == VALUE ? text_format("{{%s}}", node->name) : node->text);
    return text->str;
}

/* How a node that a translation must keep was written, or NULL if it is free. A wording without #
 * shows no number. */
static const char *written(const Node *node)
{
    switch (node->kind) {
    case VALUE:
        return pattern_test("\\|\\w+=", node->name) && !strchr(node->name, '#')
                   ? NULL
                   : text_format("{{%s}}", form_meaning(node->name));
    case REFERENCE:
        return text_format("{{%s}}", node->name);
    case EXEMPT:
        return text_format("{{=%s}}", node->text);
    case CLAIM:
        return node->test ? text_format("{test=%s}", node->number)
                          : text_format("{claim=%s}", node->name);
    case CHUNK_USE:
        return text_format("[[<<%s>>]]", node->name);
    case CALL:
        return text_format("[^%s]", node->name);
    case CITATION:
        return text_one_line(pattern_replace("(@[\\w:./-]*\\w|[0-9]+)|.", node->data, "$1 "));
    case IMAGE:
        return text_format("![](%s)", node->data);
    case FORMULA:
        return text_format("$%s$", text_one_line(as_typed(node)));
    case CODE:
        return text_format("[[%s]]", as_typed(node));
    default:
        return NULL;
    }
}

/* What a translation must keep: meaning → list of nodes. */
static GHashTable *fixed_parts(const Node *phrase, const Node *within, GPtrArray *order)
{
    const char *language = phrase->message->language;
    GHashTable *parts = keep_map();
    GPtrArray *nodes = tree_all(within);
    EACH(Node, node, nodes) {
        const char *meaning = node->kind == EXEMPT    ? exempt_meaning(language, node->text)
                              : node->kind == FORMULA ? formula_meaning(node, language)
                              : node->kind == VALUE && written(node)
                                  ? pattern_replace("\\s", written(node), "")
                                  : written(node);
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

/* What is repeated may be used once, and the other way round; but each claim and note counts. */
static void compare(const Node *source, const Node *translation)
{
    GPtrArray *meanings = keep_list();
    GHashTable *wanted = fixed_parts(source, source, meanings),
               *given = fixed_parts(translation, translation, meanings);
    EACH(char, meaning, meanings) {
        GPtrArray *want = list_at(wanted, meaning), *have = list_at(given, meaning);
        const Node *node = list_last(want->len > have->len ? want : have);
        bool counts = node->kind == CLAIM || node->kind == CALL;
        if ((counts ? want->len != have->len : !want->len != !have->len) &&
            !(want->len && may_drop(node, translation)))
            fault(translation->place,
                  "the translation %s %s; keep every placeholder, claim, formula and piece of code "
                  "of %s:%d, and add none",
                  want->len > have->len ? "drops" : "adds", written(node), source->source.file,
                  source->source.line);
    }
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

/* A number that crosses a test's brackets would gain or lose its ✓. One that the message has
 * outside them too may be left out. */
static void compare_tested(const Node *source, const Node *original, const Node *translation,
                           const Node *claim)
{
    GPtrArray *meanings = keep_list();
    GHashTable *all = fixed_parts(source, source, keep_list());
    GHashTable *wanted = fixed_parts(source, original, meanings),
               *given = fixed_parts(translation, claim, meanings);
    EACH(char, meaning, meanings) {
        GPtrArray *want = list_at(wanted, meaning), *have = list_at(given, meaning);
        const Node *node = list_last(want->len ? want : have);
        unsigned in_source = list_at(all, meaning)->len;
        bool moved_out =
            want->len && !have->len && want->len == in_source && !may_drop(node, translation);
        bool moved_in = !want->len && in_source;
        if ((node->kind == VALUE || node->kind == EXEMPT) && (moved_out || moved_in))
            fault(translation->place,
                  "the translation has %s %s the brackets of %s; keep it %s, as %s:%d does",
                  written(node), moved_out ? "outside" : "inside", written(claim),
                  moved_out ? "inside" : "outside", source->source.file, source->source.line);
    }
}

static void compare_claims(const Node *source, const Node *translation, bool has_every_part)
{
    GPtrArray *theirs = tree_find(source, CLAIM), *ours = tree_find(translation, CLAIM);
    EACH(Node, claim, ours) {
        claim->is_reordered = true;
        EACH(Node, original, theirs) {
            if (!text_is(written(original), written(claim)))
                continue;
            claim->is_reordered &= !text_is(order_of_values(original), order_of_values(claim));
            if (claim->test && has_every_part)
                compare_tested(source, original, translation, claim);
        }
    }
}

/* A sign beside a placeholder changes its number. */
static void compare_signs(const Node *source, const Node *translation)
{
    static const struct {
        const char *name, *added, *had;
    } signs[] = {{"percent", "%\\h?\\{\\{(?!=)|\\{\\{[^=][^{}]*\\}\\}\\h?%",
                  "(?i)%|yüzde|(?<!\\|)per ?cent"},
                 {"minus", "(?<![^\\s([])[-−]\\{\\{(?!=)", "(?i)[-−]\\{\\{|eksi|minus"}};
    for (size_t i = 0; i < G_N_ELEMENTS(signs); i++)
        if (pattern_test(signs[i].added, translation->message->text) &&
            !pattern_test(signs[i].had, source->message->text))
            fault(translation->place,
                  "the translation adds a %s sign to a value of %s:%d; delete it", signs[i].name,
                  source->source.file, source->source.line);
}

/* The numbers that a phrase's given text, links and front matter hold. */
static GHashTable *typed_numbers(const Node *phrase)
{
    GHashTable *numbers = keep_map();
    GString *text = keep_buffer();
    GPtrArray *texts = tree_find(phrase, TEXT);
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
    GHashTable *wanted = spans->len ? typed_numbers(source) : NULL;
    EACH(Node, span, spans) {
        if (span->is_word)
            continue;
        GHashTableIter each;
        g_hash_table_iter_init(&each,
                               typed_numbers(KEEP_COPY(Node, GIVEN, .children = span->children,
                                                       .message = translation->message)));
        for (void *number, *numeral; g_hash_table_iter_next(&each, &number, &numeral);)
            if (!((Numeral *)numeral)->is_name && !g_hash_table_contains(wanted, number) &&
                !pattern_test("^[12]$", number))
                fault(translation->place, "the translation adds the number %s; keep those of %s:%d",
                      ((Numeral *)numeral)->text, source->source.file, source->source.line);
    }
}

void faithful_check(const Document *document)
{
    EACH(Node, phrase, document->phrases)
        if (phrase->original) {
            int faults = fault_count();
            compare(phrase->original, phrase);
            compare_claims(phrase->original, phrase, fault_count() == faults);
            compare_given(phrase->original, phrase);
            compare_signs(phrase->original, phrase);
        }
}
