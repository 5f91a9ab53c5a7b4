/* The lesson as a Word file or an e-book, which pandoc writes from the page's AST.
 *
 * Where the page has HTML of ours, portable.c gives pandoc a plain form: tex.c that of a formula,
 * and pictures.c that of a drawing. */
#pragma once
#include "render/maths.h"

Writer *portable_writer(const Document *document, Pandoc *pandoc);
void portable_write(Writer *writer, const char *file);

/* TeX with the formula's structure, in the few commands that pandoc turns into Word's own formulas.
 */
const char *tex_write(Formula formula);

/* Has Typst draw each drawing and each SVG with our fonts, which a reader may lack. Other images
 * are copied beside them. Returns a map from each node to the name of its file, which Word would
 * show. */
GHashTable *pictures_draw(Writer *writer, const char *folder);
