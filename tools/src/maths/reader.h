/* What the two files that read MathML share: atoms.c has most elements, and grid.c the tables. */
#pragma once
#include "maths/atoms.h"

typedef struct {
    const char *problem; /* the first */
} Reader;

Atom *atoms_new(AtomKind kind, AtomSize size);
Atom *atoms_refuse(Reader *reader, const char *why); /* returns an empty row, to go on with */

/* A row of these elements. With `continues`, it starts as if something stood before it. */
Atom *atoms_read_row(Reader *reader, GPtrArray *elements, AtomSize size, bool continues);

/* The words of a directive from style/maths/latex.tex, or nullptr if the element is none. */
const char **atoms_directive(const Xml *element);

Atom *grid_read(Reader *reader, const Xml *table, AtomSize size);
