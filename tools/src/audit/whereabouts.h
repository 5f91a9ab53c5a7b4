/* Follows a page's tags, to know where on it the reading has got to. */
#pragma once
#include "base/text.h"

/* A section, a table or a figure. Its texts are filled in once they have been read. */
typedef struct {
    const char *title, *caption;
    const char *anchor;
} Landmark;

typedef struct {
    const char *anchor;      /* the nearest before it */
    const Landmark *section; /* nullptr before the first */
    const Landmark *exhibit; /* or nullptr */
    const char *column;      /* the head above a table's cell, or nullptr */
    bool is_drawn;           /* or is a drawing's hidden text */
    bool is_online;          /* and so not in the PDF */
    bool is_answer;          /* and so at its back */
} Where;

typedef struct {
    const char *name, *class, *id, *href;
    bool is_hidden;
} Tag;

typedef struct Whereabouts Whereabouts;

Whereabouts *whereabouts_new();
void whereabouts_enter(Whereabouts *self, const Tag *tag);
void whereabouts_leave(Whereabouts *self, const Tag *tag, const char *text); /* the element's */
Where whereabouts_now(const Whereabouts *self);
