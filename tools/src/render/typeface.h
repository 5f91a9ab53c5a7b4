/* What the fonts of build/fonts/print can set, and how wide. */
#pragma once
#include "tree/document.h"

#define TYPEFACE_FOLDER "build/fonts/print"
#define TYPEFACE_FOR_IMAGES "build/fonts/images"

/* The SVG with each usual font changed into one of ours that has the same widths. */
const char *typeface_with_our_fonts(const char *svg);

double typeface_width(const char *text); /* in ems */

/* Reports each letter of the document that no font has, with its line. */
void typeface_check(const Document *document);
