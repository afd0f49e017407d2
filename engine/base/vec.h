// Plane geometry that gives the same bits on every machine: it uses nothing of libm but sqrtf and
// floorf, which IEEE 754 fixes exactly. x runs right and y runs down, so angles run clockwise.
#ifndef VG_VEC_H
#define VG_VEC_H

#include <math.h>

typedef struct VgVec {
    float x;
    float y;
} VgVec;

static inline float vg_min(float a, float b) {
    return a < b ? a : b;
}

static inline float vg_max(float a, float b) {
    return a > b ? a : b;
}

// Not a number gives `least`.
static inline float vg_clamp(float value, float least, float most) {
    return vg_min(vg_max(value, least), most);
}

static inline float vg_lerp(float from, float to, float part) {
    return from + (to - from) * part;
}

static inline VgVec vg_vec_add(VgVec a, VgVec b) {
    return (VgVec){a.x + b.x, a.y + b.y};
}

static inline VgVec vg_vec_sub(VgVec a, VgVec b) {
    return (VgVec){a.x - b.x, a.y - b.y};
}

static inline VgVec vg_vec_scale(VgVec v, float factor) {
    return (VgVec){v.x * factor, v.y * factor};
}

// `from`, moved by `amount` times `direction`.
static inline VgVec vg_vec_along(VgVec from, VgVec direction, float amount) {
    return vg_vec_add(from, vg_vec_scale(direction, amount));
}

static inline VgVec vg_vec_lerp(VgVec from, VgVec to, float part) {
    return vg_vec_along(from, vg_vec_sub(to, from), part);
}

static inline float vg_vec_dot(VgVec a, VgVec b) {
    return a.x * b.x + a.y * b.y;
}

// Positive where `b` is clockwise of `a`.
static inline float vg_vec_cross(VgVec a, VgVec b) {
    return a.x * b.y - a.y * b.x;
}

static inline float vg_vec_length(VgVec v) {
    return sqrtf(vg_vec_dot(v, v));
}

static inline float vg_vec_distance(VgVec a, VgVec b) {
    return vg_vec_length(vg_vec_sub(a, b));
}

// A quarter turn clockwise.
static inline VgVec vg_vec_perpendicular(VgVec v) {
    return (VgVec){-v.y, v.x};
}

// The vector at length 1, or `fallback` if it is too short to have a direction.
static inline VgVec vg_vec_unit(VgVec v, VgVec fallback) {
    const float length = vg_vec_length(v);
    return length > 1e-4F ? vg_vec_scale(v, 1 / length) : fallback;
}

// The vector, shortened if it is longer than `most`.
static inline VgVec vg_vec_limit(VgVec v, float most) {
    const float length = vg_vec_length(v);
    return length > most ? vg_vec_scale(v, most / length) : v;
}

// Turns `v` by the angle of the unit vector `turn`.
static inline VgVec vg_vec_rotate(VgVec v, VgVec turn) {
    return (VgVec){v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}

// The unit vector at this angle from the x axis: its cosine and sine, to within 1e-6.
VgVec vg_vec_from_degrees(float degrees);

// Turns the unit vector `from` toward the unit vector `to`, by at most `degrees`.
VgVec vg_vec_turn_toward(VgVec from, VgVec to, float degrees);

#endif
