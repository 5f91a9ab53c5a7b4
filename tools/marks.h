/* The lesson's own markup inside a paragraph, heading, caption or label. */
#pragma once
#include "fault.h"

/* Markdown, plain text (a chunk name, a label), or code in which only placeholders count. */
typedef enum { MARKDOWN, PLAIN, VERBATIM } Syntax;

/* The unit of translation. */
typedef struct {
    const char *text;
    Syntax syntax;
    Place source;         /* in the lesson */
    Place place;          /* where this text was typed: the lesson, or a catalogue */
    const char *language; /* of this text */
    const char *note;     /* what a translator is told about it */
} Message;

#define SOURCE_LANGUAGE "tr"

Message *message_new(const char *text, Syntax syntax, Place place);

typedef enum {
    MARK_TEXT,      /* for pandoc to read, in a Markdown message */
    MARK_MATHS,     /* TeX, with its dollar signs */
    MARK_LITERAL,   /* printed as it stands */
    MARK_UNPRINTED, /* Markdown that a reader does not see: a link's address, a footnote's name */
    MARK_VALUE,     /* {{table.row.column|filter}}’suffix */
    MARK_EXEMPT,    /* {{=no measurement}} */
    MARK_REFERENCE, /* {{figure name}}’suffix */
    MARK_CHUNK,     /* [[<<chunk name>>]] */
    MARK_CLAIM,     /* [sentence]{claim=name}; the marks of the sentence follow */
    MARK_CLAIM_END,
    MARK_CODE, /* [[code]] or `code`; the marks of the code follow */
    MARK_CODE_END,
} MarkKind;

typedef struct {
    MarkKind kind;
    const char *text;
    const char *suffix;   /* of a value or a reference, in Turkish only */
    const char *sentence; /* of a claim */
    Place place;
    int source_line;
} Mark;

GPtrArray *marks_parse(const Message *message);

/* Whether the mark only ends code, maths or a claim, and so is not read aloud. */
bool marks_is_closer(const Mark *mark);
