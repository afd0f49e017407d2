#include "game/overlay/explain.h"
#include "game/overlay/words.h"

typedef struct Case {
    const Sheet *sheet;
    Ui *ui;
    size_t index; // of the record
    const HfsmRecord *record;
    const HfsmRuleOutline *rule; // or NULL
    Explanation explanation;
} Case;

void explanation_add(const Sheet *sheet, Explanation *explanation, PointKind kind,
                     const char *label, const char *text) {
    if (*text) {
        VG_PUSH(&sheet->ui->arena, explanation->points, (Point){kind, label, text});
    }
}

static void case_add(Case *it, PointKind kind, const char *label, const char *text) {
    explanation_add(it->sheet, &it->explanation, kind, label, text);
}

static void case_say(Case *it, const char *prose) {
    case_add(it, POINT_PROSE, "", prose);
}

static const char *case_name(const Case *it, HfsmId state) {
    return it->sheet->outline->states[state].name;
}

static const char *case_event(const Case *it) {
    return it->sheet->outline->events.items[it->record->event];
}

// The event, the timer or the selector's fallback that set the rule off.
static void trigger_add(Case *it) {
    if (it->record->event != HFSM_NONE) {
        case_add(it, POINT_PASSED, "arrived", case_event(it));
    } else if (it->rule && *it->rule->after) {
        case_add(it, POINT_PASSED, "due", ui_format(it->ui, "after %s", it->rule->after));
    } else if (it->rule && !*it->rule->guard &&
               it->sheet->outline->states[it->rule->source].type == HFSM_SELECTOR) {
        case_add(it, POINT_PASSED, "true", "no earlier child fits");
    }
}

// Adds the terms of the rule's guard: those before `failed` as true, and those after as untried.
static void terms_add(Case *it, const HfsmFalseTerm *failed) {
    const HfsmOutline *outline = it->sheet->outline;
    const uint32_t first = it->rule ? it->rule->first_term : 0;
    const uint32_t end = it->rule ? first + it->rule->term_count : 0;
    const bool in_guard = failed && failed->index >= first && failed->index < end;
    const uint32_t true_end = in_guard ? failed->index : end;
    for (uint32_t term = first; term < true_end; term++) {
        case_add(it, POINT_PASSED, "true", outline->terms[term].text);
    }
    if (failed) {
        case_add(it, POINT_FAILED, "false",
                 ui_format(it->ui, "%s", hfsm_term_text(outline, failed).text));
    }
    for (uint32_t term = true_end + 1; term < end; term++) {
        case_add(it, POINT_UNTRIED, "not read", outline->terms[term].text);
    }
}

static const char *sequel_words(const Case *it) {
    const ActorPast *past = it->sheet->past;
    const uint32_t tick = past->records[it->index].tick;
    for (size_t i = it->index + 1; i < past->record_count; i++) {
        const FrameRecord *later = &past->records[i];
        if (later->record.rule == it->record->rule && verdict_runs(verdict_of(&later->record))) {
            return ui_format(it->ui, "It next ran at tick %u, %s later.", later->tick,
                             words_seconds(it->ui, later->tick - tick));
        }
    }
    return "It has not run since.";
}

static void guard_false_explain(Case *it) {
    const HfsmRecord *record = it->record;
    const double gap = fabs(record->term.left - record->term.right);
    trigger_add(it);
    terms_add(it, &record->term);
    const char *miss = "";
    if (record->kind == HFSM_RECORD_NEAREST_MISS) {
        miss = ui_format(it->ui, "This was its nearest miss, %s earlier. ",
                         words_seconds(it->ui, record->ticks));
    } else if (gap > 0) {
        miss = ui_format(it->ui, "Off by %s. ", words_number(it->ui, gap));
    }
    if (record->other != HFSM_NONE) {
        miss = ui_format(it->ui, "%s requires it. %s", case_name(it, record->other), miss);
    }
    case_say(it, ui_format(it->ui, "%s%s", miss, sequel_words(it)));
}

static void steps_add(Case *it) {
    const ActorPast *past = it->sheet->past;
    const RecordRange steps = past_steps(past, it->index);
    const HfsmRecord *recall = past_find(past, steps, HFSM_RECORD_RECALLED);
    case_add(it, POINT_ENTRY, "exits", words_steps(it->ui, past, steps, HFSM_RECORD_EXITED));
    case_add(it, POINT_ENTRY, "saves", words_steps(it->ui, past, steps, HFSM_RECORD_REMEMBERED));
    if (recall) {
        case_add(it, POINT_ENTRY, "recalls",
                 ui_format(it->ui, "%s: %s", case_name(it, recall->other),
                           words_recall(recall->recall)));
    }
    case_add(it, POINT_ENTRY, "enters", words_steps(it->ui, past, steps, HFSM_RECORD_ENTERED));
    case_add(it, POINT_ENTRY, "runs", words_steps(it->ui, past, steps, HFSM_RECORD_ACTED));
    case_add(it, POINT_ENTRY, "begins", words_steps(it->ui, past, steps, HFSM_RECORD_BEGAN));
    case_add(it, POINT_ENTRY, "ends", words_steps(it->ui, past, steps, HFSM_RECORD_RELEASED));
}

