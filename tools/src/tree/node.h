/* The lesson as one tree. read/ makes it, translate/, check/ and fill/ work on it in place, and
 * render/ writes it out.
 *
 * A switch over the kinds has no default, so a new kind does not compile until each has its case.
 */
#pragma once
#include "language/catalog.h"
#include "language/placeholder.h"
#include "records/verdict.h"

typedef enum {
    /* Blocks */
    DIVISION, /* a ::: block that holds others, or the whole lesson */
    PARAGRAPH,
    HEADING,
    QUOTE,
    LIST, /* of ITEMs */
    ITEM,
    RULE,
    LISTING, /* fenced or indented code */
    RUN,     /* a command, and what the program prints for it */
    NOTE,    /* the text of a footnote */
    CHUNK,
    TABLE, /* perhaps a CAPTION, and then ROWs, of which one or two are heads */
    ROW,
    CELL,
    FIGURE,    /* a CAPTION, FIELDs, and a DRAWING or an IMAGE */
    ALGORITHM, /* a CAPTION, and then STEPs */
    STEP,
    CAPTION,
    FIELD,   /* a table's column or a figure's label */
    DRAWING, /* SVG and PHRASEs in turn */
    ENTRIES, /* of the index */
    ENTRY,

    /* Inlines */
    PHRASE, /* only holds others */
    TEXT,
    BREAK,
    EMPHASIS,
    STRONG,
    STYLED, /* in some other way */
    LINK,
    CODE,
    KEYWORD, /* of C */
    REMARK,  /* a comment or a string of C */
    FORMULA, /* TEX, with values and words between */
    TEX,
    SVG,
    VALUE,     /* {{table.row.column}} */
    EXEMPT,    /* {{=1759}} */
    COUNT,     /* a number that the build wrote, such as a section's */
    REFERENCE, /* {{table room}}, until it becomes a LINK */
    CHUNK_USE, /* <<name>>, until it becomes a LINK */
    CLAIM,     /* a checked sentence */
    GIVEN,     /* text that may hold typed numbers */
    CITATION,
    IMAGE,  /* its children are its alt text */
    PROVED, /* the sign that ends a proof */
    CALL,   /* of a footnote */
    GAP,    /* text that is not translated, or not confirmed */
} Kind;

/* For a switch that treats all of one group alike, as in `case ANY_BLOCK:`. */
/* clang-format off */
#define ANY_BLOCK \
    DIVISION: case PARAGRAPH: case HEADING: case QUOTE: case LIST: case ITEM: case RULE: \
    case LISTING: case RUN: case NOTE: case CHUNK: case TABLE: case ROW: case CELL: case FIGURE: \
    case ALGORITHM: case STEP: \
    case CAPTION: case FIELD: case DRAWING: case ENTRIES: case ENTRY
#define ANY_INLINE \
    PHRASE: case TEXT: case BREAK: case EMPHASIS: case STRONG: case STYLED: \
    case LINK: case CODE: \
    case KEYWORD: case REMARK: case FORMULA: case TEX: case SVG: case VALUE: case EXEMPT: \
    case COUNT: case REFERENCE: case CHUNK_USE: case CLAIM: case GIVEN: case CITATION: \
    case IMAGE: case PROVED: case CALL: case GAP
/* clang-format on */

typedef enum { SMALL_CAPITALS, SUPERSCRIPT, SUBSCRIPT } Style;
typedef enum { BULLETS, NUMBER_DOT, NUMBER_BRACKET, LETTERS } ListStyle;
typedef enum { FLUSH_LEFT, CENTRED, FLUSH_RIGHT } Alignment;

typedef enum {
    IN_PROSE,      /* the author's own link, or a reference */
    TO_CHUNK,      /* a chunk's name, where it is used */
    TO_DEFINITION, /* a name of C */
    CHUNK_NUMBER,  /* in the index, or beside a chunk's title */
    HOME_NUMBER,   /* of the chunk that defines an entry of the index */
    PART_NUMBER,   /* of a chunk that continues this one */
    TO_DATA,       /* from a caption to the code or a table behind its figure */
} LinkRole;

/* A test as its sentence gives it. */
typedef struct {
    Test test;           /* with every row named */
    const char *wording; /* as it was typed */
    int lines;           /* that it runs on for */
} Stated;

typedef struct Block Block;
typedef struct Node Node;

struct Node {
    Kind kind;
    Place source; /* in the lesson */
    Place place;  /* where it was typed: the lesson, or a catalogue */
    GPtrArray *children;
    const char *text; /* what a leaf prints; empty in any other node */

    Message *message; /* that its children were read from, if they were */
    Node *original;   /* the same before translation */

    const Block *block; /* the row of blocks.c that made a division, table, figure or run */
    const char *anchor; /* the same in every language */
    const char *number; /* as printed: 3, or B */
    Node *label;        /* "Tablo 2" */

