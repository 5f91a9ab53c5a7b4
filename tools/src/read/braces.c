#include "read/braces.h"
#include "noweb/source.h"
#include "records/expression.h"
#include "tree/blocks.h"
#include <string.h>

/* Spaces do not count around a filter, or in an expression. */
static const char *tidy_spec(const char *spec)
{
    const char *filters = spec + strcspn(spec, "|");
    const char *name = text_one_line(text_slice(spec, filters));
    bool is_expression = !pattern_test("^[\\w.-]*$", name);
    return text_format("%s%s", is_expression ? expression_tidy(name) : name,
                       pattern_replace(" (?=[|=]|$)|(?<=[|=]) ", filters, ""));
}

Node *braces_read(const Node *near, int lines, const char *inside)
{
    const char *spec = text_one_line(inside);
    if (*spec == '=') {
        Node *exempt = tree_below(EXEMPT, near, lines);
        exempt->text = source_apostrophes(text_one_line(spec + 1));
        return exempt;
    }
    const Match *part = pattern_first("^([a-z]+ [^ |]+)((?: ?\\| ?(?:number|any))*)$", spec);
    if (part) {
        Node *reference = tree_below(REFERENCE, near, lines);
        reference->reference.name = part->group[1];
        reference->reference.is_number_alone = strstr(part->group[2], "number");
        reference->reference.serves_any = strstr(part->group[2], "any");
        return reference;
    }
    Node *value = tree_below(VALUE, near, lines);
    value->value.placeholder = placeholder_parse(tidy_spec(spec));
    value->value.suffix = "";
    return value;
}

/* Other languages have double braces too, so in code they must hold what a placeholder holds. */
static bool is_ours(const char *inside)
{
    const Match *reference = pattern_first("^\\s*([a-z]+) [\\w-]+\\s*$", inside);
    if (reference) {
        const Block *block = blocks_find(reference->group[1]);
        return block ? block->traits & IS_NAMED_IN_CODE : text_is(reference->group[1], "section");
    }
    return *inside == '=' ||
           pattern_test(
               "^\\s*(?![0-9-]+\\.[0-9]+(?:\\W|$))[\\w-]+\\.[\\w.-]+(?:\\s*\\|\\s*\\w+)*\\s*$",
               inside);
}

void braces_read_code(Node *code, const char *text)
{
    text = pattern_replace(NOWEB_ESCAPE, text, "$1");
    GPtrArray *tokens = lexer_tokens(text, BRACES);
    int lines = 0;
    EACH(Token, token, tokens) {
        if (!is_ours(token->inside))
            continue;
        tree_add(code, tree_below(TEXT, code, lines))->text = text_slice(text, token->start);
        tree_add(code, braces_read(code, lines + text_newlines(text, token->start), token->inside));
        lines += text_newlines(text, token->end);
        text = token->end;
    }
    tree_add(code, tree_below(TEXT, code, lines))->text = text;
}
