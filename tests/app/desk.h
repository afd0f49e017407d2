// The real window, on a display of its own, driven by real key and mouse events.
//
// Nothing here waits for a set time: each step waits for its line in the game's log, or for a
// picture.
#ifndef TESTS_DESK_H
#define TESTS_DESK_H

#include "engine/draw/canvas.h"
#include "tests/support/check.h"
#include "tests/support/program.h"

// The game keeps its settings in "vigil" in the scratch.
typedef struct Desk {
    Scratch scratch;
    Program server;
    Program game;
    const char *display;    // as a setting for env
    const char *screenshot; // of the game's last frame
    const char *folder;     // that the game runs in: the scratch's, unless a test says otherwise
    size_t read;            // how much of the log has been dealt with
} Desk;

// Skips the test if Xvfb or xdotool is missing.
void desk_open(Desk *desk);

// The same with a display of a size such as "1920x1080", where the other has 1280x720.
void desk_open_sized(Desk *desk, const char *size);
void desk_close(Desk *desk);

// Starts `vigil play` with these arguments, and waits for its window.
void desk_start(Desk *desk, const char *const *arguments);

// The same for any command that opens a window, with the command's name first.
void desk_launch(Desk *desk, const char *const *arguments);

// Moves the window to the display's corner, and gives it this size.
void desk_resize(Desk *desk, VgVec size);

// Puts the characters of `text`, at most DESK_SPARE_KEYS of them, on spare keys. xdotool would
// borrow a key for each, and give it back before a slow game had looked it up.
enum { DESK_SPARE_KEYS = 8 };
void desk_add_keys(Desk *desk, const char *text);

// Waits until the display shows the same as `picture`, in each of the areas.
void picture_await(Desk *desk, const Image *picture, const Rect *areas, size_t count);

// Waits until some pixel of the area has this colour.
void color_await(Desk *desk, Rect area, Color color);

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
