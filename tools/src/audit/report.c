#include "audit/report.h"
#include "base/file.h"

static const char *const kinds[] = {
    [FROM_RUN] = "run",  [EXEMPTED] = "exempt",   [UNEXPLAINED] = "unexplained",
    [CLAIMED] = "claim", [UNTESTED] = "untested", [UNCHECKED] = "unchecked"};

static const char *chunk_of(const Finding *finding)
{
    const Chunk *chunk = finding->origin ? finding->origin->chunk : NULL;
    return chunk ? text_format("%d %s", chunk->number, chunk->name) : "";
}

static const char *html_row(const Finding *finding, const char *page)
{
    const char *code = "";
    if (finding->origin)
        code = text_format("<a href=\"%s#chunk-%d\">%s</a>", text_html(page),
                           finding->origin->chunk->number, text_html(chunk_of(finding)));
    return text_format(
        "<tr><th scope=\"row\">%s</th><td>%s</td><td>%s</td><td><code>%s</code><br>%s"
        "</td><td>%s</td></tr>\n",
        finding->kind == CLAIMED ? (finding->origin ? "✓" : "✗") : text_html(finding->text),
        text_html(finding->sentence), text_html(finding->at), text_html(finding->source),
        text_html(finding->stored), code);
}

static const char *fill(const Match *slot, void *parts)
{
    return g_hash_table_lookup(parts, slot->group[1]);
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

static const char *as_tsv(const Judgement *judgement, GPtrArray *findings)
{
    GString *tsv = keep_buffer();
    g_string_printf(tsv,
                    "kind\tprinted\tsentence\tline\tcell\tstored\tchunk\n"
                    "verdict\t%s\t\t%s\t\t%s\t\n",
                    verdict_of(judgement), judgement->lesson, judgement->checksum);
    for (const char **line = text_split(judgement->differences, "\n"); *line; line++)
        if (**line)
            g_string_append_printf(tsv, "difference\t\t%s\t\t\t\t\n", text_one_line(*line));
    EACH(Finding, finding, findings)
        g_string_append_printf(tsv, "%s\t%s\t%s\t%s\t%s\t%s\t%s\n", kinds[finding->kind],
                               text_one_line(finding->text), finding->sentence, finding->at,
                               finding->source, finding->stored, text_one_line(chunk_of(finding)));
    return tsv->str;
}

static const char *html_table(GPtrArray *findings, FindingKind kind, const char *page)
{
    GString *rows = keep_buffer();
    EACH(Finding, finding, findings)
        if (finding->kind == kind)
            g_string_append(rows, html_row(finding, page));
    return rows->len ? text_format("<table><tr><th>Printed</th><th>Sentence</th><th>Line</th>"
                                   "<th>Cell or test</th><th>Chunk</th></tr>\n%s</table>",
                                   rows->str)
                     : "<p>None.</p>";
}

void report_write(const char *stem, const Judgement *judgement, const char *page,
                  GPtrArray *findings)
{
    GHashTable *parts = keep_map();
    const char *html = file_read("style/html/audit.html", NULL);
    if (!findings)
        html = pattern_replace("<main>.*</main>", html, "<p>The page could not be read back.</p>");
    findings = findings ? findings : keep_list();
    g_hash_table_insert(parts, "verdict", (char *)verdict_of(judgement));
    g_hash_table_insert(parts, "differences", (char *)text_html(judgement->differences));
    g_hash_table_insert(parts, "lesson", (char *)text_html(judgement->lesson));
    g_hash_table_insert(parts, "checksum", (char *)judgement->checksum);
    g_hash_table_insert(parts, "counts", (char *)text_html(report_counts(page, findings)));
    for (int kind = 0; kind < FINDING_KINDS; kind++)
        g_hash_table_insert(parts, (char *)kinds[kind], (char *)html_table(findings, kind, page));
    file_write(text_format("%s.tsv", stem), as_tsv(judgement, findings));
    file_write(text_format("%s.html", stem), pattern_rewrite("\\$([a-z]+)\\$", html, fill, parts));
}
