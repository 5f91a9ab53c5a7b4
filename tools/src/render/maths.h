/* Formulas, through pandoc.
 *
 * Pandoc gets only the TeX. Each value and each run of words goes as a stand-in, so it can be
 * marked afterwards, and no author's text is ever read as the output's own markup. */
#pragma once
#include "render/writer.h"

/* Converts every formula, and reports one that fails or that a value does not come through. */
void maths_convert(Writer *writer);

/* A stand-in as pandoc writes it; the pattern's one group tells which. */
#define STAND_IN "〖(.)〗"

/* Writes the converted formula. `part` writes the node behind each match of the pattern. */
void maths_write(Writer *writer, const Node *formula, const char *pattern,
                 void (*part)(Writer *, const Node *));
