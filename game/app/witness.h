// A recording that a command reads. Each function that gives false has said why on standard error.
#ifndef APP_WITNESS_H
#define APP_WITNESS_H

#include "game/timeline/recording.h"

typedef struct Witness {
    const char *path;
    Recording *recording;
} Witness;

// Warns if the file is cut short. If it fails there is nothing to close.
bool witness_open(Witness *witness, const char *path);
void witness_close(Witness *witness);

// Whether no damage has been met in it so far.
bool witness_sound(const Witness *witness);

bool witness_has_tick(const Witness *witness, uint32_t tick);
bool witness_moment(const Witness *witness, uint32_t tick, Moment *moment);

// Whether the actor is in the frame, and watched.
bool witness_has_actor(const Witness *witness, const Scene *scene, const Frame *frame,
                       uint32_t actor);

// Always gives false.
bool witness_refuse(const Witness *witness, const char *format, ...) VG_PRINTF(2, 3);

#endif
