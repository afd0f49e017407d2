// The machine of dispatch.json as a plain switch, and the actions and guard that both share.
#ifndef TESTS_BENCH_DISPATCH_SWITCH_H
#define TESTS_BENCH_DISPATCH_SWITCH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum Signal { TIMER, SEE, LOSE, NEAR, THREAT, HIT, DIE, RESPAWN, NOISE } Signal;
enum { SIGNAL_COUNT = NOISE + 1 };

// Every entry and exit is folded into one number, so a single wrong step changes the checksum.
static inline uint32_t trail_enter(uint32_t trail, uint32_t state) {
    return trail * 31 + 2 * state + 1;
}

static inline uint32_t trail_leave(uint32_t trail, uint32_t state) {
    return trail * 31 + 2 * state + 2;
}

static inline bool trail_ready(uint32_t trail) {
    return trail >> 8 & 1;
}

typedef struct Fighter {
    uint32_t trail;
    uint8_t leaf;
    uint8_t memory; // the leaf in which it last left combat
} Fighter;

Fighter fighter_start(uint32_t trail);

// Gives each fighter the Signal at its own index.
void fighters_step(Fighter *fighters, const uint8_t *signals, uint32_t count);

// The same, taking together those that have the same leaf and signal.
void fighters_step_grouped(Fighter *fighters, const uint8_t *signals, uint32_t count);

#endif
