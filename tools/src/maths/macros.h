/* TeX's macros: those that a lesson defines, and those of style/maths/latex.tex. */
#pragma once
#include "base/fault.h"

/* A set of macros maps each name, such as \R or \begin{cases}, to its definitions in order. */
typedef GHashTable Macros;

/* Adds what \newcommand, \DeclareMathOperator, \def and their like define in the TeX, which starts
 * at that place. Returns the TeX without them, and with all its line breaks. */
const char *macros_define(Macros *macros, const char *tex, Place place);

/* A name means what the formula's own macros say. Else it has the last of the lesson's definitions
 * before that line, or else the first. `own` may be nullptr. Returns nullptr if there is no end. */
const char *macros_expand(Macros *lesson, Macros *own, int line, const char *tex);
