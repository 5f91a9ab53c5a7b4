/* The title, the authors and the date, out of the front matter. */
#include "document/passes.h"
#include "language/locale.h"

#define ISO_DATE "^[0-9]{4}-[0-9]{2}-[0-9]{2}$"

static void read_title(Document *document)
{
    const Setting *title = list_last(front_all(document->web->front, "title"));
    if (!title)
        return;
    GPtrArray *blocks = document->root->children;
    Node *first = blocks->len ? blocks->pdata[0] : NULL;
    if (first && first->kind == HEADING && first->level == 1 &&
        text_is(text_one_line(first->message->text), title->text))
        g_ptr_array_remove_index(blocks, 0);
    Node *heading = tree_message(HEADING, title->place, title->text, MARKDOWN, "title");
    heading->level = 1;
    heading->leave = "unchecked";
    g_ptr_array_insert(blocks, 0, heading);
}

void byline_read(Document *document)
{
    read_title(document);
    document->byline = tree_node(DIVISION, document->root);
    document->byline->name = "byline";
    for (const char *const *key = (const char *[]){"subtitle", "author", "date", NULL}; *key;
         key++) {
        GPtrArray *settings = front_all(document->web->front, *key);
        EACH(Setting, setting, settings) {
            Node *line = tree_add(document->byline, tree_message(PARAGRAPH, setting->place,
                                                                 setting->text, MARKDOWN, *key));
            line->name = *key;
            line->leave = "unchecked";
        }
    }
    g_ptr_array_insert(document->root->children, 0, document->byline);
}

void byline_date(const Document *document)
{
    Node *date = tree_child(document->byline, PARAGRAPH, "date");
    const char *typed = date ? date->message->text : "";
    const char *spelt =
        pattern_test(ISO_DATE, typed) ? locale_date(document->language, typed) : typed;
    if (!spelt || pattern_test("^(?:today|now|last-modified)$", typed))
        fault(date->place, "%s is no fixed day, and an audit needs one; write it as 2027-01-31",
              typed);
    else if (spelt != typed)
        date->message = KEEP_COPY(Message, spelt, MARKDOWN, date->source, date->place,
                                  document->language, .is_made = true);
}
