// Written to be fast: the actions are inlined, and nothing is looked up that the case already
// knows.
#include "tests/bench/dispatch_switch.h"

typedef enum State {
    ROOT,
    IDLE,
    PATROL,
    COMBAT,
    CHASE,
    ATTACK,
    CHARGE,
    SWIPE,
    RECOVER,
    DEFEND,
    HURT,
    FLINCH,
    KNOCKDOWN,
    DEAD,
} State;

enum { STATE_COUNT = DEAD + 1, BLOCK_SIZE = 4096 };

static inline void enter(Fighter *fighter, State state) {
    fighter->trail = trail_enter(fighter->trail, state);
    fighter->leaf = (uint8_t)state;
}

static inline void leave(Fighter *fighter, State state) {
    fighter->trail = trail_leave(fighter->trail, state);
}

static inline void move(Fighter *fighter, State from, State to) {
    leave(fighter, from);
    enter(fighter, to);
}

static inline bool is_attack(State leaf) {
    return leaf >= CHARGE && leaf <= RECOVER;
}

static inline void combat_resume(Fighter *fighter, State from) {
    move(fighter, from, COMBAT);
    if (is_attack(fighter->memory)) {
        enter(fighter, ATTACK);
    }
    enter(fighter, fighter->memory);
}

static inline void combat_handle(Fighter *fighter, State leaf, Signal signal) {
    if (signal != LOSE && signal != HIT && signal != DIE) {
        return;
    }
    fighter->memory = (uint8_t)leaf;
    leave(fighter, leaf);
    if (is_attack(leaf)) {
        leave(fighter, ATTACK);
    }
    if (signal == HIT) {
        move(fighter, COMBAT, HURT);
        enter(fighter, FLINCH);
    } else {
        move(fighter, COMBAT, signal == LOSE ? PATROL : DEAD);
    }
}

static inline void calm_handle(Fighter *fighter, State leaf, Signal signal) {
    switch (signal) {
    case TIMER:
        move(fighter, leaf, leaf == IDLE ? PATROL : IDLE);
        break;
    case SEE:
        combat_resume(fighter, leaf);
        break;
    case HIT:
        move(fighter, leaf, HURT);
        enter(fighter, FLINCH);
        break;
    case DIE:
        move(fighter, leaf, DEAD);
        break;
    default:
        break;
    }
}

static inline void chase_handle(Fighter *fighter, Signal signal) {
    if (signal == NEAR) {
        move(fighter, CHASE, ATTACK);
        enter(fighter, CHARGE);
    } else if (signal == THREAT) {
        move(fighter, CHASE, DEFEND);
    } else {
        combat_handle(fighter, CHASE, signal);
    }
}

static inline void attack_handle(Fighter *fighter, State leaf, Signal signal) {
    if (signal == TIMER && leaf != RECOVER) {
        move(fighter, leaf, leaf == CHARGE ? SWIPE : RECOVER);
    } else if (signal == TIMER || (signal == THREAT && trail_ready(fighter->trail))) {
        leave(fighter, leaf);
        move(fighter, ATTACK, signal == TIMER ? CHASE : DEFEND);
    } else {
        combat_handle(fighter, leaf, signal);
    }
}

static inline void defend_handle(Fighter *fighter, Signal signal) {
    if (signal == TIMER) {
        move(fighter, DEFEND, CHASE);
    } else if (signal == HIT && trail_ready(fighter->trail)) {
        move(fighter, DEFEND, ATTACK);
        enter(fighter, CHARGE);
    } else {
        combat_handle(fighter, DEFEND, signal);
    }
}

static inline void hurt_handle(Fighter *fighter, State leaf, Signal signal) {
    if (leaf == FLINCH && signal == HIT) {
        move(fighter, FLINCH, KNOCKDOWN);
    } else if (leaf == KNOCKDOWN && signal == TIMER) {
        move(fighter, KNOCKDOWN, FLINCH);
    } else if (signal == TIMER) {
        leave(fighter, leaf);
        combat_resume(fighter, HURT);
    } else if (signal == DIE) {
        leave(fighter, leaf);
        move(fighter, HURT, DEAD);
    }
}

// Left to itself, a compiler would call this, since two loops use it.
__attribute__((always_inline)) static inline void fighter_handle(Fighter *fighter, Signal signal) {
    const State leaf = fighter->leaf;
    switch (leaf) {
    case IDLE:
    case PATROL:
        calm_handle(fighter, leaf, signal);
        break;
    case CHASE:
        chase_handle(fighter, signal);
        break;
    case CHARGE:
    case SWIPE:
    case RECOVER:
        attack_handle(fighter, leaf, signal);
        break;
    case DEFEND:
        defend_handle(fighter, signal);
        break;
    case FLINCH:
    case KNOCKDOWN:
        hurt_handle(fighter, leaf, signal);
        break;
    default:
        if (signal == RESPAWN) {
            move(fighter, DEAD, IDLE);
        }
    }
}

Fighter fighter_start(uint32_t trail) {
    Fighter fighter = {.trail = trail, .memory = CHASE};
    enter(&fighter, ROOT);
    enter(&fighter, IDLE);
    return fighter;
}

void fighters_step(Fighter *fighters, const uint8_t *signals, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        fighter_handle(&fighters[i], signals[i]);
    }
}

static inline size_t fighter_key(const Fighter *fighter, uint8_t signal) {
    return (size_t)fighter->leaf * SIGNAL_COUNT + signal;
}

// A counting sort by leaf and signal, so that the switch takes the same way many times running.
static void block_step(Fighter *fighters, const uint8_t *signals, uint32_t count) {
    uint16_t starts[STATE_COUNT * SIGNAL_COUNT + 1] = {0};
    uint16_t order[BLOCK_SIZE];
    for (uint32_t i = 0; i < count; i++) {
        starts[fighter_key(&fighters[i], signals[i]) + 1]++;
    }
    for (size_t key = 1; key < sizeof starts / sizeof *starts; key++) {
        starts[key] = (uint16_t)(starts[key] + starts[key - 1]);
    }
    for (uint32_t i = 0; i < count; i++) {
        order[starts[fighter_key(&fighters[i], signals[i])]++] = (uint16_t)i;
    }
    for (uint32_t i = 0; i < count; i++) {
        // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.ArraySubscript): the sort fills it
        fighter_handle(&fighters[order[i]], signals[order[i]]);
    }
}

void fighters_step_grouped(Fighter *fighters, const uint8_t *signals, uint32_t count) {
    for (uint32_t first = 0; first < count; first += BLOCK_SIZE) {
        block_step(fighters + first, signals + first,
                   count - first < BLOCK_SIZE ? count - first : BLOCK_SIZE);
    }
}
