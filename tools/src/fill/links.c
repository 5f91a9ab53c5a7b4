/* Footnotes and links: each must lead somewhere. */
#include "fill/fill.h"
#include <string.h>

static void lift_notes(Node *parent, GHashTable *notes, GPtrArray *order)
{
    GPtrArray *children = parent->children;
    parent->children = keep_list();
    EACH(Node, node, children) {
        if (tree_is_block(node) && !node->message)
            lift_notes(node, notes, order);
        if (node->kind != NOTE)
            tree_add(parent, node);
        else if (g_hash_table_insert(notes, (char *)node->note.name, node))
            g_ptr_array_add(order, node);
        else
            fault(node->place, "note [^%s] is written twice; give one another name",
                  node->note.name);
    }
}

void links_join_notes(Document *document)
{
    GHashTable *notes = keep_map(), *called = keep_map();
    GPtrArray *order = keep_list(), *calls = tree_find(document->root, CALL);
    lift_notes(document->root, notes, order);
    EACH(Node, call, calls) {
        g_hash_table_add(called, (char *)call->call.name);
        call->call.note = g_hash_table_lookup(notes, call->call.name);
        if (!call->call.note)
            fault(call->place, "this footnote has no text; add a paragraph that starts with [^%s]:",
                  call->call.name);
    }
    EACH(Node, note, order) {
        GPtrArray *inner = tree_all(note);
        EACH(Node, node, inner)
            if (node->kind == CALL || node->kind == HEADING)
                fault(node->place, "a footnote holds no heading or further note; move this out");
        if (!g_hash_table_contains(called, note->note.name))
            fault(note->place, "note [^%s] is never called; put its name in the text, or delete it",
                  note->note.name);
    }
}

/* A note is numbered at its first call, which alone has an anchor. */
static void number_notes(Document *document, GPtrArray *nodes)
{
    EACH(Node, call, nodes)
        if (call->kind == CALL && call->call.note && !call->call.note->number) {
            g_ptr_array_add(document->notes, call->call.note);
            call->call.note->number = text_format("%u", document->notes->len);
            call->call.note->anchor = text_format("fn%s", call->call.note->number);
            call->anchor = text_format("fnref%s", call->call.note->number);
        }
}

static void check_anchor(const Edition *edition, const Node *link, GHashTable *anchors)
{
    const char *anchor = link->link.address + 1;
    const char *reference = link->link.reference;
    if (g_hash_table_contains(anchors, anchor)) {
        if (!reference && g_hash_table_contains(anchors, text_format("%s--2", anchor)))
            fault(link->place,
                  "the link to #%s is ambiguous: two headings have that name; reword one", anchor);
    } else if (editions_keeps(edition, DETAILS) && !editions_keeps(edition, ANSWERS)) {
        fault(link->place,
              "%s is not in the student's edition; if it stands in an answer, move it out or move "
              "this text in",
              reference ? reference : link->link.address);
    } else if (reference) {
        fault(link->place, "%s is not in the %s; move this text into a ::: %s", reference,
              edition->name, editions_keeps(edition, DETAILS) ? "online" : "detail");
    } else {
        const char *where =
            editions_keeps(edition, DETAILS) ? "" : text_format(" in the %s", edition->name);
        fault(link->place, "the link to #%s leads nowhere%s; the nearest anchor is #%s", anchor,
              where, fault_nearest(anchor, anchors));
    }
}

/* #download leads to the page's link to its program. On paper it is plain text. */
static void check_link(const Document *document, Node *link, GHashTable *anchors)
{
    const char *address = link->link.address;
    if (text_is(address, "#download") && document->web->program) {
        if (document->edition->medium != PAGE)
            link->kind = PHRASE;
    } else if (!*address ||
               pattern_test("(?i)^\\s*(?:javascript|vbscript|data|file):|[\t\n]", address)) {
        fault(link->place, "this link leads nowhere that a reader could safely follow; give it "
                           "the address of a page");
    } else if (*address == '#' && link->link.role == IN_PROSE) {
        check_anchor(document->edition, link, anchors);
    }
}

void links_resolve(Document *document)
{
    GPtrArray *nodes = tree_all(document->title);
    g_ptr_array_extend(nodes, tree_all(document->byline), nullptr, nullptr);
    g_ptr_array_extend(nodes, tree_all(document->root), nullptr, nullptr);
    number_notes(document, nodes);
    EACH(Node, note, document->notes)
        g_ptr_array_extend(nodes, tree_all(note), nullptr, nullptr);
    GHashTable *anchors = keep_map();
    EACH(Node, node, nodes)
        if (node->anchor && node->kind != CALL)
            g_hash_table_add(anchors, (char *)node->anchor);
    EACH(Node, node, nodes)
        if (node->kind == LINK)
            check_link(document, node, anchors);
}
