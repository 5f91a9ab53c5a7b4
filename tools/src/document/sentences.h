/* The sentences that a person must vouch for, since no build can read them. */
#pragma once
#include "document/tree.h"

#define SENTENCE_STOP "[.?!…][”’)]*"

typedef struct {
    const char *test;  /* which the sentence stands or falls with */
    const char *words; /* on one line, with its placeholders unfilled */
    Place place;
    const char *doubt; /* why it must be confirmed even when it is new; else NULL */
    Node *shown;       /* the part of the document that holds it */
} Sentence;

/* Each claim, and each sentence that names one row and quotes another. */
GPtrArray *sentences_find(const Document *document);
