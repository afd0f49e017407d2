// Which part of the world shows where on the screen.
#ifndef DRAW_CAMERA_H
#define DRAW_CAMERA_H

#include "engine/draw/canvas.h"

typedef struct Camera {
    Rect viewport; // on the screen
    VgVec centre;  // the point of the world in the middle of it
    float zoom;    // screen pixels to one of the world
} Camera;

VgVec camera_to_screen(const Camera *camera, VgVec world);
VgVec camera_to_world(const Camera *camera, VgVec screen);

// Looks as nearly at `focus` as it can without showing what lies outside a world of `size`. Along
// an axis where the world is the smaller, the world is centred.
Camera camera_follow(Rect viewport, float zoom, VgVec size, VgVec focus);

// Moves the camera `part` (0 to 1) of the way toward `goal`, and then as much further as it takes
// to show all within `reach` of `subject` along each axis. It keeps to the world as camera_follow
// does.
Camera camera_chase(Camera camera, VgVec size, VgVec goal, float part, VgVec subject, VgVec reach);

#endif
