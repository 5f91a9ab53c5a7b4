/* Pandoc's MathML, as a tree of elements. */
#pragma once
#include "base/text.h"

typedef struct {
    const char *name;
    GHashTable *attributes; /* nullptr without any */
    GPtrArray *children;
    const char *text;
} Xml;

/* Returns nullptr if the text is no element. */
const Xml *xml_read(const char *text);

const char *xml_attribute(const Xml *element, const char *name); /* "" if it has none */
