// All that the simulation changes: one block with no pointers, so that a copy is a snapshot.
// Distances are in pixels, speeds in pixels a second, and times in ticks.
#ifndef SIM_WORLD_H
#define SIM_WORLD_H

#include "game/content/attacks.h"
#include "game/frame/frame.h"
#include "game/sim/command.h"

enum { WORLD_CUE_LIMIT = 256, MISSILE_LIMIT = 128, RUIN_LIMIT = 32, SWING_VICTIM_LIMIT = 16 };
enum { NOTED_LIMIT = 8 };
enum { NO_ATTACK = -1 };

typedef enum Token { TOKEN_MELEE, TOKEN_RANGED, TOKEN_COUNT, NO_TOKEN = TOKEN_COUNT } Token;

typedef struct Body {
    VgVec position;
    VgVec facing;   // a unit vector
    VgVec velocity; // of its own walking
    VgVec knock;    // the velocity that blows gave it
    VgVec motion;   // in the last tick
    float height;
    float climb; // its upward speed
    float rise;  // in the last tick
    float stride;
    float radius;
    uint32_t stalled; // for how long it has been getting nowhere
    bool arrived;     // it has said so
    bool at_wall;     // the same
    uint8_t jam;      // grows while allies hold it up, and wears off when they do not
    uint8_t barging;  // the ticks for which it will still pay no heed to other bodies
} Body;

typedef struct Health {
    float hp;
    float max_hp; // as the tick began, so that others may read it
    float poise;
    uint32_t since_hit;
    uint32_t safe;     // ticks left
    uint32_t hit_stop; // the same
    bool perished;     // by its own doing
} Health;

// What an actor knows of its target. An enemy's is the player, and the player's the nearest enemy.
typedef struct Senses {
    VgVec believed; // where the target is, or was last known to be
    VgVec noise;    // the last that it heard
    float awareness;
    uint32_t unseen;
    bool sees;
    bool tracking; // it has spotted the target, and not lost it since
    bool glimpsed;
} Senses;

typedef enum Gait { GAIT_STAND, GAIT_TRAVEL, GAIT_SIDESTEP, GAIT_DASH } Gait;

// What an actor's effects ask for. It is cleared before each step and built again by the effects
// that hold, so nothing outlasts its state.
typedef struct Intent {
    // Where it wants to go.
    VgVec goal;
    float speed; // 0 with no goal
    float within;
    bool direct; // straight there, with no path
    float dash_speed;

    // How the legs go about it.
    Gait gait;
    float acceleration;

    VgVec face;
    float turn_rate; // degrees a second
    bool faces;

    int telegraph; // an attack, or NO_ATTACK
    float telegraph_progress;
    int hitbox;
    float guard_angle;
    float regeneration;
    Token token;
    bool safe;
    bool smashes;

    // For showing alone.
    FramePose pose; // that combat asks for
    FramePose clip; // that is played
    FrameIcon icon;
    bool cone;
    bool banner;
} Intent;

// One use of a hitbox, which hurts nobody twice.
typedef struct Swing {
    uint32_t victims[SWING_VICTIM_LIMIT];
    uint32_t victim_count;
} Swing;

// The last call that was posted to an actor, so that a crowd's shouts count as one.
typedef struct Heard {
    uint32_t tick; // on which it arrives
    uint32_t event;
} Heard;

typedef struct Look {
    FramePose pose;
    FramePose last_pose;
    FrameIcon icon;
    uint32_t flash_age;
    uint32_t squash_age;
    float last_step;    // the stride at which a footstep last sounded
    bool pose_restarts; // in this tick, even if its clip is the same
} Look;

typedef struct Actor {
    uint32_t id; // 0 in a spare place, which waits for a summons
    uint32_t kind;
    uint32_t instance; // in its kind's crowd
    uint32_t spawn;    // in the room; its summoner's for one who was summoned
    uint32_t summoner; // an id, or 0
    uint32_t waypoint;
    uint32_t request_count; // 0 between ticks
    bool player;
    bool bystander;
    bool in_crowd;
    bool own_traits; // they may differ from its kind's first ones
    bool noted;      // it is among the world's
    bool frozen;     // it sits this tick out
    Body body;
    Health health;
    Senses senses;
    Intent intent;
    uint32_t cooldowns[COOLDOWN_LIMIT]; // ticks left
    Token token;                        // that it holds
    uint32_t token_wait;
    Look look;
    Swing swing; // from here on, most ticks need nothing
    Heard heard;
} Actor;

// What a blow does, whether it is struck or shot.
typedef struct Force {
    float damage;
    float ally_damage;
    float knockback;
    Reaction reaction;
    bool hurts_allies;
} Force;

typedef struct Shot {
    uint32_t id;
    uint32_t shooter; // an id
    uint32_t kind;    // the shooter's
    bool players;     // the player shot it
    int art;
    VgVec position;
    VgVec direction;
    VgVec motion;
    float speed;
    float range; // that is left
    float radius;
    uint32_t age;
    Force force;
} Shot;

// A pillar that has been smashed.
typedef struct Ruin {
    uint32_t prop;
    uint32_t tick;
} Ruin;

typedef struct Ruins {
    uint32_t count;
    Ruin items[RUIN_LIMIT];
} Ruins;

// The events that wait for one kind's next step.
typedef struct Mailbox {
    uint32_t count;
    HfsmEvent events[];
} Mailbox;

// The block's head. After the actors come, for each kind, its mailbox and its crowd's memory.
typedef struct World {
    uint64_t hash;
    uint32_t tick;
    Outcome outcome;
    uint32_t outcome_tick;
    Command command;
    bool left;
    bool lever_pulled; // whoever steps the world then reloads it with content to match
    uint32_t lever_age;
    Ruins ruins;
    uint32_t enemies_alive;
    uint32_t noted[NOTED_LIMIT]; // a ring of the ids that last took a token, who are watched
    uint32_t noted_count;        // ever
    uint32_t picked;             // who is watched as well
    uint32_t last_id;
    uint32_t last_missile;
    uint32_t missile_count;
    Shot missiles[MISSILE_LIMIT];
    uint32_t cue_count; // ever; the newest are in the ring
    FrameCue cues[WORLD_CUE_LIMIT];
    uint32_t actor_count;
    Actor actors[]; // by the room's spawn, so the player first, and then the spares
} World;

// How far ahead a walk through the actors has them fetched from memory. Beyond the last, the block
// goes on with a mailbox that is larger than this.
enum { ACTORS_AHEAD = 12, CACHE_LINE = 64 };

static inline void actors_fetch_ahead(const Actor *actor) {
    for (size_t at = 0; at < offsetof(Actor, swing); at += CACHE_LINE) {
        __builtin_prefetch((const char *)(actor + ACTORS_AHEAD) + at);
    }
}

static inline bool actor_alive(const Actor *actor) {
    return actor->health.hp > 0;
}

static inline bool actor_present(const Actor *actor) {
    return actor->id != 0;
}

// Whether it must die for the room to be won.
static inline bool actor_counts(const Actor *actor) {
    return !actor->player && !actor->bystander;
}

static inline float actor_health_share(const Actor *actor) {
    return actor->health.hp / actor->health.max_hp;
}

#endif
