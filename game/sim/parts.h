// What the parts of the simulation share. Outside game/sim, only its tests include this.
#ifndef SIM_PARTS_H
#define SIM_PARTS_H

#include "engine/space/flow.h"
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
    Actor **actors; // by instance, in the world
    uint32_t count;
    uint32_t placed;           // by the room; the rest are spares
    float traits[TRAIT_COUNT]; // as the file gives them
    bool traits_change;        // by its chart's actions
    bool *skipped;
    bool *watched;
} Troop;

// For one actor in one tick.
enum { REQUEST_LIMIT = 8 };

typedef enum RequestKind {
    REQUEST_CALL_ALLIES, // event; amount: the range
    REQUEST_CALL_FOES,   // the same
    REQUEST_TELL,        // amount: the range
    REQUEST_SHOOT,       // index: the attack
    REQUEST_SPAWN,       // index: the summon
    REQUEST_HEAL,        // amount
    REQUEST_HEAL_ALLY,   // amount
    REQUEST_PERISH,
} RequestKind;

typedef struct Request {
    RequestKind kind;
    union {
        int index;
        float amount;
    };
    const char *event;
} Request;

typedef struct Blow {
    Actor *attacker; // NULL for a missile that has outlasted its shooter
    Actor *victim;
    Force force;
    VgVec direction;
    bool ranged;
    bool friendly; // it comes from the victim's own side
} Blow;

// What the bodies round one do to it in a tick. The sums are whole numbers of PRESS_UNIT, so that
// the order in which they are added up does not count.
#define PRESS_UNIT (1.0F / 4096)

typedef struct Press {
    int32_t shove[2]; // out of other bodies, in pixels
    int32_t steer[2]; // away from allies, up to 1 for each
    int32_t throng;   // the same, with no direction
    float radius;     // 0 while others pass through it
} Press;

static inline void press_reset(Press *press, const Actor *actor) {
    *press = (Press){0};
    if (actor_alive(actor) && !actor->intent.safe && actor->body.height == 0) {
        press->radius = actor->body.radius;
    }
}

static inline VgVec press_vec(const int32_t sum[2]) {
    return (VgVec){(float)sum[0] * PRESS_UNIT, (float)sum[1] * PRESS_UNIT};
}

// All but the world is fixed, follows from the world, or lasts for one tick.
struct Sim {
    VgArena arena;
    const Content *content;
    const Grid *grid; // the room's, less the pillars in `cleared`
    uint8_t *tiles;
    Ruins cleared;
    uint64_t seed;
    HfsmLevel level;
    bool watches_all;
    SimProbe probe;
    World *world;
    size_t world_size;
    Troop *troops;
    Paths *paths;
    Flow *flow;             // to the player, for a crowd; NULL in a room with none
    Neighbours *neighbours; // the living, as they stood when the tick began
    VgVec quarry;           // where the player stood when bodies began to move
    Press *presses;         // by actor
    uint32_t *strikers;     // the actors who began the tick with a hitbox
    uint32_t striker_count;
    bool requested;    // whether any actor has a request
    Request *requests; // REQUEST_LIMIT for each actor
    FrameRecord *records;
    size_t record_count;
    size_t record_capacity;
};

// ---- create.c

// A world with a seat for every actor, and nobody in them.
Sim *sim_lay_out(const SimDef *def);

// Puts a new actor in a seat, at one of the room's spawns, and starts its chart.
void actor_arrive(Sim *sim, Actor *seat, uint32_t id, uint32_t spawn);

// ---- actor.c

// NULL if there is none.
Actor *actor_find(const Sim *sim, uint32_t id);

extern const Intent NO_INTENT;

static inline void intent_clear(Actor *actor) {
    actor->intent = NO_INTENT;
}

void troop_traits_read(Troop *troop);
float actor_own_trait(const Sim *sim, const Actor *actor, Trait trait);

// A trait's present value, kept within its range.
static inline float actor_trait(const Sim *sim, const Actor *actor, Trait trait) {
    return actor->own_traits ? actor_own_trait(sim, actor, trait)
                             : sim->troops[actor->kind].traits[trait];
}

// Sets a variable of its chart from outside. Use it, and not the library, since it may be a trait.
void actor_set(Sim *sim, Actor *actor, size_t variable, double value);

const Attack *actor_attack(const Sim *sim, const Actor *actor, int attack);

// Of no kind for NO_ATTACK.
Shape actor_attack_shape(const Sim *sim, const Actor *actor, int attack);

Shape actor_sight(const Sim *sim, const Actor *actor);
bool actor_safe(const Actor *actor);
void actor_heal(const Sim *sim, Actor *actor, float amount);
uint32_t ticks_from_seconds(double seconds);

// Counts down its cooldowns and the like.
void actor_age(const Sim *sim, Actor *actor);

// ---- allies.c: the living of an actor's side, but for itself and bystanders

uint32_t allies_count(const Sim *sim, const Actor *actor, float range);

// Those in range who are not tracking the target take on the teller's belief, and spot it there.
void allies_tell(Sim *sim, const Actor *teller, float range);

typedef enum AllyFilter { ALLY_ANY, ALLY_UNAWARE } AllyFilter;

