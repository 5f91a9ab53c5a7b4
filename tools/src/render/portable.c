#include "render/portable.h"
#include "base/file.h"
#include "base/program.h"
#include "language/locale.h"
#include "render/columns.h"
#include "render/html.h"

/* In points; see style/office/docx/word/styles.xml. Pandoc takes the width of the text for granted.
 */
constexpr double WORD_TABLE_SIZE = 9;
constexpr double WORD_COLUMN_GAP = 10;
constexpr double WORD_TEXT_WIDTH = 451;

typedef struct {
    Html html; /* first, since the page's writers take the state for that */
    GHashTable *pictures;
} Portable;

/* Word knows a look by its style, and an e-book by its class. */
static void open_styled(Writer *writer, const char *type, const char *style, const char *anchor)
{
    bool is_word = writer->document->edition->medium == WORD_FILE;
    ast_open(writer, type);
    ast_attributes(writer, ATTRIBUTES("id", anchor, is_word ? "custom-style" : "class",
                                      is_word ? style : pattern_replace(" ", style, "")));
    ast_open_list(writer);
}

static void close_styled(Writer *writer)
{
    ast_close_list(writer);
    ast_close(writer);
}

static void write_label(Writer *writer, const Node *label)
{
    if (!label)
        return;
    ast_open(writer, "Strong");
    writer_children(writer, label);
    ast_text(writer, ".");
    ast_close(writer);
    ast_constant(writer, "Space");
}

static void write_paragraph(Writer *writer, const Node *label, const Node *paragraph)
{
    ast_open(writer, paragraph && paragraph->kind == PARAGRAPH && paragraph->paragraph.is_tight
                         ? "Plain"
                         : "Para");
    write_label(writer, label);
    if (paragraph)
        writer_children(writer, paragraph);
    ast_close(writer);
}

/* A block's label runs into its first paragraph. */
static void write_division(Writer *writer, const Node *node)
{
    bool is_set_off = node->label && node->block->part != ANSWERS && !blocks_is(node, "exercise") &&
                      !blocks_has(node, ENDS_WITH_SIGN);
    const Node *label = node->label;
    open_styled(writer, "Div",
                is_set_off                ? "Block Text"
                : blocks_is(node, "work") ? "Bibliography"
                                          : "",
                node->anchor);
    EACH(Node, child, node->children) {
        if (label)
            write_paragraph(writer, label, child->kind == PARAGRAPH ? child : nullptr);
        if (!label || child->kind != PARAGRAPH)
            writer_node(writer, child);
        label = nullptr;
    }
    close_styled(writer);
}

static void write_token(Writer *writer, const char *style, const Node *node)
{
    open_styled(writer, "Span", style, nullptr);
    const char **lines = text_split(node->text, "\n");
    for (const char **line = lines; *line; line++) {
        if (line > lines)
            ast_constant(writer, "LineBreak");
        ast_text(writer, pattern_replace("\t", *line, "    "));
    }
    writer_children(writer, node);
    close_styled(writer);
}

static void write_code(Writer *writer, const Node *code)
{
    open_styled(writer, "Div", "Source Code", nullptr);
    ast_open(writer, "Para");
    EACH(Node, node, code->children) {
        Node *token = tree_copy(node);
        if (node == list_last(code->children))
            token->text = pattern_replace("\n\\z", node->text, "");
        if (node->kind == KEYWORD || node->kind == REMARK)
            write_token(writer, node->kind == KEYWORD ? "KeywordTok" : "CommentTok", token);
        else if (node->kind != LINK)
            write_token(writer, "Verbatim Char", token);
        else
            writer_node(writer, node);
    }
    ast_close(writer);
    close_styled(writer);
}

static void write_chunk(Writer *writer, const Node *chunk)
{
    open_styled(writer, "Div", "Definition Term", chunk->anchor);
    ast_open(writer, "Para");
    ast_open(writer, "Emph");
    writer_children(writer, chunk->chunk.title);
    ast_close(writer);
    ast_text(writer, chunk->chunk.code->part ? "\u00A0+≡" : "\u00A0≡");
    ast_close(writer);
    close_styled(writer);
    write_code(writer, chunk);
}

static void write_image(Writer *writer, const Node *picture, const Node *alt)
{
    const Portable *portable = writer->state;
    const char *file = g_hash_table_lookup(portable->pictures, picture);
    double width = picture->kind == IMAGE ? picture->image.width : 0;
    Attributes attributes = ATTRIBUTES("src", file, "alt", tree_text(alt), "width",
                                       width > 0 ? text_format("%.0f%%", 100 * width) : nullptr);
    element_open(writer, "img", attributes);
    element_close(writer, "img", attributes);
}

