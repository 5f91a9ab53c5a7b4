/* Breaks code into the lines that fit the paper. A line that goes on is marked, so that the tail
 * of a comment is never read as code. */
#include "render/typst.h"
#include <string.h>

constexpr int INSETS = 16;           /* points, on both sides of the code together */
constexpr int COLUMNS_OF_A_LIST = 3; /* that each enclosing list or quote takes */
constexpr int TAB = 4;
constexpr int HANG = 4;

typedef struct {
    Writer *writer;
    int width, column, indent, lines;
    bool at_start; /* nothing but indentation is on the line */
    const char *style;
    GString *run; /* text of that style, not yet written */
} Lines;

static void flush(Lines *lines)
{
    typst_text(lines->writer, lines->style, lines->run->str);
    g_string_truncate(lines->run, 0);
}

static void make_room(Lines *lines, int letters)
{
    int hang = MIN(lines->indent + HANG, lines->width / 2);
    if (lines->column + letters <= lines->width || lines->column <= hang + 2)
        return;
    g_string_append_printf(lines->run, "\n%*s", hang, "");
    flush(lines);
    writer_add(lines->writer, "#goes-on()");
    lines->column = hang + 2;
    lines->lines++;
}

static void add_letter(Lines *lines, gunichar letter)
{
    int count = letter == '\t' ? TAB - lines->column % TAB : 1;
    if (letter == '\n') {
        g_string_append_c(lines->run, '\n');
        lines->column = lines->indent = 0;
        lines->at_start = true;
        lines->lines++;
        return;
    }
    make_room(lines, count);
    lines->at_start &= letter == ' ' || letter == '\t';
    lines->indent += lines->at_start * count;
    lines->column += count;
    while (count--)
        g_string_append_unichar(lines->run, letter == '\t' ? ' ' : letter);
}

/* A word moves to the next line whole, unless it would not fit there either. */
static void add_text(Lines *lines, const char *style, const char *text)
{
    if (!text_is(style, lines->style))
        flush(lines);
    lines->style = style;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        if (at == text || strchr(" \t\n", at[-1])) {
            int letters = (int)g_utf8_strlen(at, (gssize)strcspn(at, " \t\n"));
            make_room(lines, letters < lines->width / 2 ? letters : 0);
        }
        add_letter(lines, g_utf8_get_char(at));
    }
}

/* A link or a value is never broken. */
static void add_whole(Lines *lines, const Node *node)
{
    int letters = (int)g_utf8_strlen(tree_text(node), -1);
    make_room(lines, letters);
    flush(lines);
    writer_node(lines->writer, node);
    lines->column += letters;
    lines->at_start = false;
}

int listing_write(Writer *writer, const Node *code)
{
    const Typst *typst = writer->state;
    Paper paper = paper_of(writer->document->edition);
    int columns = (int)((paper.column - INSETS) / (CODE_LETTER_WIDTH * paper.code_size));
    Lines lines = {writer,      MAX(columns - COLUMNS_OF_A_LIST * typst->indents, 20),
                   .lines = 1,  .at_start = true,
                   .style = "", .run = keep_buffer()};
    EACH(Node, node, code->children) {
        if (node->kind == TEXT)
            add_text(&lines, "",
                     node == list_last(code->children) ? pattern_replace("\n\\z", node->text, "")
                                                       : node->text);
        else if (node->kind == KEYWORD || node->kind == REMARK)
            add_text(&lines, node->kind == KEYWORD ? "keyword" : "remark", node->text);
        else
            add_whole(&lines, node);
    }
    flush(&lines);
    return lines.lines;
}
