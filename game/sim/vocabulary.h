// All that the game offers to charts. It is general verbs: C knows no enemy and no state by name.
#ifndef SIM_VOCABULARY_H
#define SIM_VOCABULARY_H

#include "ai/hfsm.h"

// An event's number here is its id in every chart.
typedef enum GameEvent {
    EVENT_HIT_LIGHT, // these three are in the order of Reaction
    EVENT_HIT_HEAVY,
    EVENT_HIT_LAUNCH,
    EVENT_HIT_GUARDED,
    EVENT_DIED,
    EVENT_SIGHT_GLIMPSE,
    EVENT_SIGHT_SPOTTED,
    EVENT_SIGHT_LOST,
    EVENT_NOISE,
    EVENT_TARGET_WINDUP,
    EVENT_ATTACK_LANDED,
    EVENT_ATTACK_GUARDED,
    EVENT_MOVE_ARRIVED,
    EVENT_MOVE_STUCK,
    EVENT_MOVE_WALL,
    EVENT_MOVE_LANDED,
    EVENT_MOVE_SMASHED,
    EVENT_HEALED,
    EVENT_SUMMONED,
    EVENT_INPUT_ATTACK,
    EVENT_INPUT_DODGE,
    EVENT_COUNT
} GameEvent;

typedef enum Payload { PAYLOAD_DAMAGE, PAYLOAD_SENDER, PAYLOAD_X, PAYLOAD_Y } Payload;

typedef enum Place {
    PLACE_TARGET,
    PLACE_TRUE_TARGET,
    PLACE_NOISE,
    PLACE_WAYPOINT,
    PLACE_HOME,
    PLACE_MARKER,
    PLACE_ALLY,
    PLACE_HURT_ALLY,
    PLACE_UNAWARE_ALLY,
    PLACE_COVER,
    PLACE_VANTAGE,
    PLACE_ESCAPE,
    PLACE_STICK,
    PLACE_AIM,
    PLACE_COUNT
} Place;

// A name that charts may use, with a line of help.
typedef struct Term {
    const char *name;
    const char *help;
} Term;

extern const Term GAME_EVENTS[EVENT_COUNT];
extern const Term GAME_PAYLOAD[HFSM_PAYLOAD_SIZE];
extern const Term GAME_PLACES[PLACE_COUNT];

// The host that the game's charts are compiled against. It lives in `arena`.
HfsmHost vocabulary_host(VgArena *arena);

#endif
