#include "document/placeholder.h"
#include "noweb/source.h"
#include "records/expression.h"
#include <string.h>

Node *placeholder_read(const Node *near, int lines, const char *inside)
{
    const char *spec = text_one_line(inside);
    Node *node = tree_below(VALUE, near, lines);
    if (*spec == '=') {
        node->kind = EXEMPT;
        node->text = source_apostrophes(text_one_line(spec + 1));
    } else if (pattern_test("^[a-z]+ [^ |]+(?: ?\\| ?(?:number|any))*$", spec)) {
        node->kind = REFERENCE;
        node->name = pattern_replace(" ?\\|.*", spec, "");
        node->suffix = spec + strlen(node->name);
    } else {
        const char *filters = spec + strcspn(spec, "|"),
                   *name = text_one_line(text_slice(spec, filters));
        node->name =
            text_format("%s%s", pattern_test("^[\\w.-]*$", name) ? name : expression_tidy(name),
                        pattern_replace(" (?=[|=]|$)|(?<=[|=]) ", filters, ""));
    }
    return node;
}

/* Other languages have double braces too, so in code they must hold what a placeholder holds. */
void placeholder_read_code(Node *code, const char *text)
{
    text = pattern_replace(NOWEB_ESCAPE, text, "$1");
    GPtrArray *found = pattern_all(
        "\\{\\{(=[^{}]*|\\s*(?:(?![0-9-]+\\.[0-9]+\\W)[\\w-]+\\.[\\w.-]+(?:\\s*\\|\\s*\\w+)*|"
        "(?:table|figure|exercise|section) [\\w-]+)\\s*)\\}\\}",
        text);
    int lines = 0;
    EACH(Match, match, found) {
        tree_add(code, tree_below(TEXT, code, lines))->text = text_slice(text, match->start);
        tree_add(code, placeholder_read(code, lines + text_newlines(text, match->start),
                                        match->group[1]));
        lines += text_newlines(text, match->end);
        text = match->end;
    }
    tree_add(code, tree_below(TEXT, code, lines))->text = text;
}
