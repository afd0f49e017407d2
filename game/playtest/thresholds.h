// Where ordinary play ends and a finding begins. Times are in ticks, and distances in pixels.
#ifndef PLAYTEST_THRESHOLDS_H
#define PLAYTEST_THRESHOLDS_H

#include "ai/hfsm.h"

enum {
    STUCK_TICKS = 20 * HFSM_TICKS_PER_SECOND, // in a leaf, after any timer of its own has run out

    WALL_TICKS = 3 * HFSM_TICKS_PER_SECOND, // of being held up
    WALL_BREAK_TICKS = HFSM_TICKS_PER_SECOND,
    WALL_RANGE = 80,
    WALL_HELD_PERCENT = 30, // of the speed of its legs

    FLICKER_ENTRIES = 6,
    FLICKER_TICKS = 3 * HFSM_TICKS_PER_SECOND / 2,

    STUN_TICKS = 5 * HFSM_TICKS_PER_SECOND,
    STUN_BREAK_TICKS = 24, // the shortest fair windup
    STUN_WOUNDS = 3,

    TOKEN_TICKS = 10 * HFSM_TICKS_PER_SECOND,

    INSIDE_PERCENT = 50, // of its radius
};

#endif
