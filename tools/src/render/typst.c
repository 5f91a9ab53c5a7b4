#include "render/typst.h"
#include "render/maths.h"
#include <string.h>

constexpr int SHORT_PARAGRAPH = 300; /* bytes */

void typst_place(Writer *writer, const Node *node)
{
    Typst *typst = writer->state;
    writer_print(writer, "//@%u\n", typst->blocks->len);
    g_ptr_array_add(typst->blocks, (Node *)node);
}

const char *typst_label(const char *anchor)
{
    return anchor ? text_format("label(%s)", typst_string(anchor)) : "none";
}

void typst_copy(Writer *writer, const Node *node)
{
    Typst *typst = writer->state;
    bool was_copy = typst->is_copy;
    typst->is_copy = true;
    if (node)
        writer_wrap(writer, "[", node, "],");
    else
        writer_add(writer, "none,");
    typst->is_copy = was_copy;
}

static const char *function_for(LinkRole role)
{
    switch (role) {
    case TO_CHUNK:
        return "chunk-use";
    case TO_DEFINITION:
        return "quiet-link";
    case HOME_NUMBER:
        return "home-link";
    case IN_PROSE:
    case CHUNK_NUMBER:
    case PART_NUMBER:
    case TO_DATA:
        return "go";
    }
    g_assert_not_reached();
}

static const char *destination_of(const Typst *typst, const Node *link)
{
    const char *address = link->link.address;
    if (typst->is_copy || !link->children->len || text_is(address, "#"))
        return "none";
    return *address == '#' ? typst_label(address + 1) : typst_string(address);
}

static void write_link(Writer *writer, const Node *link)
{
    writer_print(writer, "#%s(%s)", function_for(link->link.role),
                 destination_of(writer->state, link));
    writer_wrap(writer, "[", link, "]");
}

/* The blocks of an item, a quote or a note. No paragraph break follows the last. */
static void write_indented(Writer *writer, const char *before, const Node *parent,
                           const char *after)
{
    Typst *typst = writer->state;
    typst->indents++;
    writer_wrap(writer, before, parent, "");
    while (g_str_has_suffix(writer->out->str + writer->out->len - 1, "\n"))
        g_string_truncate(writer->out, writer->out->len - 1);
    writer_add(writer, after);
    typst->indents--;
}

static void write_list(Writer *writer, const Node *list)
{
    static const char *const numberings[] = {
        [NUMBER_DOT] = "1.", [NUMBER_BRACKET] = "1)", [LETTERS] = "a)"};
    const Typst *typst = writer->state;
    if (list->list.style == BULLETS)
        writer_add(writer, "#list(");
    else
        writer_print(writer, "#enum(numbering: \"%s\", start: %d, ", numberings[list->list.style],
                     list->list.first);
    writer_add(writer, list->list.is_tight ? "tight: true, " : "tight: false, ");
    writer_wrap(writer, "", list, typst->indents ? ")\n" : ")\n\n");
}

static void write_call(Writer *writer, const Node *call)
{
    const Typst *typst = writer->state;
    if (typst->is_copy)
        return;
    if (call->anchor)
        write_indented(writer, "#footnote[", call->call.note, "]");
    writer_print(writer, call->anchor ? "#%s" : "#footnote(%s)",
                 typst_label(call->call.note->anchor));
}

static void write_formula(Writer *writer, const Node *formula)
{
    writer_print(writer, "#formula(%s, %s, ", typst_string(text_one_line(tree_text(formula))),
                 formula->formula.is_displayed ? "true" : "false");
    equation_write((Formula){writer, formula});
    if (formula->formula.tag)
        writer_print(writer, " tag: [%s]", writer_apart(writer, writer_node, formula->formula.tag));
    else if (formula->formula.ends_proof)
        writer_add(writer, " tag: end-sign, tag-at: bottom");
    writer_add(writer, ")");
}

/* An outline may skip no level, whatever the headings do. Nothing floats out of its section. */
static void write_heading(Writer *writer, const Node *heading)
{
    Typst *typst = writer->state;
    typst->depth = MIN(typst->depth + 1, heading->heading.level - 1);
    writer_add(writer, heading->heading.level == 2 ? "#place.flush()\n" : "");
    writer_print(writer, "#section(%s, %d, %d, ", typst_label(heading->anchor),
                 heading->heading.level, typst->depth);
    const char *plain = maths_plain_text(writer, heading);
    writer_print(writer, "%s, ",
                 typst_string(heading->label
                                  ? text_format("%s %s", tree_text(heading->label), plain)
                                  : plain));
    typst_copy(writer, heading->label);
    typst_copy(writer, heading);
    writer_wrap(writer, ")[", heading, "]\n\n");
}

/* A short paragraph that introduces a chunk stays on its page. One with a note stays whole, or
 * Typst may move its first lines on and leave the note behind. Returns nullptr for any other block.
 */
static const char *keeping_of(const Node *block, const Node *next)
{
    if (block->kind != PARAGRAPH || !block->message)
        return nullptr;
    size_t length = strlen(block->message->text);
    if (next && next->kind == CHUNK && length < SHORT_PARAGRAPH)
        return "sticky: true";
    return length < 3 * SHORT_PARAGRAPH && tree_find(block, CALL)->len ? "breakable: false"
                                                                       : nullptr;
}

