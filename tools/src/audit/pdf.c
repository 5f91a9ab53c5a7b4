#define _GNU_SOURCE
#include "audit/pdf.h"
#include "base/file.h"
#include <stdlib.h>
#include <string.h>

enum { NEIGHBOURS = 8 }; /* bytes on either side of a value that say which one it is */

/* A4's column and its foot, in points, with room for punctuation that hangs. */
enum { LEFT = 68, RIGHT = 525, FOOT = 819 };

typedef struct {
    const char *text; /* of the PDF, as by `bare` */
    const char *last; /* where the latest value was found */
} Proof;

/* Letters and digits, decimal marks and percent signs; no space or hyphen, for lines break
 * anywhere. */
static const char *bare(const char *text)
{
    return pattern_replace("(?<=\\d)[.,](?=\\d)(*SKIP)(*FAIL)|[^\\p{L}\\p{N}%✓✗]", text, "");
}

static bool finds(Proof *proof, const char *start, const char *end)
{
    const char *wanted = text_slice(start, end), *found = strstr(proof->last, wanted);
    found = found ? found : strstr(proof->text, wanted);
    proof->last = found ? found : proof->last;
    return found;
}

typedef struct {
    const Node *value;
    size_t start, end;
} Word;

/* A page may end at a |: the PDF's text has a formula's parts and a note's mark in its own order.
 */
static void gather(const Node *node, GString *run, GPtrArray *words, bool apart)
{
    if (node->kind == IMAGE) {
        g_string_append(run, "|");
        return;
    }
    apart |= node->kind == FORMULA;
    g_string_append(run, apart || node->kind == CALL ? "|" : "");
    if (node->kind == VALUE) {
        GPtrArray *parts = pattern_all("[^\\s/-]+", node->text);
        EACH(Match, part, parts) {
            size_t start = run->len;
            g_string_append(run, bare(part->group[0]));
            g_ptr_array_add(words, KEEP_COPY(Word, node, start, run->len));
        }
    } else if (node->kind == TEXT || node->kind == EXEMPT || node->kind == COUNT) {
        g_string_append(run, bare(node->text));
    }
    EACH(Node, child, node->children)
        gather(child, run, words, apart || node->kind == DRAWING);
    if (node->kind == FORMULA && node->label)
        gather(node->label, run, words, true);
    g_string_append(run, apart ? "|" : "");
}

/* A page can end on one side of a value, so it must be found with the text on the other. */
static void check_run(Proof *proof, const Node *block)
{
    GString *run = keep_buffer();
    GPtrArray *words = keep_list();
    if (tree_find(block, VALUE)->len)
        gather(block, run, words, false);
    EACH(Word, word, words) {
        const char *start = run->str + word->start, *end = run->str + word->end;
        const char *before = start, *after = end + MIN(strcspn(end, "|"), NEIGHBOURS);
        while (before > run->str && before[-1] != '|' && start - before < NEIGHBOURS)
            before--;
        if (!((word->start || !*end) && finds(proof, before, end)) &&
            !(*end && finds(proof, start, after)))
            fault(word->value->place,
                  "the PDF's text lacks \"%s\", the value of {{%s}}; give it more room",
                  word->value->text, word->value->name);
    }
}

static void check_values(Proof *proof, const Node *node)
{
    if (node->kind == FIELD)
        return;
    if (node->message || node->kind == DRAWING || node->kind == CELL ||
        (node->kind == ROW && node->level))
        check_run(proof, node);
    else if (node->kind == CHUNK)
        check_run(proof, node->label);
    else
        EACH(Node, child, node->children)
            check_values(proof, child);
}

static void report_overrun(const Document *document, const char *word)
{
    Place place = document->root->place;
    const char *plain = bare(text_keep(g_utf8_normalize(word, -1, G_NORMALIZE_NFKC))); /* 𝑥 is x */
    for (unsigned i = document->phrases->len; i--;) {
        GPtrArray *nodes = tree_all(document->phrases->pdata[i]);
        EACH(Node, node, nodes)
            if (node->kind != LINK && strstr(bare(node->text), plain))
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
    Running *rest = file_start((const char *[]){"pdftotext", "-raw", "-bbox", "-f",
                                                text_format("%d", half + 1), pdf, "-", NULL},
                               "");
    const char *first[] = {"pdftotext", "-raw", "-bbox", "-l", text_format("%d", half),
                           pdf,         "-",    NULL};
    const char *start = half ? file_filtered(first, "") : "";
    return text_format("%s%s", start, file_output(rest));
}

void pdf_read_back(const Document *document, const char *pdf)
{
    const char *boxes = word_boxes(pdf);
    GString *text = keep_buffer();
    int overruns = 0;
    for (const char **line = text_split(boxes, "\n"); *line; line++) {
        const char *end = strstr(*line, "</word>");
        if (!end)
            continue;
        const char *word = text_slice(strchr(*line, '>') + 1, end);
        word = strchr(word, '&') ? pattern_replace("&\\w+;", word, "") : word;
        g_string_append_c(g_string_append(text, word), ' ');
        if ((number_after(*line, "xMin=\"") < LEFT || number_after(*line, "xMax=\"") > RIGHT ||
             number_after(*line, "yMax=\"") > FOOT) &&
            overruns++ < 20)
            report_overrun(document, word);
    }
    Proof proof = {bare(text->str), NULL};
    proof.last = proof.text;
    check_values(&proof, document->title);
    check_values(&proof, document->byline);
    check_values(&proof, document->root);
    EACH(Node, note, document->notes)
        check_values(&proof, note);
}
