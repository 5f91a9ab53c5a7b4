#include "audit/report.h"
#include "base/file.h"

static const char *const kinds[] = {
    [FROM_RUN] = "run", [EXEMPTED] = "exempt", [UNEXPLAINED] = "unexplained", [CLAIMED] = "claim"};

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

const char *report_write(const char *stem, const char *page, GPtrArray *findings)
{
    GString *tsv =
        g_string_append(keep_buffer(), "kind\tprinted\tsentence\tline\tcell\tstored\tchunk\n");
    GString *rows[FINDING_KINDS];
    int count[FINDING_KINDS] = {0}, held = 0;
    for (int kind = 0; kind < FINDING_KINDS; kind++)
        rows[kind] = keep_buffer();
    EACH(Finding, finding, findings) {
        count[finding->kind]++;
        held += finding->kind == CLAIMED && finding->origin;
        g_string_append(rows[finding->kind], html_row(finding, page));
        g_string_append_printf(tsv, "%s\t%s\t%s\t%s\t%s\t%s\t%s\n", kinds[finding->kind],
                               text_one_line(finding->text), finding->sentence, finding->at,
                               finding->source, finding->stored, text_one_line(chunk_of(finding)));
    }
    const char *summary = text_format(
        "%s: %d numbers from the run, %d exempt, %d unexplained; %d of %d claims held", page,
        count[FROM_RUN], count[EXEMPTED], count[UNEXPLAINED], held, count[CLAIMED]);
    GHashTable *parts = keep_map();
    g_hash_table_insert(parts, "summary", (char *)text_html(summary));
    g_hash_table_insert(parts, "head",
                        "<tr><th>Printed</th><th>Sentence</th><th>Line</th>"
                        "<th>Cell or claim</th><th>Chunk</th></tr>\n");
    for (int kind = 0; kind < FINDING_KINDS; kind++)
        g_hash_table_insert(parts, (char *)kinds[kind], rows[kind]->str);
    file_write(text_format("%s.tsv", stem), tsv->str);
    file_write(
        text_format("%s.html", stem),
        pattern_rewrite("\\$([a-z]+)\\$", file_read("style/html/audit.html", NULL), fill, parts));
    return summary;
}
