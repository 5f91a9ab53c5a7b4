/* Fills in what each placeholder and reference prints. In Turkish, the suffix and the particle that
 * follow a number change with it. */
#include "fill/fill.h"
#include "language/italian.h"
#include "language/locale.h"
#include "language/value.h"
#include <string.h>

/* A message's leaves in reading order, with what emphasis and links would hide of it. */
typedef struct {
    Node *node;
    const Node *parent;
    bool enclosed; /* in code or a formula */
} Leaf;

static void add_leaves(GPtrArray *leaves, const Node *parent, bool enclosed)
{
    EACH(Node, node, parent->children) {
        if (node->children->len && node->kind != CITATION)
            add_leaves(leaves, node, enclosed || node->kind == CODE || node->kind == FORMULA);
        else
            g_ptr_array_add(leaves, KEEP_COPY(Leaf, node, parent, enclosed));
        if (tree_aside(node))
            add_leaves(leaves, tree_aside(node), true);
    }
}

static bool is_silent(const Node *node)
{
    return node->kind == CALL || (node->kind == TEXT && !*node->text) ||
           (node->kind == TEX && pattern_test("^(?:[\\s})\\]]|\\\\right)*$", node->text));
}

/* The text that is read aloud next, if that is prose. */
static const Leaf *spoken_after(GPtrArray *leaves, unsigned at)
{
    while (++at < leaves->len) {
        const Leaf *leaf = leaves->pdata[at];
        if (!is_silent(leaf->node))
            return leaf->node->kind == TEXT && !leaf->enclosed ? leaf : nullptr;
    }
    return nullptr;
}

static const char *fill_value(const Document *document, Node *node, const char *language,
                              const char *suffix)
{
    Value value = {nullptr, ""};
    if (document->results)
        value =
            value_print(document->results, language, node->value.placeholder, suffix, node->place);
    node->value.cell = value.cell;
    node->value.suffix = suffix;
    return node->text = value.text;
}

static const Node *find_target(const Document *document, const Node *reference)
{
    GPtrArray *namesakes = g_hash_table_lookup(document->targets, reference->reference.name);
    if (!namesakes) {
        fault(reference->place, "{{%s}} names nothing; the nearest is {{%s}}",
              reference->reference.name,
              fault_nearest(reference->reference.name, document->targets));
        return nullptr;
    }
    const Node *target = nullptr;
    EACH(Node, each, namesakes)
        if (each->number && target && each->kind == HEADING) {
            fault(reference->place,
                  "{{%s}} is ambiguous: the headings on lines %d and %d both have that name; "
                  "reword one of them",
                  reference->reference.name, target->source.line, each->source.line);
            break;
        } else if (each->number) {
            target = each;
        }
    if (!target)
        fault(reference->place, "{{%s}} has no number; refer to its ## section",
              reference->reference.name);
    return target;
}

static const char *fill_reference(const Document *document, Node *node, const char *suffix)
{
    const Node *target = find_target(document, node);
    if (!target)
        return "";
    bool has_word = !node->reference.is_number_alone;
    const char *typed = tree_typed_mark(node);
    tree_become(node, LINK);
    node->link.reference = typed;
    node->link.address = text_format("#%s", target->anchor);
    if (has_word) {
        tree_add(node, document_word(document, document_word_for(target)));
        tree_add_text(node, TEXT, "\u00A0");
    }
    return tree_add_text(node, COUNT, value_suffixed(target->number, suffix, node->place))->text;
}

static const char *fill(const Document *document, Node *node, const char *language,
                        const char *suffix)
{
    return node->kind == VALUE ? fill_value(document, node, language, suffix)
                               : fill_reference(document, node, suffix);
}

/* A suffix joins its number, unless that stands in code, a formula or brackets. */
static void fill_turkish(const Document *document, const Leaf *leaf, const Leaf *next)
{
    Node *node = leaf->node, *after = next->node;
    const Match *typed = pattern_first("^([)\\]”]*)(’?)(\\p{L}+)", after->text);
    bool apart = leaf->enclosed || (typed && *typed->group[1]);
    if (typed && !*typed->group[2] && (apart || next->parent != leaf->parent))
        typed = nullptr;
    const char *suffix = typed ? typed->group[3] : "", *rest = typed ? typed->end : after->text;
    if (apart && typed && node->kind == VALUE)
        fill_value(document, node, "tr", suffix); /* to hear of one that the value cannot take */
    const char *printed = fill(document, node, "tr", apart ? "" : suffix), *ending = "";
    if (!*printed)
        return;
    if (apart && typed) {
        const char *whole = value_suffixed(printed, suffix, node->place);
        ending = text_format("%s%s", typed->group[1], whole + strlen(printed));
        printed = whole;
    }
    after->text = text_format("%s%s", ending, value_followed(printed, rest));
}

/* The text after the suffix may hold a particle, as in **{{x}}’sinde** de. */
static void carry_particle(const Node *value, const Leaf *next)
{
    if (next && value->kind == VALUE && *value->text)
        next->node->text = value_followed(value->text, next->node->text);
}

static void fit_article(const Leaf *before, const Leaf *leaf)
{
    const Node *value = leaf->node;
    if (value->kind == VALUE && *value->text && before->node->kind == TEXT && !before->enclosed)
        before->node->text = italian_before(before->node->text, value->text, value->place);
}

/* {{x|one=# solution|other=# solutions}} becomes the one wording, with the value for each #. */
static void choose_wording(const Document *document, Node *node, const char *language)
{
    const Placeholder *placeholder = node->value.placeholder;
    const char *wording =
        value_agreeing(document->results, language, placeholder, node->place).wording;
    tree_become(node, PHRASE);
    for (const char **part = text_split(wording ? wording : "", "#"); *part; part++) {
        tree_add_text(node, TEXT, pattern_replace("'", *part, "’"));
        if (part[1])
            tree_add(node, tree_node(VALUE, node))->value.placeholder =
                placeholder_parse(placeholder->number);
    }
    tree_add_text(node, TEXT, "");
}

void values_fill_alone(const Document *document, Node *value)
{
    fill_value(document, value, document->language, "");
}

void values_fill(const Document *document, Node *phrase)
{
    const char *language = phrase->message->language;
    GPtrArray *values = document->results ? tree_find(phrase, VALUE) : keep_list();
    EACH(Node, value, values)
        if (value->value.placeholder->wordings)
            choose_wording(document, value, language);
    GPtrArray *leaves = keep_list();
    add_leaves(leaves, phrase, phrase->kind == LISTING);
    for (unsigned i = 0; i < leaves->len; i++) {
        const Leaf *leaf = leaves->pdata[i];
        if (leaf->node->kind != VALUE && leaf->node->kind != REFERENCE)
            continue;
        const Leaf *next = locale_is_turkish(language) ? spoken_after(leaves, i) : nullptr;
        if (next)
            fill_turkish(document, leaf, next);
        else
            fill(document, leaf->node, language, "");
        if (leaf->parent->kind == FORMULA && leaf->node->kind == VALUE)
            leaf->node->text = pattern_replace("^(%?)-(?=[%0-9])", leaf->node->text, "$1−");
        if (i && pattern_test("^it(?:_|$)", language))
            fit_article(leaves->pdata[i - 1], leaf);
        if (next && !*next->node->text)
            carry_particle(leaf->node, spoken_after(leaves, i));
    }
}
