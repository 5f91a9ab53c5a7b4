/* As much of C as the weave must know. */
#pragma once
#include "pattern.h"

#define C_KEYWORDS                                                                                 \
    "auto|bool|break|case|char|const|continue|default|do|double|else|enum|extern|false|float|for|" \
    "goto|if|inline|int|long|register|restrict|return|short|signed|sizeof|static|struct|switch|"   \
    "true|typedef|union|unsigned|void|volatile|while|_[A-Z][a-z]\\w*"

/* Group 1 is a comment, and group 2 a string or character. */
#define C_COMMENT_OR_STRING \
    "(/\\*.*?\\*/|//[^\n]*)|(\"(?:[^\"\\\\\n]|\\\\.)*+\"|'(?:[^'\\\\\n]|\\\\.)++')"

/* The names that code at file scope defines, given as by web_chunk_text. noweave -autodefs c is no
 * use here: it misses tags, enum members and every function that returns bool or uint32_t. */
GPtrArray *csyntax_definitions(const char *code);