static void write_picture(Writer *writer, const Node *figure)
{
    const Node *drawing = tree_child(figure, DRAWING);
    open_styled(writer, "Div", "Captioned Figure", nullptr);
    ast_open(writer, "Para");
    write_image(writer, drawing ? drawing : tree_child(figure, IMAGE), tree_field(figure, "alt"));
    ast_close(writer);
    close_styled(writer);
}

/* In a column that is too narrow, Word would break a number into two that look whole. */
static void write_rows(Writer *writer, const Node *table)
{
    GPtrArray *heads = tree_head_row(table)->children;
    if (writer->document->edition->medium == WORD_FILE) {
        const double *widths =
            columns_widths(writer, table, WORD_TABLE_SIZE, WORD_COLUMN_GAP, WORD_TEXT_WIDTH);
        if (!widths)
            fault(table->place, "this table is too wide for Word; split it, or drop a column");
        for (unsigned i = 0; widths && i < heads->len; i++)
            ((Node *)heads->pdata[i])->cell.share = (widths[i] + WORD_COLUMN_GAP) / WORD_TEXT_WIDTH;
    }
    blocks_write_rows(writer, table);
}

/* Pandoc would number a caption of its own, so ours is a paragraph. */
static void write_exhibit(Writer *writer, const Node *exhibit, WriteNode *write)
{
    bool is_figure = exhibit->kind == FIGURE;
    open_styled(writer, "Div", "", exhibit->anchor);
    if (is_figure)
        write(writer, exhibit);
    if (exhibit->label) {
        open_styled(writer, "Div", is_figure ? "Image Caption" : "Table Caption", nullptr);
        write_paragraph(writer, exhibit->label, tree_child(exhibit, CAPTION));
        close_styled(writer);
    }
    if (!is_figure)
        write(writer, exhibit);
    close_styled(writer);
}

static void write_step(Writer *writer, const Node *step)
{
    ast_open_list(writer);
    ast_open(writer, "Plain");
    open_styled(writer, "Span", "", step->anchor);
    for (int i = 0; i < step->step.depth; i++)
        ast_text(writer, "\u2003\u2002");
    writer_children(writer, step);
    close_styled(writer);
    ast_close(writer);
    ast_close_list(writer);
}

static void write_formula(Writer *writer, const Node *formula)
{
    ast_open(writer, "Math");
    ast_constant(writer, formula->formula.is_displayed ? "DisplayMath" : "InlineMath");
    ast_string(writer, tex_write((Formula){writer, formula}));
    ast_close(writer);
}

/* A name of C would lose its typeface to a link's style, and a chunk that is online alone has no
 * anchor. An e-book has no file beside it. */
static bool is_plain_link(const Writer *writer, const Node *link)
{
    const char *address = link->link.address;
    return link->link.role == TO_DEFINITION || text_is(address, "#") ||
           (writer->document->edition->medium == EBOOK &&
            !pattern_test("^(?:#|[A-Za-z][\\w+.-]*:)", address));
}

/* A later call of the same note is only its number. */
static void write_call(Writer *writer, const Node *call)
{
    ast_open(writer, call->anchor ? "Note" : "Superscript");
    if (call->anchor)
        writer_children(writer, call->call.note);
    else
        ast_text(writer, call->call.note->number);
    ast_close(writer);
}

static void write_link(Writer *writer, const Node *link)
{
    if (is_plain_link(writer, link)) {
        write_token(writer, link->link.role == TO_DEFINITION ? "Verbatim Char" : "", link);
        return;
    }
    element_write(writer, "a", ATTRIBUTES("href", text_address(link->link.address)), link);
}

static void write_node(Writer *writer, const Node *node)
{
    switch (node->kind) {
    case DIVISION:
        write_division(writer, node);
        break;
    case PARAGRAPH:
        write_paragraph(writer, nullptr, node);
        break;
    case LISTING:
    case RUN:
        write_code(writer, node);
        break;
    case CHUNK:
        write_chunk(writer, node);
        break;
    case TABLE:
        write_exhibit(writer, node, write_rows);
        break;
    case ALGORITHM:
        write_exhibit(writer, node, blocks_write_steps);
        break;
    case FIGURE:
        write_exhibit(writer, node, write_picture);
        break;
    case STEP:
        write_step(writer, node);
        break;
    case FORMULA:
        write_formula(writer, node);
        break;
    case IMAGE:
        write_image(writer, node, node);
        break;
    case CODE:
        write_token(writer, "Verbatim Char", node);
        break;
    case LINK:
        write_link(writer, node);
        break;
    case CALL:
        write_call(writer, node);
        break;
    case VALUE: /* these have no evidence to lead to */
    case EXEMPT:
    case COUNT:
    case CLAIM:
    case GIVEN:
    case CITATION:
    case KEYWORD:
    case REMARK:
        ast_text(writer, node->text);
        writer_children(writer, node);
        break;
    case HEADING: /* the rest are as on the page */
    case QUOTE:
    case LIST:
    case ITEM:
    case RULE:
    case NOTE:
    case ROW:
    case CELL:
    case CAPTION:
    case FIELD:
    case DRAWING:
    case ENTRIES:
    case ENTRY:
        blocks_write(writer, node);
        break;
    case PHRASE:
    case TEXT:
    case BREAK:
    case EMPHASIS:
    case STRONG:
    case STYLED:
    case TEX:
    case SVG:
    case REFERENCE:
    case CHUNK_USE:
    case PROVED:
    case GAP:
        inlines_write(writer, node);
        break;
    }
}

