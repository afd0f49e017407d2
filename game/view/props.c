#include "game/view/props.h"

#include "game/view/colors.h"
#include "game/view/curves.h"

enum { SEED_MOTION = 41 };

static const float RISE_SECONDS = 1.5F;
static const float RISE_HEIGHT = 52;

typedef struct Movement {
    Affine place;
    float opacity;
} Movement;

static const Prop *prop_of(const Stage *stage, const SceneProp *placed) {
    return &stage->scene->art->props[placed->prop];
}

static float part_size(const PropPart *part) {
    return vg_max(fabsf(part->scale.x), fabsf(part->scale.y));
}

bool prop_shows(const Stage *stage, const SceneProp *placed) {
    const Prop *prop = prop_of(stage, placed);
    for (size_t i = 0; i < prop->part_count; i++) {
        const PropPart *part = &prop->parts[i];
        const Drawing *drawing = &stage->scene->art->drawings[part->drawing];
        const float span = vg_vec_length(drawing->size) + vg_vec_length(drawing->pivot);
        if (raster_shows(stage->raster, vg_vec_add(placed->at, part->at),
                         span * part_size(part) + RISE_HEIGHT)) {
            return true;
        }
    }
    return false;
}

// The top of a flame leans and leaps while its foot stays put.
static Movement flicker_at(uint64_t seed, float seconds) {
    const float lean = noise_at(seed, (VgVec){seconds * 5, 0});
    const float leap = noise_at(seed, (VgVec){seconds * 9, 2});
    return (Movement){{.x = {1 - 0.07F * leap, 0}, .y = {0.14F * lean, 1 + 0.14F * leap}}, 1};
}

static Movement sway_at(uint64_t seed, float seconds) {
    const float swing = wave(seconds * 0.4F + chance_at(seed, 0, 0));
    const float gust = 0.7F + 0.3F * noise_at(seed, (VgVec){seconds * 0.3F, 0});
    return (Movement){affine_place((VgVec){0, 0}, 3.5F * swing * gust, (VgVec){1, 1}), 1};
}

static Movement rise_at(uint64_t seed, float seconds) {
    const float lives = seconds / RISE_SECONDS + chance_at(seed, 0, 0);
    const float part = lives - floorf(lives);
    const float drift = 16 * chance_at(seed, (int)floorf(lives), 1) + 5 * wave(lives * 2);
    return (Movement){affine_scaled((VgVec){drift * part, -RISE_HEIGHT * part}, 1 - part / 2),
                      ramp(part, 0, 0.15F) * ramp(part, 1, 0.6F)};
}

static Movement movement_at(Motion motion, uint64_t seed, float seconds) {
    switch (motion) {
    case MOTION_FLICKER:
        return flicker_at(seed, seconds);
    case MOTION_SWAY:
        return sway_at(seed, seconds);
    case MOTION_RISE:
        return rise_at(seed, seconds);
    default:
        return (Movement){affine_scaled((VgVec){0, 0}, 1), 1};
    }
}

static void part_draw(const Stage *stage, const SceneProp *placed, size_t index, Color tint) {
    const PropPart *part = &prop_of(stage, placed)->parts[index];
    const VgVec at = vg_vec_add(placed->at, part->at);
    const uint64_t seed = dice_at(SEED_MOTION + index, (int)at.x, (int)at.y).state;
    const Movement movement = movement_at(part->motion, seed, stage_clock(stage));
    cutouts_draw(stage->cutouts, stage->raster, part->drawing, part_size(part),
                 affine_chain(affine_place(at, 0, part->scale), movement.place),
                 (Dye){.tint = color_fade(tint, movement.opacity)});
}

void prop_draw(const Stage *stage, const SceneProp *placed) {
    const Prop *prop = prop_of(stage, placed);
    const Color light = lighting_tint(&stage->lighting, placed->at, 0.33F);
    for (size_t i = 0; i < prop->part_count; i++) {
        part_draw(stage, placed, i, prop->parts[i].finish == FINISH_LIT ? light : COLOR_WHITE);
    }
}

void props_draw_flat(const Stage *stage, Finish finish) {
    const SceneRoom *room = &stage->scene->room;
    for (size_t i = 0; i < room->prop_count; i++) {
        const Prop *prop = prop_of(stage, &room->props[i]);
        if (prop->layer != PROP_FLAT || !prop_shows(stage, &room->props[i])) {
            continue;
        }
        for (size_t j = 0; j < prop->part_count; j++) {
            if (prop->parts[j].finish == finish) {
                part_draw(stage, &room->props[i], j, COLOR_WHITE);
            }
        }
    }
}

void props_draw_shadows(const Stage *stage) {
    const SceneRoom *room = &stage->scene->room;
    for (size_t i = 0; i < room->prop_count; i++) {
        const VgVec radii = prop_of(stage, &room->props[i])->shadow;
        const VgVec centre = {room->props[i].at.x, room->props[i].at.y + radii.y * 0.4F};
        if (radii.x > 0 && raster_shows(stage->raster, centre, vg_max(radii.x, radii.y))) {
            shadow_draw(stage->raster, centre, radii, 1);
        }
    }
}
