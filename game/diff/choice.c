#include "game/diff/choice.h"

#include "engine/base/search.h"

#include <string.h>

typedef struct Telling {
    VgArena *arena;
    const Frame *frame;
    const FrameActor *actor; // with a detail
    const HfsmOutline *outline;
    const Decision *decision;
    Choice choice;
} Telling;

VG_PRINTF(2, 3) static void operand_add(Telling *telling, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = vg_text_vformat(telling->arena, format, arguments);
    va_end(arguments);
    for (size_t i = 0; i < telling->choice.operands.count; i++) {
        if (strcmp(telling->choice.operands.items[i], text) == 0) {
            return;
        }
    }
    VG_PUSH(telling->arena, telling->choice.operands, text);
}

static double seconds_of(uint32_t ticks) {
    return (double)ticks / HFSM_TICKS_PER_SECOND;
}

static const char *state_name(const Telling *telling, HfsmId state) {
    return telling->outline->states[state].name;
}

// NULL if it is another actor's.
static const HfsmRecord *record_at(const Telling *telling, size_t index) {
    const HfsmRecord *record = &telling->frame->records[index].record;
    return record->actor == telling->actor->id ? record : NULL;
}

// ---- The transition that it took

static void readings_tell(Telling *telling, uint32_t rule, size_t end) {
    for (size_t i = 0; i < end; i++) {
        const HfsmRecord *record = record_at(telling, i);
        if (record && record->kind == HFSM_RECORD_READ && record->rule == rule) {
            operand_add(telling, "%s", hfsm_record_detail(telling->outline, record).text);
        }
    }
}

// The trace has no reading of a plain term that held.
static void plain_terms_tell(Telling *telling, const HfsmRuleOutline *rule) {
    for (uint32_t i = 0; i < rule->term_count; i++) {
        const HfsmTermOutline *term = &telling->outline->terms[rule->first_term + i];
        if (!term->comparison && term->part_count == 0) {
            operand_add(telling, "%s is true", term->text);
        }
    }
}

static void step_tell(Telling *telling, const HfsmRecord *step, const HfsmRuleOutline *rule) {
    const char *name = state_name(telling, step->state);
    const HfsmText detail = hfsm_record_detail(telling->outline, step);
    if (step->kind == HFSM_RECORD_SCORED) {
        operand_add(telling, "%s %s", name, detail.text);
    } else if (step->kind == HFSM_RECORD_CLOSED) {
        operand_add(telling, "%s is passed over: %s", name, detail.text);
    } else if (step->kind == HFSM_RECORD_RECALLED) {
        operand_add(telling, "%s leads to %s: %s", name, state_name(telling, step->other),
                    detail.text);
    } else if (step->kind == HFSM_RECORD_EXITED && rule && *rule->after &&
               step->state == rule->source) {
        operand_add(telling, "%s has lasted %.2f s", name, seconds_of(step->ticks));
    }
}

static const HfsmRuleOutline *decision_rule(const Decision *decision) {
    const bool ruled = decision->record && decision->record->rule != HFSM_NO_RULE;
    return ruled ? &decision->outline->rules[decision->record->rule] : NULL;
}

static void move_tell(Telling *telling) {
    const Decision *decision = telling->decision;
    const HfsmStateOutline *from = &telling->outline->states[decision->record->state];
    const HfsmRuleOutline *rule = decision_rule(decision);
    Choice *choice = &telling->choice;
    choice->moved = true;
    choice->from = rule ? vg_arena_copy(telling->arena, from->path) : NULL;
    choice->to = vg_arena_copy(telling->arena, telling->outline->states[decision->leaf].path);
    choice->cause =
        vg_arena_copy(telling->arena, hfsm_record_cause(telling->outline, decision->record).text);
    choice->place = rule ? rule->place : from->place;
    choice->place.file = vg_arena_copy(telling->arena, choice->place.file);
    if (rule) {
        plain_terms_tell(telling, rule);
        readings_tell(telling, decision->record->rule, decision->first);
    }
    for (size_t i = decision->first + 1; i < decision->end; i++) {
        if (record_at(telling, i)) {
            step_tell(telling, record_at(telling, i), rule);
        }
    }
}

// ---- The transition that the other run took

static const char *target_path(const HfsmOutline *outline, const HfsmRuleOutline *rule) {
    return rule->target == HFSM_NONE ? "" : outline->states[rule->target].path;
}

// Rules in a list have no names, so there the one with the same trigger is likeliest.
static uint32_t rule_match(const HfsmOutline *outline, const Decision *rival) {
    const HfsmRuleOutline *wanted = decision_rule(rival);
    const HfsmText trigger = hfsm_rule_trigger(rival->outline, wanted);
    uint32_t found = HFSM_NO_RULE;
    for (uint32_t i = 0; i < outline->rule_count; i++) {
        const HfsmRuleOutline *rule = &outline->rules[i];
        const char *source = outline->states[rule->source].path;
        const bool alike =
            strcmp(source, rival->outline->states[wanted->source].path) == 0 &&
            strcmp(rule->name, wanted->name) == 0 &&
            strcmp(target_path(outline, rule), target_path(rival->outline, wanted)) == 0;
        if (alike && (found == HFSM_NO_RULE ||
                      strcmp(hfsm_rule_trigger(outline, rule).text, trigger.text) == 0)) {
            found = i;
        }
    }
    return found;
}

