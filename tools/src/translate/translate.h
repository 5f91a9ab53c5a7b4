/* The passes that translate a lesson, and check the translation. Each lives in the file of its
 * name's first word. */
#pragma once
#include "tree/document.h"

bool translate_is_wanted(const Message *message);

/* Puts the catalogue's texts in place of the messages. A draft lets one go without its translation.
 */
void translate_messages(Document *document, const char *catalog, bool is_draft);

/* Reports a translation that alters a number, and marks a claim whose values it has reordered. */
void faithful_check(Document *document);

/* Gives each message its `values`, and says whether it `is_outdated`. */
void agreement_record(Document *document);

/* Reports a translation that a changed value has broken, or in a draft marks it. */
void agreement_check(Document *document, bool is_draft);
