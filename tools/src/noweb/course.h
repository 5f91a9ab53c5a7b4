/* The course.yaml of the course that a lesson belongs to. */
#pragma once
#include "noweb/front.h"

/* The settings of the file in that folder, or an empty list. The folder ends in a slash. */
GPtrArray *course_read(const char *folder);

/* A lesson's settings, with the defaults of the nearest course.yaml above its folder. */
GPtrArray *course_add_defaults(GPtrArray *front, const char *folder);
