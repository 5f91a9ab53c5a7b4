/* Fills in the templates of style/html/.
 *
 * A slot is $name$ or $name argument$, $file PATH$ stands for another template, and $base PATH$ for
 * a file in base64. A line that starts with $if CONDITION$ is left out where the condition does not
 * hold. */
#pragma once
#include "base/text.h"

typedef struct {
    /* Adds the slot's text to `out`. Returns false if there is no such slot. */
    bool (*fill)(void *context, const char *name, const char *argument);
    bool (*holds)(void *context, const char *condition);
    void *context;
    GString *out;
} Filler;

void template_write(const Filler *filler, const char *file);
