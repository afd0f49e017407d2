#include "engine/draw/camera.h"

static VgVec viewport_middle(Rect viewport) {
    return (VgVec){viewport.x + viewport.width / 2, viewport.y + viewport.height / 2};
}

VgVec camera_to_screen(const Camera *camera, VgVec world) {
    const VgVec offset = vg_vec_sub(world, camera->centre);
    return vg_vec_along(viewport_middle(camera->viewport), offset, camera->zoom);
}

VgVec camera_to_world(const Camera *camera, VgVec screen) {
    const VgVec offset = vg_vec_sub(screen, viewport_middle(camera->viewport));
    return vg_vec_along(camera->centre, offset, 1 / camera->zoom);
}

static float axis_follow(float shown, float size, float focus) {
    return size <= shown ? size / 2 : vg_clamp(focus, shown / 2, size - shown / 2);
}

Camera camera_follow(Rect viewport, float zoom, VgVec size, VgVec focus) {
    const VgVec centre = {axis_follow(viewport.width / zoom, size.x, focus.x),
                          axis_follow(viewport.height / zoom, size.y, focus.y)};
    return (Camera){viewport, centre, zoom};
}

static float axis_keep(float shown, float centre, float subject, float reach) {
    const float slack = vg_max(shown / 2 - reach, 0);
    return vg_clamp(centre, subject - slack, subject + slack);
}

Camera camera_chase(Camera camera, VgVec size, VgVec goal, float part, VgVec subject, VgVec reach) {
    const Rect port = camera.viewport;
    // Aiming for where it can go lets it slow down as it nears an edge.
    const VgVec end = camera_follow(port, camera.zoom, size, goal).centre;
    const VgVec eased = vg_vec_lerp(camera.centre, end, part);
    const VgVec kept = {axis_keep(port.width / camera.zoom, eased.x, subject.x, reach.x),
                        axis_keep(port.height / camera.zoom, eased.y, subject.y, reach.y)};
    return camera_follow(port, camera.zoom, size, kept);
}
