// What the parts of the simulation share. Outside game/sim, only its tests include this.
#ifndef SIM_PARTS_H
#define SIM_PARTS_H

#include "engine/space/neighbours.h"
#include "engine/space/paths.h"
#include "game/sim/sim.h"
#include "game/sim/vocabulary.h"
#include "game/sim/world.h"

#define TICK_SECONDS (1.0F / HFSM_TICKS_PER_SECOND)

// The actors of one kind, who step as one crowd. It is the `user` of their callbacks.
typedef struct Troop {
    Sim *sim;
    const Kind *kind;
    HfsmCrowd *crowd;
    Mailbox *mailbox; // in the world
    uint32_t mail_capacity;
    uint32_t *actors; // by instance, an index into the world's
    uint32_t count;
    bool *skipped;
} Troop;

typedef enum Audience { AUDIENCE_ALLIES, AUDIENCE_FOES } Audience;

// An event for others, which is posted once all have stepped.
typedef struct Call {
    uint32_t sender; // an index
    const char *event;
    Audience audience;
    float range;
} Call;

// All but the world is either fixed or lasts for one tick.
struct Sim {
    VgArena arena;
    const Content *content;
    const Grid *grid;
    HfsmLevel level;
    World *world;
    size_t world_size;
    Troop *troops;
    Paths *paths;
    Neighbours *neighbours; // the living, as they stood when the tick began
    VgVec *shoves;          // by actor

    Call *calls;
    size_t call_count;
    size_t call_capacity;
    FrameRecord *records;
    size_t record_count;
    size_t record_capacity;
};

// ---- actor.c

// A trait's present value, kept within its range.
float actor_trait(const Sim *sim, const Actor *actor, Trait trait);

const Attack *actor_attack(const Sim *sim, const Actor *actor, int attack);

// Of no kind for NO_ATTACK.
Shape actor_attack_shape(const Sim *sim, const Actor *actor, int attack);

Shape actor_sight(const Sim *sim, const Actor *actor);
bool actor_safe(const Actor *actor);
void actor_heal(const Sim *sim, Actor *actor, float amount);
uint32_t ticks_from_seconds(double seconds);

// Counts down its cooldowns and the like.
void actor_age(const Sim *sim, Actor *actor);

// The living of its own side within `range`, not counting itself.
uint32_t actor_allies_near(const Sim *sim, const Actor *actor, float range);

// ---- mail.c

// `sender` may be NULL.
void mail_post(Sim *sim, const Actor *to, HfsmId event, const Actor *sender, float damage);
void mail_call(Sim *sim, Call call);
void mail_settle_calls(Sim *sim);

// Keeps, after a step, what still waits for an actor in hit-stop.
void mail_sweep(Mailbox *mailbox);

// ---- The phases of a tick, each in the file of its name

void senses_update(Sim *sim, Actor *actor);
void damage_settle(Sim *sim);
void tokens_settle(Sim *sim);
void movement_update(Sim *sim);
void look_age(Actor *actor);
void look_update(Actor *actor);
void digest_update(World *world);

extern const char *const TOKEN_NAMES[TOKEN_COUNT];

// Makes an actor fully aware of where its target is.
void senses_alert(Sim *sim, Actor *actor);

// A cue at an actor's feet, for the caller to fill in.
FrameCue *look_cue(World *world, const Actor *actor, CueKind kind);

// ---- step.c

enum { FAULT_RESERVE = 64 };

void sim_record(Sim *sim, size_t kind, const HfsmRecord *record);
HfsmContext troop_context(Troop *troop);
void intent_clear(Actor *actor);
void neighbours_gather(Sim *sim);

// Carries out what the charts have asked for, once all have run.
void requests_settle(Sim *sim);

// ---- places.c

VgVec place_point(const Sim *sim, const Actor *actor, Place place);

// The unit vector toward a place, or the actor's facing if it is there already.
VgVec place_direction(const Sim *sim, const Actor *actor, Place place);

#endif
