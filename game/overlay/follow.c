#include "game/overlay/follow.h"

enum {
    PATIENCE_TICKS = 75,
    EYE_HEIGHT = 60,   // the camera looks this far above the feet, for the head and its label
    EDGE_MARGIN = 100, // how near the viewport's edge the lean may leave an actor, in the world
    LEAST_WORLD_HEIGHT = 380, // that a viewport should show
};

// Another enemy is better to show if it is nearer than this part of the shown one's distance.
static const float NEARER_PART = 0.6F;

// Zooms come in steps, since the picture is baked anew for each.
static const float ZOOM_STEP = 0.25F;

static const FrameActor *frame_watched(const Frame *frame, uint32_t id) {
    const FrameActor *actor = frame_actor(frame, id);
    return actor && actor->detail ? actor : NULL;
}

// The lower, the better to show: living enemies by distance, then the dead, then the player.
static float actor_remoteness(const FrameActor *actor, const FrameActor *player) {
    const float dead = 1e9F;
    if (actor->player) {
        return dead / NEARER_PART * 2;
    }
    if (actor->health <= 0) {
        return dead;
    }
    return player ? vg_vec_distance(actor->position, player->position) : 0;
}

static const FrameActor *frame_nearest(const Frame *frame, const FrameActor *player) {
    const FrameActor *best = NULL;
    for (size_t i = 0; i < frame->actor_count; i++) {
        const FrameActor *actor = &frame->actors[i];
        if (actor->detail &&
            (!best || actor_remoteness(actor, player) < actor_remoteness(best, player))) {
            best = actor;
        }
    }
    return best;
}

void follow_choose(Follow *follow, const Frame *frame, uint32_t ticks) {
    if (frame_actor(frame, follow->pinned)) {
        follow->shown = follow->pinned;
        return;
    }
    const FrameActor *player = frame_player(frame);
    const FrameActor *shown = frame_watched(frame, follow->shown);
    const FrameActor *best = frame_nearest(frame, player);
    const bool rivalled =
        shown && best &&
        actor_remoteness(best, player) < actor_remoteness(shown, player) * NEARER_PART;
    follow->rival_ticks = rivalled ? follow->rival_ticks + ticks : 0;
    if (!shown || follow->rival_ticks > PATIENCE_TICKS) {
        follow->shown = best ? best->id : 0;
        follow->rival_ticks = 0;
    }
}

uint32_t follow_neighbour(const Follow *follow, const Frame *frame, bool backward) {
    const size_t count = frame->actor_count;
    const FrameActor *shown = frame_actor(frame, follow->shown);
    const size_t start = shown ? (size_t)(shown - frame->actors) : 0;
    for (size_t step = 1; step <= count; step++) {
        const FrameActor *actor =
            &frame->actors[(start + (backward ? count - step : step)) % count];
        if (actor->health > 0 && actor->detail) {
            return actor->id;
        }
    }
    return 0;
}

// Along one axis: halfway to the actor, if both then lie within `reach` of the middle.
static float axis_lean(float apart, float reach, bool paused) {
    reach = vg_max(reach, 0);
    if (paused) {
        return vg_clamp(apart / 2, apart - reach, apart + reach);
    }
    return vg_clamp(apart / 2, -reach / 2, reach / 2);
}

void follow_lean(Follow *follow, const Frame *frame, const Camera *camera, bool paused,
                 float part) {
    const FrameActor *player = frame_player(frame);
    const FrameActor *shown = frame_actor(frame, follow->shown);
    const VgVec apart =
        player && shown ? vg_vec_sub(shown->position, player->position) : (VgVec){0};
    const VgVec reach = {camera->viewport.width / camera->zoom / 2 - EDGE_MARGIN,
                         camera->viewport.height / camera->zoom / 2 - EDGE_MARGIN};
    const VgVec goal = {axis_lean(apart.x, reach.x, paused), axis_lean(apart.y, reach.y, paused)};
    follow->lean = vg_vec_lerp(follow->lean, goal, part);
}

Camera follow_camera(const Follow *follow, const Scene *scene, const Frame *frame, Rect viewport,
                     float blend) {
    const Grid *grid = &scene->room.grid;
    const VgVec size = {(float)grid->width * grid->tile_size,
                        (float)grid->height * grid->tile_size};
    const FrameActor *anchor = frame_player(frame);
    anchor = anchor ? anchor : frame_actor(frame, follow->shown);
    VgVec focus = vg_vec_scale(size, 0.5F);
    if (anchor) {
        focus = vg_vec_add(frame_actor_position(anchor, blend), follow->lean);
        focus.y -= EYE_HEIGHT;
    }
    // Life size, but smaller to show enough on a small screen, and larger to fill a large one.
    const float roomy = vg_min(viewport.height / LEAST_WORLD_HEIGHT, 1);
    const float filling = vg_min(viewport.width / size.x, viewport.height / size.y);
    const float zoom = vg_max(roundf(vg_max(roomy, filling) / ZOOM_STEP), 1) * ZOOM_STEP;
    return camera_follow(viewport, zoom, size, focus);
}
