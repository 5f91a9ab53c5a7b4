#include "stages/passes.h"
#include "base/file.h"
#include "read/formula.h"
#include "read/read.h"
#include "read/words.h"
#include "translate/translate.h"
#include <string.h>

static Document *read_blocks(const Web *web, Feed *feed)
{
    Document *document =
        KEEP_COPY(Document, web, .language = web->language, .phrases = keep_list(),
                  .notes = keep_list(), .targets = keep_map(), .chunk_names = keep_map());
    structure_read(document, feed);
    g_ptr_array_extend(document->phrases, words_of_lesson(document), nullptr, nullptr);
    bool may_cite = web_bibliographies(web)->len;
    EACH(Node, phrase, document->phrases) {
        phrase->message->language = web->language;
        phrase->message->may_cite = may_cite;
        shorthand_spell_out(phrase->message);
    }
    formula_gather_macros(document);
    return document;
}

Needs passes_find_needs(const Web *web)
{
    Feed *feed = feed_lesson(web);
    Document *document = read_blocks(web, feed);
    GPtrArray *phrases = document->phrases;
    document->phrases = keep_list();
    EACH(Node, phrase, phrases)
        if (strstr(phrase->message->text, "![")) /* of the inlines, only images matter here */
            g_ptr_array_add(document->phrases, phrase);
    inlines_read(document, feed);
    return attachments_needed(document);
}

/* The passes up to the point where each text is read, in its language, and not yet filled in. */
static void read_texts(Document *document, Feed *feed, const Request *request)
{
    document->results = request->results;
    document->work = request->work;
    document->language = request->language;
    document->edition = request->edition;
    document->checksum = file_checksum(document_file(document, "lesson.nw"));
    translate_messages(document, request->catalog, request->is_draft);
    if (!text_is(document->language, document->web->language))
        formula_gather_macros(document);
    byline_spell_date(document);
    inlines_read(document, feed);
    given_mark(document);
    numbering_assign(document);
}

GPtrArray *passes_list_messages(const Request *request)
{
    Feed *feed = feed_lesson(request->web);
    Document *document = read_blocks(request->web, feed);
    fault_stop();
    read_texts(document, feed, request);
    agreement_record(document);
    fault_forget();
    GPtrArray *messages = keep_list();
    EACH(Node, phrase, document->phrases) {
        Message *source = tree_source(phrase)->message;
        if (translate_is_wanted(source))
            g_ptr_array_add(messages, source);
    }
    return messages;
}

Document *passes_make(const Request *request)
{
    Feed *feed = feed_lesson(request->web);
    Document *document = read_blocks(request->web, feed);
    read_texts(document, feed, request);
    Ledger *ledger = ledger_read(document->web, request->unconfirmed);
    typed_check_source(document, ledger);
    faithful_check(document);
    if (document->results) {
        agreement_check(document, request->is_draft);
        claims_check(document);
        sentences_check(document, ledger);
        document->ledger = ledger_text(ledger, document->web);
        apart_refine(document);
        sums_check(document);
    }
    EACH(Node, phrase, document->phrases)
        values_fill(document, phrase);
    typed_check_filled(document);
    withholding_find_chunks(document);
    steps_fill(document);
    tables_fill(document);
    figures_fill(document, request->has_drawings);
    attachments_fill(document);
    provenance_fill(document);
    links_join_notes(document);
    withholding_apply(document);
    citations_fill(document);
    selection_apply(document);
    citations_place(document);
    code_link(document);
    links_resolve(document);
    /* A slide shows parts of blocks, which must be whole for that. */
    if (editions_is_deck(document->edition) && !fault_count())
        deck_make(document);
    return document;
}
