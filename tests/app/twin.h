// The debugger in the real window, with a twin of it that has none.
//
// Pixels cannot be read as words, so each key and click goes to both. The twin says what its panels
// read and where to click, and each step waits until the window's panels are the twin's, pixel for
// pixel. No text of the twin's may touch another or leave its panel.
#ifndef TESTS_TWIN_H
#define TESTS_TWIN_H

#include "game/app/play.h"
#include "tests/app/desk.h"
#include "tests/overlay/drawn.h"

typedef struct Twin {
    Desk desk;
    Options options;
    Play play;
    Aside aside;   // a test sets it before the step that opens or shuts something there
    Layout layout; // as of the last step
    bool in_step;  // both have the same past. Until then only their trees are compared.
} Twin;

// Opens the desk, and copies the data for a test to add to.
Twin *twin_open(void);

// Starts both in a room, recording to "fight.jsonl.gz", and stops them as the first enemy is
// alerted. The window is dragged to `size`.
void twin_start(Twin *twin, const char *room, VgVec size);

// Ends the game well. The desk stays open, for the files that it left.
void twin_stop(Twin *twin);
void twin_close(Twin *twin);

// The twin plays on until it pauses, so P needs a breakpoint ahead.
void twin_press(Twin *twin, Key key);
void twin_type(Twin *twin, const char *text);
void twin_click(Twin *twin, VgVec at);
void twin_drag(Twin *twin, Button button, VgVec from, VgVec to);
void twin_wheel_up(Twin *twin, VgVec at);

// Clicks on the first text in the area that holds `part`.
void twin_click_text(Twin *twin, Rect area, const char *part);

// Has the twin read the files again, and waits for the window to have noticed them by itself.
void twin_reload(Twin *twin);

// Waits for the world to be the same too. The room must fit the viewport.
void twin_await_world(Twin *twin);

// As drawn_read.
const char *twin_read(Twin *twin, Rect area);

#endif
