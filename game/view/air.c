#include "game/view/air.h"

#include "game/view/colors.h"
#include "game/view/curves.h"

enum { SEED_AIR = 61, MIST_PUFFS = 3 };

// Motes smaller than this many pixels are left out, so a far camera has no more to paint.
static const float LEAST_PIXELS = 0.6F;

typedef struct Mote {
    VgVec at;
    float size;
    float opacity;
    float spin; // in turns
} Mote;

// Each cell of the world has one mote, which is born anew in it life after life.
static Mote mote_at(const Air *air, uint64_t seed, Tile cell, float seconds) {
    const float lives = seconds / air->seconds + chance_at(seed, cell.x, cell.y);
    const float part = lives - floorf(lives);
    Dice dice = dice_at(vg_hash_mix(seed, (uint32_t)(int)floorf(lives)), cell.x, cell.y);
    const VgVec home = vg_vec_scale((VgVec){(float)cell.x, (float)cell.y}, air->spacing);
    const VgVec middle = dice_near(&dice, home, air->spacing / 2);
    // The nearer a mote is, the larger and the faster.
    const float nearness = dice_roll(&dice, 0.5F, 1);
    const float phase = dice_roll(&dice, 0, 1) + part * nearness * 1.5F;
    const VgVec stray = {wave(phase), 0.6F * wave(phase * 0.7F + 0.3F)};
    const VgVec drifted = vg_vec_along(middle, air->drift, (part - 0.5F) * air->seconds * nearness);
    return (Mote){.at = vg_vec_along(drifted, stray, air->wander),
                  .size = air->size * nearness,
                  .opacity = air->opacity * ease_smooth(ramp(vg_min(part, 1 - part), 0, 0.3F)),
                  .spin = phase};
}

static void haze_draw(Raster *raster, VgVec at, float radius, Paint paint) {
    paint.fade = (Fade){.from = at, .gone = radius};
    raster_ellipse(raster, at, (VgVec){radius, radius}, paint);
}

static void leaf_draw(Raster *raster, const Mote *mote, Paint paint) {
    VgVec outline[] = {{-1, 0}, {-0.3F, -0.55F}, {0.5F, -0.45F}, {1, 0}, {0.2F, 0.55F}};
    const float tumble = 0.65F + 0.35F * wave(mote->spin * 3);
    const Affine place =
        affine_place(mote->at, 360 * mote->spin, (VgVec){mote->size, mote->size * tumble});
    for (size_t i = 0; i < VG_COUNT(outline); i++) {
        outline[i] = affine_point(place, outline[i]);
    }
    raster_polygon(raster, outline, VG_COUNT(outline), paint);
}

static void mote_draw(Raster *raster, const Air *air, const Mote *mote) {
    const Color color = RGB(air->color);
    const Paint paint = paint_flat(color, mote->opacity);
    const VgVec radii = {mote->size, mote->size};
    switch (air->shape) {
    case MOTE_GLOW:
        haze_draw(raster, mote->at, 4 * mote->size, paint_flat(color, mote->opacity * 0.4F));
        raster_ellipse(raster, mote->at, radii,
                       paint_flat(color_mix(color, COLOR_WHITE, 0.4F), mote->opacity));
        break;
    case MOTE_LEAF:
        leaf_draw(raster, mote, paint);
        break;
    case MOTE_MIST:
        for (int i = 0; i < MIST_PUFFS; i++) {
            const VgVec at = {mote->at.x + (float)(i - 1) * mote->size * 0.9F, mote->at.y};
            haze_draw(raster, at, mote->size * (i == 1 ? 1 : 0.75F), paint);
        }
        break;
    default:
        raster_ellipse(raster, mote->at, radii, paint);
    }
}

static void motes_draw(const Stage *stage, const Air *air, uint64_t seed) {
    const Rect seen = raster_bounds(stage->raster);
    const float girth = 4 * air->size;
    const float reach =
        air->spacing + vg_vec_length(air->drift) * air->seconds / 2 + air->wander + girth;
    const VgVec room = stage->lighting.room_size;
    const Tile first = {(int)floorf(vg_max(seen.x - reach, 0) / air->spacing),
                        (int)floorf(vg_max(seen.y - reach, 0) / air->spacing)};
    const Tile last = {(int)(vg_min(seen.x + seen.width + reach, room.x) / air->spacing),
                       (int)(vg_min(seen.y + seen.height + reach, room.y) / air->spacing)};
    for (int y = first.y; y <= last.y; y++) {
        for (int x = first.x; x <= last.x; x++) {
            const Mote mote = mote_at(air, seed, (Tile){x, y}, stage_clock(stage));
            if (raster_shows(stage->raster, mote.at, girth)) {
                mote_draw(stage->raster, air, &mote);
            }
        }
    }
}

void air_draw(const Stage *stage, AirLevel level) {
    const Mood *mood = scene_mood(stage->scene);
    for (size_t i = 0; i < mood->air_count; i++) {
        const Air *air = &mood->airs[i];
        if ((air->shape == MOTE_MIST) == (level == AIR_LOW) &&
            air->size * stage->raster->scale >= LEAST_PIXELS) {
            motes_draw(stage, air, SEED_AIR + i);
        }
    }
}
