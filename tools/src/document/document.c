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
    bool may_cite = front_all(web->front, "bibliography")->len;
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

GPtrArray *document_messages(const Web *web)
{
    GPtrArray *messages = keep_list(), *phrases = read_blocks(web, feed_lesson(web))->phrases;
    EACH(Node, phrase, phrases)
        if (translate_is_wanted(phrase->message))
            g_ptr_array_add(messages, phrase->message);
    return messages;
}

Document *document_make(const Request *request)
{
    Feed *feed = feed_lesson(request->web);
    Document *document = read_blocks(request->web, feed);
    document->results = request->results;
    document->work = request->work;
    document->language = request->language;
    document->checksum = text_checksum(file_read(text_format("%s/lesson.nw", request->work), NULL));
    document->edition = request->edition;
    translate_messages(document, request);
    byline_date(document);
    inlines_read(document, feed);
    given_mark(document);
    translate_compare(document);
    numbering_assign(document);
    if (document->results) {
        claims_check(document);
        ledger_compare(document, request->unconfirmed);
    }
    EACH(Node, phrase, document->phrases)
        values_fill(document, phrase);
    check_document(document);
    exhibits_fill(document, request->drawn);
    attachments_fill(document);
    citations_fill(document);
    links_join_notes(document);
    edition_select(document);
    citations_place(document);
    code_link(document);
    links_resolve(document);
    return document;
}
