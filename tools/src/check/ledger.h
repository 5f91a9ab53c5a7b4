/* NAME.claims, which remembers what its author has confirmed. It lists each test over its
 * sentences, the heads of each table, and each group of typed numbers over the sentences that were
 * accepted with it. */
#pragma once
#include "tree/document.h"

/* What becomes of a sentence that its author has yet to confirm. */
typedef enum { STOP, SHOW, ACCEPT } Unconfirmed;

typedef struct {
    Unconfirmed unconfirmed;
    GHashTable
        *before; /* the gist of a heading → the set of its sentences, with those that were cut */
    GHashTable *next; /* a heading → the set of its sentences, for the file */
    GHashTable *cut;  /* the same for the checked sentences that have left the lesson */
    GPtrArray *read;  /* each line of the file, as a Remembered */
} Ledger;

typedef struct {
    const char *heading, *words;
    bool is_cut;
} Remembered;

const char *ledger_file(const Web *web);
Ledger *ledger_read(const Web *web, Unconfirmed unconfirmed);

/* A test has not changed if only its brackets, or the spelling of its logic or numbers, have. */
const char *ledger_gist(const char *heading);

GHashTable *ledger_under(GHashTable *entries, const char *heading); /* made on first use */
GPtrArray *ledger_sorted(GHashTable *set);

/* What the file is to hold; nullptr if there is none, and nothing to remember. */
const char *ledger_text(const Ledger *ledger, const Web *web);
