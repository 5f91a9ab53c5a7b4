/* Pandoc, which writes fragments of a document from their AST.
 *
 * What it has written is kept by content, so after an edit it sees only what changed. */
#pragma once
#include "base/text.h"

#define PANDOC "build/tools/bin/pandoc"

typedef struct {
    const char *json; /* one or more blocks, with commas between */
    const char *text; /* nullptr until pandoc_run */
} Fragment;

typedef struct Pandoc Pandoc;

Pandoc *pandoc_open(const char *cache_file);

/* Most of a short run is pandoc's start. This lets that pass while the lesson is still being read.
 */
void pandoc_start_early(Pandoc *pandoc);

const Fragment *pandoc_ask(Pandoc *pandoc, const char *json);

/* Writes all that has been asked for, and returns pandoc's warnings. Footnotes come at the end of
 * the fragment that was asked for last. */
const char *pandoc_run(Pandoc *pandoc);

/* Keeps what has been asked for, and forgets the rest. */
void pandoc_close(Pandoc *pandoc);

/* What pandoc warns of in one fragment. */
const char *pandoc_warnings(const char *json);

void pandoc_add_string(GString *json, const char *text);
