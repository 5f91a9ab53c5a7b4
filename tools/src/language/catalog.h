/* Translations, as gettext catalogues. */
#pragma once
#include "base/fault.h"

/* Markdown, plain text (a chunk name, a label), or code in which only placeholders count. */
typedef enum { MARKDOWN, PLAIN, VERBATIM } Syntax;

/* Whether a text may hold typed numbers, and why. The audit lists them under that reason. */
typedef enum { NOT_EXEMPT, GIVEN_BY_AUTHOR, NEEDS_NO_MARK } Exemption;

/* The unit of translation: a paragraph, heading, caption, cell or label, as it was typed. */
typedef struct {
    const char *text;
    Syntax syntax;
    Place source;         /* in the lesson */
    Place place;          /* where this text was typed: the lesson, or a catalogue */
    const char *language; /* of this text */
    const char *note;     /* what a translator is told about it */
    const char *values;   /* what its placeholders print, each after a line break */
    const char
        *recorded;      /* the same, when its translation was last brought up to date; or nullptr */
    bool is_outdated;   /* by one of those */
    bool is_made;       /* by the build, and so not for a translator */
    bool may_cite;      /* the lesson has a bibliography */
    GPtrArray *tests;   /* that {test=1}, {test=2}, … stand for in the text; perhaps nullptr */
    GHashTable *macros; /* of the lesson, in this text's language; nullptr if it has none */
    bool has_maths;     /* though it is plain text, as a label of a drawing is */
    Exemption exemption;
    bool has_typed_numbers; /* that have been reported */
    const char *word;       /* its key, if it is one of the page's own words */
    const char *lack;       /* why that word cannot be used in this language; nullptr if it can */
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
const Entry *catalog_find(GHashTable *catalog, const Message *message); /* nullptr without one */

/* Whether the message is one of the page's own words, and the entry with these comments was made
 * for some other text that is spelt the same: "Özet" is both an abstract and a summary. */
bool catalog_is_borrowed(const Message *message, const char *comments);
