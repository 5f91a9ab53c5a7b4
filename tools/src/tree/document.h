/* One edition of a lesson in one language: its tree, and what the passes have learnt about that. */
#pragma once
#include "tree/editions.h"

/* What an edition without answers keeps back, beside their text. All are empty in any other. */
typedef struct {
    GHashTable *chunks; /* those that are defined in an answer */
    GHashTable *cells;  /* those that the evidence leaves blank */
    GPtrArray *values;  /* of the cells that only an answer quotes */
} Withheld;

typedef struct {
    const Web *web;
    const Results *results; /* nullptr if the program could not be run */
    const char *work;       /* the folder of the earlier stages' files */
    const char *language;
    const char *checksum; /* of the source */
    const Edition *edition;
    Withheld withheld;

    Node *root, *title;
    Node *byline;      /* a DIVISION of the subtitle, the authors and the date; perhaps empty */
    Node *works;       /* a DIVISION of the works that are cited; perhaps empty */
    Node *provenance;  /* the further lines of the colophon, each a PHRASE */
    Node *measurement; /* the one of those that tells of a measurement, or nullptr */

    GPtrArray *phrases;  /* each node with a message, in order; the page's own words come last */
    GPtrArray *notes;    /* those that this edition calls, in order */
    GPtrArray *chunks;   /* of a deck: all the CHUNKs, which its evidence shows */
    GHashTable *words;   /* key → PHRASE */
    GHashTable *targets; /* "figure tree" → list of the nodes that answer to it */
    GHashTable *chunk_names; /* name → PHRASE */
    const char *ledger; /* what the file of checked sentences is to hold; nullptr for no change */
} Document;

/* One of the page's own words. Reports it if this language lacks it. */
Node *document_word(const Document *document, const char *key);

/* The key of the word that a reference to a heading or a numbered block prints. */
const char *document_word_for(const Node *target);

/* A part that the build adds at the end, with the word of the same name as its heading. */
Node *document_back_matter(const Document *document, const char *block);

/* Whether its program records any cell or claim. Before a run, whether it could. */
bool document_has_results(const Document *document);

bool document_withholds(const Document *document, const Chunk *chunk);

/* The path of a file that an earlier stage wrote. */
const char *document_file(const Document *document, const char *name);
