// What is seen and heard of an actor. None of it changes the fight.
#include "game/sim/words.h"

static FramePose call_pose(const HfsmCall *call) {
    return (FramePose){.clip = call_index(call, 0), .progress = (float)call->progress};
}

static void pose_begin(const HfsmCall *call) {
    call_actor(call)->look.pose_restarts = true;
}

static void pose_hold(const HfsmCall *call) {
    call_actor(call)->intent.pose = call_pose(call);
}

static void clip_hold(const HfsmCall *call) {
    call_actor(call)->intent.clip = call_pose(call);
}

static void perform_hold(const HfsmCall *call) {
    Intent *intent = &call_actor(call)->intent;
    intent->clip = intent->pose;
}

static void icon_hold(const HfsmCall *call) {
    call_actor(call)->intent.icon =
        (FrameIcon){.icon = call_index(call, 0), .fill = vg_clamp(call_number(call, 1), 0, 1)};
}

static void cone_hold(const HfsmCall *call) {
    call_actor(call)->intent.cone = true;
}

static void flash_run(const HfsmCall *call) {
    call_actor(call)->look.flash_age = 0;
}

static void squash_run(const HfsmCall *call) {
    call_actor(call)->look.squash_age = 0;
}

static void particles_run(const HfsmCall *call) {
    const Actor *actor = call_actor(call);
    FrameCue *cue = look_cue(call_sim(call)->world, actor, CUE_BURST);
    cue->burst = call_index(call, 0);
    if (call->event && call->event->payload[PAYLOAD_SENDER] > 0) {
        const VgVec sender = {call->event->payload[PAYLOAD_X], call->event->payload[PAYLOAD_Y]};
        cue->direction = vg_vec_unit(vg_vec_sub(actor->body.position, sender), cue->direction);
    }
}

static void shake_run(const HfsmCall *call) {
    const float most = 40;
    FrameCue *cue = look_cue(call_sim(call)->world, call_actor(call), CUE_SHAKE);
    cue->strength = vg_clamp(call_number(call, 0), 0, most);
}

static void banner_hold(const HfsmCall *call) {
    call_actor(call)->intent.banner = true;
}

// What the player cannot hear would only crowd other cues out.
static void sound_make(const HfsmCall *call, float volume) {
    World *world = call_sim(call)->world;
    const Actor *actor = call_actor(call);
    const float earshot = actor->in_crowd ? 200 : 1000;
    if (vg_vec_distance(actor->body.position, world->actors[0].body.position) <= earshot) {
        FrameCue *cue = look_cue(world, actor, CUE_SOUND);
        cue->sound = call_index(call, 0);
        cue->strength = vg_clamp(volume, 0, 2);
    }
}

static void sound_run(const HfsmCall *call) {
    sound_make(call, call_number(call, 1));
}

static void footsteps_hold(const HfsmCall *call) {
    const float shortest_step = 10;
    Actor *actor = call_actor(call);
    if (actor->body.stride - actor->look.last_step >= vg_max(call_number(call, 1), shortest_step)) {
        actor->look.last_step = actor->body.stride;
        sound_make(call, call_number(call, 2));
    }
}

static const HfsmWord WORDS[] = {
    {HFSM_EFFECT,
     "pose",
     "Asks for a clip, to run in step with its state if that is timed",
     {NAME("clip")},
     .begin = pose_begin,
     .hold = pose_hold},
    {HFSM_EFFECT, "perform", "Plays the pose that is asked for", .hold = perform_hold},
    {HFSM_EFFECT, "clip", "Plays a clip", {NAME("clip")}, .hold = clip_hold},
    {HFSM_EFFECT,
     "icon",
     "Shows an icon over its head, with a ring filled from 0 to 1",
     {NAME("icon"), OPTIONAL("fill", 0)},
     .hold = icon_hold},
    {HFSM_EFFECT, "cone", "Shows its field of view", .hold = cone_hold},
    {HFSM_ACTION, "flash", "Flashes white", .run = flash_run},
    {HFSM_ACTION, "squash", "Squashes, and springs back", .run = squash_run},
    {HFSM_ACTION,
     "particles",
     "Throws a burst, away from the event's sender",
     {NAME("burst")},
     .run = particles_run},
    {HFSM_ACTION, "shake", "Shakes the screen", {NUMBER("pixels")}, .run = shake_run},
    {HFSM_EFFECT, "banner", "Shows its title and health across the screen", .hold = banner_hold},
    {HFSM_ACTION,
     "sound",
     "Plays a sound, which no enemy hears",
     {NAME("sound"), OPTIONAL("volume", 1)},
     .run = sound_run},
    {HFSM_EFFECT,
     "footsteps",
     "Plays a sound for every so many pixels that it walks",
     {NAME("sound"), OPTIONAL("stride", 44), OPTIONAL("volume", 1)},
     .hold = footsteps_hold},
};

const Words SHOWING_WORDS = {WORDS, VG_COUNT(WORDS)};
