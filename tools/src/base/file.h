/* Files and other programs. Whatever cannot be read, written or started ends the stage. */
#pragma once
#include "base/text.h"

/* The path of a file beside the lesson. That folder is $BESIDE, which ends in a slash. */
const char *file_beside(const char *path);

bool file_exists(const char *path);
const char *file_read(const char *path, size_t *length); /* the length may be NULL */

/* A file is replaced whole or not at all, and is left alone when its content is the same.
 * Says whether it changed. */
bool file_write(const char *path, const char *text);

void file_copy(const char *from, const char *to); /* and makes the folder for it */

typedef struct {
    bool succeeded;
    const char *output, *errors;
} Outcome;

/* Runs a program, with no shell, on the text as its standard input. The list ends with NULL. */
Outcome file_filter(const char *const *command, const char *input);

/* Its output, from a program that has no reason to fail. */
const char *file_filtered(const char *const *command, const char *input);

/* The same in two steps, for programs that run side by side. */
typedef struct Running Running;
Running *file_start(const char *const *command, const char *input);
Outcome file_finish(Running *running);
const char *file_output(Running *running);
