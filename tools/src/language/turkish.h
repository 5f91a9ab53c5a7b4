/* Turkish suffixes after a number. Words are in lower case. */
#pragma once
#include "base/text.h"

/* The suffix, typed in any of its spellings, as it is written after the word: ("dokuz", "ye") gives
 * "a". Returns nullptr and sets *problem if it is no suffix, or could be either of two. */
const char *turkish_suffix(const char *word, const char *typed, const char **problem);

/* Word and suffix as one word: "dört" and "e" give "dörde". */
const char *turkish_join(const char *word, const char *suffix);

/* The text that follows the word, with a leading particle (de, mi) in harmony with it. */
const char *turkish_particle(const char *word, const char *text);

/* Whether the text is the word followed by a well-formed suffix. */
bool turkish_is_inflected(const char *text, const char *word);

/* Whether a word that could be a number with a suffix is far more often something else. */
bool turkish_is_ordinary(const char *previous, const char *word);

/* Whether a number word is an ordinary word too: "yüzde", "yedi". */
bool turkish_has_other_sense(const char *word);

/* The text without the marks on its letters: "dört" gives "dort". */
const char *turkish_ascii(const char *text);

/* How a Latin letter is read aloud: "be" for B. */
const char *turkish_letter(char letter);