void typst_blocks(Writer *writer, const Node *parent)
{
    Node **blocks = (Node **)parent->children->pdata;
    for (unsigned i = 0; i < parent->children->len; i++) {
        bool follows_head = i == 0 && parent->label;
        const Node *next = i + 1 < parent->children->len ? blocks[i + 1] : nullptr;
        const char *keeping = follows_head ? nullptr : keeping_of(blocks[i], next);
        if (keeping)
            writer_print(writer, "#block(%s)[", keeping);
        typst_place(writer, blocks[i]);
        writer_node(writer, blocks[i]);
        writer_add(writer, keeping ? "]\n" : "");
    }
}

static void write_division(Writer *writer, const Node *node)
{
    const Typst *typst = writer->state;
    if (typst->hides_answers && node->block->part == ANSWERS)
        return;
    if (!node->label && !node->anchor) {
        typst_blocks(writer, node);
        return;
    }
    writer_print(writer, "#division(%s, %s, ", typst_string(node->block->name),
                 typst_label(node->anchor));
    if (node->label)
        writer_wrap(writer, "[", node->label, "])[");
    else
        writer_add(writer, "none)[");
    typst_blocks(writer, node);
    writer_add(writer, "]\n\n");
}

static void write_chunk(Writer *writer, const Node *node)
{
    writer_print(writer, "#chunk(%s, %s, ", typst_label(node->anchor),
                 node->chunk.code->part ? "true" : "false");
    typst_copy(writer, node->chunk.title);
    writer_wrap(writer, "[", node->chunk.relatives, "], ");
    writer_wrap(writer, "[", document_word(writer->document, "continued"), "], [");
    writer_print(writer, "], %d)\n\n", listing_write(writer, node));
}

static void write_listing(Writer *writer, const char *function, const Node *code)
{
    writer_print(writer, "#%s([", function);
    writer_print(writer, "], %d)\n\n", listing_write(writer, code));
}

static void write_node(Writer *writer, const Node *node)
{
    static const char *const styles[] = {
        [SMALL_CAPITALS] = "#smallcaps[", [SUPERSCRIPT] = "#super[", [SUBSCRIPT] = "#sub["};
    switch (node->kind) {
    case DIVISION:
        write_division(writer, node);
        break;
    case PARAGRAPH:
        writer_wrap(writer, "", node, node->paragraph.is_tight ? "\n" : "\n\n");
        break;
    case HEADING:
        write_heading(writer, node);
        break;
    case QUOTE:
        write_indented(writer, "#quote(block: true)[", node, "]\n\n");
        break;
    case LIST:
        write_list(writer, node);
        break;
    case ITEM:
        write_indented(writer, "[", node, "],");
        break;
    case RULE:
        writer_add(writer, "#divider()\n\n");
        break;
    case LISTING:
        write_listing(writer, "listing", node);
        break;
    case RUN:
        write_listing(writer, "output", node);
        break;
    case CHUNK:
        write_chunk(writer, node);
        break;
    case TABLE:
        exhibits_table(writer, node);
        break;
    case FIGURE:
        exhibits_figure(writer, node);
        break;
    case ALGORITHM:
        exhibits_algorithm(writer, node);
        break;
    case ENTRIES:
        writer_wrap(writer, "#index(", node, ")\n\n");
        break;
    case ENTRY:
        writer_wrap(writer, "[", node, "],\n");
        break;
    case PHRASE:
    case CLAIM:
    case GIVEN:
    case CITATION:
        writer_children(writer, node);
        break;
    case TEXT:
    case EXEMPT:
    case COUNT:
        typst_text(writer, "", pattern_replace("[ \t\n]{2,}|[\t\n]", node->text, " "));
        break;
    case VALUE:
        typst_text(writer, pattern_test("\\p{L}{5}", node->text) ? "whole" : "", node->text);
        break;
    case BREAK:
        writer_add(writer, "#linebreak()");
        break;
    case EMPHASIS:
        writer_wrap(writer, "#emph[", node, "]");
        break;
    case STRONG:
        writer_wrap(writer, "#strong[", node, "]");
        break;
    case STYLED:
        writer_wrap(writer, styles[node->styled.style], node, "]");
        break;
    case LINK:
        write_link(writer, node);
        break;
    case CODE:
        writer_wrap(writer, "#code[", node, "]");
        break;
    case FORMULA:
        write_formula(writer, node);
        break;
    case CALL:
        write_call(writer, node);
        break;
    case PROVED:
        writer_add(writer, "#proved()");
        break;
    case IMAGE:
        writer_add(writer, "#");
        exhibits_image(writer, node, node);
        break;
    case GAP:
        writer_wrap(writer, text_format("#gap(%s)[", typst_string(node->gap.language)), node, "]");
        break;
    case NOTE: /* these are written by their call, table, figure, listing or formula */
    case ROW:
    case CELL:
    case STEP:
    case CAPTION:
    case FIELD:
    case DRAWING:
    case KEYWORD:
    case REMARK:
    case TEX:
    case SVG:
    case REFERENCE: /* these two have become links */
    case CHUNK_USE:
        g_assert_not_reached();
    }
}

Writer *typst_writer(const Document *document, Pandoc *pandoc)
{
    Typst *typst =
        KEEP_COPY(Typst, .blocks = keep_list(),
                  .placements = editions_is_deck(document->edition) ? keep_set()
                                                                    : floats_place(document->root));
    Writer *writer = writer_new(document, pandoc, write_node, typst);
    maths_convert(writer);
    return writer;
}
