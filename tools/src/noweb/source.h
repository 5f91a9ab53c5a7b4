/* From a file as it was saved to the forms that the later stages read.
 * No line is added or removed, so line numbers stay the author's. */
#pragma once
#include "base/fault.h"
#include "noweb/lexer.h"

constexpr int MAX_FILE_BYTES = 4 << 20;
constexpr int MAX_PARAGRAPH_BYTES = 20000;

/* UTF-8 in composed letters with LF line ends; no byte-order mark or invisible hyphen. */
const char *source_clean(const char *file, const char *bytes, size_t length);
const char *source_cleaned(const char *file); /* empty, if the file is too large */
const char *source_read(const char *file);    /* the same, and stops at any fault */

/* The lesson as noweb gets it. Its prose is escaped, and so comes back exactly as it was typed. */
const char *source_for_noweb(const char *file, const char *text);

/* The one form of a lesson or a catalogue, however its spaces and apostrophes were typed. */
const char *source_normal_lesson(const char *text);
const char *source_normal_catalog(const char *text);

/* Reports a line that a merge of two versions has left behind, and says whether it was one. */
bool source_refuse_merge(Place place, const char *line);

const char *source_apostrophes(const char *prose); /* curled, outside code */
