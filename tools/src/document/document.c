#include "document/document.h"
#include "base/file.h"
#include "document/passes.h"
#include "document/words.h"

static Document *read_blocks(const Web *web, Feed *feed)
{
    Document *document =
        KEEP_COPY(Document, web, .language = web->language, .phrases = keep_list(),
                  .notes = keep_list(), .targets = keep_map(), .chunk_names = keep_map());
    blocks_read(document, feed);
    g_ptr_array_extend(document->phrases, words_of_lesson(document), NULL, NULL);
    bool may_cite = citations_sources(web)->len;
    EACH(Node, phrase, document->phrases) {
        phrase->message->language = web->language;
        phrase->message->may_cite = may_cite;
        shorthand_spell_out(phrase->message);
    }
    return document;
}

Needs document_needs(const Web *web)
{
    Feed *feed = feed_lesson(web);
    Document *document = read_blocks(web, feed);
    inlines_read(document, feed);
    return attachments_needed(document);
}

/* The passes up to the point where each text is read, in its language, and not yet filled in. */
static Document *read_translated(const Request *request, bool stops)
{
    Feed *feed = feed_lesson(request->web);
    Document *document = read_blocks(request->web, feed);
    if (stops)
        fault_stop();
    document->results = request->results;
    document->work = request->work;
    document->language = request->language;
    document->checksum = text_checksum(file_read(text_format("%s/lesson.nw", request->work), NULL));
    document->edition = request->edition;
    translate_messages(document, request);
    byline_date(document);
    inlines_read(document, feed);
    given_mark(document);
    numbering_assign(document);
    return document;
}

GPtrArray *document_messages(const Request *request)
{
    const Document *document = read_translated(request, true);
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

Document *document_make(const Request *request)
{
    Document *document = read_translated(request, false);
    faithful_check(document);
    if (document->results) {
        agreement_check(document, request->draft);
        claims_check(document);
        ledger_compare(document, request->unconfirmed);
    }
    EACH(Node, phrase, document->phrases)
        values_fill(document, phrase);
    check_document(document);
    tables_fill(document);
    figures_fill(document, request->drawn);
    attachments_fill(document);
    citations_fill(document);
    links_join_notes(document);
    edition_select(document);
    citations_place(document);
    code_link(document);
    links_resolve(document);
    return document;
}
