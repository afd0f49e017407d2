// States that choose among their children: which may be entered, which is picked, and how a state
// has ended. An outcome is read off the present, as a guard is, and is never stored.
#include "ai/run.h"

static const Gate OPEN = {.state = HFSM_NONE};

typedef enum Purpose { TO_ENTER, TO_STAY } Purpose;

static Gate state_gate(const Run *run, HfsmId id, Purpose purpose);

static bool state_open(const Run *run, HfsmId id) {
    return state_gate(run, id, TO_ENTER).state == HFSM_NONE;
}

// ---- Utilities

static HfsmScore child_score(const Run *run, HfsmId id, Purpose purpose) {
    const State *child = &run->chart->states[id];
    const Utility *utility = &run->chart->states[child->parent].utility;
    if (purpose == TO_ENTER && utility->repeats > 0 &&
        id_load(run->bytes, utility->streak + STREAK_CHILD) == id &&
        word_load(run->bytes, utility->streak + STREAK_LENGTH) >= utility->repeats) {
        return (HfsmScore){0, HFSM_STANDING_REPEATED};
    }
    if (state_gate(run, id, purpose).state != HFSM_NONE) {
        return (HfsmScore){0, HFSM_STANDING_CLOSED};
    }
    return (HfsmScore){child->score ? hfsm_expr_value(run, child->score) : 1, HFSM_STANDING_IN};
}

// With weights, each child in turn replaces the pick by its share of all that came so far.
static HfsmId utility_pick(const Run *run, HfsmId id) {
    const Utility *utility = &run->chart->states[id].utility;
    HfsmId pick = HFSM_NONE;
    double best = 0;
    double total = 0;
    uint64_t site = utility->site;
    FOR_CHILDREN(child, run->chart, id) {
        const HfsmScore score = child_score(run, child, TO_ENTER);
        run->crowd->scores[child] = score;
        site++;
        if (!(score.value > 0)) {
            continue;
        }
        total += score.value;
        const bool wins = utility->weighted ? hfsm_site_roll(run, site) * total < score.value
                                            : score.value > best;
        if (wins || pick == HFSM_NONE) {
            pick = child;
            best = score.value;
        }
    }
    return pick;
}

static HfsmId utility_choose(Run *run, HfsmId id) {
    const Utility *utility = &run->chart->states[id].utility;
    const HfsmId pick = utility_pick(run, id);
    if (pick != HFSM_NONE && utility->repeats > 0) {
        const bool again = id_load(run->bytes, utility->streak + STREAK_CHILD) == pick;
        const uint32_t length = again ? word_load(run->bytes, utility->streak + STREAK_LENGTH) : 0;
        id_store(run->bytes, utility->streak + STREAK_CHILD, pick);
        word_store(run->bytes, utility->streak + STREAK_LENGTH, length + 1);
    }
    if (run_traces(run, HFSM_LEVEL_STATES)) {
        FOR_CHILDREN(child, run->chart, id) {
            HfsmRecord record = hfsm_record_open(run, HFSM_RECORD_SCORED, child);
            record.other = pick;
            record.score.value = run->crowd->scores[child].value;
            record.score.standing = run->crowd->scores[child].standing;
            hfsm_record_emit(run, &record);
        }
    }
    return pick;
}

// ---- Who may be entered

// Where no child is open, the first one's reason stands for all.
static Gate children_gate(const Run *run, HfsmId id, Purpose purpose) {
    const HfsmStateType type = run->chart->states[id].type;
    Gate first = {id, {.index = HFSM_NO_TERM}};
    FOR_CHILDREN(child, run->chart, id) {
        if (type == HFSM_UTILITY) {
            if (child_score(run, child, purpose).value > 0) {
                return OPEN;
            }
            continue;
        }
        const Gate gate = state_gate(run, child, purpose);
        if (gate.state == HFSM_NONE || type == HFSM_SEQUENCE) {
            return gate;
        }
        first = child == id + 1 ? gate : first;
    }
    return first;
}

static Gate state_gate(const Run *run, HfsmId id, Purpose purpose) {
    const State *state = &run->chart->states[id];
    if (!state->may_close) {
        return OPEN;
    }
    Gate gate = {.state = id};
    if (!hfsm_condition_holds(run, &state->entry_guard, &gate.why)) {
        return gate;
    }
    return state_chooses(state) ? children_gate(run, id, purpose) : OPEN;
}

