// A host that stands in for the game, so that a chart can run without one. It notes actions and
// does nothing else. The game's variables and functions give what they were last set to; until
// then, an attack's figures are the file's, an actor's traits have their defaults, and all else is
// 0.
#ifndef CHECK_STAND_IN_H
#define CHECK_STAND_IN_H

#include "ai/hfsm.h"
#include "game/content/attacks.h"
#include "game/content/summons.h"

// It is the `user` of its callbacks.
typedef struct StandIn {
    VgArena *arena;
    HfsmHost host; // whose words are the game's variables and functions
    bool actor;    // the chart is an enemy's or the player's
    Attacks attacks;
    Summons summons;
    VgNames keys; // of what has been set
    VG_LIST(double) values;
    bool guessed;                  // it has given 0 for want of a value, since this was cleared
    VG_LIST(const char *) actions; // since the count was last cleared
} StandIn;

void stand_in_open(StandIn *stand_in, VgArena *arena, const VgJson *document, bool actor,
                   VgDiagnostics *diagnostics);

// The key under which to set a variable ("dist"), a function ("ready"), or a function for one
// argument ("ready('jab')", with or without the quotes). NULL after an error, whose cure may be
// `guess`: the likeliest of the caller's own names.
const char *stand_in_key(StandIn *stand_in, const char *text, VgPlace place, VgGuess guess,
                         VgDiagnostics *diagnostics);
void stand_in_set(StandIn *stand_in, const char *key, double value);

#endif
