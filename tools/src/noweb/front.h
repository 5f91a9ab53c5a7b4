/* The YAML front matter between two lines of --- at the top of a lesson. */
#pragma once
#include "base/fault.h"

typedef struct {
    const char *key, *text;
    Place place;
} Setting;

/* A list gives a setting for each item. Those under `words:` have keys such as "words.table". */
GPtrArray *front_read(const char *yaml, Place place);

GPtrArray *front_read_course(const char *yaml, Place place); /* a course.yaml */

GPtrArray *front_all(GPtrArray *settings, const char *key);
bool front_says(GPtrArray *settings, const char *key, const char *choice);
