// Easing, springs and chance. All are plain functions, so a frame looks the same whenever it is
// drawn.
#ifndef VIEW_CURVES_H
#define VIEW_CURVES_H

#include "engine/base/hash.h"
#include "engine/base/vec.h"

// How far `value` has come from `from` to `to`, 0 to 1.
static inline float ramp(float value, float from, float to) {
    return vg_clamp((value - from) / (to - from), 0, 1);
}

static inline float ease_in(float part) {
    return part * part;
}

static inline float ease_out(float part) {
    return 1 - (1 - part) * (1 - part) * (1 - part);
}

static inline float ease_smooth(float part) {
    return part * part * (3 - 2 * part);
}

// A sine, by whole turns.
static inline float wave(float turns) {
    return vg_vec_from_degrees(360 * (turns - floorf(turns))).y;
}

// Let go from 1, it swings through 0 `swings` times and is at rest when `part` reaches 1.
static inline float spring(float part, float swings) {
    const float left = 1 - vg_clamp(part, 0, 1);
    return left * left * wave(0.25F + (1 - left) * swings / 2);
}

static inline float degrees_of(VgVec direction) {
    return atan2f(direction.y, direction.x) * (float)(180 / M_PI);
}

// A run of numbers that depends only on how it was seeded. Keep to one roll a statement, since
// compilers differ on the order within one.
typedef struct Dice {
    uint64_t state;
} Dice;

static inline Dice dice_at(uint64_t seed, int x, int y) {
    return (Dice){vg_hash_mix(vg_hash_mix(seed, (uint32_t)x), (uint32_t)y)};
}

static inline float dice_roll(Dice *dice, float least, float most) {
    dice->state = vg_hash_mix(dice->state, 0);
    return vg_lerp(least, most, (float)vg_hash_unit(dice->state));
}

// A point within `reach` of `centre` along each axis.
static inline VgVec dice_near(Dice *dice, VgVec centre, float reach) {
    const float x = dice_roll(dice, -reach, reach);
    return vg_vec_add(centre, (VgVec){x, dice_roll(dice, -reach, reach)});
}

// The first roll at a place, -1 to 1.
static inline float chance_at(uint64_t seed, int x, int y) {
    return 2 * (float)vg_hash_unit(dice_at(seed, x, y).state) - 1;
}

// Drifts smoothly between -1 and 1, and changes course about once a unit.
static inline float noise_at(uint64_t seed, VgVec at) {
    const int x = (int)floorf(at.x);
    const int y = (int)floorf(at.y);
    const float across = ease_smooth(at.x - (float)x);
    return vg_lerp(vg_lerp(chance_at(seed, x, y), chance_at(seed, x + 1, y), across),
                   vg_lerp(chance_at(seed, x, y + 1), chance_at(seed, x + 1, y + 1), across),
                   ease_smooth(at.y - (float)y));
}

#endif