// The first transition of the record's layer in its tick, of the priority that it lost to.
static void winner_add(Case *it) {
    const ActorPast *past = it->sheet->past;
    const RecordRange tick = past_tick(past, it->index);
    for (size_t i = tick.first; i < tick.end; i++) {
        const HfsmRecord *other = &past->records[i].record;
        if (other->kind == HFSM_RECORD_TAKEN && other->priority == it->record->rival &&
            past_layer(past, i) == past_layer(past, it->index)) {
            const RecordWords words = words_record(it->ui, past, i);
            case_add(it, POINT_ENTRY, "winner",
                     ui_format(it->ui, "%s, %s", words.change, words.cause));
            return;
        }
    }
}

static void outranked_explain(Case *it) {
    const HfsmRecord *record = it->record;
    trigger_add(it);
    terms_add(it, NULL);
    case_add(it, POINT_FAILED, "lost",
             ui_format(it->ui, "priority %d against %d", record->priority, record->rival));
    winner_add(it);
    if (record->priority == record->rival) {
        case_say(it, "A tie goes to the deeper state, then to the earlier rule.");
    }
}

static void locked_explain(Case *it) {
    const HfsmRecord *record = it->record;
    trigger_add(it);
    case_add(it, POINT_FAILED, "false",
             ui_format(it->ui, "priority %d >= lock %d", record->priority, record->rival));
    case_say(it, ui_format(it->ui, "While %s is active, a rule above it needs priority %d. %s",
                           case_name(it, record->other), record->rival, sequel_words(it)));
}

static void blocked_explain(Case *it) {
    const HfsmRecord *record = it->record;
    const char *blocker = case_name(it, record->state);
    trigger_add(it);
    case_add(it, POINT_ENTRY, "blocks",
             words_list(it->ui, it->sheet->outline->states[record->state].blocks));
    case_say(it, ui_format(it->ui,
                           "%s keeps it from the states below, so %s never sees it. Only the "
                           "rules of %s and above may take it.",
                           blocker, case_name(it, record->other), blocker));
}

static const char *event_fate(const Case *it, Verdict verdict) {
    const char *name = case_name(it, it->record->state);
    if (verdict == VERDICT_DEFERRED) {
        return ui_format(it->ui, "%s holds it for up to %s, until a state can take it.", name,
                         words_seconds(it->ui, it->record->ticks));
    }
    if (verdict == VERDICT_LAPSED) {
        return "It was deferred, and its time ran out before a state could take it.";
    }
    return ui_format(it->ui, "Neither %s nor any state above it has a rule for this event.", name);
}

static void case_explain(Case *it, const RecordWords *words) {
    const Verdict verdict = verdict_of(it->record);
    switch (verdict) {
    case VERDICT_STARTED:
    case VERDICT_TAKEN:
    case VERDICT_HANDLED:
        trigger_add(it);
        terms_add(it, NULL);
        steps_add(it);
        break;
    case VERDICT_GUARD_FALSE:
        guard_false_explain(it);
        break;
    case VERDICT_OUTRANKED:
        outranked_explain(it);
        break;
    case VERDICT_LOCKED:
        locked_explain(it);
        break;
    case VERDICT_BLOCKED:
        blocked_explain(it);
        break;
    case VERDICT_DEFERRED:
    case VERDICT_LAPSED:
    case VERDICT_UNHANDLED:
        trigger_add(it);
        case_say(it, event_fate(it, verdict));
        break;
    default:
        case_add(it, POINT_ENTRY, "state", it->sheet->outline->states[it->record->state].path);
        case_say(it, words->reason);
    }
}

static const char *rule_footnote(const Case *it) {
    const Verdict verdict = verdict_of(it->record);
    if (!it->rule) {
        return "";
    }
    const char *rule = *it->rule->name ? ui_format(it->ui, "rule %s", it->rule->name) : "a rule";
    rule = ui_format(it->ui, "%s of %s", rule, case_name(it, it->rule->source));
    if (it->record->kind == HFSM_RECORD_NEAREST_MISS || verdict == VERDICT_STEP ||
        verdict == VERDICT_FAULT) {
        return rule;
    }
    return ui_format(it->ui, "%s, priority %d", rule, it->record->priority);
}

Explanation explain_record(const Sheet *sheet, size_t record) {
    const FrameRecord *entry = &sheet->past->records[record];
    const RecordWords words = words_record(sheet->ui, sheet->past, record);
    Case it = {
        .sheet = sheet,
        .ui = sheet->ui,
        .index = record,
        .record = &entry->record,
        .rule = record_rule(sheet->outline, &entry->record),
    };
    it.explanation = (Explanation){
        .subject = 1 + HFSM_STATE_LIMIT + sheet->past->forgotten + record,
        .look = verdict_look(verdict_of(it.record)),
        .title = *words.change ? words.change : words.cause,
        .when = ui_format(it.ui, "at tick %u", entry->tick),
        .place = words.place,
        .footnote = rule_footnote(&it),
    };
    case_explain(&it, &words);
    return it.explanation;
}
