/* Markdown to HTML, through pandoc.
 *
 * Pandoc reads only the author's prose, with raw HTML made impossible. Whatever the build makes
 * (values, code, tables, figures) travels past it as a token, one private-use character, so it is
 * never read as Markdown and costs pandoc no time. */
#pragma once
#include "fault.h"

/* A token that comes out as this HTML. */
const char *pandoc_token(const char *html);

/* A block that comes out as `before`, the Markdown, `after`, with no <p> around them. */
const char *pandoc_block(const char *before, const char *markdown, const char *after);

/* A block of HTML that is made while pandoc runs. `make` must not ask for a token. */
typedef const char *Make(const void *context, const void *item);
const char *pandoc_later(Make *make, const void *context, const void *item);

/* A token that comes out as a comment with the place. Faults that follow it are reported there. */
const char *pandoc_place(Place shown, Place blamed);

/* The folder is for scratch files. */
const char *pandoc_convert(const char *markdown, const char *folder);
