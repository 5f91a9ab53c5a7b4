/* What stands between the braces of a value: an expression, and the filters that say how to print
 * it. */
#pragma once
#include "base/fault.h"

typedef struct {
    const char *spec;       /* all of it, as `room.6.n|words|one=# is|other=# are` */
    const char *expression; /* `room.6.n` */
    const char
        *meaning; /* the expression with the filters that change the number, not its spelling */
    const char *number; /* the spec without its wordings: what each # prints */
    int decimals;       /* -1 if not given */
    bool percent, scientific, plain, tick;
    bool words, capital, ordinal;
    bool serves_any;   /* |any: the words around it fit every number */
    bool hides_number; /* it has wordings, and none of them has a # */
    GPtrArray
        *grammar; /* the other filters, which should be a gender or a case; nullptr without any */
    GHashTable *wordings; /* plural category → wording; nullptr without any */
} Placeholder;

const Placeholder *placeholder_parse(const char *spec);
