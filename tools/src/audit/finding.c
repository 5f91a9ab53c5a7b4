#include "audit/finding.h"
#include "check/wording.h"
#include <string.h>

Finding *finding_new(FindingKind kind, const char *text, const char *at, Where where)
{
    return KEEP_COPY(Finding, kind, text, at, "", "", nullptr, where, "", .marks = keep_list());
}

GPtrArray *finding_stops(const char *block)
{
    return pattern_all(SENTENCE_STOP "\\K\\s+(?!\\p{Ll})", block);
}

void finding_place(Finding *finding, const char *block, GPtrArray *stops, Span mark)
{
    finding_describe(finding, block);
    EACH(Match, stop, stops)
        if (stop->end <= block + mark.start)
            finding->sentence.start = stop->end - block;
        else if (stop->start >= block + mark.end)
            finding->sentence.end = MIN(finding->sentence.end, (size_t)(stop->start - block));
    g_ptr_array_add(finding->marks, KEEP_COPY(Span, mark.start, mark.end));
}

void finding_describe(Finding *finding, const char *text)
{
    finding->block = text;
    finding->sentence = (Span){0, strlen(text)};
}

const char *finding_sentence(const Finding *finding)
{
    return text_one_line(text_slice(finding->block + finding->sentence.start,
                                    finding->block + finding->sentence.end));
}

void finding_gather(GPtrArray *findings, Finding *finding)
{
    Finding *last = list_last(findings);
    if (last && last->kind == finding->kind && last->block == finding->block &&
        last->sentence.start == finding->sentence.start) {
        if (!last->gathered)
            last->gathered = g_string_append(keep_buffer(), last->text);
        last->text = g_string_append(g_string_append(last->gathered, "; "), finding->text)->str;
        last->sentence.end = MAX(last->sentence.end, finding->sentence.end);
        g_ptr_array_extend(last->marks, finding->marks, nullptr, nullptr);
    } else {
        g_ptr_array_add(findings, finding);
    }
}
