#include "audit/report.h"
#include "base/file.h"
#include "document/words.h"
#include "language/locale.h"

static const char *const kinds[] = {
    [FROM_RUN] = "run",       [EXEMPTED] = "exempt",     [UNEXPLAINED] = "unexplained",
    [CLAIMED] = "claim",      [REORDERED] = "reordered", [UNTESTED] = "untested",
    [UNCHECKED] = "unchecked"};

/* A word that the catalogue lacks is given in English, so an older one still has a report. */
static const char *word(const Subject *subject, const char *key)
{
    key = text_format("report_%s", key);
    const Node *own = subject->document ? g_hash_table_lookup(subject->document->words, key) : NULL;
    if (own && !own->lack)
        return text_html(tree_text(own));
    own = g_hash_table_lookup(words_read(subject->language), key);
    return text_html(
        (own ? own : (Node *)g_hash_table_lookup(words_read("en"), key))->message->text);
}

static const char *chunk_of(const Subject *subject, const Finding *finding)
{
    const Chunk *chunk = finding->origin ? finding->origin->chunk : NULL;
    const Node *name =
        chunk ? g_hash_table_lookup(subject->document->chunk_names, chunk->name) : NULL;
    return chunk ? text_format("%d %s", chunk->number, name ? tree_text(name) : chunk->name) : "";
}

static const char *marked_sentence(const Finding *finding)
{
    GString *html = keep_buffer();
    const char *block = finding->block;
    size_t at = finding->sentence.start;
    EACH(Span, mark, finding->marks)
        if (mark->start >= at) {
            g_string_append_printf(html, "%s<mark>%s</mark>",
                                   text_html(text_slice(block + at, block + mark->start)),
                                   text_html(text_slice(block + mark->start, block + mark->end)));
            at = mark->end;
        }
    return g_string_append(html, text_html(text_slice(block + at, block + finding->sentence.end)))
        ->str;
}

/* Its table and column; or its section, and in that perhaps a table or figure. */
static const char *place_of(const Subject *subject, const Finding *finding)
{
    const Where *where = &finding->where;
    const char *exhibit = where->exhibit ? where->exhibit->title : NULL;
    const char *section =
        where->section ? where->section->title : text_one_line(tree_text(subject->document->title));
    if (where->column)
        return text_format("%s › %s", exhibit ? exhibit : section, where->column);
    return exhibit ? text_format("%s › %s", section, exhibit) : section;
}

static const char *link_to(const char *file, const char *anchor, const char *text)
{
    return text_format("<a href=\"%s#%s\">%s</a> ", text_html(file), text_html(anchor),
                       text_html(text));
}

static const char *html_row(const Subject *subject, const Finding *finding)
{
    GString *row = keep_buffer();
    g_string_printf(row, "<tr><th scope=\"row\">%s</th><td>%s</td><td>%s",
                    finding->kind == CLAIMED || finding->kind == REORDERED
                        ? (finding->kind == REORDERED ? "?"
                           : finding->origin          ? "✓"
                                                      : "✗")
                        : text_html(finding->text),
                    marked_sentence(finding),
                    link_to(subject->page, finding->where.anchor, place_of(subject, finding)));
    if (finding->page)
        g_string_append_printf(row, "<a href=\"%s#page=%d\">%s\u00A0%d</a> ",
                               text_html(subject->pdf), finding->page, word(subject, "page"),
                               finding->page);
    g_string_append_printf(row, "<small>%s</small></td><td><code>%s</code> <data>%s</data> ",
                           text_html(finding->at), text_html(finding->source),
                           text_html(finding->stored));
    if (finding->origin)
        g_string_append(row, link_to(subject->page,
                                     text_format("chunk-%d", finding->origin->chunk->number),
                                     chunk_of(subject, finding)));
    return g_string_append(row, "</td></tr>\n")->str;
}

