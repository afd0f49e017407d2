// The picture: the room, the puppets, their effects and the HUD, drawn from a Scene and a Frame.
#ifndef VIEW_VIEW_H
#define VIEW_VIEW_H

#include "engine/draw/camera.h"
#include "game/frame/frame.h"

// Holds what is baked from a Scene, and nothing of any frame: frames may be drawn in any order.
typedef struct View View;

// The scene and the canvas must outlive the view.
View *view_create(const Scene *scene, Canvas *canvas);

// Takes NULL.
void view_free(View *view);

// Draws the world into the camera's viewport, `blend` (0 to 1) of the way from the last tick to
// this one. A view has one picture, so draw it once between renders of the canvas.
void view_draw_world(View *view, const Frame *frame, const Camera *camera, float blend);

// Draws health, the room's title and caption, the keys, and the banner of a decided room.
void view_draw_hud(View *view, const Frame *frame, Rect screen, bool paused);

#endif
