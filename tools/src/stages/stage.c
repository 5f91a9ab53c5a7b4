#include "stages/stage.h"
#include "base/file.h"
#include "language/locale.h"
#include "render/html.h"

const char *stage_file(const Job *job, const char *name)
{
    return text_format("%s/%s", job->work, name);
}

const Web *stage_web(const Job *job)
{
    return web_parse(job->file, job->beside, file_read(stage_file(job, "stream"), nullptr));
}

const Results *stage_results(const Job *job, const Web *web, const char *records)
{
    size_t length;
    const char *text = file_read(stage_file(job, records), &length);
    return results_parse(web, text, length);
}

Request *stage_own_request(const Job *job, const Web *web, const Results *results)
{
    return KEEP_COPY(Request, web, results, .work = job->work, .language = web->language,
                     .edition = editions_main(PAGE));
}

Request *stage_request(const Job *job, const Edition *edition, const char *version,
                       const char *catalog)
{
    const char *language = text_split(version, ".")[0];
    if (locale_refusal(language))
        fault((Place){catalog, 1}, "%s", locale_refusal(language));
    fault_stop();
    const Web *web = stage_web(job);
    if (g_str_has_suffix(version, ".student"))
        edition = editions_for_students(edition);
    return KEEP_COPY(Request, web, stage_results(job, web, "records"), .has_drawings = true,
                     .work = job->work, .language = language, .catalog = catalog,
                     .is_draft = g_str_has_suffix(version, ".draft"), .edition = edition);
}

Pandoc *stage_pandoc(const Job *job, const Edition *edition, const char *version)
{
    const char *cache = stage_file(job, text_format("%s.%s.pandoc", version, edition->name));
    return pandoc_open(cache);
}

void stage_rehearse(const Job *job, const Web *web, const Results *results)
{
    const Request *request = stage_own_request(job, web, results);
    html_writer(passes_make(request), stage_pandoc(job, request->edition, request->language));
}

void stage_stop_on_faults(const Job *job, const Web *web, const Results *results)
{
    if (fault_count())
        stage_rehearse(job, web, results);
    fault_stop();
}
