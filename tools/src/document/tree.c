#include "document/tree.h"

static GPtrArray childless;

Node *tree_at(Kind kind, Place place)
{
    return KEEP_COPY(Node, kind, place, place, &childless, .text = "");
}

Node *tree_node(Kind kind, const Node *near)
{
    Node *node = tree_at(kind, near->source);
    node->place = near->place;
    return node;
}

Node *tree_below(Kind kind, const Node *near, int lines)
{
    Node *node = tree_at(kind, place_after(near->source, lines));
    node->place = text_is(near->place.file, near->source.file) ? node->source : near->place;
    return node;
}

Node *tree_message(Kind kind, Place place, const char *text, Syntax syntax, const char *note)
{
    Node *node = tree_at(kind, place);
    node->message = KEEP_COPY(Message, text, syntax, place, place, NULL, note);
    return node;
}

Node *tree_add(Node *parent, Node *child)
{
    if (parent->children == &childless)
        parent->children = keep_list();
    g_ptr_array_add(parent->children, child);
    return child;
}

Node *tree_add_text(Node *parent, Kind kind, const char *text)
{
    Node *child = tree_add(parent, tree_node(kind, parent));
    child->text = text;
    return child;
}

Node *tree_add_link(Node *parent, const char *anchor, const char *role)
{
    Node *link = tree_add_text(parent, LINK, text_format("#%s", anchor));
    link->name = role;
    return link;
}

Node *tree_enclose(Node *parent, Kind kind, const char *name)
{
    Node *inner = tree_node(kind, parent);
    inner->name = name;
    inner->children = parent->children;
    parent->children = keep_list();
    return tree_add(parent, inner);
}

static GPtrArray *gather(const Node *node, const Kind *kind, GPtrArray *found)
{
    if (!kind || node->kind == *kind)
        g_ptr_array_add(found, (Node *)node);
    EACH(Node, child, node->children)
        gather(child, kind, found);
    return found;
}

GPtrArray *tree_find(const Node *root, Kind kind)
{
    return gather(root, &kind, keep_list());
}

GPtrArray *tree_all(const Node *root)
{
    return gather(root, NULL, keep_list());
}

Node *tree_child(const Node *parent, Kind kind, const char *name)
{
    EACH(Node, child, parent->children)
        if (child->kind == kind && (!name || text_is(child->name, name)))
            return child;
    return NULL;
}

static GString *add_text(GString *out, const Node *node)
{
    if (node->kind == BREAK)
        g_string_append_c(out, ' ');
    else if (node->kind >= PHRASE && node->kind != LINK && node->kind != SVG)
        g_string_append(out, node->text);
    EACH(Node, child, node->children)
        add_text(out, child);
    return out;
}

const char *tree_text(const Node *node)
{
    return add_text(keep_buffer(), node)->str;
}

const Node *tree_source(const Node *phrase)
{
    return phrase->original ? phrase->original : phrase;
}

Node *tree_word(const Document *document, const char *key)
{
    Node *word = g_hash_table_lookup(document->words, key);
    g_assert(word);
    if (word->lack)
        fault(word->place, "%s", word->lack);
    return word;
}
