/* Looks for each value of a document in the words that another program has read out of its file. */
#pragma once
#include "tree/document.h"

typedef struct Search Search;

Search *printed_start(const Document *document);
void printed_add_word(Search *search, const char *word);

/* Reports each value that is not among the words as a number of its own. */
void printed_check(Search *search);

/* Its letters and digits, as they are compared. */
const char *printed_bare(const char *text);
