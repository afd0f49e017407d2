// A fight in one room, a tick at a time. The same content, seed and commands give the same fight
// on every machine, whatever is traced.
#ifndef SIM_SIM_H
#define SIM_SIM_H

#include "game/content/content.h"
#include "game/frame/debug.h"
#include "game/frame/frame.h"
#include "game/sim/command.h"

typedef struct Sim Sim;

typedef struct SimDef {
    const Content *content; // loaded with vocabulary_host; it must outlive the sim
    uint64_t seed;
    HfsmLevel level; // of the trace in its frames
} SimDef;

// Runs tick 0, and allocates all that it will ever need.
Sim *sim_create(const SimDef *def);

// Takes NULL.
void sim_free(Sim *sim);

// Carries a fight over to other content, between ticks, and frees `sim`. Actors are matched by
// their objects in the room and keep their states, clocks and history, and their share of health.
Sim *sim_reload(Sim *sim, const Content *content);

void sim_step(Sim *sim, Command command);

// A step is these, in order. They are given apart so that each can be timed.
typedef struct SimPhase {
    const char *name;
    void (*run)(Sim *sim);
} SimPhase;

enum { SIM_PHASE_COUNT = 7 };
extern const SimPhase SIM_PHASES[SIM_PHASE_COUNT];

// Has each step call `phase_over` as each of its phases ends.
typedef struct SimProbe {
    void (*phase_over)(void *user, size_t phase);
    void *user;
} SimProbe;

void sim_probe(Sim *sim, SimProbe probe);

// In a room with a crowd only a few actors have their detail captured and their steps traced: the
// player, the last to have taken a token, and this one, who may be 0. Elsewhere all have.
void sim_watch(Sim *sim, uint32_t actor);

// Makes a debugger's edit between ticks, or else gives the reason why not and changes nothing. An
// enemy to spawn is one of the content's guests, by the name of its kind.
const char *sim_edit(Sim *sim, const Edit *edit);

// A snapshot is the World's bytes, and suits any sim of the same content and seed. After one is
// restored the fight is the same, but the trace tells again of each polled guard that is false.
size_t sim_snapshot_size(const Sim *sim);
void sim_snapshot(const Sim *sim, unsigned char *bytes);
Sim *sim_restore(const SimDef *def, const unsigned char *bytes);

// Replaces what `frame` held. It then needs nothing but the content's scene.
void sim_capture(const Sim *sim, Frame *frame);

// Of the whole run so far: where bodies have been, their health, and what they knew. Nothing that
// is only shown goes into it.
uint64_t sim_hash(const Sim *sim);

#endif
