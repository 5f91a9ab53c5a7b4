/* Formulas. Pandoc reads each as MathML, and both documents are written from the atoms of that.
 *
 * Pandoc gets only the TeX. Each value and each run of words goes as a stand-in, so it can be
 * marked afterwards, and no author's text is ever read as the output's own markup. */
#pragma once
#include "maths/atoms.h"
#include "render/writer.h"

/* Converts every formula, and reports one that fails or that a value does not come through. */
void maths_convert(Writer *writer);

/* One formula that is being written. */
typedef struct {
    Writer *writer;
    const Node *node;
} Formula;

const Atom *maths_atoms(Formula formula);
const Node *maths_stood_for(Formula formula, const Atom *stand_in);

/* The text of any node on one line, with each formula in plain letters and without the notes. */
const char *maths_plain_text(Writer *writer, const Node *node);

void mathml_write(Formula formula);   /* for the page */
void equation_write(Formula formula); /* for Typst */

/* In a drawing, as the inside of a <text>. `write` writes each value and each run of words. */
void lettering_write(Formula formula, WriteNode *write);
bool lettering_can_write(const Atom *atom);
