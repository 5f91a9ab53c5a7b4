#include "document/document.h"
#include "base/file.h"
#include "document/passes.h"
#include "document/words.h"

static Document *read_blocks(const Web *web, Feed *feed)
{
    Document *document = KEEP_COPY(Document, web, .phrases = keep_list(), .notes = keep_list(),
                                   .words = words_read(SOURCE_LANGUAGE), .targets = keep_map(),
                                   .chunk_names = keep_map(), .verdicts = keep_map());
    blocks_read(document, feed);
    EACH(Node, phrase, document->phrases)
        shorthand_spell_out(phrase->message);
    g_ptr_array_extend(document->phrases, words_in_order(document->words), NULL, NULL);
    return document;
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
    inlines_read(document, feed);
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
    links_join_notes(document);
    edition_select(document);
    code_link(document);
    links_resolve(document);
    return document;
}
