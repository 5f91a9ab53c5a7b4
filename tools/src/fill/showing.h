/* What a line such as `::: show table growth | rows 12 to 16` puts on a slide. */
#pragma once
#include "tree/document.h"

/* Adds copies of the blocks or of their parts to the slide. `present` is the set of the nodes that
 * the edition has, so that a withheld block is left out here too. */
void showing_add(const Document *document, Node *slide, const Node *show, GHashTable *present);
