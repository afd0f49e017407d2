// A screen with the picture and the overlay on it.
#ifndef APP_DISPLAY_H
#define APP_DISPLAY_H

#include "engine/platform/screen.h"
#include "game/app/options.h"
#include "game/overlay/overlay.h"
#include "game/view/view.h"

typedef struct Display {
    Screen *screen;
    const Scene *scene;
    View *view;
    Overlay *overlay;
    bool overlay_open;
    Camera camera; // that the last frame was drawn through
} Display;

// The scene must outlive the display. Says what is wrong if it fails, and leaves nothing to close.
Status display_open(Display *display, const Scene *scene, const Options *options, bool headless);
void display_close(Display *display);

// Draws and renders, but does not present. `blend` is as for view_draw_world.
void display_draw(Display *display, const Frame *frame, float blend, bool paused);

// Saves what was last drawn.
Status display_save(Display *display, const char *path);

#endif
