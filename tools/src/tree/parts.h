/* Takes a block apart, and puts some of its parts together again, for a slide that has room for
 * those alone. The block itself stays as it is. */
#pragma once
#include "tree/node.h"

/* A table's rows below its heads, the lines of code or of an algorithm, a list's items, or the
 * blocks of a division or a quote. Any other block has none. */
GPtrArray *parts_of(const Node *block);

/* A copy of the block with those parts alone. Only the first such copy keeps its label and caption.
 */
Node *parts_join(const Node *block, GPtrArray *parts, bool is_first);

void parts_drop_caption(Node *block);
