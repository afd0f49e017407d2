#include "game/frame/contrast.h"

#include <string.h>

// In pixels. A ghost that is any nearer would only blur its actor.
static const float LEAST_APART = 3;

Moment contrast_moment(const Contrast *contrast, const Frame *frame) {
    const uint32_t tick = frame->origin + frame->tick;
    if (!contrast || tick < contrast->old->first || tick > contrast->old->last) {
        return (Moment){0};
    }
    const Moment old = past_at(contrast->old, tick);
    return old.frame && old.frame->origin == frame->origin ? old : (Moment){0};
}

static const VgNames *kind_clips(const Scene *scene, size_t kind) {
    return &scene->art->rigs[scene->kinds[kind].rig].clip_names;
}

static int clip_carry(const VgNames *old, const VgNames *new, int clip) {
    size_t found = 0;
    const bool kept = clip != FRAME_NO_ART && vg_names_find(new, old->list.items[clip], &found);
    return kept ? (int)found : FRAME_NO_ART;
}

// False if its kind is gone.
static bool ghost_carry(FrameActor *ghost, const Scene *old, const Scene *new) {
    for (size_t kind = 0; kind < new->kind_count; kind++) {
        if (strcmp(new->kinds[kind].name, old->kinds[ghost->kind].name) == 0) {
            const VgNames *old_clips = kind_clips(old, ghost->kind);
            const VgNames *new_clips = kind_clips(new, kind);
            ghost->kind = kind;
            ghost->pose.clip = clip_carry(old_clips, new_clips, ghost->pose.clip);
            ghost->last_pose.clip = clip_carry(old_clips, new_clips, ghost->last_pose.clip);
            ghost->detail = NULL;
            return true;
        }
    }
    return false;
}

static bool ghost_stands_out(const FrameActor *ghost, const FrameActor *twin) {
    return !twin || twin->kind != ghost->kind || twin->pose.clip != ghost->pose.clip ||
           vg_vec_distance(twin->position, ghost->position) >= LEAST_APART ||
           fabsf(twin->height - ghost->height) >= LEAST_APART;
}

Ghosts contrast_ghosts(const Contrast *contrast, Moment now, VgArena *arena) {
    const Moment old = contrast_moment(contrast, now.frame);
    VG_LIST(FrameActor) ghosts = {0};
    for (size_t i = 0; old.frame && i < old.frame->actor_count; i++) {
        FrameActor ghost = old.frame->actors[i];
        if (ghost.detail && ghost_carry(&ghost, old.scene, now.scene) &&
            ghost_stands_out(&ghost, frame_actor(now.frame, ghost.id))) {
            VG_PUSH(arena, ghosts, ghost);
        }
    }
    return (Ghosts){ghosts.items, ghosts.count};
}
