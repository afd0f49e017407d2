// Where a canvas ends up: a window, or a picture in memory that needs no display.
//
// A frame is: draw on screen_canvas, screen_render, perhaps capture or save it, screen_present.
// Open one screen at a time, and use it from the main thread.
#ifndef PLATFORM_SCREEN_H
#define PLATFORM_SCREEN_H

#include "engine/draw/canvas.h"
#include "engine/draw/input.h"

typedef struct Screen Screen;

typedef struct ScreenDef {
    int width; // in points
    int height;
    float density; // pixels to a point, or 0 to go by the system
    bool headless;
    const char *font; // a font file for every face, or NULL for the system's

    // Of a window.
    const char *title;
    int least_width; // 0 for no limit
    int least_height;
} ScreenDef;

typedef enum ScreenProblem {
    SCREEN_NO_DISPLAY, // a window was asked for, and nobody could see it
    SCREEN_NO_FONT,
    SCREEN_FAILED,
} ScreenProblem;

enum { SCREEN_MESSAGE_SIZE = 1024 };

typedef struct ScreenError {
    ScreenProblem problem;
    char message[SCREEN_MESSAGE_SIZE]; // a whole sentence, to follow "error: "
} ScreenError;

// NULL after filling in `error`.
Screen *screen_open(const ScreenDef *def, ScreenError *error);

// Takes NULL.
void screen_close(Screen *screen);

// Lives as long as the screen.
Canvas *screen_canvas(Screen *screen);

// The whole screen as it is now, in points: a window may be resized.
Rect screen_bounds(const Screen *screen);

// Fills the desktop, or goes back to a window. A headless screen stays as it is.
void screen_set_full(Screen *screen, bool full);

// From now on, game controllers send events too. Where the system has no way to, none do.
void screen_use_controllers(Screen *screen);

// Clears the screen to black, carries out the canvas's list, and empties the list.
void screen_render(Screen *screen);

// Shows what was rendered. It may wait for the display's refresh, but need not: a loop should
// still sleep away what is left of a short frame.
void screen_present(Screen *screen);

// These read what was rendered, so in a window they come before screen_present. The image is the
// caller's to free.
Image screen_capture(Screen *screen);
bool screen_save_png(Screen *screen, const char *path, ScreenError *error);

// Asks for text events, with any input method's candidates beside `field`. NULL ends that.
void screen_take_text(Screen *screen, const Rect *field);

// Takes the oldest event; false if none is waiting. Every press and release is an event, however
// quick. A headless screen has only those of controllers.
bool screen_poll(Screen *screen, InputEvent *event);

#endif
