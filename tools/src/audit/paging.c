#include "audit/paging.h"
#include <string.h>

/* In bytes: of the words on each side, and of the fewest that say which number is meant. */
constexpr int MUCH = 60;
constexpr int LITTLE = 12;

typedef struct {
    GString *text;    /* as by `bare` */
    GPtrArray *pages; /* the Span of each in that */
    int page;         /* of the latest finding, counted from 0 */
} Book;

/* Lines break anywhere, and a formula's x is 𝑥. */
static const char *bare(const char *start, const char *end)
{
    char *plain = g_utf8_normalize(start, end - start, G_NORMALIZE_NFKC);
    return pattern_replace("[^\\p{L}\\p{N}]", plain ? text_keep(plain) : "", "");
}

static size_t page_start(const Book *book, int page)
{
    return ((const Span *)book->pages->pdata[page])->start;
}

/* The search starts at the page of the finding before, for a sentence may be said twice. */
static int page_of(const Book *book, const char *wanted, size_t offset)
{
    const char *text = book->text->str,
               *found = strstr(text + page_start(book, book->page), wanted);
    found = found ? found : strstr(text, wanted);
    if (!found)
        return 0;
    int page = (int)book->pages->len;
    while (page_start(book, page - 1) > found - text + offset)
        page--;
    return page;
}

/* A page can end, or a figure float in, on either side of it. */
static int page_between(const Book *book, const char *before, const char *own, const char *after)
{
    static const size_t sides[][2] = {{MUCH, MUCH},     {MUCH, 0},       {0, MUCH},
                                      {LITTLE, LITTLE}, {2 * LITTLE, 0}, {0, 2 * LITTLE}};
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
        size_t lead = MIN(strlen(before), sides[i][0]);
        const char *wanted =
            text_format("%s%.*s%.*s", strchr(before, 0) - lead, i < 3 ? MUCH : LITTLE, own,
                        strlen(own) > LITTLE ? 0 : (int)sides[i][1], after);
        int page = *wanted && (!i || strlen(wanted) >= LITTLE) ? page_of(book, wanted, lead) : 0;
        if (page)
            return page;
    }
    return 0;
}

static int find(Book *book, const Finding *finding)
{
    const Where *where = &finding->where;
    if (where->exhibit) {
        const char *caption = where->exhibit->caption;
        int page = page_between(book, "", "", bare(caption, strchr(caption, 0)));
        if (where->is_drawn || !finding->marks->len)
            return page;
        book->page = page ? page - 1 : book->page;
    }
    if (!finding->marks->len)
        return 0;
    const char *block = finding->block;
    const Span *mark = finding->marks->pdata[0];
    return page_between(book, bare(block, block + mark->start),
                        bare(block + mark->start, block + mark->end),
                        bare(block + mark->end, strchr(block, 0)));
}

/* A formula's text has an order of its own. It is on the page of the findings around it. */
static void fill_gaps(GPtrArray *findings)
{
    Finding **each = (Finding **)findings->pdata;
    for (unsigned i = 1; i + 1 < findings->len; i++)
        if (!each[i]->page && each[i]->marks->len && !each[i]->where.is_online &&
            each[i - 1]->page == each[i + 1]->page)
            each[i]->page = each[i - 1]->page;
}

Running *paging_start(const char *pdf)
{
    return program_start((const char *[]){"pdftotext", "-raw", pdf, "-", nullptr});
}

void paging_find(GPtrArray *findings, Running *reader)
{
    Outcome read = program_finish(reader, "");
    Book book = {keep_buffer(), keep_list()};
    for (const char **page = text_split(read.succeeded ? read.output : "", "\f"); *page; page++) {
        g_ptr_array_add(book.pages, KEEP_COPY(Span, book.text->len));
        g_string_append(book.text, bare(*page, strchr(*page, 0)));
    }
    EACH(Finding, finding, findings) {
        int before = book.page;
        if (book.pages->len && !finding->where.is_online)
            finding->page = find(&book, finding);
        bool is_in_order = finding->page && !finding->where.exhibit && !finding->where.is_answer;
        book.page = is_in_order ? finding->page - 1 : before;
    }
    fill_gaps(findings);
}
