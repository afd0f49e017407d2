// The debugger: one actor's state trees, values, log and lanes, drawn round a smaller view of the
// world. It reads a Scene, a Frame and the Past alone, and changes nothing: what a person wants
// done comes back as a request. docs/overlay.md is its manual.
//
// The app keeps whether it is open. While it is, a picture is: overlay_handle for each event, then
// overlay_observe, overlay_camera, the world through that camera, and overlay_draw.
#ifndef OVERLAY_OVERLAY_H
#define OVERLAY_OVERLAY_H

#include "engine/draw/camera.h"
#include "engine/draw/input.h"
#include "game/frame/contrast.h"
#include "game/frame/debug.h"

// The smallest screen that it is laid out for.
enum { OVERLAY_LEAST_WIDTH = 1024, OVERLAY_LEAST_HEIGHT = 600 };

// How things stand. It need last only for the call that it is given to.
typedef struct Situation {
    const Scene *scene;
    const Frame *frame; // at the cursor
    Past *past;
    bool paused;
    float speed; // 1 for real time

    // Of a live fight.
    bool recording;
    const BreakList *breaks;
    const Contrast *contrast; // or NULL
    VgNames enemies;          // that can be spawned
} Situation;

// The cursor's tick, in the past's count.
static inline uint32_t situation_tick(const Situation *situation) {
    return situation->frame->origin + situation->frame->tick;
}

typedef struct Overlay Overlay;

// The canvas must outlive the overlay.
Overlay *overlay_create(Canvas *canvas);

// Takes NULL.
void overlay_free(Overlay *overlay);

// Chooses whom to show and moves the camera, by as many ticks as have gone by since the last call.
void overlay_observe(Overlay *overlay, const Situation *situation);

// Shows this actor. 0, as at first, leaves the choice to the overlay, which follows the fight.
void overlay_pick(Overlay *overlay, uint32_t actor);

// Whom a person picked, or 0. One of a crowd may be yet to be watched.
uint32_t overlay_pinned(const Overlay *overlay);

// The actor that is shown, or 0 if there is none.
uint32_t overlay_shown(const Overlay *overlay);

// The camera for what the panels leave of the screen. `blend` is as for view_draw_world.
Camera overlay_camera(const Overlay *overlay, const Situation *situation, Rect screen, float blend);

// Each comment names the field of the request that goes with it.
typedef enum RequestVerb {
    ASK_NOTHING,
    ASK_TOGGLE_PAUSE,
    ASK_STEP,  // pause, and go one tick on
    ASK_SEEK,  // pause, and show `tick`, which is within the past
    ASK_SPEED, // `speed`
    ASK_CLOSE,
    ASK_EDIT,        // `edit`
    ASK_BREAK,       // `breakpoint`
    ASK_UNBREAK,     // `index`
    ASK_BOOKMARK,    // at the cursor
    ASK_RECORD,      // start, or stop
    ASK_SAVE_MINUTE, // the last
    ASK_TAKE_OVER,   // play on from the cursor, in a span that was simulated again
} RequestVerb;

typedef struct OverlayRequest {
    RequestVerb verb;
    union {
        uint32_t tick;
        float speed;
        size_t index;
        Edit edit;
        Breakpoint breakpoint;
    };
} OverlayRequest;

typedef struct OverlayReply {
    bool consumed; // the game should not see the event. Releases and motion are never consumed.
    OverlayRequest request;
} OverlayReply;

// What a key asks for whether the overlay is open or not, or ASK_NOTHING.
RequestVerb overlay_key_verb(Key key);

// Call it only while the overlay is open. The pointer acts on what was last drawn.
OverlayReply overlay_handle(Overlay *overlay, const Situation *situation, const InputEvent *event);

// Says how the last request went: `refusal` is NULL if it was carried out. Gives whether it came
// from a tool's field, which then shows the refusal and keeps the text to be mended.
bool overlay_answer(Overlay *overlay, const char *refusal);

// The field that takes what is typed, for an input method to stand by; NULL if none does.
const Rect *overlay_typing(const Overlay *overlay);

typedef struct OverlayDraw {
    Rect screen;
    Camera camera; // that the world was drawn through
    float blend;
} OverlayDraw;

// Covers all of the screen but the camera's viewport.
void overlay_draw(Overlay *overlay, const Situation *situation, const OverlayDraw *draw);

#endif
