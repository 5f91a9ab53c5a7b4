/* What the read-back says of one number, claim or sentence of a page. */
#pragma once
#include "audit/whereabouts.h"
#include "noweb/web.h"

typedef enum {
    FROM_RUN,
    EXEMPTED,
    UNEXPLAINED,
    CLAIMED,
    REORDERED,   /* a claim whose translation has its values in another order */
    UNTESTED,    /* a sentence that quotes a value outside every claim */
    UNCHECKED,   /* numbers that need no mark; an image; a script, which could write anything */
    MEASUREMENT, /* a value or a claim that rests on a cell which MEASURED recorded */
    FINDING_KINDS
} FindingKind;

typedef struct {
    size_t start, end;
} Span;

typedef struct {
    FindingKind kind;
    const char *text;
    const char *at;     /* file:line of the source */
    const char *source; /* the cell's name, or the claim's name or test */
    const char *stored; /* the cell's value, or how many cases held */
    const Line *origin; /* the code behind it; nullptr if there is none */
    Where where;
    const char *block; /* the paragraph, row or caption in which it stands */
    Span sentence;     /* in that */
    GPtrArray *marks;  /* the Spans there that it is about, in order */
    int page;          /* of the PDF; 0 if that is not known */
    GString *gathered; /* holds `text`, once others have joined it */
    const char *id;    /* of the element of a value or a claim; else nullptr */
    GPtrArray *cells;  /* on which that rests; nullptr for a claim that the program itself tests */
} Finding;

Finding *finding_new(FindingKind kind, const char *text, const char *at, Where where);
void finding_place(Finding *finding, const char *block, GPtrArray *stops, Span mark);
void finding_describe(Finding *finding, const char *text); /* one that stands in no sentence */
const char *finding_sentence(const Finding *finding);

/* Where the sentences of a block end, as Matches. */
GPtrArray *finding_stops(const char *block);

/* Adds it to the list, as part of the last if that is of the same kind and sentence. */
void finding_gather(GPtrArray *findings, Finding *finding);
