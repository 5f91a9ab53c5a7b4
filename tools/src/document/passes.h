/* The passes over the tree, in the order in which document.c makes them. Each lives in the file of
 * its name's first word, reports the mistakes that it sees, and leaves a tree that the next can
 * work on all the same. */
#pragma once
#include "document/document.h"
#include "document/feed.h"

/* CommonMark's first phase: the blocks, with each text as a message. */
void blocks_read(Document *document, Feed *feed);
void byline_read(Document *document);

void shorthand_spell_out(Message *message);

bool translate_is_wanted(const Message *message);
void translate_messages(Document *document, const Request *request);

void byline_date(const Document *document); /* in the document's language */

/* CommonMark's second phase: each message's inlines. */
void inlines_read(Document *document, Feed *feed);
void inlines_read_plain(Node *phrase); /* one that is not Markdown */

void given_mark(const Document *document);

/* Anchors, numbers and labels. */
void numbering_assign(Document *document);

/* No translation that alters a number. */
void faithful_check(const Document *document);

/* No translation that a changed value has broken. agreement_record gives each message its `values`,
 * and says whether it `is_outdated`. */
void agreement_record(const Document *document);
void agreement_check(const Document *document, bool draft);

/* No false claim, and none reworded unseen. Both read the source's sentences as they were typed. */
void claims_check(const Document *document);
void ledger_compare(Document *document, Unconfirmed unconfirmed);

/* What each placeholder and reference prints. */
void values_fill(const Document *document, Node *phrase);

/* No typed number. */
void check_document(const Document *document);
GPtrArray *sides_results(const Node *formula, const char **tex); /* Matches in that text */

/* The rows of the tables, and the drawings of the figures. */
void tables_fill(const Document *document);
void figures_fill(const Document *document, bool drawn);

void attachments_fill(const Document *document);
Needs attachments_needed(const Document *document);
GPtrArray *citations_sources(const Web *web); /* Settings: files, and root chunks */
void citations_fill(Document *document);

/* Each footnote moves to its calls. */
void links_join_notes(Document *document);

/* What the edition shows, and where. */
void edition_select(Document *document);
Node *edition_back_matter(const Document *document, const char *word); /* with its heading */
void citations_place(Document *document);

/* The program's chunks with their links, and its index. */
void code_link(Document *document);

/* The notes are numbered, and each link must lead somewhere in this edition. */
void links_resolve(Document *document);
