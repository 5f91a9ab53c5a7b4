/* The blocks that a line of ::: opens. Each is one row of the table in blocks.c, which the reader,
 * the checks, the writers and the messages all go by. docs/design.md tells how to add one. */
#pragma once
#include "tree/node.h"

/* What stands at a block's head. */
typedef enum {
    NO_HEAD,
    NUMBERED, /* its word and number, as "Teorem 2". It may have a name, and be referred to by that
               */
    TAGGED,   /* the same, but its number stands beside its formula */
    WORD,     /* its word alone */
    FOLD,     /* its word, on which a reader of the page clicks to open it */
} Head;

/* An edition keeps the core of a lesson, and those of the other parts that its row names. */
typedef enum : unsigned {
    CORE = 0,
    DETAILS = 1 << 0,
    ONLINE = 1 << 1,
    ANSWERS = 1 << 2,
    INDEX = 1 << 3,
    SLIDES = 1 << 4, /* an edition that keeps these is a deck */
} Part;

typedef enum : unsigned {
    HAS_PARTS = 1 << 0,        /* a) and b) start lettered parts in it */
    GIVES_NUMBERS = 1 << 1,    /* the numbers typed in it are no results */
    LETTERS_SECTIONS = 1 << 2, /* its sections are A, B and so on */
    ENDS_WITH_SIGN = 1 << 3,   /* ∎ */
    IS_NAMED_IN_CODE = 1 << 4, /* {{table room}} refers to it even in quoted code */
    IS_MADE = 1 << 5,          /* by the build; no author can open it */
    MAKES_SLIDE = 1 << 6,      /* it is on a slide, unless its section has slides by hand */
    IS_ONE_LINE = 1 << 7,      /* no line closes it */
} Trait;

struct Block {
    const char *name;
    Kind kind; /* DIVISION, TABLE, FIGURE, ALGORITHM or RUN */
    Head head;
    const char *word; /* its key in style/words/, if it has a head */
    unsigned traits;
    Part part;
    const char *inside; /* the block that it must stand in, if any */
    const char *class;  /* in the page, if that is not its name */
    const char *quarto; /* the prefix of Quarto's labels for it, if it has one */
};

GPtrArray *blocks_all();
const Block *blocks_find(const char *name); /* nullptr if there is none */

/* A new node of the block of that name. */
Node *blocks_make(const char *name, Place place);

bool blocks_is(const Node *node, const char *name);
bool blocks_has(const Node *node, Trait trait);
bool blocks_is_numbered(const Block *block);
const char *blocks_class(const Block *block);