    /* Only the member of the node's own kind may be used. */
    union {
        struct {
            const char *arguments; /* of a ::: show */
        } division;
        struct {
            bool is_tight;    /* in a list without blank lines */
            const char *role; /* in the byline: author, date and so on */
        } paragraph;
        struct {
            int level; /* 1 for the title */
            bool is_lettered;
        } heading;
        struct {
            ListStyle style;
            int first;
            bool is_tight;
        } list;
        struct {
            const char *language;
        } listing;
        struct {
            const char *arguments;
        } run;
        struct {
            const char *name;
        } note;
        struct {
            const Chunk *code;
            Node *title, *relatives;
        } chunk;
        struct {
            const char *shown; /* the run's table; nullptr if it was typed */
            bool is_large;     /* its type is, on a slide that has room for that */
        } table;
        struct {
            bool has_values; /* and nothing else */
            bool has_groups; /* heads that span the columns' own */
        } row;
        struct {
            Alignment alignment;
            bool is_key;
            double share; /* of the page that a head's column takes; 0 to leave it to the format */
            int further_columns; /* that it spans */
        } cell;
        struct {
            const char *name;
            const char *script;   /* its JavaScript, or nullptr */
            int panel;            /* that a slide shows alone, from 1; else 0 */
            double height;        /* of its picture on a slide, in points; 0 elsewhere */
            GPtrArray *tables;    /* that its scripts name */
            GPtrArray *read_live; /* those of them that its JavaScript does */
        } figure;
        struct {
            int depth; /* of its indentation, from 0 */
        } step;
        struct {
            const char *key;
            const char *group; /* the head that spans it, or nullptr */
        } field;
        struct {
            const char *view_box;
            const char *panels; /* a viewBox for each, ending in a semicolon */
            bool is_reported;   /* it has had its fault */
        } drawing;
        struct {
            const char *sort_key;
        } entry;
        struct {
            Style style;
        } styled;
        struct {
            const char *address;
            LinkRole role;
            Node *title;
            const char *reference; /* as typed, if it was a REFERENCE */
        } link;
        struct {
            bool is_made; /* by the build, so its numbers are not the author's */
        } code;
        struct {
            bool is_displayed;
            bool is_label;   /* it stands in a drawing */
            bool ends_proof; /* and so has the sign beside it */
            Node *tag;
        } formula;
        struct {
            const Placeholder *placeholder;
            const char *suffix; /* that it has taken */
            const Cell *cell;
        } value;
        struct {
            const char *name; /* "table room" */
            bool is_number_alone, serves_any;
        } reference;
        struct {
            const char *name;
            const Chunk *user; /* nullptr in prose */
        } use;
        struct {
            const Stated *test; /* nullptr for {claim=name} */
            int index;          /* of that test in its message, from 1 */
            const char *name, *typed;
            bool has_no_tick;  /* it stands in plain text, or waits to be confirmed */
            bool is_reordered; /* its translation has its values in another order */
        } claim;
        struct {
            Exemption exemption;
            bool is_word;   /* it only looks like a number */
            bool is_marked; /* by its author, and not by the build or by make accept */
        } given;
        struct {
            const char *typed;
        } citation;
        struct {
            const char *file, *type;
            const char *svg; /* its text as both documents show it, if it is one */
            double width;    /* as a share of the column; 0 for its own size */
            Node *title;
        } image;
        struct {
            const char *name;
            Node *note;
        } call;
        struct {
            const char *language;
        } gap;
    };
};

Node *tree_at(Kind kind, Place place);
Node *tree_node(Kind kind, const Node *near);             /* at the place of another */
Node *tree_below(Kind kind, const Node *near, int lines); /* so many lines further on */
Node *tree_message(Kind kind, Place place, const char *text, Syntax syntax, const char *note);

/* Makes it an empty node of another kind, in the same place. */
void tree_become(Node *node, Kind kind);

/* A node like it, whose children are the same nodes in a list of its own. */
Node *tree_copy(const Node *node);

/* Each returns the child. */
Node *tree_add(Node *parent, Node *child);
Node *tree_add_text(Node *parent, Kind kind, const char *text);
Node *tree_add_link(Node *parent, const char *anchor, LinkRole role);
Node *tree_enclose(Node *parent, Kind kind); /* around all its children */
Node *tree_enclose_gap(Node *parent, const char *language);

/* The nodes of one kind, or with tree_all of every kind, in reading order. Both follow children
 * alone. */
GPtrArray *tree_find(const Node *root, Kind kind);
GPtrArray *tree_all(const Node *root);

/* Each returns nullptr if there is none. */
Node *tree_child(const Node *parent, Kind kind);
Node *tree_field(const Node *exhibit, const char *key);
Node *tree_with_role(const Node *byline, const char *role);
Node *tree_head_row(const Node *table); /* the one with a head for each column */
Node *tree_aside(const Node *node);     /* a formula's tag, or the title of a link or an image */

/* The node itself, or the one inside it that holds all its text because that is given or
 * untranslated. */
Node *tree_unwrapped(Node *phrase);

bool tree_is_block(const Node *node);
const char *tree_text(const Node *node);     /* as a reader sees it */
const Node *tree_source(const Node *phrase); /* before it was translated */

/* A placeholder, a citation or a chunk's name as it is typed; nullptr for any other node. */
const char *tree_typed_mark(const Node *node);
