// Transitions that something always gets ahead of, and states that the vital event cannot end.
#include "ai/check.h"

#include "engine/base/path.h"

static const char *rule_where(Checker *checker, uint32_t rule) {
    const HfsmRuleOutline *outline = &checker->chart->outline.rules[rule];
    return vg_text_format(&checker->compiler->scratch, "%s's transition at %s:%u",
                          checker->states[outline->source].name, vg_path_name(outline->place.file),
                          outline->place.line);
}

// ---- Shadows

typedef enum ShadowKind {
    SHADOW_NONE,
    SHADOW_BLOCK,
    SHADOW_LOCK,
    SHADOW_RULE,
    SHADOW_DEFER
} ShadowKind;

typedef struct Shadow {
    ShadowKind kind;
    HfsmId state;
    uint32_t rule;
} Shadow;

// What is sure to keep an event that arrives in `leaf` from a rule.
static Shadow event_shadow(Checker *checker, uint32_t index, HfsmId leaf, HfsmId event) {
    const HfsmId source = checker->chart->rules.items[index].source;
    Forecast forecast = checker_foresee(checker, leaf, leaf, event);
    if (forecast.blocker < source) {
        return (Shadow){SHADOW_BLOCK, forecast.blocker, HFSM_NO_RULE};
    }
    // A block that may hold can take the event past the rules below.
    if (forecast.maybe_blocker != HFSM_NONE) {
        forecast = checker_foresee(checker, leaf, source, event);
    }
    for (size_t i = 0; i < forecast.count; i++) {
        const Fate *fate = &forecast.fates[i];
        if (fate->rule == index) {
            return (Shadow){fate->kind == FATE_LOCKED ? SHADOW_LOCK : SHADOW_NONE, fate->state,
                            index};
        }
    }
    if (forecast.cut_short || forecast.count == 0) {
        return (Shadow){.kind = SHADOW_NONE};
    }
    const Fate *last = &forecast.fates[forecast.count - 1];
    return (Shadow){last->kind == FATE_DEFERRED ? SHADOW_DEFER : SHADOW_RULE, last->state,
                    last->rule};
}

static bool lock_may_delay(const HfsmChart *chart, const Rule *rule) {
    for (size_t id = rule->source + 1U; id < chart->states[rule->source].end; id++) {
        if (chart->states[id].lock > rule->priority) {
            return true;
        }
    }
    return false;
}

// Whether `rival` is always due by the time that `rule` is, and leaves their state.
static bool polled_forestalls(const HfsmChart *chart, const Rule *rival, const Rule *rule) {
    if (rival == rule || rival->patterns.count > 0 || rival->target == HFSM_NONE ||
        rival->kept > chart->states[rival->source].depth || !rule_certain(rival) ||
        rival->after.seconds || (rule->after.seconds && rival->after.ticks > 0) ||
        rival->priority < rule->priority) {
        return false;
    }
    const bool wins_ties =
        rule->target != HFSM_NONE && (rival->priority > rule->priority || rival < rule);
    if (wins_ties) {
        return rival->after.ticks <= rule->after.ticks;
    }
    return rival->after.ticks < rule->after.ticks && !lock_may_delay(chart, rival);
}

static Shadow polled_shadow(const HfsmChart *chart, uint32_t index, HfsmId leaf) {
    const Rule *rule = &chart->rules.items[index];
    const State *source = &chart->states[rule->source];
    const HfsmId locker = lock_find(chart, leaf, rule->source, rule->priority);
    if (locker != HFSM_NONE) {
        return (Shadow){rule->target == HFSM_NONE ? SHADOW_NONE : SHADOW_LOCK, locker, index};
    }
    for (uint32_t i = 0; i < source->rule_count; i++) {
        if (polled_forestalls(chart, &chart->rules.items[source->first_rule + i], rule)) {
            return (Shadow){SHADOW_RULE, HFSM_NONE, source->first_rule + i};
        }
    }
    return (Shadow){.kind = SHADOW_NONE};
}

