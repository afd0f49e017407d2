// The overlay: labels over heads, and one actor's state trees, values, log and lanes, drawn round
// a smaller view of the world. It reads a Scene and Frames alone. docs/overlay.md describes it.
//
// The app keeps whether it is open. While it is, a frame is: overlay_handle for each event, then
// overlay_camera, the world through that camera, and overlay_draw in place of the HUD.
#ifndef OVERLAY_OVERLAY_H
#define OVERLAY_OVERLAY_H

#include "engine/draw/camera.h"
#include "engine/draw/input.h"
#include "game/frame/frame.h"

// The smallest screen that it is laid out for.
enum { OVERLAY_LEAST_WIDTH = 1024, OVERLAY_LEAST_HEIGHT = 600 };

typedef struct Overlay Overlay;

// The scene and the canvas must outlive the overlay.
Overlay *overlay_create(const Scene *scene, Canvas *canvas);

// Takes NULL.
void overlay_free(Overlay *overlay);

// Give it every tick's frame once, from tick 0 and while it is closed too: this is the past that
// the log and the lanes show. A tick that is not later than the last begins a new run, as after a
// retry. It keeps nothing that points into the frame.
void overlay_observe(Overlay *overlay, const Frame *frame);

// Shows this actor. 0, as at first, leaves the choice to the overlay, which follows the fight.
void overlay_pick(Overlay *overlay, uint32_t actor);

// The actor that is shown, or 0 if there is none.
uint32_t overlay_picked(const Overlay *overlay);

// The camera for what the panels leave of the screen. `blend` is as for view_draw_world.
Camera overlay_camera(const Overlay *overlay, const Frame *frame, Rect screen, float blend);

typedef enum OverlayRequest {
    OVERLAY_NO_REQUEST,
    OVERLAY_TOGGLE_PAUSE,
    OVERLAY_STEP, // pause, and run one tick
    OVERLAY_CLOSE,
} OverlayRequest;

typedef struct OverlayReply {
    bool consumed; // the game should not see the event. Releases and motion are never consumed.
    OverlayRequest request;
} OverlayReply;

// Call it only while the overlay is open. The pointer acts on what was last drawn.
OverlayReply overlay_handle(Overlay *overlay, const Frame *frame, const InputEvent *event);

typedef struct OverlayDraw {
    Rect screen;
    Camera camera; // that the world was drawn through
    float blend;
    bool paused;
} OverlayDraw;

// Covers all of the screen but the camera's viewport. The frame is the one last observed.
void overlay_draw(Overlay *overlay, const Frame *frame, const OverlayDraw *draw);

#endif
