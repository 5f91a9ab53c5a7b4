/* Heads that span columns. Neighbours typed as `Merge :: random` and `Merge :: sorted` share one.
 */
#include "noweb/lexer.h"
#include "read/read.h"

static GPtrArray *heads_of(const Node *table)
{
    return tree_child(table, ROW) ? tree_child(table, ROW)->children : tree_find(table, FIELD);
}

/* Takes the group from the front of the head's text. Returns "" if it has none. */
static const char *take_group(Message *head)
{
    const char *parted = lexer_replace_outside(" :: ", head->text, IN_MARKDOWN, "\x1F");
    const char *end = strchr(parted, '\x1F');
    if (!end)
        return "";
    head->text += end - parted + strlen(" :: ");
    return text_slice(parted, end);
}

void heads_group(Node *table)
{
    Node *row = tree_node(ROW, table);
    row->row.has_groups = true;
    bool has_any = false;
    GPtrArray *heads = heads_of(table);
    EACH(Node, head, heads) {
        const char *group = take_group(head->message);
        if (head->kind == FIELD && *group)
            head->field.group = group;
        Node *last = list_last(row->children);
        if (*group && last && text_is(last->message->text, group)) {
            last->cell.further_columns++;
            continue;
        }
        if (strstr(group, "[^"))
            fault(head->place,
                  "a head that spans columns calls no footnote; call it from a column's own head");
        tree_add(row, tree_message(CELL, head->place, group, MARKDOWN, "table head"))
            ->cell.alignment = CENTRED;
        has_any |= *group != '\0';
    }
    if (has_any)
        g_ptr_array_insert(table->children, tree_child(table, CAPTION) ? 1 : 0, row);
}
