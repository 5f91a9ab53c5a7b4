/* The editions of a lesson. Make needs their names too, so their table is tools/make/editions.mk.
 */
#pragma once
#include "tree/blocks.h"

typedef enum { PAGE, PAPER, WORD_FILE, EBOOK } Medium;

/* When a site has it. */
typedef enum { ALWAYS, WITH_OWN_SLIDES, ON_REQUEST } Publication;

typedef struct {
    const char *name;
    const char *file; /* with NAME for the lesson and % for the language */
    Medium medium;
    unsigned parts; /* that it keeps */
    bool has_answers_at_back;
    Publication publication;
    const char *link, *note; /* keys of the page's own words, or nullptr */
} Edition;

GPtrArray *editions_all();
const Edition *editions_find(const char *name);
const Edition *editions_main(Medium medium); /* the one that every build makes */

/* Each edition has a form for students, which is the same but for its answers. */
const Edition *editions_for_students(const Edition *edition);

bool editions_keeps(const Edition *edition, Part part);
bool editions_is_deck(const Edition *edition);
const char *editions_file(const Edition *edition, const char *lesson, const char *version);
const char *editions_runner(const char *lesson); /* the file that all its pages share */
