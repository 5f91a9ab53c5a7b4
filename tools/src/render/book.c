/* The whole of what Typst is given: the style, the first page, the text and the colophon. */
#include "base/file.h"
#include "render/maths.h"
#include "render/typst.h"
#include "tree/parts.h"

constexpr int PAGES_WITHOUT_CONTENTS = 4;

static void write_contents(Writer *writer)
{
    const Document *document = writer->document;
    GPtrArray *headings = tree_find(document->root, HEADING);
    if (!headings->len ||
        floats_guess_height(document->root) < PAGES_WITHOUT_CONTENTS * PAGE_HEIGHT)
        return;
    writer_add(writer, "#contents(");
    typst_copy(writer, document_word(document, "contents"));
    EACH(Node, heading, headings) {
        if (heading->heading.level > 3)
            continue;
        writer_print(writer, "\n(%s, %d, ", typst_label(heading->anchor), heading->heading.level);
        typst_copy(writer, heading->label);
        typst_copy(writer, heading);
        writer_add(writer, "),");
    }
    writer_add(writer, ")\n");
}

static void write_front(Writer *writer)
{
    const Document *document = writer->document;
    const Match *code = pattern_first("^([a-z]+)(?:.*_([A-Z]{2})$)?", document->language);
    typst_place(writer, document->title);
    writer_print(writer, "#show: lesson.with(%s, %s, %s, ", typst_string(code->group[1]),
                 *code->group[2] ? typst_string(code->group[2]) : "none",
                 typst_string(maths_plain_text(writer, document->title)));
    typst_copy(writer, document->title);
    writer_print(writer, ")\n#front(%s, ", typst_label(document->title->anchor));
    writer_wrap(writer, "[", document->title, "], ");
    EACH(Node, line, document->byline->children)
        if (line->kind == PARAGRAPH)
            writer_wrap(writer, text_format("(%s, [", typst_string(line->paragraph.role)), line,
                        "]),");
    writer_add(writer, ")\n");
    const Node *abstract = tree_child(document->byline, DIVISION);
    if (abstract)
        writer_node(writer, abstract);
    if (!editions_is_deck(document->edition))
        write_contents(writer);
    if (document->edition->note && tree_find(document->root, CHUNK)->len)
        writer_wrap(writer, "#hint[", document_word(document, document->edition->note), "]\n\n");
}

static void write_geometry(Writer *writer)
{
    Paper paper = paper_of(writer->document->edition);
    writer_print(writer,
                 "#let paper = (width: %fpt, height: %fpt, column: %fpt, top: %fpt, bottom: %fpt, "
                 "code-size: %fpt, least-share: %f)\n",
                 paper.width, paper.height, paper.column, paper.top, paper.bottom, paper.code_size,
                 paper.least_share);
}

static void write_slide(Writer *writer, const Node *slide)
{
    const Node *title = tree_child(slide, CAPTION);
    Node *body = parts_join(slide, parts_of(slide), false);

    typst_place(writer, slide);
    writer_print(writer, "#slide(%s, ",
                 title ? typst_string(maths_plain_text(writer, title)) : "none");
    typst_copy(writer, title);
    writer_add(writer, ")[");
    typst_blocks(writer, body);
    writer_add(writer, "]\n");
}

/* A slide with a question and its answer comes twice, first without the answer. */
static void write_slides(Writer *writer)
{
    Typst *typst = writer->state;
    EACH(Node, slide, writer->document->root->children) {
        GPtrArray *divisions = tree_find(slide, DIVISION);
        EACH(Node, division, divisions)
            typst->hides_answers |= blocks_is(division, "exercise") && division->label &&
                                    division->children->len &&
                                    blocks_is(list_last(division->children), "answer");
        if (typst->hides_answers)
            write_slide(writer, slide);
        typst->hides_answers = false;
        write_slide(writer, slide);
    }
}

static void write_colophon(Writer *writer)
{
    const Document *document = writer->document;
    writer_add(writer, "#place.flush()\n#colophon(");
    typst_copy(writer,
               document_has_results(document) ? document_word(document, "colophon") : nullptr);
    writer_wrap(writer, "[", document_word(document, "checksum"), "], ");
    writer_print(writer, "%s, %s, ", typst_string(text_basename(document->web->file)),
                 typst_string(document->checksum));
    EACH(Node, line, document->provenance->children)
        writer_wrap(writer, "[", line, "], ");
    writer_add(writer, ")\n");
}

const char *typst_write(Writer *writer)
{
    const Document *document = writer->document;
    bool is_deck = editions_is_deck(document->edition);
    write_geometry(writer);
    writer_add(writer, file_read("style/typst/lesson.typ", nullptr));
    writer_add(writer, file_read("style/typst/maths.typ", nullptr));
    writer_add(writer, is_deck ? file_read("style/typst/slides.typ", nullptr) : "");
    write_front(writer);
    if (is_deck)
        write_slides(writer);
    else
        typst_blocks(writer, document->root);
    write_colophon(writer);
    return writer->out->str;
}
