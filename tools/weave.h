/* From a lesson and its run to one document. Each function below has a file of its own
 * name's first word. */
#pragma once
#include "lesson.h"
#include "run.h"

typedef enum { SCREEN, PRINT, HANDOUT } Edition;

typedef struct {
    const Lesson *lesson;
    const Run *run;
    const char *language, *work; /* the latter is the folder of the earlier stages' files */
    Edition edition;
    GHashTable *shown;       /* chunk name → list of its parts in this edition */
    GHashTable *definitions; /* identifier → chunk */
    GHashTable *mentions;    /* identifier → list of chunks */
    GHashTable *cited;       /* names of the cells printed so far */
} Weave;

/* A Markdown message for pandoc; any other as HTML. */
const char *phrase(const Weave *weave, const Message *message);
const char *phrase_word(const Weave *weave, const char *key);
const char *phrase_value(const Weave *weave, const char *spec, Place place);
const char *phrase_label(const Weave *weave, const Block *block); /* "Tablo 2" */

void code_prepare(Weave *weave);
const char *code_chunk(const void *weave, const void *chunk); /* for pandoc_later */
const char *code_reference(const Weave *weave, const char *name, Place place);
const char *code_link(const Weave *weave, const Chunk *chunk); /* by its name and number */
const char *code_quoted(const Weave *weave, const char *text);
const char *code_index(const Weave *weave);

/* Markdown, both. */
const char *exhibit_table(const Weave *weave, const Block *block);
const char *exhibit_figure(const Weave *weave, const Block *block);
const char *exhibit_scripts(const Weave *weave);

const char *drawing_svg(const Weave *weave, const Block *figure, Place script);

const char *evidence_html(const Weave *weave);

bool body_shows(const Weave *weave, const Block *block); /* in this edition */
const char *body_html(Weave *weave);
const char *page_html(Weave *weave);
