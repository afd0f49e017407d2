#include "game/frame/frame.h"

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

VgVec frame_actor_position(const FrameActor *actor, float blend) {
    return vg_vec_along(actor->position, actor->motion, blend - 1);
}

void frame_free(Frame *frame) {
    vg_arena_free(&frame->arena);
    *frame = (Frame){0};
}
