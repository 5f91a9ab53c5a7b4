/* Pandoc, which writes fragments of a document from their JSON.
 *
 * What it has written is kept by content, so after an edit it sees only what changed. */
#pragma once
#include "base/text.h"

typedef struct {
    const char *json; /* one block */
    const char *text; /* NULL until pandoc_run */
} Fragment;

typedef struct Pandoc Pandoc;

Pandoc *pandoc_open(const char *format, const char *cache_file);
const Fragment *pandoc_ask(Pandoc *pandoc, const char *json);
void pandoc_run(Pandoc *pandoc);  /* writes all that has been asked for */
void pandoc_save(Pandoc *pandoc); /* keeps that, and forgets the rest */

/* What pandoc warns of in one block. */
const char *pandoc_warnings(const Pandoc *pandoc, const char *json);

void pandoc_add_string(GString *json, const char *text);
