#include "base/file.h"
#include "base/fault.h"
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool file_exists(const char *path)
{
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

const char *file_read(const char *path, size_t *length)
{
    char *text;
    GError *error = nullptr;
    if (!g_file_get_contents(path, &text, length, &error))
        fault_give_up(path, error->message);
    return text_keep(text);
}

/* A symbolic link stays, and the file that it leads to is replaced. */
static void replace(const char *path, const char *bytes, size_t length)
{
    char *target = keep(realpath(path, nullptr), free);
    GError *error = nullptr;
    if (!g_file_set_contents_full(target ? target : path, bytes, (gssize)length,
                                  G_FILE_SET_CONTENTS_CONSISTENT, 0666, &error))
        fault_give_up(path, error->message);
}

bool file_holds(const char *path, const char *text)
{
    g_autofree char *old = nullptr;
    size_t length;
    return g_file_get_contents(path, &old, &length, nullptr) && length == strlen(text) &&
           text_is(old, text);
}

bool file_write(const char *path, const char *text)
{
    if (file_holds(path, text))
        return false;
    replace(path, text, strlen(text));
    return true;
}

void file_write_scratch(const char *path, const char *text)
{
    const char *partial = text_format("%s.%d", path, getpid());
    GError *error = nullptr;
    if (!g_file_set_contents_full(partial, text, -1, G_FILE_SET_CONTENTS_NONE, 0666, &error)) {
        remove(partial);
        fault_give_up(path, error->message);
    }
    if (rename(partial, path) != 0)
        fault_give_up(path, strerror(errno));
}

void file_copy(const char *from, const char *to)
{
    size_t length;
    const char *bytes = file_read(from, &length);
    g_mkdir_with_parents(text_keep(g_path_get_dirname(to)), 0777);
    replace(to, bytes, length);
}

const char *file_checksum(const char *path)
{
    size_t length;
    const char *bytes = file_read(path, &length);
    return text_keep(g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)bytes, length));
}

const char *file_keep_beside(const char *path)
{
    const char *copy = text_format("%s.kept", path);
    for (int number = 2; g_file_test(copy, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK); number++) {
        if (g_file_test(copy, G_FILE_TEST_IS_REGULAR) &&
            text_is(file_checksum(copy), file_checksum(path)))
            return copy;
        copy = text_format("%s.kept-%d", path, number);
    }
    file_copy(path, copy);
    return copy;
}
