/* Chooses what an edition shows, by its row in the table of editions. */
#include "fill/fill.h"

/* At the back, an answer is headed by a link to its exercise. */
static void move_answer(GPtrArray *moved, Node *answer, const Node *exercise)
{
    answer->label = tree_node(PHRASE, answer);
    if (exercise->label)
        tree_add(tree_add_link(answer->label, exercise->anchor, IN_PROSE), exercise->label);
    g_ptr_array_add(moved, answer);
}

static bool is_linked_to(const Document *document, const Node *heading)
{
    GPtrArray *links = tree_find(document->root, LINK);
    EACH(Node, link, links)
        if (*link->link.address == '#' && text_is(link->link.address + 1, heading->anchor))
            return true;
    return false;
}

static int level_of(const Node *node)
{
    return node && node->kind == HEADING ? node->heading.level : 0;
}

/* A section of which the edition keeps nothing loses its heading too, unless a link leads there. */
static void drop_empty_sections(const Document *document, GHashTable *cut)
{
    GPtrArray *blocks = document->root->children;
    bool follows_cut = false;
    for (unsigned i = blocks->len; i--;) {
        Node *heading = blocks->pdata[i];
        const Node *next = i + 1 < blocks->len ? blocks->pdata[i + 1] : nullptr;
        bool is_empty =
            level_of(heading) && (!next || (level_of(next) && level_of(next) <= level_of(heading)));
        follows_cut = is_empty && (follows_cut || g_hash_table_contains(cut, heading)) &&
                      !is_linked_to(document, heading);
        if (follows_cut)
            g_ptr_array_remove_index(blocks, i);
    }
}

/* `cut` gathers each block that stood just before one that is dropped. */
static void select_children(const Document *document, Node *parent, GPtrArray *moved,
                            GHashTable *cut)
{
    const Edition *edition = document->edition;
    GPtrArray *children = parent->children;
    parent->children = keep_list();
    EACH(Node, node, children) {
        Part part = node->block ? node->block->part : CORE;
        if (node == document->title || node == document->byline)
            continue;
        if (!editions_keeps(edition, part)) {
            g_hash_table_add(cut, list_last(parent->children));
            continue;
        }
        if (node->kind == DIVISION)
            select_children(document, node, moved, cut);
        if (part == ANSWERS && edition->has_answers_at_back) {
            move_answer(moved, node, parent);
            continue;
        }
        if (part == ANSWERS && (edition->medium != PAGE || editions_is_deck(edition)))
            node->label = document_word(document, node->block->word);
        tree_add(parent, node);
    }
}

void selection_apply(Document *document)
{
    GPtrArray *moved = keep_list();
    GHashTable *cut = keep_set();
    select_children(document, document->root, moved, cut);
    drop_empty_sections(document, cut);
    if (!moved->len)
        return;
    Node *answers = tree_add(document->root, document_back_matter(document, "answers"));
    EACH(Node, answer, moved)
        tree_add(answers, answer);
}
