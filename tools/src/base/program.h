/* Runs other programs, with no shell. A command is a list of words that ends with nullptr. */
#pragma once
#include "base/text.h"

typedef struct {
    bool succeeded;
    const char *output, *errors;
} Outcome;

typedef struct Running Running;

/* A program can be started early, so that it gets ready while its input is being made. */
Running *program_start(const char *const *command);

/* Gives it the input, and waits for it to end. */
Outcome program_finish(Running *running, const char *input);

/* The same for a program that has no reason to fail. If it does, the stage ends. */
const char *program_output(Running *running, const char *input);

/* Ends a program that turned out not to be needed. */
void program_cancel(Running *running);

Outcome program_run(const char *const *command, const char *input);
