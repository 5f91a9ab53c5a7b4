/* Has pandoc write the title, the byline and the text.
 *
 * Each outermost block is a fragment of its own, so an edit costs pandoc one block. But pandoc
 * numbers and gathers the notes of what it is given at once, so the blocks that call any are one
 * fragment. */
#include "render/html.h"
#include <string.h>

/* A raw block that parts the blocks of that fragment, and what pandoc writes for it. */
#define DIVIDER_AST "{\"t\":\"RawBlock\",\"c\":[\"html\",\"\\u001d\"]}"
#define DIVIDER "\x1D"

typedef struct {
    const Node *block;
    const Fragment *fragment; /* nullptr if it calls a note */
} Asked;

static Asked *ask(Writer *writer, const Node *block, GString *callers)
{
    Html *html = writer->state;
    bool calls_note = tree_find(block, CALL)->len;
    html->first_line = calls_note ? 0 : block->source.line;
    char *json = (char *)writer_apart(writer, writer_node, block);
    if (calls_note) {
        g_string_append_printf(callers, "%s%s" DIVIDER_AST, callers->len ? "," : "", json);
        return KEEP_COPY(Asked, block);
    }
    json[strlen(json) - 1] = '\0'; /* its comma */
    return KEEP_COPY(Asked, block, pandoc_ask(writer->pandoc, json));
}

Body body_write(Writer *writer)
{
    const Document *document = writer->document;
    Html *html = writer->state;
    GPtrArray *asked = keep_list();
    GString *callers = keep_buffer();
    html->in_ast = true;
    g_ptr_array_add(asked, ask(writer, document->title, callers));
    if (document->byline->children->len)
        g_ptr_array_add(asked, ask(writer, document->byline, callers));
    EACH(Node, block, document->root->children)
        g_ptr_array_add(asked, ask(writer, block, callers));
    html->in_ast = false;
    html->first_line = 0;

    const Fragment *with_notes = callers->len ? pandoc_ask(writer->pandoc, callers->str) : nullptr;
    const char *warnings = pandoc_run(writer->pandoc);
    if (*warnings)
        fault_give_up(PANDOC, warnings);

    const char **next_caller = text_split(with_notes ? with_notes->text : "", DIVIDER);
    GString *head = keep_buffer();
    GString *text = keep_buffer();
    EACH(Asked, each, asked) {
        GString *out =
            each->block == document->title || each->block == document->byline ? head : text;
        g_string_append_printf(out, "<!--%s-->", stamps_start_block(each->block));
        g_string_append(out, each->fragment ? each->fragment->text : *next_caller++);
        g_string_append_c(out, '\n');
    }
    if (with_notes)
        g_string_append_printf(text, "%s\n", *next_caller);
    return (Body){head->str, text->str};
}
