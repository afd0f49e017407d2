// What must hold of every frame, whatever the data.
#ifndef TESTS_SANITY_H
#define TESTS_SANITY_H

#include "game/frame/frame.h"

// Fails the test unless each number is finite, and each actor is inside the room.
void frame_check(const Frame *frame, const Scene *scene);

// The number that a long search is given on its command line, or else the suite's own.
unsigned argument_count(int argc, char **argv, unsigned fallback);

#endif
