// What lies over the world: health, the room's words, the keys and the banners.
#ifndef VIEW_HUD_H
#define VIEW_HUD_H

#include "engine/draw/canvas.h"
#include "game/frame/frame.h"

typedef struct Hud Hud;

// It lives in `arena`, but for its images.
Hud *hud_create(VgArena *arena, const Scene *scene, Canvas *canvas);
void hud_free(Hud *hud);

void hud_draw(Hud *hud, const Frame *frame, Rect screen, bool paused);

#endif
