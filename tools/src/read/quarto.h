/* Quarto's spellings, which would otherwise be printed as they stand. */
#pragma once
#include "base/pattern.h"

#define QUARTO_KIND "(?:eq|thm|lem|cor|prp|def|exm|exr|rem|alg|fig|tbl|sec)"
#define QUARTO_INLINE                                                                       \
    "(?<![\\w@.])@" QUARTO_KIND "-[\\w-]*\\w|\\{#[\\w-]+(?: [^{}]*)?\\}|\\{\\{<.*?>\\}\\}|" \
    "`\\{(?:r|python)\\} "                                                                  \
    "[^`]*`|(?<=[]\\)])\\{(?:\\.[a-z][\\w-]*(?<!given|word)|(?:width|height)=[^{}]*)\\}|"   \
    "\\{(?:\\.unnumbered|\\.unlisted)\\}"

/* The cause and the remedy, for one of those, a ::: line with braces, or a fence's {tag}. */
const char *quarto_advice(const char *typed);
