/* Finds where typed numbers are no results: in what the author calls given, in the front matter,
 * in code of a programming language, and anywhere in a lesson that records nothing. */
#include "read/read.h"

#define PROGRAMMING                                                                               \
    "(?i)^\\{?\\.?(?:ada|asm|awk|bash|c|c#|c\\+\\+|cc|clojure|cmake|cobol|cpp|csharp|css|cuda|d|" \
    "dart|diff|dockerfile|elixir|erlang|fortran|fsharp|gnuplot|go|h|haskell|hs|html|java|"        \
    "javascript|js|julia|kotlin|latex|lean|lisp|lua|make|makefile|maple|mathematica|matlab|nasm|" \
    "nim|noweb|ocaml|octave|pascal|perl|php|powershell|prolog|pseudo(?:code)?|py|python3?|r|"     \
    "racket|rb|rs|ruby|rust|sage|scala|scheme|sh|shell|smalltalk|sml|sözde-?kod|sql|swift|tcl|"   \
    "tex|"                                                                                        \
    "ts|typescript|typst|verilog|vhdl|zig|zsh)\\}?$"

/* After a prompt, some of the lines are what a program printed. */
static bool is_program(const Node *listing)
{
    const char *code = listing->message->text;
    return pattern_test(PROGRAMMING, listing->listing.language) &&
           !(pattern_test("(?m)^(?:\\$|>>>) ", code) &&
             pattern_test("(?m)^(?!\\$ |>>> |\\.\\.\\.|#|\\s|$)", code));
}

void given_enclose(Node *phrase, Exemption exemption, bool is_marked)
{
    phrase->message->exemption = exemption;
    if (phrase->kind == LISTING)
        return;
    Node *given = tree_enclose(phrase, GIVEN);
    given->given.exemption = exemption;
    given->given.is_marked = is_marked;
}

static void mark(Node *node, bool is_given, bool has_results)
{
    Message *message = node->message;
    if (!message) {
        EACH(Node, child, node->children)
            mark(child, is_given || blocks_has(node, GIVES_NUMBERS), has_results);
        return;
    }
    if (is_given)
        message->exemption = GIVEN_BY_AUTHOR;
    else if (!has_results || (node->kind == LISTING && is_program(node)))
        message->exemption = NEEDS_NO_MARK;
    if (message->exemption)
        given_enclose(node, message->exemption, is_given || node->kind == STEP);
}

void given_mark(Document *document)
{
    mark(document->root, false, document_has_results(document));
}
