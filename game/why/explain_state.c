// Why a state is active or is not, and what it is.
#include "game/why/explain.h"
#include "game/why/words.h"

static size_t entry_find(const ActorPast *past, HfsmId state, uint32_t tick) {
    bool entered = false;
    for (size_t i = trail_between(past, 0, tick).end; i-- > 0;) {
        const HfsmRecord *record = trail_record(past, i);
        entered |= record->kind == HFSM_RECORD_ENTERED && record->state == state;
        if (entered && verdict_runs(verdict_of(record))) {
            return i;
        }
    }
    return NO_RECORD;
}

Clue explain_entry(const Inquiry *inquiry, HfsmId state) {
    const char *path = inquiry->outline->states[state].path;
    for (const ActorPast *past = inquiry->past; past; past = past->earlier) {
        const size_t record =
            entry_find(past, state_find(past->outline, path), inquiry->frame->tick);
        if (record != NO_RECORD) {
            return (Clue){past, record};
        }
    }
    return (Clue){0};
}

// How it was entered, and for a utility the choice that it made then.
static void entry_add(Draft *draft, HfsmId state) {
    const Inquiry *inquiry = draft->inquiry;
    const Clue clue = explain_entry(inquiry, state);
    if (!clue.past) {
        return;
    }
    const RecordWords words = words_record(inquiry->arena, clue.past, clue.record);
    const uint32_t tick = inquiry_tick(inquiry, clue.past->records[clue.record].tick);
    draft_add(draft, (Point){POINT_TEST,
                             inquiry_format(inquiry, "tick %u", tick),
                             inquiry_format(inquiry, "%s (%s)", words.change, words.cause),
                             VERDICT_TAKEN,
                             {LINK_RECORD, clue.record, clue.past}});
    if (clue.past == inquiry->past && inquiry->outline->states[state].type == HFSM_UTILITY) {
        draft_choices(draft, trail_steps(clue.past, clue.record));
    }
}

static void histories_add(Draft *draft, HfsmId parent) {
    const Inquiry *inquiry = draft->inquiry;
    const HfsmStateOutline *states = inquiry->outline->states;
    for (HfsmId child = parent + 1; child < states[parent].end; child = states[child].end) {
        if (states[child].type != HFSM_HISTORY) {
            continue;
        }
        const HfsmMemory *memory = inquiry_memory(inquiry, child);
        const char *holds = memory
                                ? inquiry_format(inquiry, "%s, %s old", states[memory->state].name,
                                                 words_seconds(inquiry->arena, memory->age))
                                : "nothing";
        draft_entry(draft, "history",
                    inquiry_format(inquiry, "%s holds %s", states[child].name, holds));
    }
}

static void rules_add(Draft *draft, HfsmId state) {
    const Inquiry *inquiry = draft->inquiry;
    for (size_t i = 0; i < inquiry->outline->rule_count; i++) {
        const HfsmRuleOutline *rule = &inquiry->outline->rules[i];
        if (rule->source != state || rule->implied) {
            continue;
        }
        const bool guarded = *rule->guard && (*rule->after || rule->events.count > 0);
        const char *trigger =
            inquiry_format(inquiry, "%s%s%s", hfsm_rule_trigger(inquiry->outline, rule).text,
                           guarded ? " if " : "", guarded ? rule->guard : "");
        if (rule->target == HFSM_NONE) {
            draft_entry(draft, "handles", trigger);
            continue;
        }
        const HfsmStateOutline *target = &inquiry->outline->states[rule->target];
        const Link link = {LINK_STATE,
                           .to = target->type == HFSM_HISTORY ? target->parent : rule->target};
        const char *text = inquiry_format(inquiry, "%s: %s", target->name, trigger);
        draft_add(draft, (Point){POINT_ENTRY, "goes to", text, .link = link});
    }
}

static const char *type_words(const Inquiry *inquiry, HfsmId id) {
    static const char *const outcomes[] = {
        [HFSM_RUNNING] = ", running", [HFSM_SUCCESS] = ", succeeded", [HFSM_FAILURE] = ", failed"};
    const HfsmStateOutline *state = &inquiry->outline->states[id];
    const FrameActiveState *active = inquiry_active(inquiry, id);
    return inquiry_format(inquiry, "%s%s%s", state->reactive ? "reactive " : "",
                          hfsm_state_type_name(state->type),
                          active ? outcomes[active->outcome] : "");
}

static void facts_add(Draft *draft, HfsmId id) {
    const Inquiry *inquiry = draft->inquiry;
    const HfsmStateOutline *state = &inquiry->outline->states[id];
    draft_entry(draft, "type", type_words(inquiry, id));
    draft_entry(draft, "requires", state->entry_guard);
    draft_entry(draft, "score", state->score);
    draft_entry(draft, "succeeds", state->succeeds);
    draft_entry(draft, "fails", state->fails);
    draft_entry(draft, "lasts", state->duration);
    draft_entry(draft, "exits", words_list(inquiry->arena, state->exits));
    draft_entry(draft, "tags", words_list(inquiry->arena, state->tags));
    draft_entry(draft, "blocks", words_list(inquiry->arena, state->blocks));
    draft_entry(draft, "lock",
                state->locks ? inquiry_format(inquiry, "priority %d", state->lock) : "");
    draft_entry(draft, "defers", words_list(inquiry->arena, state->defers));
    draft_entry(draft, "during", words_list(inquiry->arena, state->effects));
    draft_entry(draft, "locals", words_list(inquiry->arena, state->locals));
    histories_add(draft, id);
    rules_add(draft, id);
}

static const char *span_words(const Inquiry *inquiry, TickSpan span) {
    const uint32_t to = inquiry_tick(inquiry, span.to);
    if (span.from == span.to) {
        return inquiry_format(inquiry, "at tick %u", to);
    }
    return inquiry_format(inquiry, "ticks %u to %u", inquiry_tick(inquiry, span.from), to);
}

// The rules before a reload were others.
static TickSpan span_since_reload(const Inquiry *inquiry, TickSpan span) {
    const ActorPast *past = inquiry->past;
    const uint32_t first = past->lanes[0].spans[0].from;
    if (past->earlier && span.from < first) {
        span = (TickSpan){first, span.to > first ? span.to : first};
    }
    return span;
}

Explanation explain_state(const Inquiry *inquiry, HfsmId state, TickSpan span) {
    span = span_since_reload(inquiry, span);
    const HfsmStateOutline *outline = &inquiry->outline->states[state];
    const FrameActiveState *active = inquiry_active(inquiry, state);
    Draft draft = {.inquiry = inquiry};
    draft.explanation = (Explanation){
        .heading = active ? "WHY?" : "WHY NOT?",
        .verdict = active ? VERDICT_TAKEN : VERDICT_GUARD_FALSE,
        .title = outline->name,
        .when = span_words(inquiry, span),
        .place = outline->place,
        .footnote = outline->path,
    };
    if (active) {
        draft.explanation.when = inquiry_format(inquiry, "active %s",
                                                words_seconds(inquiry->arena, active->clock.ticks));
        entry_add(&draft, state);
    } else {
        draft_ways(&draft, state, span);
    }
    facts_add(&draft, state);
    return draft.explanation;
}