// Gives whether the trace tells of any.
static bool refusals_tell(Telling *telling, uint32_t rule) {
    bool told = false;
    for (size_t i = 0; i < telling->frame->record_count; i++) {
        const HfsmRecord *record = record_at(telling, i);
        if (!record || record->rule != rule) {
            continue;
        }
        const HfsmText detail = hfsm_record_detail(telling->outline, record);
        if (record->kind == HFSM_RECORD_GUARD_FALSE) {
            operand_add(telling, "%s is false", detail.text);
            readings_tell(telling, rule, i);
            told = true;
        } else if (record->kind == HFSM_RECORD_LOCKED || record->kind == HFSM_RECORD_OUTRANKED) {
            const HfsmId target = telling->outline->rules[rule].target;
            operand_add(telling, "the way to %s is %s: priority %s", state_name(telling, target),
                        record->kind == HFSM_RECORD_LOCKED ? "locked" : "outranked", detail.text);
            told = true;
        }
    }
    return told;
}

static void event_tell(Telling *telling, const char *event) {
    bool came = false;
    for (size_t i = 0; i < telling->frame->record_count; i++) {
        const HfsmRecord *record = record_at(telling, i);
        if (!record || record->event == HFSM_NONE ||
            strcmp(telling->outline->events.items[record->event], event) != 0) {
            continue;
        }
        came = true;
        if (record->kind == HFSM_RECORD_BLOCKED || record->kind == HFSM_RECORD_DEFERRED) {
            operand_add(telling, "%s %s %s", state_name(telling, record->state),
                        record->kind == HFSM_RECORD_BLOCKED ? "blocks" : "defers", event);
        }
    }
    if (!came) {
        operand_add(telling, "no %s arrives", event);
    }
}

static void clock_tell(Telling *telling, HfsmId state) {
    const FrameDetail *detail = telling->actor->detail;
    for (size_t i = 0; i < detail->active_count; i++) {
        const HfsmClock clock = detail->active[i].clock;
        if (detail->active[i].state == state && clock.duration > clock.ticks) {
            operand_add(telling, "%s has lasted %.2f s of %.2f s", state_name(telling, state),
                        seconds_of(clock.ticks), seconds_of(clock.duration));
        }
    }
}

static void rival_tell(Telling *telling, const Decision *rival) {
    const uint32_t rule = rule_match(telling->outline, rival);
    const HfsmRecord *own = telling->decision->record;
    if (rule == HFSM_NO_RULE) {
        const HfsmRuleOutline *wanted = decision_rule(rival);
        operand_add(telling, "%s has no such transition to %s",
                    rival->outline->states[wanted->source].name,
                    rival->outline->states[wanted->target].name);
    } else if ((own && own->rule == rule) || refusals_tell(telling, rule)) {
        return;
    } else if (telling->actor->frozen) {
        operand_add(telling, "it is in hit-stop");
    } else if (*decision_event(rival)) {
        event_tell(telling, decision_event(rival));
    } else {
        clock_tell(telling, telling->outline->rules[rule].source);
    }
}

// ---- The variables that either reads

// A comparison has shown its sides already.
static bool decision_hides(const Decision *decision, const char *name) {
    const HfsmRuleOutline *rule = decision_rule(decision);
    bool hides = rule && vg_word_occurs(rule->after, name);
    for (uint32_t i = 0; rule && i < rule->term_count; i++) {
        const HfsmTermOutline *term = &decision->outline->terms[rule->first_term + i];
        const bool shown =
            term->comparison && (strcmp(term->left, name) == 0 || strcmp(term->right, name) == 0);
        hides |= !shown && vg_word_occurs(term->text, name);
    }
    return hides;
}

static void variables_tell(Telling *telling, const Decision *rival) {
    const FrameDetail *detail = telling->actor->detail;
    for (size_t i = 0; i < detail->value_count; i++) {
        const FrameValue *value = &detail->values[i];
        if (!value->flag && (decision_hides(telling->decision, value->name) ||
                             decision_hides(rival, value->name))) {
            operand_add(telling, "%s = %.5g", value->name, value->value);
        }
    }
}

Choice choice_explain(VgArena *arena, const Disagreement *about, const Account *own,
                      const Account *rival) {
    const FrameActor *actor = frame_actor(own->moment.frame, about->actor);
    if (!actor || !actor->detail) {
        return (Choice){0};
    }
    Telling telling = {.arena = arena,
                       .frame = own->moment.frame,
                       .actor = actor,
                       .outline = own->moment.scene->kinds[actor->kind].outline,
                       .decision = &own->decision};
    const HfsmStateOutline *leaf = layer_leaf(own->moment, about->actor, about->layer);
    if (own->decision.record) {
        move_tell(&telling);
    } else if (leaf) {
        telling.choice.from = vg_arena_copy(arena, leaf->path);
    }
    if (leaf && decision_rule(&rival->decision)) {
        rival_tell(&telling, &rival->decision);
    }
    variables_tell(&telling, &rival->decision);
    return telling.choice;
}

// The leaf after its parent, unless that is the layer.
static const char *path_end(const char *path) {
    const char *parent = path;
    const char *leaf = path;
    for (const char *dot = strchr(path, '.'); dot; dot = strchr(dot + 1, '.')) {
        parent = leaf;
        leaf = dot + 1;
    }
    return parent == path ? leaf : parent;
}

const char *choice_words(VgArena *arena, const Choice *choice, const char *arrow) {
    if (!choice->moved) {
        return choice->from ? vg_text_format(arena, "stays in %s", path_end(choice->from))
                            : "is not there";
    }
    return choice->from ? vg_text_format(arena, "%s %s %s (%s)", path_end(choice->from), arrow,
                                         path_end(choice->to), choice->cause)
                        : vg_text_format(arena, "starts in %s", path_end(choice->to));
}
