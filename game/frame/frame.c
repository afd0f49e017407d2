#include "game/frame/frame.h"

#include <string.h>

const char *outcome_name(Outcome outcome) {
    static const char *const NAMES[] = {
        [OUTCOME_RUNNING] = "running", [OUTCOME_WON] = "won", [OUTCOME_LOST] = "lost"};
    return NAMES[outcome];
}

const FrameActor *frame_actor(const Frame *frame, uint32_t id) {
    for (size_t i = 0; i < frame->actor_count; i++) {
        if (frame->actors[i].id == id) {
            return &frame->actors[i];
        }
    }
    return NULL;
}

const FrameActor *frame_player(const Frame *frame) {
    for (size_t i = 0; i < frame->actor_count; i++) {
        if (frame->actors[i].player) {
            return &frame->actors[i];
        }
    }
    return NULL;
}

size_t frame_enemies_left(const Frame *frame) {
    size_t count = 0;
    for (size_t i = 0; i < frame->actor_count; i++) {
        const FrameActor *actor = &frame->actors[i];
        count += !actor->player && !actor->bystander && actor->health > 0;
    }
    return count;
}

VgVec frame_actor_position(const FrameActor *actor, float blend) {
    return vg_vec_along(actor->position, actor->motion, blend - 1);
}

Grid frame_grid(const Frame *frame, const Scene *scene, VgArena *arena) {
    Grid grid = scene->room.grid;
    if (frame->rubble_count == 0) {
        return grid;
    }
    const size_t count = (size_t)grid.width * (size_t)grid.height;
    uint8_t *tiles = memcpy(VG_NEW(arena, uint8_t, count), grid.tiles, count);
    for (size_t i = 0; i < frame->rubble_count; i++) {
        const SceneProp *pillar = &scene->room.props[frame->rubble[i].prop];
        grid_clear(&grid, tiles, pillar->first, pillar->last);
    }
    grid.tiles = tiles;
    return grid;
}

void frame_free(Frame *frame) {
    vg_arena_free(&frame->arena);
    *frame = (Frame){0};
}