static Shadow leaf_shadow(Checker *checker, uint32_t index, HfsmId leaf) {
    const HfsmChart *chart = checker->chart;
    const Rule *rule = &chart->rules.items[index];
    Shadow shadow = {.kind = SHADOW_NONE};
    if (rule->patterns.count == 0) {
        const State *source = &chart->states[rule->source];
        const size_t lock_effort = source->rule_count * (size_t)(source->end - rule->source);
        return checker_spend(checker, lock_effort) ? polled_shadow(chart, index, leaf) : shadow;
    }
    for (HfsmId event = 0; event < chart->outline.events.count; event++) {
        const bool heard = rule_hears(chart, rule, event);
        if (!checker_spend(checker, rule->patterns.count)) {
            return (Shadow){.kind = SHADOW_NONE};
        }
        shadow = heard ? event_shadow(checker, index, leaf, event) : shadow;
        if (heard && shadow.kind == SHADOW_NONE) {
            break;
        }
    }
    return shadow;
}

static const char *shadow_explain(Checker *checker, Shadow shadow) {
    VgArena *arena = &checker->compiler->scratch;
    if (shadow.kind == SHADOW_RULE) {
        return vg_text_format(arena, "%s always gets there first; give that a guard, or remove one",
                              rule_where(checker, shadow.rule));
    }
    const HfsmStateOutline *state = &checker->states[shadow.state];
    if (shadow.kind == SHADOW_LOCK) {
        return vg_text_format(arena,
                              "%s's lock asks for priority %d; give it that, or lower the lock",
                              state->name, state->lock);
    }
    const char *verb = shadow.kind == SHADOW_BLOCK ? "block" : "defer";
    return vg_text_format(arena, "%s %ss its event; move it there, or change that \"%s\"",
                          state->name, verb, verb);
}

// Whether it can be active with no child, and so get events first.
static bool tree_may_stand_alone(const HfsmChart *chart, HfsmId id) {
    const State *tree = &chart->states[id];
    bool alone = state_chooses(tree);
    FOR_CHILDREN(each, chart, id) {
        const State *child = &chart->states[each];
        const bool barred =
            child->score || tree->utility.repeats > 0 || (tree->reactive && child->may_fail);
        const bool counts = tree->type != HFSM_SEQUENCE || each == id + 1;
        alone = alone && (child->may_close || barred || !counts);
    }
    return alone;
}

static void rule_check(Checker *checker, uint32_t index) {
    const HfsmChart *chart = checker->chart;
    const HfsmId source = chart->rules.items[index].source;
    Shadow shadow = {.kind = SHADOW_NONE};
    for (HfsmId leaf = source; leaf < chart->states[source].end; leaf++) {
        if ((state_is_leaf(chart, leaf) || tree_may_stand_alone(chart, leaf)) &&
            checker->reachable[leaf]) {
            shadow = leaf_shadow(checker, index, leaf);
            // No lock holds a tree's own transitions once it has ended.
            if (shadow.kind == SHADOW_NONE ||
                (shadow.kind == SHADOW_LOCK && state_chooses(&chart->states[source]))) {
                return;
            }
        }
    }
    if (shadow.kind != SHADOW_NONE) {
        const HfsmRuleOutline *rule = &chart->outline.rules[index];
        const HfsmText trigger = hfsm_rule_trigger(&chart->outline, rule);
        vg_diagnostics_add(checker->diagnostics, VG_SHADOWED, rule->place,
                           "%s's transition (%s) is shadowed, and can never fire: %s",
                           checker->states[source].name, trigger.text,
                           shadow_explain(checker, shadow));
    }
}

void hfsm_shadows_check(Checker *checker) {
    const HfsmChart *chart = checker->chart;
    for (uint32_t index = 0; index < chart->rules.count && checker_spend(checker, 1); index++) {
        const Rule *rule = &chart->rules.items[index];
        if (!rule->implied && checker->reachable[rule->source]) {
            rule_check(checker, index);
        }
    }
}

// ---- The vital event

// Whether one offer outranks another, given by how much its priority leads.
static bool offer_wins(const Rule *rule, const Rule *other, int64_t lead) {
    if (lead != 0) {
        return lead > 0;
    }
    return rule->source != other->source ? rule->source > other->source : rule < other;
}

