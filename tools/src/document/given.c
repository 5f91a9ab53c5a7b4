/* Finds where typed numbers are no results: in what the author calls given, in the front matter,
 * and in code of a programming language. */
#include "document/passes.h"

#define PROGRAMMING                                                                               \
    "(?i)^\\{?\\.?(?:ada|asm|awk|bash|c|c#|c\\+\\+|cc|clojure|cmake|cobol|cpp|csharp|css|cuda|d|" \
    "dart|diff|dockerfile|elixir|erlang|fortran|fsharp|gnuplot|go|h|haskell|hs|html|java|"        \
    "javascript|js|julia|kotlin|latex|lean|lisp|lua|make|makefile|maple|mathematica|matlab|nasm|" \
    "nim|noweb|ocaml|octave|pascal|perl|php|powershell|prolog|pseudo(?:code)?|py|python3?|r|"     \
    "racket|rb|rs|ruby|rust|sage|scala|scheme|sh|shell|smalltalk|sml|sözde-?kod|sql|swift|tcl|"  \
    "tex|"                                                                                        \
    "ts|typescript|typst|verilog|vhdl|zig|zsh)\\}?$"

/* After a prompt, some of the lines are what a program printed. */
static bool is_program(const Node *listing)
{
    const char *code = listing->message->text;
    return pattern_test(PROGRAMMING, listing->name) &&
           !(pattern_test("(?m)^(?:\\$|>>>) ", code) &&
             pattern_test("(?m)^(?!\\$ |>>> |\\.\\.\\.|#|\\s|$)", code));
}

static void mark(Node *node, const char *leave)
{
    leave = node->kind == DIVISION && text_is(node->name, "given") ? "given" : leave;
    if (!node->message) {
        EACH(Node, child, node->children)
            mark(child, leave);
        return;
    }
    node->leave = node->leave ? node->leave : leave;
    if (node->kind == LISTING && !node->leave && is_program(node))
        node->leave = "unchecked";
    else if (node->kind != LISTING && node->leave)
        tree_enclose(node, GIVEN, node->leave);
}

void given_mark(const Document *document)
{
    mark(document->root, NULL);
}
