#include "game/view/props.h"

#include "game/view/colors.h"
#include "game/view/curves.h"

#include <string.h>

enum { SEED_MOTION = 41, SEED_PRINT = 0x9e3779, PRINT_SIDE_LIMIT = 800 };

// Round a drawing, for its outline and the blur of its edge.
static const float EDGE_ROOM = 5;

static const float RISE_SECONDS = 1.5F;
static const float RISE_HEIGHT = 52;
static const float SHADOW_DROP = 0.4F; // below the foot, as a share of its depth

typedef struct Movement {
    Affine place;
    float opacity;
} Movement;

static const Prop *prop_of(const Stage *stage, const SceneProp *placed) {
    return &stage->scene->art->props[placed->prop];
}

static float pose_size(const PartPose *pose) {
    return vg_max(fabsf(pose->scale.x), fabsf(pose->scale.y));
}

static float part_size(const PropPart *part) {
    return vg_max(pose_size(&part->rest), pose_size(&part->on));
}

// How far from the prop's foot any of a part may lie.
static float part_reach(const Art *art, const PropPart *part) {
    const Drawing *drawing = &art->drawings[part->drawing];
    const VgVec far = {vg_max(fabsf(drawing->pivot.x), drawing->size.x - drawing->pivot.x),
                       vg_max(fabsf(drawing->pivot.y), drawing->size.y - drawing->pivot.y)};
    const float shift = vg_max(vg_vec_length(part->rest.shift), vg_vec_length(part->on.shift));
    return shift + vg_vec_length(far) * part_size(part) + RISE_HEIGHT;
}

bool prop_shows(const Stage *stage, const SceneProp *placed) {
    const Prop *prop = prop_of(stage, placed);
    for (size_t i = 0; i < prop->part_count; i++) {
        if (raster_shows(stage->raster, placed->at,
                         part_reach(stage->scene->art, &prop->parts[i]))) {
            return true;
        }
    }
    return false;
}

