// The real window, on a display of its own, driven by real key and mouse events.
//
// Nothing here waits for a set time: each step waits for its line in the game's log.
#ifndef TESTS_DESK_H
#define TESTS_DESK_H

#include "tests/support/check.h"
#include "tests/support/program.h"

// The game keeps its settings in "vigil" in the scratch.
typedef struct Desk {
    Scratch scratch;
    Program server;
    Program game;
    const char *display;    // as a setting for env
    const char *screenshot; // of the game's last frame
    size_t read;            // how much of the log has been dealt with
} Desk;

// Skips the test if Xvfb or xdotool is missing.
void desk_open(Desk *desk);
void desk_close(Desk *desk);

// Starts `vigil play` with these arguments, and waits for its window.
void desk_start(Desk *desk, const char *const *arguments);

// Asks the game to end, as closing its window does.
void desk_dismiss(Desk *desk);

// Waits for the game to end well, and gives what it wrote to standard error.
const char *desk_finish(Desk *desk);

// Waits for `text` in what a program prints from `*offset` on. Gives the number at the start of
// that line, and moves the offset past the text.
long line_await(const Program *program, size_t *offset, const char *text);

// The same in the game's log, which gives the line's tick.
long log_await(Desk *desk, const char *text);

// Waits for `text` on the game's standard error.
void complaint_await(Desk *desk, const char *text);

#define XDOTOOL(desk, ...)                                                                         \
    assert_status(program_run(&(desk)->scratch,                                                    \
                              ARGUMENTS("env", (desk)->display, "xdotool", __VA_ARGS__), ""),      \
                  0)

#endif
