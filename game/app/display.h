// A screen with the picture and the overlay on it.
#ifndef APP_DISPLAY_H
#define APP_DISPLAY_H

#include "engine/platform/screen.h"
#include "game/app/fight.h"
#include "game/overlay/overlay.h"
#include "game/view/view.h"

// In seconds. After a stall the game slows down, and does not race to catch up.
#define LONGEST_FRAME 0.1

// It must not be moved while it is open.
typedef struct Display {
    Screen *screen;
    Content *content; // which it keeps
    Scene scene;      // a copy of the content's, which the view can go on pointing to
    Setting *baked;   // that the view was made from, which it keeps
    View *view;
    Overlay *overlay;
    bool overlay_open;
    ViewCalm calm;
    float crowd_steps[2]; // of the zoom, outward: with the overlay closed, and open
    float room_steps;     // the same with no crowd, where only the overlay zooms
    Camera camera;        // that the last frame was drawn through
    double moment;        // of that frame, in ticks
} Display;

// Says what is wrong if it fails, and leaves nothing to close.
Status display_open(Display *display, Content *content, const Options *options, bool headless);
void display_close(Display *display);

// Shows other content from now on, if it is other. What was baked is kept if the room and the
// art are the same.
void display_follow(Display *display, Content *content);

// Zooms, if the event asks for that and the overlay is open or the room has a crowd. At first all
// of a crowd's room shows.
void display_zoom(Display *display, const InputEvent *event);

// A fight as it runs, at its newest tick.
Situation fight_situation(Fight *fight);

// Hands an event to the overlay, if that is open.
OverlayReply display_offer(Display *display, const Situation *situation, const InputEvent *event);

typedef struct DisplayDraw {
    float blend; // as for view_draw_world
    bool no_hud;
    const HudKeys *keys; // or NULL
} DisplayDraw;

// Draws the world on the canvas, with the HUD or the overlay. The display must be following the
// content that holds the situation's scene.
void display_paint(Display *display, const Situation *situation, const DisplayDraw *draw);

// Paints with the default keys, and renders, but does not present.
void display_draw(Display *display, const Situation *situation, float blend);

// Shows what was drawn, and rests for what is left of a frame that began at this time of the clock.
void display_present(Display *display, double began);

// Saves what was last drawn.
Status display_save(Display *display, const char *path);

#endif
