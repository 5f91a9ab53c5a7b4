#define _GNU_SOURCE
#include "base/file.h"
#include "base/fault.h"
#include <errno.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

static _Noreturn void give_up(const char *what, const char *why)
{
    fprintf(stderr, "%s: %s\n", what, why);
    fault_stop();
    exit(1);
}

bool file_exists(const char *path)
{
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

const char *file_read(const char *path, size_t *length)
{
    char *text;
    GError *error = NULL;
    if (!g_file_get_contents(path, &text, length, &error))
        give_up(path, error->message);
    return text_keep(text);
}

bool file_write(const char *path, const char *text)
{
    g_autofree char *old = NULL;
    size_t length;
    if (g_file_get_contents(path, &old, &length, NULL) && length == strlen(text) &&
        text_is(old, text))
        return false;
    GError *error = NULL;
    if (!g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0666, &error))
        give_up(path, error->message);
    return true;
}

void file_copy(const char *from, const char *to)
{
    size_t length;
    const char *bytes = file_read(from, &length);
    GError *error = NULL;
    g_mkdir_with_parents(text_keep(g_path_get_dirname(to)), 0777);
    if (!g_file_set_contents_full(to, bytes, (gssize)length, G_FILE_SET_CONTENTS_CONSISTENT, 0666,
                                  &error))
        give_up(to, error->message);
}

/* Files in memory, unlike pipes, need no reader while they are written. */
static int stream_holding(const char *text)
{
    int stream = memfd_create("stream", MFD_CLOEXEC);
    if (stream < 0 || pwrite(stream, text, strlen(text), 0) != (ssize_t)strlen(text))
        give_up("a program's input", "it cannot be written");
    return stream;
}

static const char *stream_closed(int stream)
{
    off_t length = lseek(stream, 0, SEEK_END);
    char *text = keep(g_malloc0(length + 1), g_free);
    if (pread(stream, text, length, 0) != length)
        give_up("a program's output", "it cannot be read");
    close(stream);
    return text;
}

struct Running {
    const char *name;
    int streams[3];
    pid_t child;
};

Running *file_start(const char *const *command, const char *input)
{
    Running *running = KEEP_COPY(Running, *command,
                                 {stream_holding(input), stream_holding(""), stream_holding("")});
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < 3; i++)
        posix_spawn_file_actions_adddup2(&actions, running->streams[i], i);
    errno =
        posix_spawnp(&running->child, *command, &actions, NULL, (char *const *)command, environ);
    if (errno)
        give_up(*command, strerror(errno));
    posix_spawn_file_actions_destroy(&actions);
    return running;
}

Outcome file_finish(Running *running)
{
    int status;
    if (waitpid(running->child, &status, 0) < 0)
        give_up(running->name, strerror(errno));
    close(running->streams[0]);
    return (Outcome){status == 0, stream_closed(running->streams[1]),
                     stream_closed(running->streams[2])};
}

Outcome file_filter(const char *const *command, const char *input)
{
    return file_finish(file_start(command, input));
}

const char *file_output(Running *running)
{
    Outcome outcome = file_finish(running);
    if (!outcome.succeeded)
        give_up(running->name, *outcome.errors ? outcome.errors : "it failed");
    return outcome.output;
}

const char *file_filtered(const char *const *command, const char *input)
{
    return file_output(file_start(command, input));
}

const char *file_beside(const char *path)
{
    const char *folder = g_getenv("BESIDE");
    return *path == '/' || !folder ? path : text_format("%s%s", folder, path);
}