Gate hfsm_gate_check(const Run *run, size_t kept, HfsmId target) {
    const State *states = run->chart->states;
    for (size_t depth = kept; depth < states[target].depth; depth++) {
        Gate gate = {.state = states[target].path[depth]};
        if (!hfsm_condition_holds(run, &states[gate.state].entry_guard, &gate.why)) {
            return gate;
        }
    }
    return state_gate(run, target, TO_ENTER);
}

Gate hfsm_gate_recheck(const Run *run, HfsmId child) {
    return state_gate(run, child, state_active(run, child) ? TO_STAY : TO_ENTER);
}

bool hfsm_child_spent(const Run *run, HfsmId child) {
    const uint32_t failure = run->chart->states[child].failure;
    if (failure == 0) {
        return false;
    }
    return run->bytes[failure] ||
           (state_active(run, child) && hfsm_state_outcome(run, child) == HFSM_FAILURE);
}

// The first child of a selector, from `first` on and other than `failed`, that it could move to.
static HfsmId selector_pick(const Run *run, HfsmId id, HfsmId first, HfsmId failed) {
    const State *states = run->chart->states;
    for (HfsmId child = first; child < states[id].end; child = states[child].end) {
        if (child != failed && state_open(run, child) && !hfsm_child_spent(run, child)) {
            return child;
        }
    }
    return HFSM_NONE;
}

// Tells which of the children that a choice will look at are closed, and by what term.
static void closures_trace(const Run *run, HfsmId id) {
    const HfsmStateType type = run->chart->states[id].type;
    const HfsmContext silence = {.user = run->context->user};
    Run quiet = *run;
    quiet.context = &silence;
    FOR_CHILDREN(child, run->chart, id) {
        const Gate gate = state_gate(&quiet, child, TO_ENTER);
        if (gate.state != HFSM_NONE) {
            HfsmRecord record = hfsm_record_open(run, HFSM_RECORD_CLOSED, child);
            record.other = gate.state;
            record.term = gate.why;
            hfsm_record_emit(run, &record);
        }
        if (type == HFSM_SEQUENCE || (type == HFSM_SELECTOR && gate.state == HFSM_NONE)) {
            return;
        }
    }
}

HfsmId hfsm_child_choose(Run *run, HfsmId id) {
    const HfsmId first = (HfsmId)(id + 1);
    if (run_traces(run, HFSM_LEVEL_ALL)) {
        closures_trace(run, id);
    }
    switch (run->chart->states[id].type) {
    case HFSM_UTILITY:
        return utility_choose(run, id);
    case HFSM_SEQUENCE:
        return state_open(run, first) ? first : HFSM_NONE;
    default:
        return selector_pick(run, id, first, HFSM_NONE);
    }
}

// ---- Outcomes

static bool ending_holds(const Run *run, const Condition *ending) {
    HfsmFalseTerm why;
    return ending->terms.count > 0 && hfsm_condition_holds(run, ending, &why);
}

static HfsmOutcome children_outcome(const Run *run, HfsmId id) {
    const State *states = run->chart->states;
    const HfsmId child = active_child(run, id);
    if (child == HFSM_NONE) {
        return state_chooses(&states[id]) && !run->in_transit ? HFSM_FAILURE : HFSM_RUNNING;
    }
    if (!state_chooses(&states[id]) && states[child].type != HFSM_FINAL) {
        return HFSM_RUNNING;
    }
    const HfsmOutcome outcome = hfsm_state_outcome(run, child);
    const HfsmId next = states[child].end;
    if (states[id].type == HFSM_SEQUENCE && outcome == HFSM_SUCCESS && next < states[id].end) {
        return state_open(run, next) ? HFSM_RUNNING : HFSM_FAILURE;
    }
    if (states[id].type == HFSM_SELECTOR && outcome == HFSM_FAILURE) {
        const HfsmId first = states[id].reactive ? (HfsmId)(id + 1) : next;
        return selector_pick(run, id, first, child) != HFSM_NONE ? HFSM_RUNNING : HFSM_FAILURE;
    }
    return outcome;
}

HfsmOutcome hfsm_state_outcome(const Run *run, HfsmId id) {
    const State *state = &run->chart->states[id];
    if (ending_holds(run, &state->fails)) {
        return HFSM_FAILURE;
    }
    const uint32_t duration = state->lasts ? timer_load(run->bytes, &state->timer) : 0;
    if (state->type == HFSM_FINAL || ending_holds(run, &state->succeeds) ||
        (duration > 0 && clock_load(run->bytes, state) >= duration)) {
        return HFSM_SUCCESS;
    }
    return children_outcome(run, id);
}
