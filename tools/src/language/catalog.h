/* Translations, as gettext catalogues. */
#pragma once
#include "base/fault.h"

/* Markdown, plain text (a chunk name, a label), or code in which only placeholders count. */
typedef enum { MARKDOWN, PLAIN, VERBATIM } Syntax;

/* The unit of translation: a paragraph, heading, caption, cell or label, as it was typed. */
typedef struct {
    const char *text;
    Syntax syntax;
    Place source;         /* in the lesson */
    Place place;          /* where this text was typed: the lesson, or a catalogue */
    const char *language; /* of this text */
    const char *note;     /* what a translator is told about it */
    bool may_cite;        /* the lesson has a bibliography */
    GPtrArray *tests;     /* that {test=1}, {test=2}, … stand for in the text; perhaps NULL */
} Message;

typedef struct {
    const char *text; /* empty if it is not finished */
    Place place;
} Entry;

void catalog_write_template(GPtrArray *messages, const char *project, const char *path);

/* `typed` names the translator's file, and `cleaned` its normal form. */
GHashTable *catalog_read(const char *typed, const char *cleaned);
const Entry *catalog_find(GHashTable *catalog, const Message *message); /* NULL without one */
