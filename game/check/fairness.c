#include "game/check/fairness.h"

#include "game/check/mentions.h"
#include "game/check/stand_in.h"

#include <math.h>
#include <string.h>

// In seconds: about what a player needs to see a blow coming and to press a key.
static const double LEAST_WARNING = 0.4;

// A timer may be random, so it is worked out for this many actors.
enum { SAMPLES = 32 };

typedef struct Judge {
    VgArena arena;
    VgDiagnostics *diagnostics;
    VgDiagnostics ignored; // errors, which are the loader's to report
    StandIn stand_in;
    HfsmChart *chart;
    const HfsmOutline *outline;
    const char **timers; // by state, as written; "" where it has none
    HfsmCrowd *crowd;
    HfsmContext context;
} Judge;

// As the game will count it, in whole ticks.
static bool too_short(double seconds) {
    return floor(seconds * HFSM_TICKS_PER_SECOND + 0.5) < LEAST_WARNING * HFSM_TICKS_PER_SECOND;
}

static bool state_has_effect(Judge *judge, HfsmId id, const char *verb, const char *attack) {
    const HfsmTexts effects = judge->outline->states[id].effects;
    for (size_t i = 0; i < effects.count; i++) {
        const char *subject = call_subject(&judge->arena, effects.items[i], verb);
        if (subject && strcmp(subject, attack) == 0) {
            return true;
        }
    }
    return false;
}

// The least that it comes to, or infinity if only a fight can tell.
static double expression_least(Judge *judge, const char *text, VgPlace place) {
    const HfsmQuery *query =
        hfsm_query_compile(&judge->arena, judge->chart, text, place, &judge->ignored);
    double least = INFINITY;
    judge->stand_in.guessed = false;
    for (uint32_t i = 0; query && i < SAMPLES; i++) {
        least = fmin(least, hfsm_query_value(query, judge->crowd, i, &judge->context));
    }
    return judge->stand_in.guessed ? INFINITY : least;
}

// The length of a state's timer, or infinity if it has none.
static double state_seconds(Judge *judge, HfsmId id) {
    const char *timer = judge->timers[id];
    return *timer ? expression_least(judge, timer, judge->outline->states[id].place) : INFINITY;
}

// Siblings that telegraph one attack are the stages of one warning, such as aiming and holding.
// `sums` keeps each parent's, and is NaN until that is known.
static double warning_seconds(Judge *judge, HfsmId id, const char *attack, double *sums) {
    const HfsmStateOutline *states = judge->outline->states;
    const HfsmId parent = states[id].parent;
    if (parent == HFSM_NONE) {
        return state_seconds(judge, id);
    }
    if (!isnan(sums[parent])) {
        return sums[parent];
    }
    sums[parent] = 0;
    for (HfsmId child = parent + 1; child < states[parent].end; child = states[child].end) {
        if (state_has_effect(judge, child, "telegraph", attack) &&
            !state_has_effect(judge, child, "hitbox", attack)) {
            sums[parent] += state_seconds(judge, child);
        }
    }
    return sums[parent];
}

static void resume_check(Judge *judge, const HfsmStateOutline *state, const char *attack) {
    if (state->seconds_resumed >= 0 && too_short(state->seconds_resumed)) {
        vg_diagnostics_add(judge->diagnostics, VG_SHORT_WARNING, state->place,
                           "%s telegraphs \"%s\", and may resume with %g s of warning left; give "
                           "it \"resumeLeft\": %g or more",
                           state->path, attack, state->seconds_resumed, LEAST_WARNING);
    }
}

