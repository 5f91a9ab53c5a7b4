/* Guesses how wide a text and the columns of a table are, where no typesetter can be asked. */
#pragma once
#include "render/writer.h"

double columns_text_width(Writer *writer, const Node *node); /* in ems, on one line */

/* The width of each column's text, in type of that size. A column is as wide as its longest word,
 * and shares what is left by its need. Returns nullptr if the table has no room. */
const double *columns_widths(Writer *writer, const Node *table, double size, double gap,
                             double room);
