/* From a lesson and its results to the finished tree of one edition in one language. */
#pragma once
#include "check/check.h"
#include "fill/fill.h"

typedef struct {
    const Web *web;
    const Results *results; /* nullptr if the program could not be run */
    bool has_drawings;      /* false if the figures could not be drawn */
    const char *work, *language;
    const char *catalog; /* as the translator names it */
    bool is_draft;       /* lets a message go without its translation */
    const Edition *edition;
    Unconfirmed unconfirmed;
} Request;

/* Each pass reports the mistakes that it sees, and leaves a tree that the next can work on all the
 * same. So the caller must stop on faults. */
Document *passes_make(const Request *request);

Needs passes_find_needs(const Web *web);

/* What a translator is given. Only a mistake in the lesson's blocks or the catalogue's syntax stops
 * it. */
GPtrArray *passes_list_messages(const Request *request);
