/* As much of C as the weave must know. */
#pragma once
#include "base/pattern.h"

#define C_KEYWORDS                                                                                \
    "alignas|alignof|auto|bool|break|case|char|const|constexpr|continue|default|do|double|else|"  \
    "enum|extern|false|float|for|goto|if|inline|int|long|nullptr|register|restrict|return|short|" \
    "signed|sizeof|static|static_assert|struct|switch|thread_local|true|typedef|typeof|"          \
    "typeof_unqual|union|unsigned|void|volatile|while|__int128|__typeof__|_[A-Z][a-z]\\w*"

/* The ' of 1'000 starts no character, and the FF of 0x1'FF is no name. */
#define C_NUMBER "\\b[0-9](?:\\w|\\.|'(?=\\w))*+"

/* Group 1 is a comment, and group 2 a string or character. */
#define C_COMMENT_OR_STRING    \
    C_NUMBER "(*SKIP)(*FAIL)|" \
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
