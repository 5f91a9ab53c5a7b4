/* Gives headings and blocks their anchors, numbers and labels. */
#include "fill/fill.h"
#include "language/locale.h"
#include "language/turkish.h"
#include <string.h>

typedef struct {
    Document *document;
    GHashTable *counted; /* word → list of its numbered nodes */
    GPtrArray
        *slides; /* whose blocks are numbered last, so that the lesson's numbers have no gaps */
} Counter;

/* Each word has a count of its own. */
static void count(Counter *counter, Node *node)
{
    const char *word = document_word_for(node);
    bool is_lettered = node->kind == HEADING && node->heading.is_lettered;
    GPtrArray *before = list_at(counter->counted, word);
    node->number = is_lettered ? text_format("%c", 'A' + before->len % 26)
                               : text_format("%u", before->len + 1);
    g_ptr_array_add(before, node);
    node->label = tree_node(PHRASE, node);
    if (node->kind != HEADING || is_lettered) {
        tree_add(node->label, document_word(counter->document, word));
        tree_add_text(node->label, TEXT, "\u00A0");
    }
    tree_add_text(node->label, COUNT, node->number);
}

/* The anchor figure-tree is referred to as {{figure tree}}. Returns how many answer to it. */
static unsigned add_target(Counter *counter, Node *node)
{
    GPtrArray *namesakes =
        list_at(counter->document->targets, pattern_replace("^(\\w+)-", node->anchor, "$1 "));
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
    heading->heading.is_lettered = in_appendix;
    heading->anchor = text_format("section-%s", slug(heading));
    unsigned namesakes = add_target(counter, heading);
    if (namesakes > 1)
        heading->anchor = text_format("%s--%u", heading->anchor, namesakes);
    if (!heading->children->len)
        fault(heading->place, "this heading has no text; write it after the #");
    if (heading->heading.level == 2)
        count(counter, heading);
    if (heading->heading.level == 1 && (document->title || parent != document->root))
        fault(heading->place,
              "a lesson has one title, outside every block; start a section with ##");
    if (heading->heading.level == 1 && !document->title)
        document->title = heading;
}

static void number_block(Counter *counter, Node *block)
{
    count(counter, block);
    if (!block->anchor)
        block->anchor = text_format("%s-%s", block->block->name, block->number);
    if (add_target(counter, block) > 1)
        fault(block->place, "there is a %s called %s already; give this one another name",
              block->block->name, strchr(block->anchor, '-') + 1);
}

/* Its number stands beside the formula, and not in front of the block. */
static void tag_equation(Node *equation)
{
    GPtrArray *formulas = tree_find(equation, FORMULA);
    Node *formula = formulas->len == 1 ? formulas->pdata[0] : nullptr;
    if (!formula || !formula->formula.is_displayed || formula->formula.tag) {
        fault(equation->place,
              "an equation is one formula between $$ and $$, without a \\tag; move "
              "the rest out of this block");
        return;
    }
    formula->formula.tag = tree_node(PHRASE, formula);
    tree_add_text(formula->formula.tag, COUNT, text_format("(%s)", equation->number));
    equation->label = nullptr;
}

/* The paragraph that holds a block's last line, or nullptr if that is a line of something else. */
static Node *last_paragraph(Node *block)
{
    if (!block || block->kind == PARAGRAPH)
        return block;
    bool holds_text = block->kind == LIST || block->kind == ITEM || block->kind == QUOTE ||
                      (block->kind == DIVISION && block->block->head == NO_HEAD);
    return holds_text ? last_paragraph(list_last(block->children)) : nullptr;
}

/* The sign stands on the last line, unless the proof has its own. */
static void end_with_sign(Node *proof)
{
    if (pattern_test("(?:[∎□■]|square|\\\\Box)[\\s.}]*$", tree_text(proof)))
        return;
    Node *paragraph = last_paragraph(list_last(proof->children));
    if (!paragraph)
        paragraph = tree_add(proof, tree_node(PARAGRAPH, proof));
    Node *last = list_last(tree_unwrapped(paragraph)->children);
    if (last && last->kind == FORMULA && last->formula.is_displayed && !last->formula.tag)
        last->formula.ends_proof = true;
    else
        tree_add(paragraph, tree_node(PROVED, paragraph));
}

static void number_steps(Counter *counter, const Node *algorithm)
{
    int count = 0;
    GPtrArray *steps = tree_find(algorithm, STEP);
    EACH(Node, step, steps) {
        step->number = text_format("%d", ++count);
        if (step->anchor && add_target(counter, step) > 1)
            fault(step->place, "there is a line called %s already; give this one another name",
                  strchr(step->anchor, '-') + 1);
    }
}

static void give_head(Counter *counter, Node *block)
{
    switch (block->block->head) {
    case NUMBERED:
        number_block(counter, block);
        break;
    case TAGGED:
        number_block(counter, block);
        tag_equation(block);
        break;
    case WORD:
        block->label = document_word(counter->document, block->block->word);
        break;
    case FOLD: /* only the page shows its word */
    case NO_HEAD:
        break;
    }
}

static void number_children(Counter *counter, const Node *parent, bool in_appendix)
{
    EACH(Node, node, parent->children) {
        if (node->kind == HEADING)
            number_heading(counter, node, parent, in_appendix);
        else if (node->block)
            give_head(counter, node);
        if (node->kind == ALGORITHM)
            number_steps(counter, node);
        if (blocks_has(node, ENDS_WITH_SIGN))
            end_with_sign(node);
        if (blocks_is(node, "slide"))
            g_ptr_array_add(counter->slides, node);
        else if (!node->message)
            number_children(counter, node, in_appendix || blocks_has(node, LETTERS_SECTIONS));
    }
}

void numbering_assign(Document *document)
{
    Counter counter = {document, keep_map(), keep_list()};
    number_children(&counter, document->root, false);
    for (unsigned i = 0; i < counter.slides->len; i++)
        number_children(&counter, counter.slides->pdata[i], false);
    if (!document->title) {
        fault(document->root->place, "the lesson has no title; start it with `# Title`");
        document->title = tree_node(HEADING, document->root);
    }
}
