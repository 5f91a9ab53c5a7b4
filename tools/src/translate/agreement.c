/* A translation's grammar agrees with the values that its translator saw. `make update-po` records
 * those above each entry, as lines of the form: {{room.3.handshakes}} = 3 (few) */
#include "language/locale.h"
#include "language/value.h"
#include "translate/translate.h"
#include <string.h>

static const char *head_of(const Node *node)
{
    return text_format("{{%s}} = ", node->kind == VALUE ? node->value.placeholder->meaning
                                                        : node->reference.name);
}

/* What follows the head, or nullptr for a placeholder that prints nothing. */
static const char *state_of(const Document *document, const Node *node)
{
    if (node->kind == REFERENCE) {
        GPtrArray *targets = g_hash_table_lookup(document->targets, node->reference.name);
        return targets ? ((Node *)targets->pdata[0])->number : nullptr;
    }
    const Placeholder *number = placeholder_parse(node->value.placeholder->meaning);
    Value value = value_agreeing(document->results, document->language, number, node->place);
    if (!value.cell)
        return nullptr;
    return *value.category ? text_format("%s (%s)", value.text, value.category) : value.text;
}

static bool is_placeholder(const Node *node)
{
    return node->kind == VALUE || node->kind == REFERENCE;
}

static const char *recorded(const Message *message, const Node *node)
{
    const char *line = strstr(message->recorded, head_of(node));
    line = line ? line + strlen(head_of(node)) : nullptr;
    return line ? text_one_line(text_slice(line, line + strcspn(line, "\n"))) : nullptr;
}

static bool serves_any(const Node *node)
{
    return node->kind == VALUE ? node->value.placeholder->serves_any : node->reference.serves_any;
}

static bool is_ordinal(const Node *node)
{
    return node->kind == VALUE && node->value.placeholder->ordinal;
}

/* `next` is the node that follows it. In a wording, # stands for the number. */
static bool has_letters_joined(const Node *node, const Node *next)
{
    if (next->kind == TEXT && pattern_test("^[-‑’':]?\\p{L}", next->text))
        return true;
    return node->kind == VALUE && !is_ordinal(node) &&
           pattern_test("#[-‑’':]?\\p{L}", node->value.placeholder->spec);
}

/* Whether the translator has given wordings for the value, or said that one serves. */
static bool is_provided_for(GPtrArray *nodes, const Node *value)
{
    EACH(Node, node, nodes)
        if (node->kind == VALUE && text_is(head_of(node), head_of(value)) &&
            (node->value.placeholder->wordings || serves_any(node)))
            return true;
    return false;
}

static const char *category_in(const char *state)
{
    return pattern_replace("^.*?(?:\\((\\w+)\\))?$", state, "$1");
}

/* Why the translation no longer fits, or nullptr. The build itself inflects Turkish. */
static const char *misfit(const Document *document, const Node *phrase)
{
    if (!phrase->message->recorded || locale_is_turkish(document->language))
        return nullptr;
    GPtrArray *nodes = tree_all(phrase);
    for (unsigned i = 0; i < nodes->len; i++) {
        const Node *node = nodes->pdata[i], *next = i + 1 < nodes->len ? nodes->pdata[i + 1] : node;
        const char *then = is_placeholder(node) ? recorded(phrase->message, node) : nullptr;
        const char *now = then ? state_of(document, node) : nullptr;
        if (!now || text_is(then, text_one_line(now)) || serves_any(node))
            continue;
        const char *change = text_format("%s%s has become %s", head_of(node), then, now);
        if (has_letters_joined(node, next))
            return text_format("%s, and letters are joined to it", change);
        if (node->kind == VALUE && !text_is(category_in(then), category_in(now)) &&
            !is_provided_for(nodes, node) && !is_ordinal(node))
            return change;
    }
    return nullptr;
}

void agreement_record(Document *document)
{
    EACH(Node, phrase, document->phrases) {
        GString *values = keep_buffer();
        GPtrArray *nodes = tree_all(tree_source(phrase));
        EACH(Node, node, nodes) {
            const char *state = is_placeholder(node) ? state_of(document, node) : nullptr;
            if (state && !strstr(values->str, head_of(node)))
                g_string_append_printf(values, "\n%s%s", head_of(node), state);
        }
        Message *source = tree_source(phrase)->message;
        source->values = values->str;
        source->is_outdated = misfit(document, phrase);
    }
}

void agreement_check(Document *document, bool is_draft)
{
    EACH(Node, phrase, document->phrases) {
        const char *why = misfit(document, phrase);
        if (why && is_draft)
            tree_enclose_gap(phrase, document->language);
        else if (why)
            fault(phrase->place,
                  "this translation is outdated: %s; run make update-po and review it. Give "
                  "wordings as "
                  "{{name|one=# …|other=# …}}, or write {{name|any}} if one serves every number",
                  why);
    }
}
