// What a chart will do with an event, as far as that can be told without running it.
#ifndef HFSM_FORESEE_H
#define HFSM_FORESEE_H

#include "ai/chart.h"

typedef enum FateKind {
    FATE_TAKEN,    // by `rule`, which has a target
    FATE_HANDLED,  // by `rule`, which has none
    FATE_LOCKED,   // `rule` is stopped by `state`
    FATE_DEFERRED, // by `state`
} FateKind;

typedef struct Fate {
    FateKind kind;
    bool certain; // if the event gets this far. No fate follows a certain one but a locked one.
    uint32_t rule;
    HfsmId state;
} Fate;

enum { FATE_LIMIT = 16 };

// An event's way up from one leaf.
typedef struct Forecast {
    HfsmId blocker;       // the outermost state that always blocks it, or HFSM_NONE
    HfsmId maybe_blocker; // the outermost above that which may
    Fate fates[FATE_LIMIT];
    size_t count;
    bool cut_short; // there were more
    size_t effort;  // about how many patterns were compared, for those who make many forecasts
} Forecast;

// `start` is where the event starts if nothing blocks it for certain: the leaf, or an ancestor.
Forecast hfsm_event_foresee(const HfsmChart *chart, HfsmId leaf, HfsmId start, HfsmId event);

// Whether it is true whatever happens.
bool hfsm_condition_certain(const Condition *condition);

static inline bool rule_certain(const Rule *rule) {
    return !rule->gated && hfsm_condition_certain(&rule->guard);
}

// Whether the state can be a layer's deepest active one for good.
static inline bool state_is_leaf(const HfsmChart *chart, HfsmId id) {
    return chart->states[id].end == id + 1 && chart->states[id].type != HFSM_HISTORY;
}

#endif
