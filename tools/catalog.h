/* Translations, as gettext catalogues. A message is translated before any value is filled in, so a
 * changed number outdates nothing. */
#pragma once
#include "lesson.h"

void catalog_write_template(const Lesson *lesson, const char *path);

/* Puts the translations in place of the lesson's messages. `file` is the translator's file and
 * `cleaned` its copy after clean_bytes. A message without a finished translation is a fault, or
 * in a draft stays as it is. */
void catalog_translate(Lesson *lesson, const char *language, const char *file, const char *cleaned,
                       bool draft);
