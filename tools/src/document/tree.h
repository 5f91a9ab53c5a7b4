/* The lesson as one tree. Reading makes it, each pass of passes.h changes it in place, and
 * render/ writes it out. */
#pragma once
#include "language/catalog.h"
#include "records/verdict.h"

typedef enum {
    /* Blocks */
    DIVISION,  /* the whole lesson, or a ::: block; `name` is its type */
    PARAGRAPH, /* `tight` in a list without blank lines */
    HEADING,   /* `level` is 1 for the title; `name` is "section" or "appendix" */
    QUOTE,
    LIST, /* of ITEMs; `level` is its first number, or 0 for bullets; `name` is . or ) or a */
    ITEM,
    RULE,
    LISTING, /* `name` is its language; `data` is the arguments, if it shows a run */
    NOTE,    /* a footnote's text, under its `name` */
    CHUNK,   /* its code; `label` is its title, and `target` the links to related chunks */
    TABLE,   /* perhaps a CAPTION, then ROWs, of which the first is the head */
    ROW,     /* `level` is 1 if it holds only values */
    CELL,    /* `name` is its alignment; `level` is 1 for a row's key */
    FIGURE,  /* a CAPTION, FIELDs and a DRAWING or IMAGE; `text` is its JavaScript */
    CAPTION,
    FIELD,   /* a table's column or a figure's label, under its `name` */
    DRAWING, /* SVG and PHRASEs in turn; `text` is its viewBox, and `data` those of its panels, each
 ending in a semicolon */
    ENTRIES, /* of the index */
    ENTRY,   /* `data` is its key for sorting */

    /* Inlines */
    PHRASE, /* only holds others */
    TEXT,
    BREAK,
    EMPHASIS,
    STRONG,
    LINK,      /* to the address in `text`; `name` is its role, and `label` its title */
    CODE,      /* `name` is "program" where the build wrote it */
    KEYWORD,   /* of C */
    REMARK,    /* a comment or a string of C */
    FORMULA,   /* TEX and other inlines; `level` is 1 if it is displayed, and `label` its tag */
    TEX,       /* `text` */
    SVG,       /* `text` */
    VALUE,     /* {{`name`}}, which prints `text` from `cell` */
    EXEMPT,    /* {{=`text`}} */
    COUNT,     /* a number that counts the document's own parts */
    REFERENCE, /* {{`name`}}, until it becomes a LINK */
    CHUNK_USE, /* <<`name`>>, until it becomes a LINK */
    CLAIM,     /* a sentence with its `test`, or {claim=`name`} */
    GIVEN,     /* text that may hold typed numbers; `name` is "given" or "unchecked" */
    CITATION,  /* as typed in `data` */
    IMAGE,     /* the file `data`, of the type `name`, with its alt text as children */
    PROVED,    /* the sign that ends a proof */
    CALL,      /* of the NOTE in `target` */
    GAP,       /* text in the language `name` that is not translated, or not confirmed */
} Kind;

/* A test as its sentence gives it. */
typedef struct {
    Test test;           /* with every row named */
    const char *wording; /* as it was typed */
    int lines;           /* that it runs on for */
} Stated;

typedef struct Node {
    Kind kind;
    Place source; /* in the lesson */
    Place place;  /* where it was typed: the lesson, or a catalogue */
    GPtrArray *children;
    const char *text, *name;
    const char *id;     /* its anchor, the same in every language */
    const char *number; /* as printed: 3, or B */
    struct Node *label; /* "Tablo 2" */
    struct Node *target;
    int level;
    bool tight;
    bool has_no_tick;      /* a CLAIM in plain text, or one that waits to be confirmed */
    bool is_reordered;     /* a CLAIM whose translation has its values in another order */
    bool is_word;          /* a GIVEN that only looks like a number */
    bool is_open;          /* an exhibit whose last caption or field may go on */
    bool is_reported;      /* a DRAWING that has had its fault */
    const char *lack;      /* why one of the page's words cannot be used */
    Message *message;      /* that its children were read from */
    struct Node *original; /* of a translated message */
    const char *data;      /* the table or script that an exhibit shows; else how it was typed */
    const char *leave;     /* as a GIVEN's name, for a LISTING */
    const char *suffix;    /* that a VALUE has taken; a REFERENCE's filters */
    const Cell *cell;
    const Chunk *chunk;
    const Stated *test;
} Node;

typedef enum { SCREEN, PRINT, HANDOUT } Edition;

typedef struct {
    const Web *web;
    const Results *results; /* NULL if the program could not be run */
    const char *work;       /* the folder of the earlier stages' files */
    const char *language;
    const char *checksum; /* of the source */
    Edition edition;
    Node *root, *title;
    Node *byline;        /* a DIVISION of the subtitle, the authors and the date; perhaps empty */
    Node *references;    /* a DIVISION of the works cited; perhaps empty */
    GPtrArray *phrases;  /* each node with a message, in order; the page's own words last */
    GPtrArray *notes;    /* those that this edition calls, in order */
    GHashTable *words;   /* key → PHRASE */
    GHashTable *targets; /* "figure tree" → list of the nodes that answer to it */
    GHashTable *chunk_names; /* name → PHRASE */
    const char *ledger;      /* what the file of checked sentences is to hold; NULL for no change */
} Document;

Node *tree_node(Kind kind, const Node *near);             /* at the place of another */
Node *tree_below(Kind kind, const Node *near, int lines); /* so many lines further on */
Node *tree_at(Kind kind, Place place);
Node *tree_message(Kind kind, Place place, const char *text, Syntax syntax, const char *note);

/* Each returns the child. */
Node *tree_add(Node *parent, Node *child);
Node *tree_add_text(Node *parent, Kind kind, const char *text);
Node *tree_add_link(Node *parent, const char *anchor, const char *role);
Node *tree_enclose(Node *parent, Kind kind, const char *name); /* around all its children */

/* The nodes of one kind, or with tree_all of every kind, in reading order. Neither follows a
 * `label` or a `target`. */
GPtrArray *tree_find(const Node *root, Kind kind);
GPtrArray *tree_all(const Node *root);

Node *tree_child(const Node *parent, Kind kind, const char *name); /* any name for NULL */
const char *tree_text(const Node *node);                           /* as a reader sees it */

const Node *tree_source(const Node *phrase); /* before it was translated */

/* One of the page's own words. Reports it if this language lacks it. */
Node *tree_word(const Document *document, const char *key);
