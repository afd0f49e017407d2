#include "game/view/puppet.h"

#include "game/view/colors.h"
#include "game/view/curves.h"
#include "game/view/pose.h"
#include "game/view/scarf.h"

enum { GHOSTS = 3 };

// Speeds are in pixels a tick.
static const float RUN_SPEED = 3.7F;
static const float DASH_SPEED = 5.5F;

static const float FLASH_SECONDS = 0.17F;
static const float SQUASH_SECONDS = 0.4F;
static const float BLINKS_A_SECOND = 7.5F;

// A part as it lies in the world.
typedef struct Joint {
    Affine place;
    float opacity;
} Joint;

float puppet_side(VgVec facing) {
    // Straight up or down must not flicker between the two.
    return facing.x < -0.02F ? -1.0F : 1.0F;
}

VgVec puppet_feet(const Stage *stage, const FrameActor *actor) {
    const VgVec floor = frame_actor_position(actor, stage->blend);
    return (VgVec){floor.x, floor.y - vg_max(actor->height + actor->rise * (stage->blend - 1), 0)};
}

bool puppet_shows(const Stage *stage, const FrameActor *actor) {
    return raster_shows(stage->raster, actor->position,
                        2 * stage_rig(stage, actor->kind)->height + actor->height);
}

void puppet_draw_shadow(const Stage *stage, const FrameActor *actor) {
    const Rig *rig = stage_rig(stage, actor->kind);
    const float near = 1 / (1 + actor->height / 140);
    const float width = rig->shadow * pose_of(rig, actor, stage->blend).shadow * near;
    const VgVec feet = frame_actor_position(actor, stage->blend);
    shadow_draw(stage->raster, (VgVec){feet.x, feet.y + 1}, (VgVec){width, width * 0.4F}, near);
}

// The whole figure, before its pose: mirrored, leaning into its motion, squashed and trembling.
static Affine figure_place(const Stage *stage, const FrameActor *actor, const Rig *rig) {
    VgVec feet = puppet_feet(stage, actor);
    if (actor->frozen) {
        feet.x += (stage->tick % 2 ? 1.0F : -1.0F) * 2.2F;
    }
    const float squash = 0.2F * spring(stage_seconds(stage, actor->squash_age) / SQUASH_SECONDS, 3);
    const float lean = actor->height > 0 ? 0 : 0.07F * vg_clamp(actor->motion.x / RUN_SPEED, -1, 1);
    return (Affine){.x = {puppet_side(actor->facing) * rig->scale * (1 + squash), 0},
                    .y = {-lean, rig->scale * (1 - squash)},
                    .at = feet};
}

static void joints_place(const Stage *stage, const FrameActor *actor, const Rig *rig,
                         Joint *joints) {
    const Pose pose = pose_of(rig, actor, stage->blend);
    const Joint figure = {figure_place(stage, actor, rig), 1};
    const float aim = pose.aim * degrees_of((VgVec){fabsf(actor->facing.x), actor->facing.y});
    for (size_t i = 0; i < rig->part_count; i++) {
        const RigPart *part = &rig->parts[i];
        const PartPose *posed = &pose.parts[i];
        const Joint parent = part->parent == ART_NONE ? figure : joints[part->parent];
        const Affine local =
            affine_place(vg_vec_add(part->at, posed->shift),
                         part->turn + posed->turn + (part->aims ? aim : 0), posed->scale);
        joints[i] = (Joint){affine_chain(parent.place, local), parent.opacity * posed->opacity};
        if (part->hangs) {
            const VgVec hook = joints[i].place.at;
            joints[i].place = affine_chain(figure.place, local);
            joints[i].place.at = hook;
        }
    }
}

static void parts_draw(const Stage *stage, const Rig *rig, const Joint *joints, VgVec shift,
                       Dye dye) {
    for (size_t layer = 0; layer < rig->part_count; layer++) {
        const size_t i = rig->layers[layer];
        const Color shaded = color_mix((Color){.a = dye.tint.a}, dye.tint, rig->parts[i].shade);
        cutouts_draw(stage->cutouts, stage->raster, rig->parts[i].drawing, rig->scale,
                     affine_chain(affine_scaled(shift, 1), joints[i].place),
                     (Dye){color_fade(shaded, joints[i].opacity), dye.wash});
    }
}

static bool is_dashing(const FrameActor *actor) {
    return actor->safe && actor->height <= 0 && vg_vec_length(actor->motion) > DASH_SPEED &&
           vg_vec_dot(actor->motion, actor->facing) > 0;
}

static void ghosts_draw(const Stage *stage, const FrameActor *actor, const Rig *rig,
                        const Joint *joints) {
    for (int i = GHOSTS; i > 0; i--) {
        const float ticks = vg_min(2.8F * (float)i, (float)actor->pose.age);
        const Dye dye = {color_fade(COLOR_WHITE, 0.3F / (float)i), RGB(rig->accent)};
        parts_draw(stage, rig, joints, vg_vec_scale(actor->motion, -ticks), dye);
    }
}

