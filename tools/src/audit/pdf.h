/* Reads a finished PDF back, through pdftotext. */
#pragma once
#include "tree/document.h"

/* Reports each value of the document that is not in the PDF's text, and each word that has left the
 * column. */
void pdf_read_back(const Document *document, const char *pdf);
