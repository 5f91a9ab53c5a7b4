/* As much of C as the weave must know. */
#pragma once
#include "base/pattern.h"

#define C_KEYWORDS                                                                                 \
    "auto|bool|break|case|char|const|continue|default|do|double|else|enum|extern|false|float|for|" \
    "goto|if|inline|int|long|register|restrict|return|short|signed|sizeof|static|struct|switch|"   \
    "true|typedef|union|unsigned|void|volatile|while|_[A-Z][a-z]\\w*"

/* Group 1 is a comment, and group 2 a string or character. */
#define C_COMMENT_OR_STRING \
    "(/\\*.*?\\*/|//[^\n]*)|(\"(?:[^\"\\\\\n]|\\\\.)*+\"|'(?:[^'\\\\\n]|\\\\.)++')"

/* A chunk's text with a space for each byte of its comments and strings. */
const char *csyntax_bare(const char *code);

/* The names that bare code at file scope defines. noweave -autodefs c is no
 * use here: it misses tags, enum members and every function that returns bool or uint32_t. */
GPtrArray *csyntax_definitions(const char *code);

/* The variables, members and parameters that bare code declares, as a set. */
GHashTable *csyntax_variables(const char *code);

/* The names in bare code that follow struct, union or enum wherever they stand, as a set. */
GHashTable *csyntax_tags(const char *code);
