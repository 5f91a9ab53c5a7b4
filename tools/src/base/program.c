#define _GNU_SOURCE
#include "base/program.h"
#include "base/fault.h"
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

/* Its output goes to files in memory. Unlike pipes, those need no reader while they are written. */
struct Running {
    const char *name;
    pid_t child;
    int input, output, errors;
};

Running *program_start(const char *const *command)
{
    int input[2];
    Running *running = KEEP_COPY(Running, *command);
    running->output = memfd_create("output", MFD_CLOEXEC);
    running->errors = memfd_create("errors", MFD_CLOEXEC);
    if (running->output < 0 || running->errors < 0 || pipe2(input, O_CLOEXEC) != 0)
        fault_give_up(*command, strerror(errno));
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, running->output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, running->errors, STDERR_FILENO);
    int error =
        posix_spawnp(&running->child, *command, &actions, nullptr, (char *const *)command, environ);
    if (error)
        fault_give_up(*command, strerror(error));
    posix_spawn_file_actions_destroy(&actions);
    close(input[0]);
    running->input = input[1];
    return running;
}

/* A program that ends before it has read everything says so by its status, and not by our death. */
static void give_input(const Running *running, const char *input)
{
    sighandler_t usual = signal(SIGPIPE, SIG_IGN);
    for (size_t left = strlen(input); left;) {
        ssize_t written = write(running->input, input, left);
        if (written < 0)
            break;
        input += written;
        left -= written;
    }
    signal(SIGPIPE, usual);
    close(running->input);
}

static const char *read_and_close(const Running *running, int stream)
{
    off_t length = lseek(stream, 0, SEEK_END);
    char *text = keep(g_malloc0(length + 1), g_free);
    if (pread(stream, text, length, 0) != length)
        fault_give_up(running->name, "its output cannot be read");
    close(stream);
    return text;
}

Outcome program_finish(Running *running, const char *input)
{
    give_input(running, input);
    int status;
    if (waitpid(running->child, &status, 0) < 0)
        fault_give_up(running->name, strerror(errno));
    return (Outcome){status == 0, read_and_close(running, running->output),
                     read_and_close(running, running->errors)};
}

const char *program_output(Running *running, const char *input)
{
    Outcome outcome = program_finish(running, input);
    if (!outcome.succeeded)
        fault_give_up(running->name, *outcome.errors ? outcome.errors : "it failed");
    return outcome.output;
}

void program_cancel(Running *running)
{
    kill(running->child, SIGKILL);
    program_finish(running, "");
}

Outcome program_run(const char *const *command, const char *input)
{
    return program_finish(program_start(command), input);
}
