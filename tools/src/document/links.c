/* Footnotes and links: each must lead somewhere. */
#include "document/passes.h"
#include <string.h>

static void lift_notes(Node *parent, GHashTable *notes, GPtrArray *order)
{
    GPtrArray *children = parent->children;
    parent->children = keep_list();
    EACH(Node, node, children) {
        if (node->kind < PHRASE && !node->message)
            lift_notes(node, notes, order);
        if (node->kind != NOTE)
            tree_add(parent, node);
        else if (g_hash_table_insert(notes, (char *)node->name, node))
            g_ptr_array_add(order, node);
        else
            fault(node->place, "note [^%s] is written twice; give one another name", node->name);
    }
}

void links_join_notes(Document *document)
{
    GHashTable *notes = keep_map(), *called = keep_map();
    GPtrArray *order = keep_list(), *calls = tree_find(document->root, CALL);
    lift_notes(document->root, notes, order);
    EACH(Node, call, calls) {
        g_hash_table_add(called, (char *)call->name);
        if (!(call->target = g_hash_table_lookup(notes, call->name)))
            fault(call->place,
                  "this footnote has no text; add a paragraph that starts with [^%s]:", call->name);
    }
    EACH(Node, note, order) {
        GPtrArray *inner = tree_all(note);
        EACH(Node, node, inner)
            if (node->kind == CALL || node->kind == HEADING)
                fault(node->place, "a footnote holds no heading or further note; move this out");
        if (!g_hash_table_contains(called, note->name))
            fault(note->place, "note [^%s] is never called; put its name in the text, or delete it",
                  note->name);
    }
}

/* A note is numbered at its first call, which alone has an anchor. */
static void number_notes(Document *document, GPtrArray *nodes)
{
    EACH(Node, call, nodes)
        if (call->kind == CALL && call->target && !call->target->number) {
            g_ptr_array_add(document->notes, call->target);
            call->target->number = text_format("%u", document->notes->len);
            call->target->id = text_format("fn%s", call->target->number);
            call->id = text_format("fnref%s", call->target->number);
        }
}

/* #download leads to the page's link to its program. On paper it is plain text. */
static void check_link(const Document *document, Node *link, GHashTable *anchors)
{
    const char *address = link->text;
    if (text_is(address, "#download") && document->web->program) {
        if (document->edition != SCREEN)
            link->kind = PHRASE, link->text = "";
        return;
    }
    if (!*address || pattern_test("(?i)^\\s*(?:javascript|vbscript|data|file):|[\t\n]", address))
        fault(link->place, "this link leads nowhere that a reader could safely follow; give it "
                           "the address of a page");
    if (*address != '#' || link->name)
        return;
    if (!g_hash_table_contains(anchors, address + 1) && link->data)
        fault(link->place, "%s is not in the handout; move this text into a ::: detail",
              link->data);
    else if (!g_hash_table_contains(anchors, address + 1))
        fault(link->place, "the link to %s leads nowhere%s; the nearest anchor is #%s", address,
              document->edition == HANDOUT ? " in the handout" : "",
              fault_nearest(address + 1, anchors));
    else if (!link->data && g_hash_table_contains(anchors, text_format("%s--2", address + 1)))
        fault(link->place, "the link to %s is ambiguous: two headings have that name; reword one",
              address);
}

void links_resolve(Document *document)
{
    GPtrArray *nodes = tree_all(document->title);
    g_ptr_array_extend(nodes, tree_all(document->byline), NULL, NULL);
    g_ptr_array_extend(nodes, tree_all(document->root), NULL, NULL);
    number_notes(document, nodes);
    EACH(Node, note, document->notes)
        g_ptr_array_extend(nodes, tree_all(note), NULL, NULL);
    GHashTable *anchors = keep_map();
    EACH(Node, node, nodes)
        if (node->id && node->kind != CALL)
            g_hash_table_add(anchors, (char *)node->id);
    EACH(Node, node, nodes)
        if (node->kind == LINK)
            check_link(document, node, anchors);
}
