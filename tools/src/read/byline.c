/* The title, the authors, the date, the logo and the abstract, out of the front matter. */
#include "language/locale.h"
#include "read/read.h"

#define ISO_DATE "^[0-9]{4}-[0-9]{2}-[0-9]{2}$"

static void read_title(Document *document)
{
    const Setting *title = list_last(front_all(document->web->front, "title"));
    if (!title)
        return;
    GPtrArray *blocks = document->root->children;
    Node *first = blocks->len ? blocks->pdata[0] : nullptr;
    if (first && first->kind == HEADING && first->heading.level == 1 &&
        text_is(text_one_line(first->message->text), title->text))
        g_ptr_array_remove_index(blocks, 0);
    Node *heading = tree_message(HEADING, title->place, title->text, MARKDOWN, "title");
    heading->heading.level = 1;
    heading->message->exemption = NEEDS_NO_MARK;
    g_ptr_array_insert(blocks, 0, heading);
}

static void read_logo(Document *document)
{
    const Setting *logo = list_last(front_all(document->web->front, "logo"));
    const Setting *institute = list_last(front_all(document->web->front, "institute"));
    if (!logo)
        return;
    Node *line = tree_add(document->byline, tree_at(PARAGRAPH, logo->place));
    line->paragraph.role = "logo";
    Node *image = tree_add(line, tree_node(IMAGE, line));
    image->image.file = logo->text;
    tree_add_text(image, TEXT, institute ? institute->text : "Logo");
}

/* It is prose like any other, so its numbers are checked. */
static void read_abstract(Document *document)
{
    const Setting *setting = list_last(front_all(document->web->front, "abstract"));
    if (!setting)
        return;
    Node *abstract = tree_add(document->byline, blocks_make("abstract", setting->place));
    for (const char **text = text_split(setting->text, "\n\n"); *text; text++)
        if (!text_is_blank(*text))
            tree_add(abstract, tree_message(PARAGRAPH, setting->place, text_one_line(*text),
                                            MARKDOWN, "abstract"));
}

void byline_read(Document *document)
{
    static const char *const roles[] = {"subtitle", "author", "institute", "date"};
    read_title(document);
    document->byline = blocks_make("byline", document->root->place);
    read_logo(document);
    for (size_t i = 0; i < G_N_ELEMENTS(roles); i++) {
        GPtrArray *settings = front_all(document->web->front, roles[i]);
        EACH(Setting, setting, settings) {
            Node *line = tree_message(PARAGRAPH, setting->place, setting->text, MARKDOWN, roles[i]);
            line->paragraph.role = roles[i];
            line->message->exemption = NEEDS_NO_MARK;
            tree_add(document->byline, line);
        }
    }
    read_abstract(document);
    g_ptr_array_insert(document->root->children, 0, document->byline);
}

void byline_spell_date(Document *document)
{
    Node *date = tree_with_role(document->byline, "date");
    if (!date)
        return;
    const char *typed = date->message->text;
    const char *spelt =
        pattern_test(ISO_DATE, typed) ? locale_date(document->language, typed) : typed;
    if (!spelt || pattern_test("^(?:today|now|last-modified)$", typed))
        fault(date->place, "%s is no fixed day, and an audit needs one; write it as 2027-01-31",
              typed);
    else if (spelt != typed)
        date->message = KEEP_COPY(Message, spelt, MARKDOWN, date->source, date->place,
                                  document->language, .is_made = true, .exemption = NEEDS_NO_MARK);
}
