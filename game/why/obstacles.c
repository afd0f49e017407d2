// What stopped one way into a state, as the trace and the lanes tell it.
#include "game/frame/dotted.h"
#include "game/why/cause.h"
#include "game/why/ways.h"

#include <string.h>

typedef struct Trial {
    const Inquiry *inquiry;
    const ActorPast *past;
    const HfsmOutline *outline;
    HfsmId goal;
    TickSpan span;
    RecordRange records;         // of the span
    const HfsmRuleOutline *rule; // NULL for the layer's start
    Way *way;
} Trial;

uint32_t record_moment(const FrameRecord *entry) {
    const uint32_t age = record_is_miss(&entry->record) ? entry->record.ticks : 0;
    return age < entry->tick ? entry->tick - age : 0;
}

// A guard is read term by term, and before any `requires`.
static bool refusal_is_nearer(const HfsmRecord *a, const HfsmRecord *b) {
    if ((a->other == HFSM_NONE) != (b->other == HFSM_NONE)) {
        return a->other != HFSM_NONE;
    }
    if (a->term.index != b->term.index) {
        return a->term.index > b->term.index;
    }
    return fabs(a->term.left - a->term.right) <= fabs(b->term.left - b->term.right);
}

bool way_is_nearer(const Inquiry *inquiry, const Way *a, const Way *b) {
    if (a->obstacle != b->obstacle || a->rule != b->rule) {
        return a->obstacle > b->obstacle;
    }
    return a->obstacle != OBSTACLE_GUARD ||
           refusal_is_nearer(trail_record(inquiry->past, a->record),
                             trail_record(inquiry->past, b->record));
}

static void trial_offer(const Trial *trial, Obstacle obstacle, size_t record) {
    Way attempt = *trial->way;
    attempt.obstacle = obstacle;
    attempt.record = record;
    if (way_is_nearer(trial->inquiry, &attempt, trial->way)) {
        *trial->way = attempt;
    }
}

static bool goal_was_entered(const Trial *trial, size_t record) {
    const RecordRange steps = trail_steps(trial->past, record);
    for (size_t i = steps.first; i < steps.end; i++) {
        const HfsmRecord *step = trail_record(trial->past, i);
        if (step->kind == HFSM_RECORD_ENTERED && step->state == trial->goal) {
            return true;
        }
    }
    return false;
}

// What a record says of the way's own rule; the least of obstacles if it says nothing.
static Obstacle own_obstacle(const Trial *trial, size_t record) {
    const HfsmRecord *traced = trail_record(trial->past, record);
    if (traced->rule != trial->way->rule ||
        trail_layer(trial->past, record) != trial->outline->states[trial->goal].layer) {
        return OBSTACLE_SOURCE_INACTIVE;
    }
    switch (verdict_of(traced)) {
    case VERDICT_STARTED:
    case VERDICT_TAKEN:
        return goal_was_entered(trial, record) ? OBSTACLE_NONE : OBSTACLE_DIVERTED;
    case VERDICT_OUTRANKED:
        return OBSTACLE_OUTRANKED;
    case VERDICT_LOCKED:
        return OBSTACLE_LOCKED;
    case VERDICT_GUARD_FALSE:
        return OBSTACLE_GUARD;
    default:
        return OBSTACLE_SOURCE_INACTIVE;
    }
}

// The last verdict on the rule before the span, or NO_RECORD.
static size_t own_record_before(const Trial *trial) {
    for (size_t i = trial->records.first; i-- > 0;) {
        if (own_obstacle(trial, i) != OBSTACLE_SOURCE_INACTIVE &&
            !record_is_miss(trail_record(trial->past, i))) {
            return i;
        }
    }
    return NO_RECORD;
}

// A near miss is told of a little after it happened.
static void attempts_judge(const Trial *trial) {
    const ActorPast *past = trial->past;
    for (size_t i = trial->records.first; i < past->record_count; i++) {
        const uint32_t moment = record_moment(&past->records[i]);
        const Obstacle obstacle = moment >= trial->span.from && moment <= trial->span.to
                                      ? own_obstacle(trial, i)
                                      : OBSTACLE_SOURCE_INACTIVE;
        if (obstacle != OBSTACLE_SOURCE_INACTIVE) {
            trial_offer(trial, obstacle, i);
        }
    }
}

// ---- Rules that wait for an event

static bool rule_hears(const Trial *trial, HfsmId event) {
    const char *name = trial->outline->events.items[event];
    for (size_t i = 0; i < trial->rule->events.count; i++) {
        const char *pattern = trial->rule->events.items[i];
        if (strcmp(pattern, "*") == 0 || dotted_starts(name, pattern)) {
            return true;
        }
    }
    return false;
}

