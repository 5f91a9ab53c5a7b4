/* A message as it will be read, across its emphasis and links, without what is accounted for. */
#pragma once
#include "language/numerals.h"
#include "tree/node.h"

#define READ_NUMBER "\uE001" /* stands for a value or an exempt number */
#define READ_ROUND                                                                 \
    "\uE002" /* follows one like "on" or "yüz", which a further word would add to \
              */

typedef struct {
    GString *text;
    GPtrArray *nodes;    /* the one behind each byte */
    GPtrArray *formulas; /* that need their numbers marked */
    GHashTable *tested;  /* the nodes that stand in a claim */
} Reading;

/* `sees_accepted` reads on into text that is given without a mark of its author's. */
Reading reading_of(const Node *phrase, bool sees_accepted);

Place reading_place(const Reading *reading, const char *at);

typedef struct {
    Numeral numeral;
    Place place;
    const char *at; /* in the reading; for a formula's number, where that formula starts */
    bool is_in_formula;
} Typed;

/* Its typed numbers, in order. */
GPtrArray *reading_numbers(const Reading *reading, const char *language);

typedef struct {
    const char *start, *end; /* in the reading */
    const char *words;       /* on one line, as they were typed */
    bool has_results;        /* a value or a test */
} Stretch;

/* The sentence in which that byte stands. */
Stretch reading_sentence(const Reading *reading, const char *at);
