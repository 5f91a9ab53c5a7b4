#define _GNU_SOURCE
#include "audit/pdf.h"
#include "audit/printed.h"
#include "base/file.h"
#include "base/program.h"
#include "render/paper.h"
#include <stdlib.h>
#include <string.h>

static void report_overrun(const Document *document, const char *word)
{
    Place place = document->root->place;
    const char *plain =
        printed_bare(text_keep(g_utf8_normalize(word, -1, G_NORMALIZE_NFKC))); /* 𝑥 is x */
    for (unsigned i = document->phrases->len; i--;) {
        GPtrArray *nodes = tree_all(document->phrases->pdata[i]);
        EACH(Node, node, nodes)
            if (strstr(printed_bare(node->text), plain))
                place = node->place;
    }
    fault(place, "\"%s\" runs off the paper; split its word, formula or table", word);
}

static int number_after(const char *word, const char *name)
{
    return atoi(strstr(word, name) + strlen(name));
}

/* Each word with its box. The two halves are read side by side; a wrong count of pages would only
 * make them unequal. */
static const char *word_boxes(const char *pdf)
{
    size_t length;
    const char *bytes = file_read(pdf, &length), *tree = "/Type/Pages/Count ";
    const char *count = memmem(bytes, length, tree, strlen(tree));
    int half = count ? atoi(count + strlen(tree)) / 2 : 0;
    const char *first[] = {"pdftotext", "-raw", "-bbox", "-l", text_format("%d", half),
                           pdf,         "-",    nullptr};
    const char *second[] = {"pdftotext", "-raw", "-bbox", "-f", text_format("%d", half + 1),
                            pdf,         "-",    nullptr};
    Running *rest = program_start(second);
    const char *start = half ? program_output(program_start(first), "") : "";
    return text_format("%s%s", start, program_output(rest, ""));
}

/* A word may stand in the column, with room for punctuation that hangs, and for the page's number.
 */
static bool runs_off(Paper paper, const char *box)
{
    double margin = (paper.width - paper.column) / 2;
    return number_after(box, "xMin=\"") < margin - 9 ||
           number_after(box, "xMax=\"") > margin + paper.column + 7 ||
           number_after(box, "yMax=\"") > paper.height - MIN(paper.bottom / 3, paper.bottom - 30);
}

void pdf_read_back(const Document *document, const char *pdf)
{
    const char *boxes = word_boxes(pdf);
    Search *search = printed_start(document);
    int overruns = 0;
    for (const char **line = text_split(boxes, "\n"); *line; line++) {
        const char *end = strstr(*line, "</word>");
        if (!end)
            continue;
        const char *word = text_slice(strchr(*line, '>') + 1, end);
        word = strchr(word, '&') ? pattern_replace("&\\w+;", word, "") : word;
        printed_add_word(search, word);
        if (runs_off(paper_of(document->edition), *line) && overruns++ < 20)
            report_overrun(document, word);
    }
    printed_check(search);
}
