/* Reads a Word file or an e-book back. */
#pragma once
#include "tree/document.h"

/* Reports each value that its text lacks. The labels of a drawing are part of a picture there. */
void office_read_back(const Document *document, const char *file);
