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
    const char *values;   /* what its placeholders print, each after a line break */
    const char *recorded; /* the same, when its translation was last brought up to date; or NULL */
    bool is_outdated;     /* by one of those */
    bool is_made;         /* by the build, and so not for a translator */
    bool may_cite;        /* the lesson has a bibliography */
    GPtrArray *tests;     /* that {test=1}, {test=2}, … stand for in the text; perhaps NULL */
} Message;

typedef struct {
    const char *text; /* empty if it is not finished */
    Place place;
    const char *recorded;
} Entry;

/* A text that stands in two roles gets an entry for each, with the role as its context. */
void catalog_write_template(GPtrArray *messages, const char *project, const char *path);

/* Copies the translator's file for msgmerge, with every translation just as it was typed. Its
 * entries get the template's ids and contexts, and the outdated ones become fuzzy. */
void catalog_write_aligned(GPtrArray *messages, const char *typed, const char *path);

/* `typed` names the translator's file, and `cleaned` its normal form. */
GHashTable *catalog_read(const char *typed, const char *cleaned);
const Entry *catalog_find(GHashTable *catalog, const Message *message); /* NULL without one */
