// Keeps the ages of what is shown, so that a frame is complete in itself.
#include "game/sim/parts.h"

// A missile that ends shows this burst and makes this sound, if the data has them.
static const char SPENT_BURST[] = "splinters";
static const char SPENT_SOUND[] = "arrow_hit";

static FrameCue *cue_add(World *world, CueKind kind, VgVec position, VgVec direction) {
    FrameCue *cue = &world->cues[world->cue_count % WORLD_CUE_LIMIT];
    *cue = (FrameCue){.kind = kind,
                      .tick = world->tick,
                      .serial = world->cue_count++,
                      .burst = FRAME_NO_ART,
                      .sound = FRAME_NO_ART,
                      .position = position,
                      .direction = direction};
    return cue;
}

FrameCue *look_cue(World *world, const Actor *actor, CueKind kind) {
    FrameCue *cue = cue_add(world, kind, actor->body.position, actor->body.facing);
    cue->actor_kind = actor->kind;
    cue->height = actor->body.height;
    return cue;
}

void look_missile_end(Sim *sim, const Shot *missile) {
    const Scene *scene = &sim->content->scene;
    size_t index = 0;
    if (vg_names_find(&scene->art->burst_names, SPENT_BURST, &index)) {
        FrameCue *cue = cue_add(sim->world, CUE_BURST, missile->position, missile->direction);
        cue->actor_kind = missile->kind;
        cue->burst = (int)index;
    }
    if (vg_names_find(&scene->sounds->names, SPENT_SOUND, &index)) {
        FrameCue *cue = cue_add(sim->world, CUE_SOUND, missile->position, missile->direction);
        cue->sound = (int)index;
        cue->strength = 1;
    }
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
