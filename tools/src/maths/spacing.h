/* TeX's spacing classes, and the spaces that they give. */
#pragma once
#include "maths/atoms.h"

/* Of a sign that pandoc calls an operator, or else an identifier. */
AtomClass spacing_class_of(const char *sign, bool is_operator);

bool spacing_takes_limits(const char *operator);

/* Makes a binary sign ordinary where it has nothing to join, as in -x. */
void spacing_settle(GPtrArray *row);

double spacing_between(const Atom *left, const Atom *right); /* in ems */

/* Whether the atom is an arrow with limits, which grows as wide as they are. */
bool spacing_is_long_arrow(const Atom *atom);
