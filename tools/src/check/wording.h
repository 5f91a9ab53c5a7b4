/* The sentences that a person must vouch for, since no build can read them. */
#pragma once
#include "tree/document.h"

#define SENTENCE_STOP "[.?!…][”’)]*"

typedef struct {
    const char *test;  /* which the sentence stands or falls with */
    const char *words; /* on one line, with its placeholders unfilled */
    Place place;
    const char *doubt; /* why it must be confirmed even when it is new; else nullptr */
    Node *shown;       /* the part of the document that holds it */
} Sentence;

/* Each claim, each head of a table from the run, and each sentence that looks like a slip. */
GPtrArray *wording_find(const Document *document);
