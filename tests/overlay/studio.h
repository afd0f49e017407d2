// An overlay on a headless screen, fed frames from real charts with no game round them.
#ifndef TESTS_STUDIO_H
#define TESTS_STUDIO_H

#include "engine/platform/screen.h"
#include "game/overlay/overlay.h"
#include "tests/overlay/charts.h"
#include "tests/overlay/drawn.h"
#include "tests/support/check.h"

enum { STUDIO_ACTOR_LIMIT = 64, STUDIO_PLAYER = 1, STUDIO_ENEMY = 2 };

// Every actor runs the same chart. The first is the player, and the rest stand in a row beside it.
typedef struct Studio {
    Past past; // first, so that its callbacks can find the studio
    VgArena arena;
    HfsmChart *chart;
    HfsmCrowd *crowd;
    Screen *screen;
    Overlay *overlay;
    VgShelf sources;
    Scene scene;
    Frame frame;
    FrameActor actors[STUDIO_ACTOR_LIMIT]; // by id, less 1; tests may move them
    VG_LIST(FrameRecord) records;
    VG_LIST(FrameRecord) all_records;
    VG_LIST(JournalStay) stays;
    BreakList breaks;
    Journal journal; // for a test's own questions
    Rect bounds;     // that the overlay is drawn to
    bool paused;
    Camera camera;
    DrawList drawn;
} Studio;

// Each observes tick 0, and draws it at 1280x720.
Studio *studio_open_chart(const char *chart, size_t actor_count);
Studio *studio_open_brute(size_t actor_count);
Studio *studio_open_sprawl(Sprawl sprawl, size_t actor_count);
void studio_close(Studio *studio);

// Starts every actor again, at tick 0.
void studio_restart(Studio *studio);

// Runs one tick in which STUDIO_ENEMY gets these events, which are parted by spaces.
void studio_step(Studio *studio, const char *names);

// The same, and draws.
void studio_send(Studio *studio, const char *events);

// Runs ticks with no events, and draws the last.
void studio_wait(Studio *studio, int ticks);

void studio_set(Studio *studio, const char *variable, double value);
Situation studio_situation(Studio *studio);
void studio_draw(Studio *studio);
Layout studio_layout(const Studio *studio);

// Each hands the overlay an event, and draws.
OverlayReply studio_handle(Studio *studio, InputEvent event);
OverlayReply studio_type(Studio *studio, const char *text);
OverlayReply studio_press(Studio *studio, Key key);
OverlayReply studio_click(Studio *studio, VgVec at);
OverlayReply studio_wheel(Studio *studio, Rect over, float notches);

// Clicks on the first text in the area that holds `part`.
OverlayReply studio_click_text(Studio *studio, Rect area, const char *part);

// As in drawn.h, of the last picture.
const DrawText *studio_find(const Studio *studio, Rect area, const char *part);
const char *studio_read(Studio *studio, Rect area);
void studio_check_tidy(const Studio *studio);

#endif
