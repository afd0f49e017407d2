// What the callbacks behind the vocabulary share. Each changes its own actor alone.
#ifndef SIM_WORDS_H
#define SIM_WORDS_H

#include "game/sim/parts.h"

typedef struct Words {
    const HfsmWord *items;
    size_t count;
} Words;

extern const Words READING_WORDS;  // variables and functions
extern const Words MOVING_WORDS;   // where to go, and how
extern const Words FIGHTING_WORDS; // attacks, defence, and calls to others
extern const Words SHOWING_WORDS;  // what is seen, and changes no rule

// Parameters.
#define NAME(set)                                                                                  \
    { set, set, false, 0 }
#define NUMBER(name)                                                                               \
    { name, NULL, false, 0 }
#define OPTIONAL(name, fallback)                                                                   \
    { name, NULL, true, fallback }

static inline Sim *call_sim(const HfsmCall *call) {
    const Troop *troop = call->user;
    return troop->sim;
}

static inline Actor *call_actor(const HfsmCall *call) {
    const Troop *troop = call->user;
    return troop->actors[call->instance];
}

// A name's index in its set.
static inline int call_index(const HfsmCall *call, size_t argument) {
    return (int)call->arguments[argument].number;
}

// An expression can come to anything, and the world's numbers must stay finite.
static inline float call_number(const HfsmCall *call, size_t argument) {
    const double limit = 1e4;
    const double number = call->arguments[argument].number;
    if (fabs(number) <= limit) {
        return (float)number;
    }
    return isnan(number) ? 0 : (float)copysign(limit, number);
}

static inline VgVec call_place(const HfsmCall *call) {
    return place_point(call_sim(call), call_actor(call), (Place)call_index(call, 0));
}

static inline VgVec call_direction(const HfsmCall *call) {
    return place_direction(call_sim(call), call_actor(call), (Place)call_index(call, 0));
}

static inline const Attack *call_attack(const HfsmCall *call) {
    return actor_attack(call_sim(call), call_actor(call), call_index(call, 0));
}

// Reads the trait that the call names.
double trait_read(const HfsmCall *call);

#endif
