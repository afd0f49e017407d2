// A seat whose one enemy is simple enough to work out by hand, in "data/enemies/dummy.json".
//
// It starts 50 pixels from the player. It rests for `rest` seconds, then watches, and follows once
// the player is further off than `far`. A "poke" has it sulk if its `temper` is over 1.
#ifndef TESTS_SENTRY_H
#define TESTS_SENTRY_H

#include "tests/app/seat.h"

enum { SENTRY = 2 };

// The fight is at the start of a run, and paused with the overlay open.
Seat *sentry_open(void);

// Each edits the sentry's file.
void sentry_set(Seat *seat, const char *key, const char *value);
void sentry_replace(Seat *seat, const char *before, const char *after);

// Each steps the fight so many times, with the player still, walking right, or hitting the sentry.
void sentry_wait(Seat *seat, uint32_t ticks);
void sentry_flee(Seat *seat, uint32_t ticks);
void sentry_beat(Seat *seat, uint32_t ticks);

// The fight's newest, in the past's count.
uint32_t sentry_tick(Seat *seat);

#endif
