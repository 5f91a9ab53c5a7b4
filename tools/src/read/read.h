/* The passes that read a lesson into its tree. Each lives in the file of its name's first word. */
#pragma once
#include "read/feed.h"
#include "tree/document.h"

/* CommonMark's first phase: the blocks, with each text as a message. */
void structure_read(Document *document, Feed *feed);
void byline_read(Document *document);
void heads_group(Node *table);

/* Names each .column's row, and puts each test aside. A translator sees the result. */
void shorthand_spell_out(Message *message);

/* Spells the date in the document's language. */
void byline_spell_date(Document *document);

/* CommonMark's second phase: each message's inlines. */
void inlines_read(Document *document, Feed *feed);
void inlines_read_plain(Node *phrase); /* one that is not Markdown */

/* Marks the texts whose typed numbers are no results. */
void given_mark(Document *document);
void given_enclose(Node *phrase, Exemption exemption, bool is_marked);