static Color wash_of(const Stage *stage, const FrameActor *actor) {
    const float flash = ramp(stage_seconds(stage, actor->flash_age), FLASH_SECONDS, 0);
    if (flash > 0) {
        return color_fade(COLOR_WHITE, ease_in(flash));
    }
    const bool blinks = actor->safe && actor->health > 0 && !is_dashing(actor);
    const float dim = blinks ? ramp(wave(stage_clock(stage) * BLINKS_A_SECOND), -0.3F, 0.3F) : 0;
    return color_fade(RGB(0x5a5888), 0.42F * dim);
}

static void scarf_attach(const Stage *stage, const FrameActor *actor, const Rig *rig, Joint joint,
                         Color wash) {
    const VgVec breeze = {-0.42F * puppet_side(actor->facing), 0};
    const VgVec wake = vg_vec_limit(vg_vec_scale(actor->motion, -1 / RUN_SPEED), 1.3F);
    const Color cloth = color_mix(RGB(rig->accent), (Color){wash.r, wash.g, wash.b, UINT8_MAX},
                                  (float)wash.a / UINT8_MAX);
    // A knot that a pose throws forward leaves its tails behind.
    const VgVec knot = affine_point(joint.place, rig->scarf.at);
    const float lunge = ramp((knot.x - actor->position.x) * puppet_side(actor->facing), -4, 12);
    const float standing = ramp(puppet_feet(stage, actor).y - knot.y, 0, rig->height / 3);
    VgVec wind = vg_vec_along(wake, breeze, 1 + lunge);
    wind.y = wind.y * 0.6F - 0.2F * lunge - 0.3F * (1 - standing);
    scarf_draw(stage->raster, &(ScarfDef){.knot = knot,
                                          .wind = wind,
                                          .length = rig->scarf.length,
                                          .seconds = stage_clock(stage),
                                          .color = color_fade(cloth, joint.opacity)});
}

// How far a figure is lifted out of the room's light. A crowd is left in it, so that the lamps'
// pools give it shape and the fight stands out.
static float lift_of(const Stage *stage, const FrameActor *actor) {
    const float full = 0.86F;
    if (!stage_crowded(stage) || actor->player || actor->telegraph.kind != SHAPE_NONE) {
        return full;
    }
    const float away = ramp(vg_vec_distance(actor->position, stage->focus), 110, 300);
    return vg_lerp(full, stage->far ? 0.6F : 0.1F, away);
}

Dye puppet_dye(const Stage *stage, const FrameActor *actor) {
    return (Dye){lighting_tint(&stage->lighting, actor->position, lift_of(stage, actor)),
                 wash_of(stage, actor)};
}

void puppet_paint(const Stage *stage, const FrameActor *actor, Dye dye) {
    const Rig *rig = stage_rig(stage, actor->kind);
    Joint joints[RIG_PART_LIMIT] = {0};
    joints_place(stage, actor, rig, joints);
    if (is_dashing(actor)) {
        ghosts_draw(stage, actor, rig, joints);
    }
    if (rig->scarf.part != ART_NONE) {
        scarf_attach(stage, actor, rig, joints[rig->scarf.part], dye.wash);
    }
    parts_draw(stage, rig, joints, (VgVec){0, 0}, dye);
}

void puppet_draw_ghosts(const Stage *stage) {
    const Dye dye = {color_fade(COLOR_WHITE, 0.5F), color_fade(RGB(GHOST_COLOR), 0.6F)};
    for (size_t i = 0; i < stage->ghosts.count; i++) {
        const FrameActor *ghost = &stage->ghosts.actors[i];
        if (puppet_shows(stage, ghost)) {
            const Rig *rig = stage_rig(stage, ghost->kind);
            Joint joints[RIG_PART_LIMIT] = {0};
            joints_place(stage, ghost, rig, joints);
            parts_draw(stage, rig, joints, (VgVec){0, 0}, dye);
        }
    }
}

// 0 to 1. One of about the same height leaves enough of it in sight.
static float cover_by(const Stage *stage, const FrameActor *actor, const FrameActor *other) {
    const float height = stage_rig(stage, actor->kind)->height;
    const float other_height = stage_rig(stage, other->kind)->height;
    const VgVec apart = vg_vec_sub(other->position, actor->position);
    if (other->health <= 0 || other_height < 2 * height || apart.y <= 0) {
        return 0;
    }
    return ramp(fabsf(apart.x) / other_height, 0.35F, 0.2F) *
           ramp(apart.y / other_height, 0.85F, 0.65F);
}

void puppet_draw_hidden_player(const Stage *stage, const Frame *frame) {
    const FrameActor *player = frame_player(frame);
    if (!player) {
        return;
    }
    float cover = 0;
    for (size_t i = 0; i < frame->actor_count; i++) {
        cover = vg_max(cover, cover_by(stage, player, &frame->actors[i]));
    }
    if (cover > 0) {
        const Rig *rig = stage_rig(stage, player->kind);
        Joint joints[RIG_PART_LIMIT] = {0};
        joints_place(stage, player, rig, joints);
        parts_draw(
            stage, rig, joints, (VgVec){0, 0},
            (Dye){color_fade(COLOR_WHITE, 0.85F * cover), color_fade(RGB(rig->accent), 0.3F)});
    }
}
