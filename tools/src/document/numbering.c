/* Gives headings and blocks their anchors, numbers and labels. */
#include "document/divisions.h"
#include "document/passes.h"
#include "language/locale.h"
#include "language/turkish.h"
#include <string.h>

typedef struct {
    Document *document;
    GHashTable *counted; /* type → list of its numbered nodes */
} Counter;

static void count(Counter *counter, Node *node)
{
    GPtrArray *before = list_at(counter->counted, node->name);
    node->number = text_is(node->name, "appendix") ? text_format("%c", 'A' + before->len % 26)
                                                   : text_format("%u", before->len + 1);
    g_ptr_array_add(before, node);
    node->label = tree_node(PHRASE, node);
    if (!text_is(node->name, "section")) {
        tree_add(node->label, tree_word(counter->document, node->name));
        tree_add_text(node->label, TEXT, "\u00A0");
    }
    tree_add_text(node->label, COUNT, node->number);
}

/* The anchor figure-tree is referred to as {{figure tree}}. Returns how many answer to it. */
static unsigned add_target(Counter *counter, Node *node)
{
    GPtrArray *namesakes =
        list_at(counter->document->targets, pattern_replace("^(\\w+)-", node->id, "$1 "));
    g_ptr_array_add(namesakes, node);
    return namesakes->len;
}

/* Anchors are ASCII: "İki İyileştirme" gives iki-iyilestirme. */
static const char *slug(const Node *heading)
{
    const char *ascii = turkish_ascii(locale_latin(tree_source(heading)->message->text));
    ascii = pattern_replace("\\{\\{(?!=).*?\\}\\}|\\]\\{given\\}|[^a-z0-9]",
                            text_keep(g_ascii_strdown(ascii, -1)), " ");
    return pattern_replace(" ", text_one_line(ascii), "-");
}

static void number_heading(Counter *counter, Node *heading, const Node *parent, bool in_appendix)
{
    Document *document = counter->document;
    heading->name = in_appendix ? "appendix" : "section";
    heading->id = text_format("section-%s", slug(heading));
    unsigned namesakes = add_target(counter, heading);
    if (namesakes > 1)
        heading->id = text_format("%s--%u", heading->id, namesakes);
    if (!heading->children->len)
        fault(heading->place, "this heading has no text; write it after the #");
    if (heading->level == 2)
        count(counter, heading);
    if (heading->level == 1 && (document->title || parent != document->root))
        fault(heading->place,
              "a lesson has one title, outside every block; start a section with ##");
    if (heading->level == 1 && !document->title)
        document->title = heading;
}

static void number_block(Counter *counter, Node *block)
{
    count(counter, block);
    if (!block->id)
        block->id = text_format("%s-%s", block->name, block->number);
    if (add_target(counter, block) > 1)
        fault(block->place, "there is a %s called %s already; give this one another name",
              block->name, strchr(block->id, '-') + 1);
}

/* Its number stands beside the formula, and not in front of the block. */
static void tag_equation(Node *equation)
{
    GPtrArray *formulas = tree_find(equation, FORMULA);
    g_ptr_array_set_size(formulas, formulas->len == 1);
    Node *formula = list_last(formulas);
    if (!formula || !formula->level || formula->label) {
        fault(equation->place,
              "an equation is one formula between $$ and $$, without a \\tag; move "
              "the rest out of this block");
        return;
    }
    formula->label = tree_node(FORMULA, formula);
    tree_add_text(formula->label, COUNT, text_format("(%s)", equation->number));
    equation->label = NULL;
}

/* It gets a closing sign, unless it has its own. */
static void frame_proof(const Document *document, Node *proof)
{
    proof->label = tree_word(document, "proof_head");
    if (pattern_test("(?:[∎□■]|square|\\\\Box)[\\s.}]*$", tree_text(proof)))
        return;
    Node *last = list_last(proof->children);
    if (!last || last->kind != PARAGRAPH)
        last = tree_add(proof, tree_node(PARAGRAPH, proof));
    tree_add(last, tree_node(PROVED, last));
}

static void number_children(Counter *counter, const Node *parent, bool in_appendix)
{
    EACH(Node, node, parent->children) {
        if (node->kind == HEADING)
            number_heading(counter, node, parent, in_appendix);
        else if (node->kind == DIVISION
                     ? pattern_test("^(?:" NUMBERED_BLOCK ")$", node->name)
                     : node->data && (node->kind == TABLE || node->kind == FIGURE))
            number_block(counter, node);
        if (node->kind == DIVISION && text_is(node->name, "equation"))
            tag_equation(node);
        else if (node->kind == DIVISION && text_is(node->name, "proof"))
            frame_proof(counter->document, node);
        if (!node->message)
            number_children(counter, node,
                            in_appendix ||
                                (node->kind == DIVISION && text_is(node->name, "appendix")));
    }
}

void numbering_assign(Document *document)
{
    number_children(&(Counter){document, keep_map()}, document->root, false);
    if (!document->title) {
        fault(document->root->place, "the lesson has no title; start it with `# Title`");
        document->title = tree_node(HEADING, document->root);
    }
}
