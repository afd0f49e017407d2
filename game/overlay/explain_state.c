#include "game/overlay/explain.h"
#include "game/overlay/tree_row.h"
#include "game/overlay/words.h"

static const char *state_when(const Sheet *sheet, HfsmId state) {
    const FrameActiveState *active = sheet_active(sheet, state);
    const uint32_t until = sheet->past->active_until[state];
    if (active) {
        return ui_format(sheet->ui, "active %s", words_seconds(sheet->ui, active->clock.ticks));
    }
    return until > 0 ? ui_format(sheet->ui, "left at tick %u", until) : "not active";
}

// If the last thing heard of a way into the state is a refusal, that is why it is not active.
static void refusal_add(const Sheet *sheet, Explanation *explanation, HfsmId state) {
    const ActorPast *past = sheet->past;
    const HfsmId end = sheet->outline->states[state].end;
    for (size_t i = past->record_count; i-- > 0;) {
        const FrameRecord *entry = &past->records[i];
        const HfsmRuleOutline *rule = record_rule(sheet->outline, &entry->record);
        if (entry->tick < past->active_until[state]) {
            return;
        }
        if (rule && rule->target >= state && rule->target < end &&
            !verdict_runs(verdict_of(&entry->record)) &&
            verdict_of(&entry->record) != VERDICT_STEP) {
            const char *reason = words_record(sheet->ui, past, i).reason;
            const char *when = ui_format(sheet->ui, "tick %u", entry->tick);
            explanation_add(sheet, explanation, POINT_FAILED, when, reason);
            return;
        }
    }
}

static void histories_add(const Sheet *sheet, Explanation *explanation, HfsmId parent) {
    const HfsmStateOutline *states = sheet->outline->states;
    for (HfsmId child = parent + 1; child < states[parent].end; child = states[child].end) {
        if (states[child].type != HFSM_HISTORY) {
            continue;
        }
        const HfsmMemory *memory = sheet_memory(sheet, child);
        const char *holds = memory ? ui_format(sheet->ui, "%s, %s old", states[memory->state].name,
                                               words_seconds(sheet->ui, memory->age))
                                   : "nothing";
        explanation_add(sheet, explanation, POINT_ENTRY, "history",
                        ui_format(sheet->ui, "%s holds %s", states[child].name, holds));
    }
}

static const char *rule_trigger(Ui *ui, const HfsmRuleOutline *rule) {
    const char *trigger =
        *rule->after ? ui_format(ui, "after %s", rule->after) : words_list(ui, rule->events);
    if (!*rule->guard) {
        return trigger;
    }
    return *trigger ? ui_format(ui, "%s if %s", trigger, rule->guard)
                    : ui_format(ui, "when %s", rule->guard);
}

static void rules_add(const Sheet *sheet, Explanation *explanation, HfsmId state) {
    const HfsmOutline *outline = sheet->outline;
    for (size_t i = 0; i < outline->rule_count; i++) {
        const HfsmRuleOutline *rule = &outline->rules[i];
        if (rule->source != state) {
            continue;
        }
        const char *trigger = rule_trigger(sheet->ui, rule);
        if (rule->target == HFSM_NONE) {
            explanation_add(sheet, explanation, POINT_ENTRY, "handles", trigger);
        } else {
            const char *target = outline->states[rule->target].name;
            explanation_add(sheet, explanation, POINT_ENTRY, "goes to",
                            ui_format(sheet->ui, "%s: %s", target, trigger));
        }
    }
}

Explanation explain_state(const Sheet *sheet, HfsmId state) {
    Ui *ui = sheet->ui;
    const HfsmStateOutline *outline = &sheet->outline->states[state];
    Explanation explanation = {
        .subject = 1 + (uint64_t)state,
        .look = {.heading = "STATE", .mark = MARK_CROSS, .color = ink_of_layer(outline->layer)},
        .title = outline->name,
        .when = state_when(sheet, state),
        .place = outline->place,
        .footnote = outline->path,
    };
    refusal_add(sheet, &explanation, state);
    const Point entries[] = {
        {POINT_ENTRY, "tags", words_list(ui, outline->tags)},
        {POINT_ENTRY, "blocks", words_list(ui, outline->blocks)},
        {POINT_ENTRY, "lock", outline->locks ? ui_format(ui, "priority %d", outline->lock) : ""},
        {POINT_ENTRY, "defers", words_list(ui, outline->defers)},
        {POINT_ENTRY, "during", words_list(ui, outline->effects)},
        {POINT_ENTRY, "locals", words_list(ui, outline->locals)},
    };
    for (size_t i = 0; i < VG_COUNT(entries); i++) {
        explanation_add(sheet, &explanation, entries[i].kind, entries[i].label, entries[i].text);
    }
    histories_add(sheet, &explanation, state);
    rules_add(sheet, &explanation, state);
    if (explanation.points.count == 0) {
        explanation_add(sheet, &explanation, POINT_PROSE, "", "It has no rules of its own.");
    }
    return explanation;
}
