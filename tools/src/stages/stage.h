/* The stages of the build that are written in C, and what they share. main.c lists their arguments.
 */
#pragma once
#include "render/pandoc.h"
#include "stages/passes.h"

/* One call of the tool. */
typedef struct {
    const char *file; /* the author's */
    const char *work; /* the folder of the stages' own files */
    const char
        *beside;      /* the folder of the lesson's images and so on; empty, or ending in a slash */
    char **arguments; /* the further ones */
} Job;

const char *stage_file(const Job *job, const char *name); /* in its folder */
const Web *stage_web(const Job *job);
const Results *stage_results(const Job *job, const Web *web, const char *records);

/* For the page, in the lesson's own language. The results may be nullptr. */
Request *stage_own_request(const Job *job, const Web *web, const Results *results);

/* For a version such as en, en.draft or en.student, once the program has run and the figures are
 * drawn. */
Request *stage_request(const Job *job, const Edition *edition, const char *version,
                       const char *catalog);

Pandoc *stage_pandoc(const Job *job, const Edition *edition, const char *version);

/* Makes the page's tree and converts its formulas, only for the faults and the caches. */
void stage_rehearse(const Job *job, const Web *web, const Results *results);

/* A stage that fails first looks for the mistakes that the later ones would have found. */
void stage_stop_on_faults(const Job *job, const Web *web, const Results *results);

void reading_lesson(const Job *job);
void reading_catalog(const Job *job);

void running_agree(const Job *job);
void running_alike(const Job *job);
void running_reuse(const Job *job);
void running_measure(const Job *job);
void running_store(const Job *job);

void running_plots(const Job *job);

void explaining_errors(const Job *job);

void weaving_prepare(const Job *job);
void weaving_check(const Job *job);
void weaving_accept(const Job *job);
void weaving_write(const Job *job);
void weaving_template(const Job *job);

void auditing_report(const Job *job);
void auditing_checklist(const Job *job);

void publishing_plan(const Job *job);
void publishing_site(const Job *job);