float prop_baked_reach(const Art *art, const Prop *prop) {
    float reach = vg_max(prop->shadow.x, prop->shadow.y * (1 + SHADOW_DROP));
    for (size_t i = 0; i < prop->light_count; i++) {
        reach = vg_max(reach, vg_vec_length(prop->lights[i].at) + prop->lights[i].radius);
    }
    for (size_t i = 0; prop->layer == PROP_FLAT && i < prop->part_count; i++) {
        reach = vg_max(reach, part_reach(art, &prop->parts[i]));
    }
    return reach;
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

static Movement pulse_at(uint64_t seed, float seconds) {
    const float beat = wave(seconds * 0.7F + chance_at(seed, 0, 0));
    return (Movement){affine_scaled((VgVec){0, 0}, 1 + 0.04F * beat), 0.8F + 0.2F * beat};
}

static Movement movement_at(Motion motion, uint64_t seed, float seconds) {
    switch (motion) {
    case MOTION_FLICKER:
        return flicker_at(seed, seconds);
    case MOTION_SWAY:
        return sway_at(seed, seconds);
    case MOTION_RISE:
        return rise_at(seed, seconds);
    case MOTION_PULSE:
        return pulse_at(seed, seconds);
    default:
        return (Movement){affine_scaled((VgVec){0, 0}, 1), 1};
    }
}

static void part_draw(const Stage *stage, const SceneProp *placed, size_t index, float on,
                      Color tint) {
    const PropPart *part = &prop_of(stage, placed)->parts[index];
    const VgVec home = vg_vec_add(placed->at, part->rest.shift);
    const uint64_t seed = dice_at(SEED_MOTION + index, (int)home.x, (int)home.y).state;
    const Movement movement = movement_at(part->motion, seed, stage_clock(stage));
    const Affine pose = affine_place(vg_vec_lerp(home, vg_vec_add(placed->at, part->on.shift), on),
                                     vg_lerp(part->rest.turn, part->on.turn, on),
                                     vg_vec_lerp(part->rest.scale, part->on.scale, on));
    const float opacity = vg_lerp(part->rest.opacity, part->on.opacity, on) * movement.opacity;
    cutouts_draw(stage->cutouts, stage->raster, part->drawing, part_size(part),
                 affine_chain(pose, movement.place), (Dye){.tint = color_fade(tint, opacity)});
}

static Color part_tint(const PropPart *part, Color light) {
    return part->finish == FINISH_LIT ? light : COLOR_WHITE;
}

static bool part_holds_still(const PropPart *part, PropState state) {
    return part->motion == MOTION_STILL && !part->near && state.on == 0;
}

// All of the world that a part covers while at rest.
static Rect part_bounds(const Stage *stage, const SceneProp *placed, const PropPart *part) {
    const Drawing *drawing = &stage->scene->art->drawings[part->drawing];
    const Affine pose =
        affine_place(vg_vec_add(placed->at, part->rest.shift), part->rest.turn, part->rest.scale);
    const VgVec half = {drawing->size.x / 2 + EDGE_ROOM, drawing->size.y / 2 + EDGE_ROOM};
    const VgVec middle =
        affine_point(pose, vg_vec_sub(vg_vec_scale(drawing->size, 0.5F), drawing->pivot));
    const VgVec reach = {fabsf(pose.x.x) * half.x + fabsf(pose.y.x) * half.y,
                         fabsf(pose.x.y) * half.x + fabsf(pose.y.y) * half.y};
    return (Rect){middle.x - reach.x, middle.y - reach.y, 2 * reach.x, 2 * reach.y};
}

static uint64_t print_key(const Stage *stage, const SceneProp *placed, size_t index, Color tint) {
    const float place[] = {placed->at.x, placed->at.y, stage->raster->scale};
    uint32_t words[VG_COUNT(place) + 1];
    memcpy(words, place, sizeof place);
    memcpy(&words[VG_COUNT(place)], &tint, sizeof tint);
    uint64_t key = vg_hash_mix(vg_hash_mix(SEED_PRINT, placed->prop), index);
    for (size_t i = 0; i < VG_COUNT(words); i++) {
        key = vg_hash_mix(key, words[i]);
    }
    return key;
}

static void part_print(const Stage *stage, Prints *prints, const SceneProp *placed, size_t index,
                       Color tint) {
    const uint64_t key = print_key(stage, placed, index, tint);
    const Print *print = prints_find(prints, key);
    if (!print) {
        const Rect area = part_bounds(stage, placed, &prop_of(stage, placed)->parts[index]);
        const float scale = stage->raster->scale;
        if (vg_max(area.width, area.height) * scale > PRINT_SIDE_LIMIT) {
            part_draw(stage, placed, index, 0, tint);
            return;
        }
        Raster sheet = print_sheet(stage->raster, area);
        Stage press = *stage;
        press.raster = &sheet;
        part_draw(&press, placed, index, 0, tint);
        print = prints_add(prints, key, &sheet);
    }
    print_draw(print, stage->raster);
}

// A far picture has each prop many times over, and too small for its motion to show.
static void part_paste(const Stage *stage, const SceneProp *placed, size_t index, Color tint) {
    const PropPart *part = &prop_of(stage, placed)->parts[index];
    Miniature *miniature = &miniatures_of_prop(stage->miniatures, placed->prop)[index];
    const float scale = stage->raster->scale;
    if (miniature->scale != scale) {
        const SceneProp model = {.prop = placed->prop};
        Raster sheet = print_sheet(stage->raster, part_bounds(stage, &model, part));
        const Stage studio = {&sheet, stage->scene, .cutouts = stage->cutouts};
        part_draw(&studio, &model, index, 0, COLOR_WHITE);
        miniature_take(miniature, &sheet);
    }
    const VgVec foot = {roundf(placed->at.x * scale), roundf(placed->at.y * scale)};
    miniature_paste(miniature, stage->raster, foot, (Dye){.tint = tint});
}

void prop_draw(const Stage *stage, Prints *prints, const SceneProp *placed, PropState state) {
    const Prop *prop = prop_of(stage, placed);
    const Color light = lighting_tint(&stage->lighting, placed->at, 0.33F);
    for (size_t i = 0; i < prop->part_count; i++) {
        const PropPart *part = &prop->parts[i];
        if (stage->far && state.on == 0 && !part->near) {
            part_paste(stage, placed, i, part_tint(part, light));
        } else if (part_holds_still(part, state)) {
            part_print(stage, prints, placed, i, part_tint(part, light));
        } else if (state.near || !part->near) {
            part_draw(stage, placed, i, state.on, part_tint(part, light));
        }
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
                part_draw(stage, &room->props[i], j, 0, COLOR_WHITE);
            }
        }
    }
}

void props_draw_shadows(const Stage *stage) {
    const SceneRoom *room = &stage->scene->room;
    for (size_t i = 0; i < room->prop_count; i++) {
        const VgVec radii = prop_of(stage, &room->props[i])->shadow;
        const VgVec centre = {room->props[i].at.x, room->props[i].at.y + radii.y * SHADOW_DROP};
        if (radii.x > 0 && raster_shows(stage->raster, centre, vg_max(radii.x, radii.y))) {
            shadow_draw(stage->raster, centre, radii, 1);
        }
    }
}
