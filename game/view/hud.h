// What lies over the world: health, the room's words, the keys and the banners.
#ifndef VIEW_HUD_H
#define VIEW_HUD_H

#include "engine/draw/camera.h"
#include "game/frame/frame.h"
#include "game/view/hud_kit.h"

enum { HUD_HINT_LIMIT = 8 };

// What to press, on the device in hand.
typedef struct HudKeys {
    Hint controls[HUD_HINT_LIMIT];
    size_t control_count;
    const char *use;
    const char *retry;
    const char *go_on;
} HudKeys;

typedef struct HudDraw {
    Camera camera;       // that the world was drawn through; the HUD fills its viewport
    const HudKeys *keys; // NULL shows none
    bool paused;
} HudDraw;

// The banner of a decided room comes down after this many ticks, so that the last blow can be seen.
// Its middle is at this part of the screen's height.
enum { HUD_VERDICT_TICKS = 24 };
#define HUD_VERDICT_HEIGHT 0.3F

typedef struct Hud Hud;

// It lives in `arena`, but for its images.
Hud *hud_create(VgArena *arena, const Scene *scene, Canvas *canvas);
void hud_free(Hud *hud);

Kit hud_kit(Hud *hud, Rect screen);
void hud_draw(Hud *hud, const Frame *frame, const HudDraw *draw);

#endif
