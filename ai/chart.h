// A compiled chart: what the step runs. Names have become indices, and all that an instance
// stores has a fixed offset in its bytes.
//
// An instance holds, in order: its actor and tick; each layer's deepest active state; the
// variables; a stack of frames for each layer, with one frame for each active state; and what
// history nodes and utilities remember.
#ifndef HFSM_CHART_H
#define HFSM_CHART_H

#include "ai/plan.h"
#include "engine/base/names.h"

enum {
    POLLED_PRIORITY = 1,
    EVENT_PRIORITY = 10,
    PATTERN_ANY = HFSM_NONE - 1, // "*", in place of an event's id
};

// Offsets in an instance, in a state's frame, in a history node's memory, and in a utility's.
enum { INSTANCE_ACTOR = 0, INSTANCE_TICK = 4, INSTANCE_LEAVES = 8 };
enum { FRAME_ENTERED = 0, FRAME_LOCALS = 4 };
enum { MEMORY_STATE = 0, MEMORY_TICK = 2, MEMORY_CLOCKS = 6 };
enum { STREAK_CHILD = 0, STREAK_LENGTH = 2, STREAK_SIZE = 6 };

// The parts that && joins. With none it is true.
typedef struct Condition {
    VG_LIST(const Expr *) terms;
    uint32_t first_term; // in the outline
} Condition;

typedef enum ActionKind {
    ACTION_HOST,
    ACTION_ASSIGN,
    ACTION_RAISE,
    ACTION_SEND,
    ACTION_FORGET,
} ActionKind;

// An action or an effect.
typedef struct Action {
    ActionKind kind;
    uint32_t text;    // in the outline
    const Expr *expr; // the call, or the assignment
    HfsmId event;     // to raise or send
} Action;

typedef VG_LIST(Action) Actions;

typedef struct Timer {
    const Expr *seconds; // NULL where `ticks` is fixed
    uint32_t ticks;      // 0 where there is no timer
    uint32_t offset;     // of the ticks that `seconds` came to on entry
    uint32_t spent;      // the offset of a mark that it was taken; 0 if that exits its source
} Timer;

typedef struct Rule {
    VG_LIST(HfsmId) patterns; // none if it is polled
    Timer after;
    Condition guard;
    Actions actions;
    int32_t priority;
    bool prioritised; // else the event's priority counts
    bool inward;      // the target lies inside the source
    bool gated;       // the target, or a state on the way to it, may be closed
    bool implied;
    HfsmId source;
    HfsmId target;
    uint8_t kept; // how many active states, from the root, it neither exits nor enters
} Rule;

typedef struct Block {
    HfsmId pattern;
    Condition guard;
} Block;

typedef struct Deferral {
    HfsmId pattern;
    uint32_t ticks;
} Deferral;

typedef enum Resume { RESUME_RESTART, RESUME_CONTINUE, RESUME_NEVER } Resume;

typedef struct Variables {
    VgNames names;
    VG_LIST(HfsmVariableOutline) list;
    uint32_t offset; // of the first
} Variables;

typedef struct History {
    uint32_t offset;  // of its memory
    uint32_t expires; // in ticks; 0 for never
    bool deep;
    uint8_t clock_count; // how many levels of clocks it keeps
} History;

typedef struct Utility {
    bool weighted;
    uint32_t repeats; // the most picks of one child running; 0 for no limit
    uint32_t streak;  // the offset of the last pick and its count
    uint64_t site;
} Utility;

typedef struct Exit {
    const char *name; // NULL in a list
    HfsmId state;
} Exit;

typedef struct State {
    const HfsmId *path; // from the root down to itself, by depth
    HfsmStateType type;
    HfsmId parent;
    HfsmId end;
    HfsmId initial; // a history node's is where it leads when it recalls nothing
    uint8_t layer;
    uint8_t depth;

    uint32_t first_rule;
    uint32_t rule_count; // that were written; the implied ones follow them
    uint32_t pick;       // the implied rule by which its parent enters it
    uint32_t give_up;    // a reactive selector's rule to itself
    Timer timer;         // that `progress` runs toward
    VG_LIST(Block) blocks;
    VG_LIST(Deferral) deferrals;
    Condition entry_guard;
    int32_t lock; // INT32_MIN for none
    VG_LIST(Exit) exits;
    bool has_exits;

    // As a node of a behaviour tree.
    Condition succeeds; // unlike a guard, each is false with no terms
    Condition fails;
    bool lasts; // it succeeds when its timer runs out
    bool may_close;
    bool may_fail;
    bool reactive;
    uint32_t failure; // the offset of a reactive parent's mark that it has failed, or 0
    const Expr *score;
    Utility utility;

    Actions on_enter;
    Actions on_exit;
    Actions on_update;
    Actions effects;

    uint32_t frame; // its offset
    uint32_t frame_end;
    Variables locals;

    Resume resume;
    uint32_t resume_left; // in ticks
    StateSet histories;   // among its children
    History history;
} State;

