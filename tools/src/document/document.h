/* From a lesson and its results to the finished tree of one edition in one language. */
#pragma once
#include "document/tree.h"

/* What becomes of a sentence that its author has yet to confirm. */
typedef enum { STOP, SHOW, ACCEPT } Unconfirmed;

typedef struct {
    const Web *web;
    const Results *results; /* NULL if the program could not be run */
    bool drawn;             /* false if the figures could not be */
    const char *work, *language;
    const char *catalog; /* as the translator names it */
    bool draft;          /* lets a message go without its translation */
    Edition edition;
    Unconfirmed unconfirmed;
} Request;

/* Leaves its faults for the caller to stop on. */
Document *document_make(const Request *request);

/* Where a finished stage is to write Document.ledger. */
const char *document_ledger_file(const Web *web);

/* What the build must do for the lesson, and what else it reads: lists, with an item on each line.
 */
typedef struct {
    const char *commands; /* a name for the output and the arguments, each ending in \x1F */
    const char *lines;    /* that name, and its line in the lesson */
    const char *files;    /* beside the lesson */
} Needs;

Needs document_needs(const Web *web);

/* What a translator is given. Only a mistake in the lesson's blocks or the catalogue's syntax stops
 * it. */
GPtrArray *document_messages(const Request *request);
