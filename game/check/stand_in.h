// A host that stands in for the game, so that a chart can run without one. It notes actions and
// does nothing else; the game's variables and functions give what they were last set to.
#ifndef CHECK_STAND_IN_H
#define CHECK_STAND_IN_H

#include "ai/hfsm.h"
#include "engine/base/names.h"
#include "game/content/attacks.h"

// It is the `user` of its callbacks.
typedef struct StandIn {
    VgArena *arena;
    HfsmHost host;
    VgNames names; // of the host's words, in their order
    double *values;
    bool *set;
    Attacks attacks;
    VG_LIST(const char *) actions; // since the count was last cleared
} StandIn;

// An actor's attacks are its file's own numbers, so those of `document` are read as in the game.
void stand_in_open(StandIn *stand_in, VgArena *arena, const VgJson *document,
                   VgDiagnostics *diagnostics);

#endif
