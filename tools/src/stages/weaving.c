/* Makes an edition's tree, writes it out, and reads what was written back. */
#include "audit/office.h"
#include "audit/page.h"
#include "audit/pdf.h"
#include "base/file.h"
#include "render/html.h"
#include "render/portable.h"
#include "render/slides.h"
#include "render/typeface.h"
#include "render/typst.h"
#include "stages/stage.h"
#include <stdio.h>

/* The arguments that these stages start with, and the further ones of `write`. */
enum { VERSION, CATALOG, IS_PREVIEW, EDITION, OUTPUT };

static const Document *make_document(const Job *job, const Edition *edition)
{
    Request *request =
        stage_request(job, edition, job->arguments[VERSION], job->arguments[CATALOG]);
    request->unconfirmed = text_is(job->arguments[IS_PREVIEW], "1") ? SHOW : STOP;
    return passes_make(request);
}

static Pandoc *open_pandoc(const Job *job, const Edition *edition)
{
    return stage_pandoc(job, edition, job->arguments[VERSION]);
}

/* Only the sentences of a lesson without a mistake are remembered. The preview's unchecked run may
 * hide one. */
static void remember(const Document *document)
{
    fault_stop();
    if (document->ledger && !g_getenv("LESSON_UNCHECKED"))
        file_write(ledger_file(document->web), document->ledger);
}

/* Fills the caches that need no run. Any mistake is a later stage's to report. */
void weaving_prepare(const Job *job)
{
    stage_rehearse(job, stage_web(job), nullptr);
    fault_forget();
}

void weaving_accept(const Job *job)
{
    const Web *web = stage_web(job);
    Request *request = stage_own_request(job, web, stage_results(job, web, "records"));
    request->has_drawings = true;
    request->unconfirmed = ACCEPT;
    const Document *document = passes_make(request);
    if (fault_count())
        fault_give_up(job->file, "nothing was accepted; mend what follows, and accept again");
    remember(document);
    puts("confirmed");
}

void weaving_check(const Job *job)
{
    const Edition *edition = editions_main(PAPER);
    const Document *document = make_document(job, edition);
    typeface_check(document);
    typst_writer(document, open_pandoc(job, edition));
    remember(document);
}

/* A deck can be measured only once its formulas have been converted. */
static void fit_deck(Writer *writer)
{
    fault_stop();
    if (editions_is_deck(writer->document->edition))
        slides_break(writer);
    fault_stop();
}

static void write_page(const Job *job, const Edition *edition)
{
    Pandoc *pandoc = open_pandoc(job, edition);
    pandoc_start_early(pandoc);
    const Document *document = make_document(job, edition);
    Writer *writer = html_writer(document, pandoc);
    fit_deck(writer);
    const char *html = page_write(writer);
    pandoc_close(pandoc);
    page_read_back(html, nullptr, document->web, document->results);
    remember(document);
    file_write(job->arguments[OUTPUT], html);
}

static void write_pdf(const Job *job, const Edition *edition)
{
    Pandoc *pandoc = open_pandoc(job, edition);
    const Document *document = make_document(job, edition);
    typeface_check(document);
    Writer *writer = typst_writer(document, pandoc);
    fit_deck(writer);
    pandoc_close(pandoc);
    print_pdf(writer, job->arguments[OUTPUT]);
    fault_stop();
    pdf_read_back(document, job->arguments[OUTPUT]);
    remember(document);
}

static void write_portable(const Job *job, const Edition *edition)
{
    Pandoc *pandoc = open_pandoc(job, edition);
    const Document *document = make_document(job, edition);
    Writer *writer = portable_writer(document, pandoc);
    fault_stop();
    pandoc_close(pandoc);
    portable_write(writer, job->arguments[OUTPUT]);
    fault_stop();
    office_read_back(document, job->arguments[OUTPUT]);
    remember(document);
}

void weaving_write(const Job *job)
{
    const Edition *edition = editions_find(job->arguments[EDITION]);
    switch (edition->medium) {
    case PAGE:
        write_page(job, edition);
        break;
    case PAPER:
        write_pdf(job, edition);
        break;
    case WORD_FILE:
    case EBOOK:
        write_portable(job, edition);
        break;
    }
}

void weaving_template(const Job *job)
{
    const char *template = job->arguments[2];
    Request *request =
        stage_request(job, editions_main(PAGE), job->arguments[VERSION], job->arguments[CATALOG]);
    request->is_draft = true;
    GPtrArray *messages = passes_list_messages(request);
    catalog_write_template(messages, text_basename(job->file), template);
    if (file_exists(request->catalog))
        catalog_write_aligned(messages, request->catalog, stage_file(job, "aligned.po"));
}