// NULL if none is near enough, or hurt.
const Actor *ally_nearest(const Sim *sim, const Actor *actor, AllyFilter filter);
Actor *ally_most_hurt(const Sim *sim, const Actor *actor);

// ---- mail.c

// `sender` may be NULL.
void mail_post(Sim *sim, const Actor *to, HfsmId event, const Actor *sender, float damage);
void mail_deliver(Sim *sim, const Actor *to, HfsmEvent letter);
void mail_broadcast(Sim *sim, const Actor *sender, const Request *call);
void mail_discard(Mailbox *mailbox, uint32_t instance);

// Records the fault of an event, or a request, that there was no room for.
void mail_overflow(Sim *sim, const Actor *actor, HfsmId event);

// Keeps, after a step, what still waits for an actor in hit-stop.
void mail_sweep(Mailbox *mailbox);

// ---- damage.c

Force attack_force(const Attack *attack);

// Whether a blow from the player's side, or from the other, can land on an actor now.
bool force_reaches(const Force *force, bool players, const Actor *victim);

void damage_deal(Sim *sim, const Blow *blow);

// Does nothing to the dead. `killer` may be NULL.
void damage_kill(Sim *sim, Actor *victim, const Actor *killer, float damage);

// ---- missiles.c

// The floor that a shot would cross.
Shape missile_lane(const Sim *sim, const Actor *shooter, int attack);
void missiles_launch(Sim *sim, const Actor *shooter, int attack);

// ---- summon.c

// How many of one of its file's summons an actor has alive.
uint32_t summon_count(const Sim *sim, const Actor *summoner, int summon);
void summon_settle(Sim *sim, const Actor *summoner, int summon);

// A spare seat that was never used, or else that of the longest dead; or NULL.
Actor *spare_find(const Troop *troop);
void spare_fill(Sim *sim, Actor *seat, uint32_t spawn);

// ---- fixtures.c

bool lever_near(const Sim *sim);

// Smashes the pillars that a step would take the actor into.
void pillars_smash(Sim *sim, const Actor *actor, VgVec step);

// Brings the grid into line with the world's ruins, which a restored snapshot may have changed.
void terrain_follow(Sim *sim);

// ---- requests.c

void request_add(Sim *sim, Actor *actor, Request request);

// Carries out what the charts have asked for, once all have run.
void requests_settle(Sim *sim);

// ---- press.c

// How far apart allies on the move steer to keep. It is the side of the neighbours' cells.
float press_range(const Room *room);

// ---- tokens.c

typedef struct TokenTally {
    uint32_t held[TOKEN_COUNT];
    uint32_t waiting[TOKEN_COUNT];
} TokenTally;

// Takes away a token that is no longer wanted, and counts the actor.
void token_tally(TokenTally *tally, Actor *actor);

// Gives out those that are free, once all actors are counted.
void tokens_deal(Sim *sim, const TokenTally *tally);

// ---- digest.c

// The run's hash takes the sum of these.
uint64_t digest_actor(const Actor *actor);
void digest_close(World *world, uint64_t actors_hash);

// Both, for all actors.
void digest_update(World *world);

// ---- watching.c

static inline bool actor_watched(const Sim *sim, const Actor *actor) {
    return sim->watches_all || actor->player || actor->noted || actor->id == sim->world->picked;
}

// Watches an actor in place of the one who was noted longest ago.
void watching_note(Sim *sim, Actor *actor);

// Notes the member of the crowd who is nearest to the player.
void watching_start(Sim *sim);

// ---- The phases of a tick, each in the file of its name

void senses_update(Sim *sim, Actor *actor);
void senses_of_player(const Sim *sim);
void damage_settle(Sim *sim);
void missiles_update(Sim *sim);
void press_update(Sim *sim);
void fixtures_update(Sim *sim);
void look_age(Actor *actor);
void look_update(Actor *actor);

// Gives the sum of the actors' digests, as they end the tick.
uint64_t movement_update(Sim *sim);

extern const char *const TOKEN_NAMES[TOKEN_COUNT];

// Makes an actor fully aware of where its target is.
void senses_alert(Sim *sim, Actor *actor);

// Whether it has ever learnt where its target is.
bool senses_know(const Actor *actor);

// To where it believes its target to be.
float senses_distance(const Actor *actor);

// A cue at an actor's feet, for the caller to fill in.
FrameCue *look_cue(World *world, const Actor *actor, CueKind kind);

// The cues of a missile that has hit nobody.
void look_missile_end(Sim *sim, const Shot *missile);

// ---- step.c

enum { FAULT_RESERVE = 64 };

void sim_record(Sim *sim, size_t kind, const HfsmRecord *record);
HfsmContext troop_context(Troop *troop);
void neighbours_gather(Sim *sim);

// ---- places.c

VgVec place_find(const Sim *sim, const Actor *actor, Place place);

// Most of a fight is about the target, which takes no finding.
static inline VgVec place_point(const Sim *sim, const Actor *actor, Place place) {
    return place == PLACE_TARGET ? actor->senses.believed : place_find(sim, actor, place);
}

// The unit vector toward a place, or the actor's facing if it is there already.
static inline VgVec place_direction(const Sim *sim, const Actor *actor, Place place) {
    const VgVec offset = vg_vec_sub(place_point(sim, actor, place), actor->body.position);
    return vg_vec_unit(offset, actor->body.facing);
}

#endif
