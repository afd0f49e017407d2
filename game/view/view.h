// The picture: the room, the puppets, their effects and the HUD, drawn from a Scene and a Frame.
#ifndef VIEW_VIEW_H
#define VIEW_VIEW_H

#include "engine/draw/camera.h"
#include "game/frame/contrast.h"
#include "game/view/hud.h"

// Holds what is baked from a Scene, and nothing of any frame: frames may be drawn in any order.
typedef struct View View;

// The scene and the canvas must outlive the view.
View *view_create(const Scene *scene, Canvas *canvas);

// Frees a view, whose art must still be there, for one of another scene. Drawings that are the same
// in both are not made again.
View *view_renew(View *view, const Scene *scene);

// Takes NULL.
void view_free(View *view);

// What some people would rather not see. A new view leaves nothing out.
typedef struct ViewCalm {
    bool no_shake;
    bool no_flash;
} ViewCalm;

void view_set_calm(View *view, ViewCalm calm);

// For the next view_draw_world alone. They must last until then.
void view_set_ghosts(View *view, Ghosts ghosts);

// Draws the world into the camera's viewport, `blend` (0 to 1) of the way from the last tick to
// this one. A view has one picture, so draw it once between renders of the canvas.
void view_draw_world(View *view, const Frame *frame, const Camera *camera, float blend);

// Draws health, the room's title and caption, the keys, and the banner of a decided room.
void view_draw_hud(View *view, const Frame *frame, const HudDraw *draw);

// The HUD's pieces, fitted to a screen, for drawing more in its style until the next render.
Kit view_kit(View *view, Rect screen);

#endif
