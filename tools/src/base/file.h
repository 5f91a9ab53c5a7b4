/* Files. One that cannot be read or written ends the stage. */
#pragma once
#include "base/text.h"

bool file_exists(const char *path);
const char *file_read(const char *path, size_t *length); /* the length may be nullptr */

/* A file is replaced whole or not at all, and is left alone when its content is the same.
 * Says whether it changed. */
bool file_write(const char *path, const char *text);

/* The same for a file that can be made again. It does not wait for the disk. */
void file_write_scratch(const char *path, const char *text);

bool file_holds(const char *path, const char *text); /* exactly that; false if there is no file */
const char *file_checksum(const char *path);         /* SHA-256 */

void file_copy(const char *from, const char *to); /* and makes the folder for it */

/* Copies the file to PATH.kept, or to a further name if that is taken. Returns the copy's path. */
const char *file_keep_beside(const char *path);
