// The one way into the simulation: what the player does in a tick, in whole numbers.
#ifndef SIM_COMMAND_H
#define SIM_COMMAND_H

#include "engine/base/vec.h"

#include <stdbool.h>
#include <stdint.h>

// A direction and how far it is pushed, in 127ths. Zero is none.
typedef struct Stick {
    int8_t x;
    int8_t y;
} Stick;

typedef struct Command {
    Stick move;
    Stick aim;    // with none, attacks find the nearest enemy
    bool attack;  // pressed since the last tick
    bool dodge;   // the same
    bool use;     // the same: for a lever
    bool holding; // the attack button is down
} Command;

enum { STICK_FULL = 127 };

// A vector longer than 1 is cut to that.
static inline Stick stick_from_vec(VgVec push) {
    const VgVec scaled = vg_vec_scale(vg_vec_limit(push, 1), STICK_FULL);
    return (Stick){(int8_t)floorf(scaled.x + 0.5F), (int8_t)floorf(scaled.y + 0.5F)};
}

static inline VgVec stick_vec(Stick stick) {
    return vg_vec_limit(vg_vec_scale((VgVec){stick.x, stick.y}, 1.0F / STICK_FULL), 1);
}

#endif
