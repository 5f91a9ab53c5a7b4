#include "document/divisions.h"
#include "document/quarto.h"
#include "noweb/source.h"
#include <string.h>

enum { MAX_OPEN = 8 };

Node *divisions_mark(Place place, const char *line)
{
    Node *mark = tree_at(DIVISION, place);
    if (pattern_test("^:::+$", line))
        return mark;
    const Match *head = pattern_first(
        "^:::+ *(?|(table|figure) +([\\w-]+)(?: +from +([\\w-]+))?|(" NUMBERED_BLOCK
        ")(?: +([\\w-]+))?|"
        "(answer|proof|given|code|detail|folded|online|appendix|references)|(run)()(?: +(.*))?)$",
        line);
    if (!head) {
        fault(
            place, "%s",
            strchr(line, '{')
                ? quarto_advice(line)
                : "this opens no block; write ::: and one of these, with a NAME of one word: table "
                  "NAME, figure NAME, run "
                  "ARGUMENTS, "
                  "definition, theorem, lemma, proof, example, equation, exercise, answer, given, "
                  "code, detail, folded, online, appendix or references");
        mark->name = "unknown";
        return mark;
    }
    mark->name = head->group[1];
    mark->id = *head->group[2] ? text_format("%s-%s", mark->name, head->group[2]) : NULL;
    if (text_is(mark->name, "table") || text_is(mark->name, "figure")) {
        mark->kind = text_is(mark->name, "table") ? TABLE : FIGURE;
        mark->data = *head->group[3] ? head->group[3] : head->group[2];
    } else if (text_is(mark->name, "run")) {
        mark->kind = LISTING;
        mark->data = head->group[3];
    }
    return mark;
}

static void check_exhibit(const Node *exhibit)
{
    if (!exhibit->children->len)
        fault(exhibit->place, "this %s has no caption; write one on the next line", exhibit->name);
    else if (exhibit->kind == TABLE && !tree_child(exhibit, FIELD, NULL))
        fault(exhibit->place, "this table has no columns; add a line `column: Head` for each");
    else if (exhibit->kind == FIGURE && !tree_child(exhibit, FIELD, "alt"))
        fault(exhibit->place, "this figure has no alt text; add a line `alt: What it shows`");
}

static void too_long(const Node *caption)
{
    fault(caption->place, "this text is over %d bytes; shorten it, and record data with CELL",
          MAX_PARAGRAPH_BYTES);
    fault_stop();
}

/* The caption, a blank line, and the fields. */
bool divisions_read_exhibit(Node *exhibit, Place place, const char *line)
{
    if (pattern_test("^:::+$", line)) {
        check_exhibit(exhibit);
        return false;
    }
    const Match *field = pattern_first(FIELD_LINE, line);
    Node *last = list_last(exhibit->children);
    bool continues = exhibit->is_open, is_head = exhibit->kind == TABLE;
    exhibit->is_open = *line;
    if (!*line)
        return true;
    if (!last)
        tree_add(exhibit, tree_message(CAPTION, place, line, MARKDOWN, "caption"));
    else if (field && !is_head && text_is(field->group[1], "image") &&
             !(continues && last->kind == CAPTION))
        tree_add(exhibit, tree_at(IMAGE, place))->data = field->group[2];
    else if (field && !(continues && last->kind == CAPTION))
        tree_add(exhibit, tree_message(FIELD, place, field->group[2], is_head ? MARKDOWN : PLAIN,
                                       is_head ? "table head" : "figure label or alt text"))
            ->name = field->group[1];
    else if (continues && last->message && strlen(last->message->text) > MAX_PARAGRAPH_BYTES)
        too_long(last);
    else if (continues && last->message)
        last->message->text = text_format("%s\n%s", last->message->text, line);
    else
        fault(place, "a caption is one paragraph; after it, write lines of the form `key: text`");
    return true;
}

static void open_division(GPtrArray *open, Node *division)
{
    Node *outer = list_last(open);
    if (text_is(division->name, "answer") && !text_is(outer->name, "exercise"))
        fault(division->place, "this answer has no question; put it inside a ::: exercise");
    if (open->len > MAX_OPEN) {
        fault(division->place, "blocks nest at most %d deep; close one with :::", MAX_OPEN);
        fault_stop();
    }
    g_ptr_array_add(open, tree_add(outer, division));
}

void divisions_nest(Node *root)
{
    GPtrArray *blocks = root->children, *open = keep_list();
    root->children = keep_list();
    g_ptr_array_add(open, root);
    EACH(Node, block, blocks)
        if (block->kind != DIVISION)
            tree_add(list_last(open), block);
        else if (block->name)
            open_division(open, block);
        else if (open->len > 1)
            g_ptr_array_remove_index(open, open->len - 1);
        else
            fault(block->place, "this ::: closes no block; delete it");
    EACH(Node, block, open)
        if (block != root && !text_is(block->name, "unknown"))
            fault(block->place, "this %s is never closed; end it with a line of :::", block->name);
}
