// The whole game with no window, on a copy of the data whose rooms are small ones: a chain of
// "yard" and "last", and "spare" apart from it. Time moves only when a test says so.
#ifndef TESTS_SEAT_H
#define TESTS_SEAT_H

#include "game/app/play.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

typedef struct Seat {
    Scratch scratch; // the settings are at its top, and the data in "data"
    Options options;
    Play play;
} Seat;

// `given` is Flags.
Seat *seat_open(unsigned given);
void seat_close(Seat *seat);

// The player starts at 100, 300, and the enemy, who does nothing and falls to one blow, within
// reach. `door` is NULL for none, or the name of the next room, which may be "". It is at 300, 300.
void seat_room_write(Seat *seat, const char *name, const char *title, const char *door);

void seat_wait(Seat *seat, double seconds);
void seat_send(Seat *seat, InputEvent event);

// Presses each key and lets it go, with a frame after each.
#define SEAT_PRESS(seat, ...) seat_press(seat, (const Key[]){__VA_ARGS__, KEY_OTHER})
void seat_press(Seat *seat, const Key *keys);

Page seat_page(const Seat *seat);

#endif
