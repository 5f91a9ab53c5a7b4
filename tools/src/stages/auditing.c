/* Reads the pages back, for the audit's reports and for the runner. */
#include "audit/checklist.h"
#include "audit/paging.h"
#include "audit/report.h"
#include "base/file.h"
#include "stages/stage.h"
#include <stdio.h>
#include <stdlib.h>

enum { FOLDER, OWN_LANGUAGE, DIFFERENCES, VERSIONS };

static const char *read_text(const char *path)
{
    return text_keep(g_utf8_make_valid(file_read(path, nullptr), -1));
}

static Subject *read_back(const Job *job, const char *version)
{
    const char *language = text_split(version, ".")[0];
    const char *folder = job->arguments[FOLDER];
    const char *name = pattern_replace("\\.nw$", text_basename(job->file), "");
    const char *page = editions_file(editions_main(PAGE), name, version);
    const char *pdf = editions_file(editions_main(PAPER), name, version);
    Running *reader = paging_start(text_format("%s/%s", folder, pdf));
    const char *catalog = text_format("%spo/%s.po", job->beside, language);
    const Document *document =
        passes_make(stage_request(job, editions_main(PAGE), version, catalog));
    const char *path = text_format("%s/%s", folder, page);
    GPtrArray *findings = page_read_back(read_text(path), path, document->web, document->results);
    paging_find(findings, reader);
    return KEEP_COPY(Subject, language, version, page, pdf, document, findings);
}

static void write_report(const Job *job, const Judgement *judgement, const Subject *subject)
{
    const char *stem = text_format("%s/%s", job->arguments[FOLDER],
                                   report_stem(subject->version, job->arguments[OWN_LANGUAGE]));
    report_write(stem, judgement, subject);
}

static void print_summary(const Subject *subject)
{
    EACH(Finding, finding, subject->findings)
        if (finding->kind == REORDERED)
            printf("%s: look again: in %s, \"%s\" has its values in another order\n", finding->at,
                   subject->page, text_one_line(finding->text));
    puts(report_counts(subject->page, subject->findings));
}

void auditing_report(const Job *job)
{
    GPtrArray *subjects = keep_list();
    GString *differences = g_string_append(keep_buffer(), read_text(job->arguments[DIFFERENCES]));
    for (const char **version = text_split(job->arguments[VERSIONS], " "); *version; version++) {
        g_ptr_array_add(subjects, read_back(job, *version));
        g_string_append(differences, fault_lines());
        fputs(fault_lines(), stderr);
        fault_forget();
    }
    const char *cleaned = stage_file(job, "lesson.nw");
    const char *checksum = file_checksum(file_exists(cleaned) ? cleaned : job->file);
    Judgement judgement = {text_basename(job->file), checksum, differences->str};
    write_report(job, &judgement,
                 &(Subject){job->arguments[OWN_LANGUAGE], job->arguments[OWN_LANGUAGE],
                            .findings = keep_list()});
    EACH(Subject, subject, subjects) {
        write_report(job, &judgement, subject);
        print_summary(subject);
    }
    exit(differences->len > 0);
}

void auditing_checklist(const Job *job)
{
    const Web *web = stage_web(job);
    const char *pages = file_read(job->arguments[0], nullptr);
    file_write_scratch(job->arguments[1],
                       checklist_make(pages, web, stage_results(job, web, "records")));
}
