#include "game/view/pose.h"

#include "game/view/curves.h"

// A spring of this many swings first arrives after a third of its time, and then settles.
static const float BLEND_SWINGS = 1.5F;
static const float SETTLING = 2.4F;

// In pixels a tick: from this speed on, legs that follow the stride do so in full.
static const float STEPPING_SPEED = 0.5F;

// How an actor's feet are going.
typedef struct Gait {
    float stride;   // counts down while it backs away
    float stepping; // 0 to 1
} Gait;

static PartPose part_mix(PartPose from, PartPose to, float part) {
    return (PartPose){vg_vec_lerp(from.shift, to.shift, part), vg_lerp(from.turn, to.turn, part),
                      vg_vec_lerp(from.scale, to.scale, part),
                      vg_clamp(vg_lerp(from.opacity, to.opacity, part), 0, 1)};
}

static float eased(Ease ease, float part) {
    switch (ease) {
    case EASE_SMOOTH:
        return ease_smooth(part);
    case EASE_IN:
        return ease_in(part);
    case EASE_OUT:
        return ease_out(part);
    default:
        return part;
    }
}

// `at` is 0 to 1. A loop runs on from its last key to its first.
static Pose clip_sample(const Rig *rig, const Clip *clip, float at) {
    const size_t last = clip->key_count - 1;
    size_t next = 0;
    while (next <= last && clip->keys[next].at <= at) {
        next++;
    }
    ClipKey from = clip->keys[next > 0 ? next - 1 : (clip->loops ? last : 0)];
    ClipKey to = clip->keys[next <= last ? next : (clip->loops ? 0 : last)];
    from.at -= next == 0 ? 1.0F : 0.0F;
    to.at += next > last ? 1.0F : 0.0F;
    const float part = eased(to.ease, ramp(at, from.at, to.at));
    Pose pose = {.aim = clip->aim, .shadow = clip->shadow};
    for (size_t i = 0; i < rig->part_count; i++) {
        pose.parts[i] = part_mix(from.parts[i], to.parts[i], part);
    }
    return pose;
}

static float cycles_phase(const Clip *clip, float cycles) {
    return clip->loops ? cycles - floorf(cycles) : vg_min(fabsf(cycles), 1);
}

static float moment_phase(const Clip *clip, FramePose moment, float seconds, Gait gait) {
    if (clip->stride > 0) {
        return cycles_phase(clip, gait.stride / clip->stride);
    }
    return moment.progress >= 0 ? vg_min(moment.progress, 1)
                                : cycles_phase(clip, seconds / clip->seconds);
}

static void legs_follow(const Rig *rig, const Clip *legs, Gait gait, Pose *pose) {
    const Pose walking = clip_sample(rig, legs, cycles_phase(legs, gait.stride / legs->stride));
    for (size_t i = 0; i < rig->part_count; i++) {
        if (rig->parts[i].leg) {
            pose->parts[i] = part_mix(pose->parts[i], walking.parts[i], gait.stepping);
        }
    }
}

static Pose moment_sample(const Rig *rig, FramePose moment, float seconds, Gait gait) {
    if (moment.clip == FRAME_NO_ART) {
        Pose rest = {.shadow = 1};
        for (size_t i = 0; i < rig->part_count; i++) {
            rest.parts[i] = (PartPose){.scale = {1, 1}, .opacity = rig->parts[i].opacity};
        }
        return rest;
    }
    const Clip *clip = &rig->clips[moment.clip];
    Pose pose = clip_sample(rig, clip, moment_phase(clip, moment, seconds, gait));
    if (clip->legs) {
        legs_follow(rig, clip->legs, gait, &pose);
    }
    return pose;
}

static float ticks_behind(const FrameActor *actor, float blend) {
    return actor->frozen ? 0 : 1 - blend;
}

static Gait gait_of(const FrameActor *actor, float blend) {
    const float speed = vg_vec_length(actor->motion);
    const float stride = actor->stride - speed * ticks_behind(actor, blend);
    // The margin keeps one who circles sideways from changing step on every tick.
    const bool backward = vg_vec_dot(actor->motion, actor->facing) < -0.3F * speed;
    return (Gait){backward ? -stride : stride, ramp(speed, 0, STEPPING_SPEED)};
}

static float pose_seconds(const FrameActor *actor, float blend) {
    return vg_max((float)actor->pose.age - ticks_behind(actor, blend), 0) / HFSM_TICKS_PER_SECOND;
}

float pose_phase(const Rig *rig, const FrameActor *actor, float blend) {
    if (actor->pose.clip == FRAME_NO_ART) {
        return 0;
    }
    return moment_phase(&rig->clips[actor->pose.clip], actor->pose, pose_seconds(actor, blend),
                        gait_of(actor, blend));
}

void pose_hold(const Rig *rig, FrameActor *actor, int clip, float phase) {
    actor->pose = (FramePose){clip, FRAME_NEVER, phase};
    actor->stride = clip == FRAME_NO_ART ? 0 : phase * rig->clips[clip].stride;
}

Pose pose_of(const Rig *rig, const FrameActor *actor, float blend) {
    const float seconds = pose_seconds(actor, blend);
    const Gait gait = gait_of(actor, blend);
    Pose pose = moment_sample(rig, actor->pose, seconds, gait);
    if (actor->pose.clip == FRAME_NO_ART) {
        return pose;
    }
    const Clip *clip = &rig->clips[actor->pose.clip];
    if (seconds >= clip->blend * SETTLING) {
        return pose;
    }
    const float left = spring(seconds / (clip->blend * SETTLING), BLEND_SWINGS);
    Pose last = moment_sample(rig, actor->last_pose,
                              (float)actor->last_pose.age / HFSM_TICKS_PER_SECOND, gait);
    for (size_t i = 0; i < rig->part_count; i++) {
        // The short way round is judged by the first key, so that it cannot change midway.
        last.parts[i].turn -=
            360 * roundf((last.parts[i].turn - clip->keys[0].parts[i].turn) / 360);
        pose.parts[i] = part_mix(pose.parts[i], last.parts[i], left);
    }
    pose.aim = vg_lerp(pose.aim, last.aim, left);
    pose.shadow = vg_lerp(pose.shadow, last.shadow, left);
    return pose;
}
