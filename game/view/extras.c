#include "game/view/extras.h"

#include "game/view/colors.h"
#include "game/view/curves.h"
#include "game/view/pose.h"
#include "game/view/puppet.h"

// A clip is kept at so many moments, facing each way. In a far picture each is kept at so many
// places within a pixel too, along each axis, or a slow figure would move in jerks.
enum { MOMENTS = 16, SIDES = 2, NUDGES = 2, CLIP_PICTURES = MOMENTS * SIDES * NUDGES * NUDGES };

// Within this distance of the player, every figure of a near picture is a puppet. So is one who
// attacks, since a miniature does not aim.
static const float FIGHT_RANGE = 130;

// In a far picture figures are drawn this much smaller. With floor between them they can be told
// apart, where they would run together into a carpet.
static const float FAR_SIZE = 0.72F;

// How far from its feet a figure may reach, in its own heights.
static const float SHEET_REACH = 1.5F;

// Which picture of an actor is wanted.
typedef struct Sitting {
    int moment;
    bool mirrored;
    Tile nudge;
} Sitting;

static bool actor_attacks(const FrameActor *actor) {
    return actor->telegraph.kind != SHAPE_NONE || actor->hitbox.kind != SHAPE_NONE;
}

bool extra_suits(const Stage *stage, const FrameActor *actor) {
    if (!stage_crowded(stage) || actor->player || actor->height > 0) {
        return false;
    }
    return stage->far || actor->health <= 0 ||
           (!actor_attacks(actor) && vg_vec_distance(actor->position, stage->focus) > FIGHT_RANGE);
}

static float figure_scale(const Stage *stage) {
    return stage->raster->scale * (stage->far ? FAR_SIZE : 1);
}

static Raster sheet_paint(const Stage *stage, const FrameActor *actor, Sitting sitting) {
    const Rig *rig = stage_rig(stage, actor->kind);
    const float scale = figure_scale(stage);
    const VgVec nudge = {(float)sitting.nudge.x, (float)sitting.nudge.y};
    FrameActor model = {.kind = actor->kind,
                        .position = vg_vec_scale(nudge, 1 / (NUDGES * scale)),
                        .facing = {sitting.mirrored ? -1.0F : 1.0F, 0},
                        .squash_age = FRAME_NEVER};
    pose_hold(rig, &model, actor->pose.clip, (float)sitting.moment / (MOMENTS - 1));

    const float reach = ceilf(vg_max(SHEET_REACH * rig->height, rig->shadow) * scale) + 1;
    Raster sheet = raster_create(2 * (int)reach, 2 * (int)reach);
    sheet.scale = scale;
    sheet.corner = (VgVec){-reach, -reach};
    const Stage studio = {&sheet, stage->scene, stage->cutouts, .blend = 1};
    puppet_draw_shadow(&studio, &model);
    // So small, its outlines would turn it grey.
    const Color own = color_fade(RGB(rig->paper.colors[0]), stage->far ? 0.3F : 0);
    puppet_paint(&studio, &model, (Dye){COLOR_WHITE, own});
    return sheet;
}

static const Miniature *miniature_fetch(const Stage *stage, const FrameActor *actor,
                                        Sitting sitting) {
    const size_t clips = stage_rig(stage, actor->kind)->clip_names.list.count;
    // The rig at rest comes before its clips.
    Miniature *album = miniatures_of_rig(stage->miniatures, stage->scene->kinds[actor->kind].rig,
                                         (clips + 1) * CLIP_PICTURES);
    const int moment = (actor->pose.clip - FRAME_NO_ART) * MOMENTS + sitting.moment;
    const int picture = moment * SIDES + sitting.mirrored;
    Miniature *miniature = &album[(picture * NUDGES + sitting.nudge.y) * NUDGES + sitting.nudge.x];
    if (miniature->scale != figure_scale(stage)) {
        Raster sheet = sheet_paint(stage, actor, sitting);
        miniature_take(miniature, &sheet);
    }
    return miniature;
}

// What there is no room to draw beside a small figure.
static Color far_wash(const Stage *stage, const FrameActor *actor) {
    if (actor_attacks(actor)) {
        return color_fade(COLOR_DANGER, 0.7F);
    }
    if (actor->icon.icon != FRAME_NO_ART) {
        return color_fade(RGB(stage->scene->art->icons[actor->icon.icon].color), 0.55F);
    }
    return (Color){0};
}

void extra_draw(const Stage *stage, const FrameActor *actor) {
    const float places = stage->far ? NUDGES : 1;
    const VgVec exact = vg_vec_scale(puppet_feet(stage, actor), stage->raster->scale * places);
    const VgVec near = {floorf(exact.x + 0.5F), floorf(exact.y + 0.5F)};
    const VgVec pixel = {floorf(near.x / places), floorf(near.y / places)};
    const float phase = pose_phase(stage_rig(stage, actor->kind), actor, stage->blend);
    const Sitting sitting = {
        .moment = (int)(phase * (MOMENTS - 1) + 0.5F),
        .mirrored = puppet_side(actor->facing) < 0,
        .nudge = {(int)(near.x - pixel.x * places), (int)(near.y - pixel.y * places)}};
    const Miniature *miniature = miniature_fetch(stage, actor, sitting);
    Dye dye = puppet_dye(stage, actor);
    if (stage->far && dye.wash.a == 0) {
        dye.wash = far_wash(stage, actor);
    }
    miniature_paste(miniature, stage->raster, pixel, dye);
}