// A rule for another event that would outrank the vital event's own; or HFSM_NO_RULE.
static uint32_t rival_find(Checker *checker, HfsmId leaf, HfsmId vital, uint32_t index) {
    const HfsmChart *chart = checker->chart;
    const Rule *own = &chart->rules.items[index];
    const int64_t priority = rule_priority(chart, own, vital);
    for (HfsmId event = 0; event < chart->unknown_event && checker_spend(checker, 1); event++) {
        const Forecast forecast = checker_foresee(checker, leaf, leaf, event);
        const Fate *first = &forecast.fates[0];
        if (forecast.count == 0 || first->kind != FATE_TAKEN) {
            continue;
        }
        const Rule *rival = &chart->rules.items[first->rule];
        if (!hfsm_rule_names(chart, rival, vital) && rival->target != own->target &&
            offer_wins(rival, own, rule_priority(chart, rival, event) - priority)) {
            return first->rule;
        }
    }
    return HFSM_NO_RULE;
}

// Why the event may fail to end the leaf, with the cure; NULL if it cannot fail.
static const char *vital_obstacle(Checker *checker, HfsmId leaf, HfsmId vital) {
    VgArena *arena = &checker->compiler->scratch;
    const Forecast forecast = checker_foresee(checker, leaf, leaf, vital);
    const char *obstacle = "no transition takes it here; add one to the root";
    for (size_t i = 0; i < forecast.count; i++) {
        const Fate *fate = &forecast.fates[i];
        if (fate->kind == FATE_LOCKED) {
            obstacle = vg_text_format(arena, "%s's lock asks for priority %d; give the event more",
                                      checker->states[fate->state].name,
                                      checker->states[fate->state].lock);
        } else if (fate->kind == FATE_DEFERRED) {
            return vg_text_format(arena, "%s defers it; block it at the root",
                                  checker->states[fate->state].name);
        } else if (fate->kind == FATE_HANDLED) {
            return vg_text_format(arena, "%s has no target, and swallows it; block it at the root",
                                  rule_where(checker, fate->rule));
        } else {
            const uint32_t rival = rival_find(checker, leaf, vital, fate->rule);
            return rival == HFSM_NO_RULE
                       ? NULL
                       : vg_text_format(
                             arena, "%s outranks it in the same tick; give it the highest priority",
                             rule_where(checker, rival));
        }
    }
    return obstacle;
}

static bool layer_obeys(const HfsmChart *chart, size_t layer, HfsmId vital) {
    for (size_t i = 0; i < chart->rules.count; i++) {
        const Rule *rule = &chart->rules.items[i];
        if (chart->states[rule->source].layer == layer && rule->target != HFSM_NONE &&
            hfsm_rule_names(chart, rule, vital)) {
            return true;
        }
    }
    return false;
}

// Whether the leaf is inside a state that the event leads to.
static bool leaf_is_aftermath(Checker *checker, HfsmId leaf, HfsmId vital) {
    const HfsmChart *chart = checker->chart;
    for (size_t i = 0; i < chart->rules.count; i++) {
        const Rule *rule = &chart->rules.items[i];
        if (rule->target != HFSM_NONE && hfsm_rule_names(chart, rule, vital) &&
            state_within(chart, leaf, rule->target)) {
            return true;
        }
    }
    return !checker_spend(checker, chart->rules.count);
}

void hfsm_vital_check(Checker *checker) {
    const HfsmChart *chart = checker->chart;
    const HfsmCheckDef *def = checker->compiler->check;
    if (!def->vital_event) {
        return;
    }
    const HfsmId vital = hfsm_chart_event(chart, def->vital_event);
    const bool *before = hfsm_states_reach(checker, vital);
    bool obeyed = false;
    for (size_t layer = 0; layer < chart->roots.count; layer++) {
        const HfsmId root = chart->roots.items[layer];
        const HfsmId end = layer_obeys(chart, layer, vital) ? chart->states[root].end : root;
        obeyed |= end > root;
        for (HfsmId id = root; id < end && checker_spend(checker, 1); id++) {
            const char *obstacle =
                state_is_leaf(chart, id) && before[id] ? vital_obstacle(checker, id, vital) : NULL;
            if (obstacle && !leaf_is_aftermath(checker, id, vital)) {
                vg_diagnostics_add(checker->diagnostics, VG_UNINTERRUPTIBLE,
                                   checker->states[id].place, "\"%s\" cannot interrupt %s: %s",
                                   def->vital_event, checker->states[id].path, obstacle);
            }
        }
    }
    if (!obeyed && def->vital_required) {
        vg_diagnostics_add(checker->diagnostics, VG_UNINTERRUPTIBLE, checker->states[0].place,
                           "\"%s\" cannot interrupt any state, as no transition takes it; give the "
                           "root one, to a final state",
                           def->vital_event);
    }
}