typedef struct Event {
    HfsmId prefix; // the longest that has an id, or HFSM_NONE
    HfsmId order;  // of its name among all, bytewise
    int32_t priority;
} Event;

// Finds sets of states by a word.
typedef struct StateIndex {
    VgNames keys;
    VG_LIST(StateSet) sets;
} StateIndex;

struct HfsmChart {
    VgArena arena;
    HfsmOutline outline;
    State *states;
    VG_LIST(Rule) rules;
    VG_LIST(const Expr *) terms; // as in the outline
    StateSet roots;
    Event *events;
    HfsmId unknown_event;
    Variables variables;
    StateSet histories;
    uint32_t instance_size;
    uint32_t queue_limit; // the most events that one instance can keep for later ticks
    uint64_t fingerprint; // of all that gives an instance's bytes their meaning
    uint32_t offer_limit; // the most that one tick of one layer can gather
    bool sends;
    Plans plans;

    // Kept for queries, which are bound after the chart is compiled.
    HfsmHost host;
    VgNames event_names;
    StateIndex by_path_end;
    StateIndex by_tag;
};

void hfsm_index_add(StateIndex *index, VgArena *arena, const char *key, HfsmId state);
StateSet hfsm_index_find(const StateIndex *index, const char *key);

// The state with exactly this path, or HFSM_NONE.
HfsmId hfsm_path_find(const HfsmChart *chart, const char *path);

// Seconds as whole ticks, from 1 up to about a year.
uint32_t hfsm_ticks_from_seconds(double seconds);

// Whether `inner` is `outer` or a descendant of it.
static inline bool state_within(const HfsmChart *chart, HfsmId inner, HfsmId outer) {
    return inner >= outer && inner < chart->states[outer].end;
}

// Whether the state chooses among its children, and has no initial one.
static inline bool state_chooses(const State *state) {
    return state->type == HFSM_SELECTOR || state->type == HFSM_SEQUENCE ||
           state->type == HFSM_UTILITY;
}

static inline bool pattern_matches(const HfsmChart *chart, HfsmId pattern, HfsmId name) {
    while (name != HFSM_NONE && name != pattern) {
        name = chart->events[name].prefix;
    }
    return name == pattern || pattern == PATTERN_ANY;
}

static inline bool rule_hears(const HfsmChart *chart, const Rule *rule, HfsmId name) {
    for (size_t i = 0; i < rule->patterns.count; i++) {
        if (pattern_matches(chart, rule->patterns.items[i], name)) {
            return true;
        }
    }
    return false;
}

// `name` may be HFSM_NONE for a polled rule.
static inline int32_t rule_priority(const HfsmChart *chart, const Rule *rule, HfsmId name) {
    return rule->prioritised ? rule->priority : chart->events[name].priority;
}

// Whether a polled rule has no timer, and leads inside its source to where `leaf` is already.
static inline bool rule_arrived(const HfsmChart *chart, const Rule *rule, HfsmId leaf) {
    if (rule->after.ticks > 0 || !rule->inward) {
        return false;
    }
    const State *target = &chart->states[rule->target];
    return state_within(chart, leaf, target->type == HFSM_HISTORY ? target->parent : rule->target);
}

// For how many ticks the state holds the event; 0 if it does not.
static inline uint32_t state_defers(const HfsmChart *chart, const State *state, HfsmId name) {
    for (size_t i = 0; i < state->deferrals.count; i++) {
        if (pattern_matches(chart, state->deferrals.items[i].pattern, name)) {
            return state->deferrals.items[i].ticks;
        }
    }
    return 0;
}

// The state from `leaf` up to below `source` with the highest lock above `priority`, or HFSM_NONE.
static inline HfsmId lock_find(const HfsmChart *chart, HfsmId leaf, HfsmId source,
                               int32_t priority) {
    HfsmId locker = HFSM_NONE;
    for (HfsmId id = leaf; id != source; id = chart->states[id].parent) {
        if (chart->states[id].lock > priority) {
            priority = chart->states[id].lock;
            locker = id;
        }
    }
    return locker;
}

// Loops over the ids of a state's children.
#define FOR_CHILDREN(child, chart, parent)                                                         \
    for (HfsmId child = (HfsmId)((parent) + 1); (child) < (chart)->states[parent].end;             \
         (child) = (chart)->states[child].end)

#endif