const char *report_counts(const char *page, GPtrArray *findings)
{
    int count[FINDING_KINDS] = {0}, held = 0;
    EACH(Finding, finding, findings) {
        count[finding->kind]++;
        held += finding->kind == CLAIMED && finding->origin;
    }
    return text_format(
        "%s: %d numbers from the run, %d exempt, %d unexplained; %d of %d claims held", page,
        count[FROM_RUN], count[EXEMPTED], count[UNEXPLAINED], held, count[CLAIMED]);
}

static const char *verdict_of(const Judgement *judgement)
{
    return *judgement->differences ? "FAILED" : "PASSED";
}

static const char *as_tsv(const Judgement *judgement, const Subject *subject)
{
    GString *tsv = keep_buffer();
    g_string_printf(tsv,
                    "kind\tprinted\tsentence\tline\tcell\tstored\tchunk\tplace\tpage\n"
                    "verdict\t%s\t\t%s\t\t%s\t\t\t\n",
                    verdict_of(judgement), judgement->lesson, judgement->checksum);
    for (const char **line = text_split(judgement->differences, "\n"); *line; line++)
        if (**line)
            g_string_append_printf(tsv, "difference\t\t%s\t\t\t\t\t\t\n", text_one_line(*line));
    EACH(Finding, finding, subject->findings)
        g_string_append_printf(tsv, "%s\t%s\t%s\t%s\t%s\t%s\t%s\t%s\t%.0d\n", kinds[finding->kind],
                               text_one_line(finding->text), finding_sentence(finding), finding->at,
                               finding->source, finding->stored,
                               text_one_line(chunk_of(subject, finding)),
                               place_of(subject, finding), finding->page);
    return tsv->str;
}

static const char *html_table(const Subject *subject, FindingKind kind)
{
    GString *rows = keep_buffer();
    EACH(Finding, finding, subject->findings)
        if (finding->kind == kind)
            g_string_append(rows, html_row(subject, finding));
    if (!rows->len)
        return "";
    return text_format("<section id=\"%s\"><h2>%s</h2>\n<table><thead><tr><th>%s</th><th>%s</th>"
                       "<th>%s</th><th>%s</th></tr></thead><tbody>\n%s</tbody></table></section>",
                       kinds[kind], word(subject, kinds[kind]), word(subject, "printed"),
                       word(subject, "sentence"), word(subject, "place"), word(subject, "cell"),
                       rows->str);
}

typedef struct {
    const Subject *subject;
    GHashTable *parts;
} Slots;

static const char *fill(const Match *slot, void *context)
{
    const Slots *slots = context;
    return *slot->group[2] ? word(slots->subject, slot->group[2])
                           : g_hash_table_lookup(slots->parts, slot->group[1]);
}

void report_write(const char *stem, const Judgement *judgement, const Subject *subject)
{
    GHashTable *parts = keep_map();
    const char *html = file_read("style/html/audit.html", NULL);
    if (!subject->findings) {
        html = pattern_replace("<main>.*</script>", html, "");
        subject = KEEP_COPY(Subject, subject->language, "", "", NULL, keep_list());
    }
    g_hash_table_insert(parts, "language", (char *)locale_tag(subject->language));
    g_hash_table_insert(parts, "verdict", (char *)verdict_of(judgement));
    g_hash_table_insert(parts, "differences", (char *)text_html(judgement->differences));
    g_hash_table_insert(parts, "lesson", (char *)text_html(judgement->lesson));
    g_hash_table_insert(parts, "script", (char *)file_read("style/html/audit.js", NULL));
    g_hash_table_insert(parts, "checksum", (char *)judgement->checksum);
    g_hash_table_insert(parts, "counts",
                        (char *)text_html(report_counts(subject->page, subject->findings)));
    for (int kind = 0; kind < FINDING_KINDS; kind++)
        g_hash_table_insert(parts, (char *)kinds[kind], (char *)html_table(subject, kind));
    file_write(text_format("%s.tsv", stem), as_tsv(judgement, subject));
    file_write(text_format("%s.html", stem),
               pattern_rewrite("\\$([a-z]+) ?(\\w*)\\$", html, fill, &(Slots){subject, parts}));
}
