/* From a file as it was saved to the one form that the later stages read.
 * No line is added or removed, so line numbers stay the author's. */
#pragma once
#include "fault.h"

enum { MAX_FILE_BYTES = 4 << 20, MAX_PARAGRAPH_BYTES = 20000 };

/* Code quoted in prose, as a pattern. */
#define QUOTED_CODE "\\[\\[.*?\\]\\]|`[^`]*`"

/* UTF-8 in composed letters with LF line ends; no byte-order mark, invisible hyphen or trailing
 * space. */
const char *clean_bytes(const char *file, const char *bytes, size_t length);

/* Reports what noweb would misread in silence, and curls the apostrophes outside code. */
const char *clean_noweb(const char *file, const char *text);

/* Curls the apostrophes of a .po file, so that msgmerge finds its messages in the lesson. */
const char *clean_catalog(const char *text);

const char *clean_apostrophes(const char *prose);
