/* The structure of a lesson's prose: headings, paragraphs, tables, figures, exercises, chunks. */
#pragma once
#include "marks.h"
#include "web.h"

typedef enum {
    BLOCK_TEXT,    /* Markdown's own marks in `lead`, then perhaps a message */
    BLOCK_LISTING, /* a fenced block of code in the prose */
    BLOCK_HEADING,
    BLOCK_CHUNK,
    BLOCK_TABLE,
    BLOCK_FIGURE,
    BLOCK_OPEN, /* of a ::: detail, appendix, exercise or answer */
    BLOCK_CLOSE,
} BlockKind;

/* A table's column and its head, or a figure's label. */
typedef struct {
    const char *key;
    Message *message;
} Field;

typedef struct Block {
    BlockKind kind;
    Place place;
    const char *lead;
    Message *message; /* the text, heading or caption */
    GPtrArray *fields;
    const Chunk *chunk;
    const struct Block *exercise; /* that an answer belongs to */
    const char *type;             /* the word after :::; for a heading, "section" or "appendix" */
    const char *data;             /* the table or script that is shown */
    const char *id;               /* its anchor, the same in every language */
    const char *number;           /* as printed: 3, or B */
    int level;                    /* of a heading; the title has 1 */
    bool in_handout;
} Block;

typedef struct {
    const Web *web;
    GPtrArray *blocks;
    GPtrArray *messages;     /* all of them, in order, the page's own words last */
    GHashTable *targets;     /* "figure tree" → block */
    GHashTable *chunk_names; /* name → message */
    GHashTable *words;       /* key → message */
} Lesson;

/* The words of the page itself ("Şekil", "İçindekiler") come from a file of `key: text` lines. */
Lesson *lesson_parse(const Web *web, const char *words_file, const char *words);

const Message *lesson_field(const Block *block, const char *key); /* NULL without one */
