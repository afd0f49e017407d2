// Keeps the ages of what is shown, so that a frame is complete in itself.
#include "game/sim/parts.h"

FrameCue *look_cue(World *world, const Actor *actor, CueKind kind) {
    FrameCue *cue = &world->cues[world->cue_count % WORLD_CUE_LIMIT];
    *cue = (FrameCue){.kind = kind,
                      .tick = world->tick,
                      .serial = world->cue_count++,
                      .actor_kind = actor->kind,
                      .burst = FRAME_NO_ART,
                      .position = actor->body.position,
                      .height = actor->body.height,
                      .direction = actor->body.facing};
    return cue;
}

static void age_advance(uint32_t *age) {
    *age += *age < FRAME_NEVER;
}

void look_age(Actor *actor) {
    Look *look = &actor->look;
    age_advance(&look->flash_age);
    age_advance(&look->icon.age);
    if (!actor->frozen) {
        age_advance(&look->squash_age);
        age_advance(&look->pose.age);
    }
}

void look_update(Actor *actor) {
    Look *look = &actor->look;
    const Intent *intent = &actor->intent;
    const bool restarts = look->pose_restarts && intent->clip.clip == intent->pose.clip;
    if (restarts || intent->clip.clip != look->pose.clip) {
        look->last_pose = look->pose;
        look->pose = intent->clip;
    }
    look->pose.progress = intent->clip.progress;
    look->pose_restarts = false;
    if (intent->icon.icon != look->icon.icon) {
        look->icon = intent->icon;
    }
    look->icon.fill = intent->icon.fill;
}
