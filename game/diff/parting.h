// Follows two runs of the same commands, and finds where they part.
#ifndef DIFF_PARTING_H
#define DIFF_PARTING_H

#include "game/diff/choice.h"
#include "game/frame/contrast.h"
#include "game/sim/sim.h"
#include "game/timeline/buffer.h"

// One of the two as it stands, traced at HFSM_LEVEL_ALL.
typedef struct Contender {
    const Content *content;
    uint64_t seed;
    const Sim *sim;
    const Frame *frame;
} Contender;

// When and to whom something happened.
typedef struct Occasion {
    bool found;
    uint32_t tick;   // the past's
    uint32_t actor;  // or 0
    const char *who; // its kind
} Occasion;

// The first difference in the world: a body's place, its health, what it knows.
typedef struct Effect {
    Occasion at;
    const char *field;
    const char *values[SIDE_COUNT];
} Effect;

// The first decision that differs.
typedef struct Fork {
    Occasion at;
    const char *layer;
    Choice choices[SIDE_COUNT];
} Fork;

// A zeroed one has seen nothing. It owns its texts.
typedef struct Parting {
    VgArena arena;
    Effect effect;
    Fork fork;
    Buffer snapshots[SIDE_COUNT]; // from before the step in hand
} Parting;

// Call these round each step of the two runs. After a start, call the second with no command.
void parting_prepare(Parting *parting, const Contender runs[SIDE_COUNT]);
void parting_compare(Parting *parting, const Contender runs[SIDE_COUNT], const Command *command);

// The earlier of the effect and the fork.
Occasion parting_first(const Parting *parting);

// Whether there is an effect that the fork does not account for, since it came sooner.
bool parting_effect_leads(const Parting *parting);

// "grunt#2", or "the room".
const char *occasion_who(VgArena *arena, const Occasion *occasion);

void parting_free(Parting *parting);

#endif
