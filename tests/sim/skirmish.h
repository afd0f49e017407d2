// A fight with the game's own files, in a small room that is drawn as text.
//
// Every tick is checked: no chart may fault, and no body may end in a wall.
#ifndef TESTS_SKIRMISH_H
#define TESTS_SKIRMISH_H

#include "game/sim/parts.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

// Actors' ids. Enemies are numbered in reading order, from ENEMY.
enum { PLAYER = 1, ENEMY = 2 };

enum { SECOND = HFSM_TICKS_PER_SECOND, TILE = ROOM_TILE_SIZE };

typedef struct SkirmishDef {
    // Rows that each end in a newline. # is a wall, P the player, who faces right, and < > ^ v an
    // enemy that faces that way. The digits, from 1, are the first enemy's patrol. * is one of
    // the other kind, numbered after the rest, O a pillar and M a marker.
    const char *map;
    const char *room;  // or, in place of a map, the name of a room
    const char *enemy; // the map's; "grunt" if NULL
    const char *other; // the map's second kind
    const char *lever; // a folder of levers/, for a lever where the map's player starts
    const char *data;  // the game's own folder if NULL
    uint32_t crowd;    // the size of the room's, if not its own
    uint64_t seed;
    bool lever_pulled;
    const HfsmLevel *level; // the whole trace if NULL
} SkirmishDef;

typedef struct Skirmish {
    Scratch scratch;
    ContentDef def; // which a test may change before it reloads
    Content *content;
    Sim *sim;
    Frame frame;  // of the last tick
    Command held; // what the player does while a test waits
} Skirmish;

Skirmish skirmish_open(SkirmishDef def);
void skirmish_close(Skirmish *skirmish);

// Reads the files again, and carries the fight over to them.
void skirmish_reload(Skirmish *skirmish);

// Pulls the lever, from wherever the player is, and reloads.
void skirmish_pull(Skirmish *skirmish);

// ---- Letting time pass

void skirmish_step(Skirmish *skirmish, Command command);
void skirmish_wait(Skirmish *skirmish, int ticks);

// Waits until the actor is in a state, and gives the ticks that it took. Fails after `most`.
#define skirmish_until(skirmish, id, state, most)                                                  \
    skirmish_await(__FILE__, __LINE__, skirmish, id, state, true, most)

// The same until it has left a state that it is in.
#define skirmish_while(skirmish, id, state, most)                                                  \
    skirmish_await(__FILE__, __LINE__, skirmish, id, state, false, most)

// Waits so many ticks, and fails if the actor is in the state after any of them.
#define assert_avoids(skirmish, id, state, ticks)                                                  \
    skirmish_avoid(__FILE__, __LINE__, skirmish, id, state, ticks)

// ---- Looking

Actor *skirmish_actor(const Skirmish *skirmish, uint32_t id);
float skirmish_distance(const Skirmish *skirmish, uint32_t id, VgVec point);
float skirmish_gap(const Skirmish *skirmish, uint32_t id, uint32_t other);

// Whether the path of an active state, on any layer, ends in `state`: "Charge" or "Hurt.Light".
bool skirmish_in(const Skirmish *skirmish, uint32_t id, const char *state);

#define assert_in(skirmish, id, state) skirmish_until(skirmish, id, state, 0)

// A variable of the actor's chart.
double skirmish_get(const Skirmish *skirmish, uint32_t id, const char *variable);

const FrameActor *skirmish_seen(const Skirmish *skirmish, uint32_t id);

// The name of the icon over its head, or "".
const char *skirmish_icon(const Skirmish *skirmish, uint32_t id);

// The name of the clip that it plays.
const char *skirmish_clip(const Skirmish *skirmish, uint32_t id);

// How often a sound was played in the last tick.
int skirmish_sounds(const Skirmish *skirmish, const char *sound);

// The player's first attack with this reaction.
const Attack *skirmish_attack(const Skirmish *skirmish, Reaction reaction);

// ---- Staging what commands cannot do at an exact tick

void skirmish_set(Skirmish *skirmish, uint32_t id, const char *variable, double value);

// Puts an actor in the middle of a tile.
void skirmish_place(Skirmish *skirmish, uint32_t id, Tile tile);

// From now on no blow lands on the player.
void skirmish_shield(Skirmish *skirmish);

// Runs a tick in which that attack of the player's falls on an actor. The player is brought within
// reach first, from the side where it stands.
void skirmish_strike(Skirmish *skirmish, uint32_t id, Reaction reaction);

// For the macros alone.
int skirmish_await(const char *file, int line, Skirmish *skirmish, uint32_t id, const char *state,
                   bool inside, int most);
void skirmish_avoid(const char *file, int line, Skirmish *skirmish, uint32_t id, const char *state,
                    int ticks);

#endif
