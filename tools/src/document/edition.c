/* Chooses what an edition shows. The handout has no details, appendices or answers. On the screen
 * an answer stays under its question, and in print it moves to the back. */
#include "document/passes.h"

static bool is(const Node *node, const char *type)
{
    return node->kind == DIVISION && text_is(node->name, type);
}

static void move_answer(Node *answers, Node *answer, const Node *exercise)
{
    answer->label = tree_node(PHRASE, answer);
    if (exercise->label)
        tree_add(tree_add_link(answer->label, exercise->id, NULL), exercise->label);
    tree_add(answers, answer);
}

static void select_children(const Document *document, Node *parent, Node *answers)
{
    GPtrArray *children = parent->children;
    parent->children = keep_list();
    EACH(Node, node, children) {
        bool is_extra = is(node, "detail") || is(node, "appendix") || is(node, "answer");
        if (node == document->title || node == document->byline ||
            (is_extra && document->edition == HANDOUT) ||
            (is(node, "online") && document->edition != SCREEN))
            continue;
        if (node->kind == DIVISION)
            select_children(document, node, answers);
        if (is(node, "answer") && document->edition == PRINT)
            move_answer(answers, node, parent);
        else
            tree_add(parent, node);
    }
}

Node *edition_back_matter(const Document *document, const char *word)
{
    Node *part = tree_node(DIVISION, document->root);
    part->name = word;
    Node *heading = tree_add(part, tree_node(HEADING, part));
    heading->level = 2;
    heading->id = word;
    tree_add(heading, tree_word(document, word));
    return part;
}

void edition_select(Document *document)
{
    Node *answers = tree_node(DIVISION, document->root);
    select_children(document, document->root, answers);
    if (answers->children->len)
        g_ptr_array_extend(
            tree_add(document->root, edition_back_matter(document, "answers"))->children,
            answers->children, NULL, NULL);
}
