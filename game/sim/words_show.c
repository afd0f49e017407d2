// What is seen of an actor. None of it changes the fight.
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
};

const Words SHOWING_WORDS = {WORDS, VG_COUNT(WORDS)};