static bool record_is_arrival(const Trial *trial, size_t record) {
    const HfsmRecord *traced = trail_record(trial->past, record);
    return record_judges_event(traced) && rule_hears(trial, traced->event) &&
           trail_layer(trial->past, record) == trial->outline->states[trial->goal].layer;
}

static void arrival_judge(const Trial *trial, size_t record) {
    const HfsmId source = trial->rule->source;
    const Hop hop = cause_route(trial->inquiry, record)[trail_layer(trial->past, record)];
    const HfsmRecord *traced = trail_record(trial->past, record);
    const Verdict verdict = verdict_of(traced);
    if (!state_within(trial->outline, hop.leaf, source)) {
        return;
    }
    if (verdict == VERDICT_BLOCKED && traced->state < source) {
        trial_offer(trial, OBSTACLE_BLOCKED, record);
    } else if (verdict_runs(verdict) || verdict == VERDICT_OUTRANKED ||
               verdict == VERDICT_DEFERRED) {
        trial_offer(trial, OBSTACLE_CONSUMED, record);
    }
}

static void arrivals_judge(const Trial *trial) {
    size_t last = NO_RECORD;
    for (size_t i = trial->records.end; i-- > 0 && last == NO_RECORD;) {
        last = record_is_arrival(trial, i) ? i : last;
    }
    trial_offer(trial, OBSTACLE_NO_EVENT, last);
    for (size_t i = trial->records.first; i < trial->records.end; i++) {
        if (record_is_arrival(trial, i)) {
            arrival_judge(trial, i);
        }
    }
}

// ---- Rules that are polled

// A polled rule's refusal is traced once, and stands for as long as the rule is asked.
static void standing_judge(const Trial *trial, uint32_t asked_since) {
    const size_t record = own_record_before(trial);
    if (record == NO_RECORD || trial->past->records[record].tick < asked_since) {
        return;
    }
    const Obstacle obstacle = own_obstacle(trial, record);
    if (obstacle == OBSTACLE_GUARD || obstacle == OBSTACLE_LOCKED) {
        trial_offer(trial, obstacle, record);
    }
}

// A reactive selector asks each child ahead of the one that runs. Others ask as a child ends.
static void choice_judge(const Trial *trial, JournalSpan stay) {
    const HfsmRuleOutline *rule = trial->rule;
    trial_offer(trial, OBSTACLE_SIBLING, NO_RECORD);
    const HfsmId child = stay.leaf == rule->source
                             ? HFSM_NONE
                             : state_child_toward(trial->outline, rule->source, stay.leaf);
    trial->way->state = child;
    if (trial->outline->states[rule->source].reactive) {
        if (child > rule->target) {
            standing_judge(trial, 0);
        }
    } else if (child < rule->target) {
        standing_judge(trial, trail_stay(trial->past, child, trial->span.to).from);
    }
}

static void poll_judge(const Trial *trial, JournalSpan stay) {
    const HfsmRuleOutline *rule = trial->rule;
    if (rule->implied) {
        choice_judge(trial, stay);
        return;
    }
    if (*rule->after) {
        const FrameActiveState *active = inquiry_active(trial->inquiry, rule->source);
        const bool present = active && trial->span.to == trial->inquiry->frame->tick;
        trial_offer(trial, OBSTACLE_TIMER, NO_RECORD);
        trial->way->ticks = present ? active->clock.ticks : stay.until - stay.from;
        standing_judge(trial, stay.from + 1);
        return;
    }
    const HfsmStateOutline *target = &trial->outline->states[rule->target];
    const HfsmId holder = target->type == HFSM_HISTORY ? target->parent : rule->target;
    trial_offer(trial, OBSTACLE_TARGET_ACTIVE, NO_RECORD);
    const bool idle = holder > rule->source && state_within(trial->outline, stay.leaf, holder);
    if (!idle && stay.from <= trial->span.from) {
        standing_judge(trial, 0);
    }
}

void way_judge(const Inquiry *inquiry, HfsmId goal, TickSpan span, Way *way) {
    const HfsmOutline *outline = inquiry->outline;
    const Trial trial = {
        .inquiry = inquiry,
        .past = inquiry->past,
        .outline = outline,
        .goal = goal,
        .span = span,
        .records = trail_between(inquiry->past, span.from, span.to),
        .rule = way->rule == HFSM_NO_RULE ? NULL : &outline->rules[way->rule],
        .way = way,
    };
    way->record = own_record_before(&trial);
    const JournalSpan stay =
        trial.rule ? trail_stay(trial.past, trial.rule->source, span.to) : (JournalSpan){0};
    // The tick in which a state is left begins with it active.
    const bool active = stay.until > 0 && stay.until >= span.from;
    if (active && trial.rule->events.count > 0) {
        arrivals_judge(&trial);
    } else if (active && stay.until > span.from) {
        poll_judge(&trial, stay);
    }
    attempts_judge(&trial);
}
