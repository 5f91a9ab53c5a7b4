#include "audit/report.h"
#include "base/file.h"
#include "base/template.h"
#include "language/locale.h"
#include "read/words.h"

static const char *const kinds[] = {
    [FROM_RUN] = "run",        [EXEMPTED] = "exempt",     [UNEXPLAINED] = "unexplained",
    [CLAIMED] = "claim",       [REORDERED] = "reordered", [UNTESTED] = "untested",
    [UNCHECKED] = "unchecked", [MEASUREMENT] = "measured"};

/* A word that the catalogue lacks is given in English, so an older one still has a report. */
static const char *word(const Subject *subject, const char *key)
{
    key = text_format("report_%s", key);
    const Node *own =
        subject->document ? g_hash_table_lookup(subject->document->words, key) : nullptr;
    if (own && !own->message->lack)
        return text_html(tree_text(own));
    own = g_hash_table_lookup(words_read(subject->language), key);
    return text_html(
        (own ? own : (Node *)g_hash_table_lookup(words_read("en"), key))->message->text);
}

/* The chunk behind it, or nullptr if there is none or that is withheld. */
static const Chunk *shown_chunk(const Subject *subject, const Finding *finding)
{
    const Chunk *chunk = finding->origin ? finding->origin->chunk : nullptr;
    return chunk && !document_withholds(subject->document, chunk) ? chunk : nullptr;
}

static const char *chunk_of(const Subject *subject, const Finding *finding)
{
    const Chunk *chunk = shown_chunk(subject, finding);
    const Node *name =
        chunk ? g_hash_table_lookup(subject->document->chunk_names, chunk->name) : nullptr;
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
    const char *exhibit = where->exhibit ? where->exhibit->title : nullptr;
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

/* What heads its row: a sign for a claim, and else what was printed. */
static const char *sign_of(const Finding *finding)
{
    if (finding->kind == CLAIMED)
        return finding->origin ? "✓" : "✗";
    return finding->kind == REORDERED ? "?" : text_html(finding->text);
}

static const char *html_row(const Subject *subject, const Finding *finding)
{
    GString *row = keep_buffer();
    g_string_printf(row, "<tr><th scope=\"row\">%s</th><td>%s</td><td>%s", sign_of(finding),
                    marked_sentence(finding),
                    link_to(subject->page, finding->where.anchor, place_of(subject, finding)));
    if (finding->page)
        g_string_append_printf(row, "<a href=\"%s#page=%d\">%s\u00A0%d</a> ",
                               text_html(subject->pdf), finding->page, word(subject, "page"),
                               finding->page);
    g_string_append_printf(row, "<small>%s</small></td><td><code>%s</code> <data>%s</data> ",
                           text_html(finding->at), text_html(finding->source),
                           text_html(finding->stored));
    if (shown_chunk(subject, finding))
        g_string_append(row, link_to(subject->page,
                                     text_format("chunk-%d", finding->origin->chunk->number),
                                     chunk_of(subject, finding)));
    return g_string_append(row, "</td></tr>\n")->str;
}

typedef struct {
    int of[FINDING_KINDS];
    int held; /* of the claims */
} Counts;

static Counts count(GPtrArray *findings)
{
    Counts counts = {};
    EACH(Finding, finding, findings) {
        counts.of[finding->kind]++;
        counts.held += finding->kind == CLAIMED && finding->origin;
    }
    return counts;
}

const char *report_counts(const char *page, GPtrArray *findings)
{
    Counts counts = count(findings);
    return text_format(
        "%s: %d numbers from the run, %d exempt, %d unexplained; %d of %d claims held", page,
        counts.of[FROM_RUN], counts.of[EXEMPTED], counts.of[UNEXPLAINED], counts.held,
        counts.of[CLAIMED]);
}

/* Each count follows its name, so that no word has to agree with it. */
static const char *html_counts(const Subject *subject)
{
    Counts counts = count(subject->findings);
    return text_format("%s: %d · %s: %d · %s: %d · %s: %d / %d", word(subject, "run"),
                       counts.of[FROM_RUN], word(subject, "count_exempt"), counts.of[EXEMPTED],
                       word(subject, "unexplained"), counts.of[UNEXPLAINED],
                       word(subject, "count_held"), counts.held, counts.of[CLAIMED]);
}

static const char *verdict_of(const Judgement *judgement)
{
    return *judgement->differences ? "FAILED" : "PASSED";
}

static void add_line(GString *tsv, const char *const fields[static 9])
{
    for (int i = 0; i < 9; i++)
        g_string_append_printf(tsv, "%s%c", fields[i] ? text_cell(text_one_line(fields[i])) : "",
                               i < 8 ? '\t' : '\n');
}

static const char *as_tsv(const Judgement *judgement, const Subject *subject)
{
    GString *tsv = keep_buffer();
    add_line(tsv, (const char *[]){"kind", "printed", "sentence", "line", "cell", "stored", "chunk",
                                   "place", "page"});
    add_line(tsv, (const char *[9]){"verdict", verdict_of(judgement), "", judgement->lesson, "",
                                    judgement->checksum});
    for (const char **line = text_split(judgement->differences, "\n"); *line; line++)
        if (**line)
            add_line(tsv, (const char *[9]){"difference", "", *line});
    EACH(Finding, finding, subject->findings)
        add_line(tsv, (const char *[]){
                          kinds[finding->kind], finding->text, finding_sentence(finding),
                          finding->at, finding->source, finding->stored, chunk_of(subject, finding),
                          place_of(subject, finding), text_format("%.0d", finding->page)});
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
    const Judgement *judgement;
    const Subject *subject;
    GString *html;
} Report;

/* The HTML of one slot, or nullptr if there is no such slot. */
static const char *slot(const Report *report, const char *name, const char *argument)
{
    const Subject *subject = report->subject;
    const Judgement *judgement = report->judgement;
    for (FindingKind kind = 0; kind < FINDING_KINDS; kind++)
        if (text_is(name, kinds[kind]))
            return html_table(subject, kind);
    if (text_is(name, "word"))
        return word(subject, argument);
    if (text_is(name, "language"))
        return locale_tag(subject->language);
    if (text_is(name, "verdict"))
        return verdict_of(judgement);
    if (text_is(name, "outcome"))
        return word(subject, *judgement->differences ? "failed" : "passed");
    if (text_is(name, "differences"))
        return text_html(judgement->differences);
    if (text_is(name, "lesson"))
        return text_html(judgement->lesson);
    if (text_is(name, "checksum"))
        return judgement->checksum;
    return text_is(name, "counts") ? html_counts(subject) : nullptr;
}

static bool fill(void *context, const char *name, const char *argument)
{
    const Report *report = context;
    const char *html = slot(report, name, argument);
    g_string_append(report->html, html ? html : "");
    return html;
}

/* The template has one condition, that a page was read back. */
static bool has_findings(void *context, const char *)
{
    return ((const Report *)context)->subject->document;
}

void report_write(const char *stem, const Judgement *judgement, const Subject *subject)
{
    Report report = {judgement, subject, keep_buffer()};
    template_write(&(Filler){fill, has_findings, &report, report.html}, "style/html/audit.html");
    file_write(text_format("%s.tsv", stem), as_tsv(judgement, subject));
    file_write(text_format("%s.html", stem), report.html->str);
}

const char *report_stem(const char *version, const char *own_language)
{
    return text_is(version, own_language) ? "audit" : text_format("audit.%s", version);
}
