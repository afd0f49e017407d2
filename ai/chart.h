// A compiled chart: what the step runs. Names have become indices, and all that an instance
// stores has a fixed offset in its bytes.
//
// An instance holds, in order: its actor and tick; each layer's deepest active state; the
// variables; a stack of frames for each layer, with one frame for each active state; the memories
// of the history nodes; and the held events of each layer that defers any.
#ifndef HFSM_CHART_H
#define HFSM_CHART_H

#include "ai/expr.h"
#include "engine/base/names.h"

enum {
    POLLED_PRIORITY = 1,
    EVENT_PRIORITY = 10,
    PATTERN_ANY = HFSM_NONE - 1, // "*", in place of an event's id
};

// Offsets in an instance, in a state's frame, and in a history node's memory.
enum { INSTANCE_ACTOR = 0, INSTANCE_TICK = 4, INSTANCE_LEAVES = 8 };
enum { FRAME_ENTERED = 0, FRAME_LOCALS = 4 };
enum { MEMORY_STATE = 0, MEMORY_TICK = 2, MEMORY_CLOCKS = 6 };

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
    bool gated;       // a state on the way to the target has an entry guard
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

typedef struct State {
    const HfsmId *path; // from the root down to itself, by depth
    HfsmStateType type;
    HfsmId parent;
    HfsmId end;
    HfsmId initial; // a history node's is where it leads when it recalls nothing
    uint8_t layer;
    uint8_t depth;

    uint32_t first_rule;
    uint32_t rule_count; // of its own; a reactive selector's picks follow them
    uint32_t timer;      // the rule that `progress` runs toward, or HFSM_NO_RULE
    VG_LIST(Block) blocks;
    VG_LIST(Deferral) deferrals;
    Condition entry_guard;
    int32_t lock; // INT32_MIN for none
    bool reactive;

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

// A deferred event, as an instance stores it.
typedef struct Held {
    uint32_t last_tick;
    uint32_t name; // wide, so that there is no padding
    float payload[HFSM_PAYLOAD_SIZE];
} Held;

typedef struct Layer {
    HfsmId root;
    uint32_t held; // the offset of a count and then as many Helds; 0 if the layer defers nothing
} Layer;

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
    VG_LIST(Layer) layers;
    Event *events;
    HfsmId unknown_event;
    Variables variables;
    StateSet histories;
    uint32_t instance_size;
    uint32_t offer_limit; // the most that one tick of one layer can gather
    bool sends;

    // Kept for queries, which are bound after the chart is compiled.
    HfsmHost host;
    VgNames event_names;
    StateIndex by_path_end;
    StateIndex by_tag;
};

void hfsm_index_add(StateIndex *index, VgArena *arena, const char *key, HfsmId state);
StateSet hfsm_index_find(const StateIndex *index, const char *key);

// Seconds as whole ticks, from 1 up to about a year.
uint32_t hfsm_ticks_from_seconds(double seconds);

// Whether `inner` is `outer` or a descendant of it.
static inline bool state_within(const HfsmChart *chart, HfsmId inner, HfsmId outer) {
    return inner >= outer && inner < chart->states[outer].end;
}

// Loops over the ids of a state's children.
#define FOR_CHILDREN(child, chart, parent)                                                         \
    for (HfsmId child = (HfsmId)((parent) + 1); (child) < (chart)->states[parent].end;             \
         (child) = (chart)->states[child].end)

#endif
