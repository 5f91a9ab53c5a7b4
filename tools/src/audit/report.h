/* The audit's report: its verdict, and every number and claim of a page with where it came from. */
#pragma once
#include "audit/page.h"
#include "tree/document.h"

typedef struct {
    const char *lesson, *checksum;
    const char *differences; /* one or more lines each; the audit passed if there is none */
} Judgement;

/* The line of counts. `page` is a file's name. */
const char *report_counts(const char *page, GPtrArray *findings);

typedef struct {
    const char *language;
    const char *version;    /* the same, or with .student after it */
    const char *page, *pdf; /* names of files beside the report */
    const Document
        *document;       /* for its words and its chunks' names; nullptr if it could not be made */
    GPtrArray *findings; /* then empty, and the report gives the verdict alone */
} Subject;

void report_write(const char *stem, const Judgement *judgement,
                  const Subject *subject); /* .tsv and .html */

/* A report's name without its ending: audit in the lesson's own language, and else audit.VERSION.
 */
const char *report_stem(const char *version, const char *own_language);
