/* What the fonts of build/fonts/print can set, and how wide. */
#pragma once
#include "document/tree.h"

#define TYPEFACE_FOLDER "build/fonts/print"

double typeface_width(const char *text); /* in ems */

/* Reports each letter of the document that no font has, with its line. */
void typeface_check(const Document *document);
