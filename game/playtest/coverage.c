#include "game/playtest/coverage.h"

#include <string.h>

static Tally *tally_add(Coverage *coverage, const SceneKind *kind) {
    VgArena *arena = &coverage->arena;
    const Tally tally = {kind, VG_NEW(arena, uint64_t, kind->outline->state_count),
                         VG_NEW(arena, uint64_t, kind->outline->rule_count)};
    VG_PUSH(arena, coverage->tallies, tally);
    return &coverage->tallies.items[coverage->tallies.count - 1];
}

Coverage coverage_open(const Scene *scene) {
    Coverage coverage = {0};
    for (size_t i = 0; i < scene->kind_count; i++) {
        tally_add(&coverage, &scene->kinds[i]);
    }
    return coverage;
}

void coverage_free(Coverage *coverage) {
    vg_arena_free(&coverage->arena);
    *coverage = (Coverage){0};
}

void coverage_count(Coverage *coverage, const Frame *frame) {
    for (size_t i = 0; i < frame->record_count; i++) {
        const HfsmRecord *record = &frame->records[i].record;
        const Tally *tally = &coverage->tallies.items[frame->records[i].kind];
        if (record->kind == HFSM_RECORD_ENTERED || record->kind == HFSM_RECORD_RECALLED) {
            tally->visits[record->state]++;
        } else if (record->kind == HFSM_RECORD_TAKEN || record->kind == HFSM_RECORD_HANDLED) {
            tally->uses[record->rule]++;
        }
    }
}

// The counts are compared too, since the file may have been saved between two loads.
static bool outlines_match(const HfsmOutline *a, const HfsmOutline *b) {
    return strcmp(a->files.items[0], b->files.items[0]) == 0 && a->state_count == b->state_count &&
           a->rule_count == b->rule_count;
}

static Tally *tally_find(Coverage *coverage, const SceneKind *kind) {
    for (size_t i = 0; i < coverage->tallies.count; i++) {
        if (outlines_match(coverage->tallies.items[i].kind->outline, kind->outline)) {
            return &coverage->tallies.items[i];
        }
    }
    return tally_add(coverage, kind);
}

void coverage_merge(Coverage *into, const Coverage *from) {
    for (size_t i = 0; i < from->tallies.count; i++) {
        const Tally *part = &from->tallies.items[i];
        const Tally *whole = tally_find(into, part->kind);
        for (size_t state = 0; state < part->kind->outline->state_count; state++) {
            whole->visits[state] += part->visits[state];
        }
        for (size_t rule = 0; rule < part->kind->outline->rule_count; rule++) {
            whole->uses[rule] += part->uses[rule];
        }
    }
}

Share tally_states(const Tally *tally) {
    Share share = {.count = tally->kind->outline->state_count};
    for (size_t state = 0; state < share.count; state++) {
        share.reached += tally->visits[state] > 0;
    }
    return share;
}

Share tally_transitions(const Tally *tally) {
    const HfsmOutline *outline = tally->kind->outline;
    Share share = {0};
    for (size_t rule = 0; rule < outline->rule_count; rule++) {
        if (!outline->rules[rule].implied) {
            share.count++;
            share.reached += tally->uses[rule] > 0;
        }
    }
    return share;
}

bool tally_misses_rule(const Tally *tally, size_t rule) {
    return !tally->kind->outline->rules[rule].implied && tally->uses[rule] == 0;
}

HfsmText rule_label(const HfsmOutline *outline, const HfsmRuleOutline *rule) {
    HfsmText label = {""};
    const HfsmText trigger = hfsm_rule_trigger(outline, rule);
    vg_text_append(label.text, sizeof label.text, "%s", rule->name);
    if (*trigger.text) {
        vg_text_append(label.text, sizeof label.text, "%s(%s)", *rule->name ? " " : "",
                       trigger.text);
    }
    if (rule->target != HFSM_NONE) {
        vg_text_append(label.text, sizeof label.text, " -> %s", outline->states[rule->target].name);
    }
    return label;
}
