// Runs a program as a user would, and keeps what it wrote. To change its environment, run it
// through `env`.
#ifndef TESTS_PROGRAM_H
#define TESTS_PROGRAM_H

#include "tests/support/scratch.h"

#include <stdbool.h>
#include <sys/types.h>

#define VIGIL_PROGRAM (VIGIL_BUILD "/vigil")

// A program's name and its arguments.
#define ARGUMENTS(...) ((const char *const[]){__VA_ARGS__, NULL})

// Runs the game with these arguments and no input.
#define VIGIL(scratch, ...) program_run(scratch, ARGUMENTS(VIGIL_PROGRAM, __VA_ARGS__), "")

// The texts live in the scratch's arena.
typedef struct Ran {
    int status;
    const char *out;
    const char *err;
} Ran;

// Fails the test if a signal ends the program, or if a sanitizer speaks.
Ran program_run(Scratch *scratch, const char *const *arguments, const char *input);

#define assert_status(ran, expected) check_status(__FILE__, __LINE__, ran, expected)
void check_status(const char *file, int line, Ran ran, int expected);

// A program that runs beside the test, and does not outlive it.
typedef struct Program {
    Scratch *scratch;
    pid_t id;
    const char *out_path;
    const char *err_path;
} Program;

Program program_start(Scratch *scratch, const char *const *arguments, const char *input);
bool program_running(const Program *program);

// All that it has written to standard output so far.
const char *program_output(const Program *program, VgArena *arena);

// Waits for it to end, and checks it as program_run does.
Ran program_finish(const Program *program);

// Whether a program of this name is on the path.
bool program_installed(Scratch *scratch, const char *name);

#endif