Writer *portable_writer(const Document *document, Pandoc *pandoc)
{
    Writer *writer =
        writer_new(document, pandoc, write_node, KEEP_COPY(Portable, {.in_ast = true}));
    maths_convert(writer);
    return writer;
}

static void write_setting(Writer *writer, const char *key, const char *text)
{
    writer_print(writer, "\"%s\":{\"t\":\"MetaString\",\"c\":", key);
    pandoc_add_string(writer->out, text);
    writer_add(writer, "},");
}

/* The lines of the byline that have a role, or nothing if there is none. */
static void write_role(Writer *writer, const char *key, const char *roles)
{
    GPtrArray *lines = keep_list();
    EACH(Node, line, writer->document->byline->children)
        if (line->kind == PARAGRAPH && strstr(roles, line->paragraph.role))
            g_ptr_array_add(lines, line);
    if (!lines->len)
        return;
    writer_print(writer, "\"%s\":", key);
    ast_open(writer, text_is(key, "author") ? "MetaList" : "MetaInlines");
    EACH(Node, line, lines) {
        if (text_is(key, "author"))
            ast_open(writer, "MetaInlines");
        writer_children(writer, line);
        if (text_is(key, "author"))
            ast_close(writer);
    }
    ast_close(writer);
}

/* An e-book's date must be one that a program can read, so ours is part of the text. */
static void write_meta(Writer *writer)
{
    const Document *document = writer->document;
    writer_add(writer, "\"meta\":{");
    write_setting(writer, "lang", locale_tag(document->language));
    write_setting(writer, "identifier",
                  text_format("urn:sha256:%s:%s", document->checksum, document->language));
    write_role(writer, "subtitle", "subtitle");
    write_role(writer, "author", "author institute");
    writer_add(writer, "\"title\":");
    ast_open(writer, "MetaInlines");
    writer_children(writer, document->title);
    ast_close(writer);
    g_string_truncate(writer->out, writer->out->len - 1);
    writer_add(writer, "},");
}

static void write_colophon(Writer *writer)
{
    const Document *document = writer->document;
    ast_constant(writer, "HorizontalRule");
    ast_open(writer, "Para");
    writer_children(writer, document_word(document, "checksum"));
    ast_text(writer,
             text_format(": %s, %s", text_basename(document->web->file), document->checksum));
    ast_close(writer);
    EACH(Node, line, document->provenance->children)
        write_paragraph(writer, nullptr, line);
}

static const char *document_json(Writer *writer)
{
    const Document *document = writer->document;
    writer_add(writer, "{\"pandoc-api-version\":[1,23],");
    write_meta(writer);
    writer_add(writer, "\"blocks\":");
    ast_open_list(writer);
    open_styled(writer, "Div", "", document->title->anchor);
    const Node *logo = tree_with_role(document->byline, "logo");
    if (logo)
        tree_child(logo, IMAGE)->image.width = 0.15;
    EACH(Node, line, document->byline->children)
        if (line->kind != PARAGRAPH || pattern_test("^(?:date|logo)$", line->paragraph.role))
            writer_node(writer, line);
    close_styled(writer);
    writer_children(writer, document->root);
    write_colophon(writer);
    ast_close_list(writer);
    g_string_truncate(writer->out, writer->out->len - 1);
    writer_add(writer, "}");
    return writer->out->str;
}

/* With a fixed time, the same lesson gives the same bytes. Sections are the top level. */
void portable_write(Writer *writer, const char *file)
{
    Portable *portable = writer->state;
    bool is_word = writer->document->edition->medium == WORD_FILE;
    const char *folder = text_format("%s.pictures", file);
    portable->pictures = pictures_draw(writer, folder);
    const char *command[] = {"env",
                             "SOURCE_DATE_EPOCH=315532800",
                             PANDOC,
                             "--from=json",
                             is_word ? "--to=docx" : "--to=epub3",
                             "--math-method=mathml",
                             "--shift-heading-level-by=-1",
                             "--css=style/office/book.css",
                             "--data-dir=style/office",
                             text_format("--resource-path=%s:.", folder),
                             text_format("--output=%s", file),
                             nullptr};
    Outcome outcome = program_run(command, document_json(writer));
    if (!outcome.succeeded || *outcome.errors)
        fault(writer->document->root->place, "pandoc cannot write this edition; it said: %s",
              outcome.errors);
}
