#include "tree/node.h"
#include <string.h>

static GPtrArray childless;

/* Every byte is cleared, so that the member of any kind starts empty. */
static void clear(Node *node, Kind kind, Place source, Place place)
{
    memset(node, 0, sizeof *node);
    node->kind = kind;
    node->source = source;
    node->place = place;
    node->children = &childless;
    node->text = "";
}

Node *tree_at(Kind kind, Place place)
{
    Node *node = keep_room(sizeof *node);
    clear(node, kind, place, place);
    return node;
}

void tree_become(Node *node, Kind kind)
{
    clear(node, kind, node->source, node->place);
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
    node->message = KEEP_COPY(Message, text, syntax, place, place, nullptr, note);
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

Node *tree_add_link(Node *parent, const char *anchor, LinkRole role)
{
    Node *link = tree_add(parent, tree_node(LINK, parent));
    link->link.address = text_format("#%s", anchor);
    link->link.role = role;
    return link;
}

Node *tree_enclose(Node *parent, Kind kind)
{
    Node *inner = tree_node(kind, parent);
    inner->children = parent->children;
    parent->children = keep_list();
    return tree_add(parent, inner);
}

Node *tree_enclose_gap(Node *parent, const char *language)
{
    Node *gap = tree_enclose(parent, GAP);
    gap->gap.language = language;
    return gap;
}

static bool is_block(Kind kind)
{
    switch (kind) {
    case ANY_BLOCK:
        return true;
    case ANY_INLINE:
        return false;
    }
    g_assert_not_reached();
}

static GPtrArray *gather(const Node *node, const Kind *kind, GPtrArray *found)
{
    if (!kind || node->kind == *kind)
        g_ptr_array_add(found, (Node *)node);
    if (kind && is_block(*kind) && !is_block(node->kind))
        return found; /* no inline holds a block */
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
    return gather(root, nullptr, keep_list());
}

Node *tree_child(const Node *parent, Kind kind)
{
    EACH(Node, child, parent->children)
        if (child->kind == kind)
            return child;
    return nullptr;
}

Node *tree_field(const Node *exhibit, const char *key)
{
    EACH(Node, child, exhibit->children)
        if (child->kind == FIELD && text_is(child->field.key, key))
            return child;
    return nullptr;
}

Node *tree_with_role(const Node *byline, const char *role)
{
    EACH(Node, line, byline->children)
        if (line->kind == PARAGRAPH && text_is(line->paragraph.role, role))
            return line;
    return nullptr;
}

Node *tree_head_row(const Node *table)
{
    EACH(Node, row, table->children)
        if (row->kind == ROW && !row->row.has_groups)
            return row;
    return nullptr;
}

Node *tree_unwrapped(Node *phrase)
{
    Node *only = phrase->children->len == 1 ? phrase->children->pdata[0] : nullptr;
    return only && (only->kind == GIVEN || only->kind == GAP) ? tree_unwrapped(only) : phrase;
}

Node *tree_aside(const Node *node)
{
    if (node->kind == FORMULA)
        return node->formula.tag;
    if (node->kind == LINK)
        return node->link.title;
    return node->kind == IMAGE ? node->image.title : nullptr;
}

bool tree_is_block(const Node *node)
{
    return is_block(node->kind);
}

static GString *add_text(GString *out, const Node *node)
{
    if (node->kind != SVG)
        g_string_append(out, node->kind == BREAK ? " " : node->text);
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

const char *tree_typed_mark(const Node *node)
{
    if (node->kind == VALUE)
        return text_format("{{%s}}", node->value.placeholder->spec);
    if (node->kind == REFERENCE)
        return text_format("{{%s}}", node->reference.name);
    if (node->kind == EXEMPT)
        return text_format("{{=%s}}", node->text);
    if (node->kind == CHUNK_USE)
        return text_format("<<%s>>", node->use.name);
    return node->kind == CITATION ? node->citation.typed : nullptr;
}

Node *tree_copy(const Node *node)
{
    Node *copy = memcpy(keep_room(sizeof *node), node, sizeof *node);
    copy->children = keep_list();
    g_ptr_array_extend(copy->children, node->children, nullptr, nullptr);
    return copy;
}