static void telegraphs_check(Judge *judge, const char *attack, bool timers) {
    double *sums = VG_NEW(&judge->arena, double, judge->outline->state_count);
    for (size_t id = 0; id < judge->outline->state_count; id++) {
        sums[id] = NAN;
    }
    // What lies inside a telegraphing state is part of its warning.
    for (HfsmId id = 0; id < judge->outline->state_count;) {
        const HfsmStateOutline *state = &judge->outline->states[id];
        if (!state_has_effect(judge, id, "telegraph", attack)) {
            id++;
            continue;
        }
        const double seconds = timers ? warning_seconds(judge, id, attack, sums) : INFINITY;
        if (too_short(seconds)) {
            vg_diagnostics_add(judge->diagnostics, VG_SHORT_WARNING, state->place,
                               "%s gives %.2g s of warning of \"%s\", under the %g s that a player "
                               "needs; make it last windup('%s'), and strike in the next state",
                               state->path, seconds, attack, LEAST_WARNING, attack);
        }
        resume_check(judge, state, attack);
        id = state->end;
    }
}

static bool windup_check(Judge *judge, const VgJson *row) {
    const VgJson *windup = vg_json_get(row, "windup");
    if (!windup || windup->type != VG_JSON_NUMBER || !too_short(windup->number)) {
        return true;
    }
    if (windup->number >= 0) {
        vg_diagnostics_add(judge->diagnostics, VG_SHORT_WARNING, windup->place,
                           "the attack \"%s\" gives %g s of warning, under the %g s that a player "
                           "needs; raise its \"windup\"",
                           row->key, windup->number, LEAST_WARNING);
    }
    return false;
}

static void attacks_check(Judge *judge, const VgJson *document) {
    VgNames struck = {0};
    VgNames telegraphed = {0};
    subjects_gather(&judge->arena, document, "hitbox", &struck);
    subjects_gather(&judge->arena, document, "shoot", &struck);
    subjects_gather(&judge->arena, document, "telegraph", &telegraphed);
    const Attacks *attacks = &judge->stand_in.attacks;
    for (size_t i = 0; i < attacks->count; i++) {
        const char *name = attacks->names[i];
        const bool long_enough = windup_check(judge, &vg_json_get(document, "attacks")->items[i]);
        size_t index = 0;
        if (!vg_names_find(&struck, name, &index)) {
            continue;
        }
        if (!vg_names_find(&telegraphed, name, &index)) {
            vg_diagnostics_add(judge->diagnostics, VG_SHORT_WARNING, attacks->rows[i].place,
                               "the attack \"%s\" comes with no warning; before it, spend %g s or "
                               "more in a state with \"during\": \"telegraph('%s')\"",
                               name, LEAST_WARNING, name);
        } else if (judge->chart) {
            telegraphs_check(judge, name, long_enough);
        }
    }
}

static void timers_find(Judge *judge) {
    const HfsmOutline *outline = judge->outline;
    judge->timers = VG_NEW(&judge->arena, const char *, outline->state_count);
    for (size_t id = 0; id < outline->state_count; id++) {
        judge->timers[id] = outline->states[id].duration;
    }
    for (size_t i = 0; i < outline->rule_count; i++) {
        const HfsmRuleOutline *rule = &outline->rules[i];
        if (!*judge->timers[rule->source] && rule->target != HFSM_NONE) {
            judge->timers[rule->source] = rule->after;
        }
    }
}

static void crowd_start(Judge *judge) {
    judge->crowd = hfsm_crowd_create(&(HfsmCrowdDef){.chart = judge->chart, .capacity = SAMPLES});
    judge->context.user = &judge->stand_in;
    for (uint32_t i = 0; i < SAMPLES; i++) {
        hfsm_instance_start(judge->crowd, i, i, &judge->context);
    }
}

void fairness_check(const VgJson *document, VgDiagnostics *diagnostics) {
    Judge judge = {.diagnostics = diagnostics};
    stand_in_open(&judge.stand_in, &judge.arena, document, true, &judge.ignored);
    judge.chart = hfsm_chart_compile(document, &judge.stand_in.host, &judge.ignored);
    if (judge.chart) {
        judge.outline = hfsm_chart_outline(judge.chart);
        timers_find(&judge);
        crowd_start(&judge);
    }
    attacks_check(&judge, document);
    hfsm_crowd_free(judge.crowd);
    hfsm_chart_free(judge.chart);
    vg_diagnostics_free(&judge.ignored);
    vg_arena_free(&judge.arena);
}
