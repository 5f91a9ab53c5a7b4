/* The passes that keep a false number, or a false sentence about one, out of a document. Each lives
 * in the file of its name's first word. */
#pragma once
#include "check/ledger.h"

/* Reports each typed number of the source that the ledger does not have, and marks the others as
 * given. */
void typed_check_source(Document *document, Ledger *ledger);

/* Reports a false claim, and a number that takes no part in its sentence's test. */
void claims_check(const Document *document);

/* Reports a sentence that was reworded, or is doubtful, and has not been confirmed. */
void sentences_check(Document *document, Ledger *ledger);

/* These two may have a value print more decimals, so they come before the values are filled in. */
void apart_refine(Document *document);
void sums_check(Document *document);

/* Reports the typed numbers that only show once the values are filled in, and those of a
 * translation. */
void typed_check_filled(const Document *document);

/* The typed numbers of a formula that could be results, as Matches in *tex. */
GPtrArray *sides_of_numbers(const Node *formula, bool has_decimal_comma, const char **tex);

#define GNUPLOT_STRING "\"(?:[^\"\\\\\n]|\\\\.)*\"|'[^'\n]*'"

/* Reports a figure's script that brings data of its own. */
void scripts_check(Place place, const char *script);
