/* What a bibliography needs before pandoc's citeproc reads it, and afterwards. */
#pragma once
#include "tree/document.h"

/* Mends what DBLP, Zotero and Google Scholar write into a .bib file. */
const char *works_mend_export(const char *bibtex);

/* Citeproc capitalises and sorts I and İ as English does. `typed` is the bibliography's own text.
 */
void works_mend_turkish(Node *works, const char *language, const char *typed);
