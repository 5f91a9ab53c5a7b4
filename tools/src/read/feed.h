/* Gives the lesson's lines to cmark, which finds CommonMark's blocks in them.
 *
 * A chunk or a ::: line goes in as a rule, and so ends what a rule would end. Guards keep cmark
 * from taking raw HTML, a formula's lines or a placeholder's bars for structure. */
#pragma once
#include "tree/node.h"
#include <cmark-gfm.h>

typedef struct {
    Place place;
    const char *text;
    Node *own;  /* what this rule stands for */
    int letter; /* of a lettered part, from 1; it is fed as an item of an ordered list */
} Fed;

/* Every block is closed and no inline is read, until cmark_parser_finish. */
typedef struct {
    cmark_parser *parser;
    cmark_mem *memory;
    cmark_node *root;
    GPtrArray *lines; /* one Fed for each line that cmark counts */
} Feed;

Feed *feed_lesson(const Web *web);

const char *feed_unguarded(const char *text);
const char *feed_uncommented(const char *text); /* and unguarded */
