// Why a transition ran, or why it did not.
#include "game/why/cause.h"
#include "game/why/explain.h"
#include "game/why/words.h"

typedef struct Case {
    Draft draft;
    const Inquiry *inquiry;
    VgArena *arena;
    const ActorPast *past;
    size_t index; // of the record
    const HfsmRecord *record;
    const HfsmRuleOutline *rule; // or NULL
} Case;

static void case_pass(Case *it, const char *label, const char *text) {
    draft_add(&it->draft, (Point){POINT_TEST, label, text, .verdict = VERDICT_TAKEN});
}

static void case_blame(Case *it, const char *label, const char *text) {
    draft_add(&it->draft, (Point){POINT_CULPRIT, label, text, .verdict = verdict_of(it->record)});
}

static const char *case_name(const Case *it, HfsmId state) {
    return inquiry_name(it->inquiry, state);
}

// How the child that an implied rule left had ended is traced just before it.
static void ending_add(Case *it) {
    const HfsmRecord *before = trail_record(it->past, it->index - (it->index > 0));
    const Verdict verdict = verdict_of(before);
    if (verdict == VERDICT_SUCCEEDED || verdict == VERDICT_FAILED) {
        draft_add(&it->draft, (Point){POINT_TEST,
                                      verdict_word(verdict),
                                      case_name(it, before->state),
                                      verdict,
                                      {LINK_RECORD, .to = it->index - 1}});
    } else if (it->inquiry->outline->states[it->rule->source].type == HFSM_SELECTOR) {
        const bool gives_up = it->rule->target == it->rule->source;
        case_pass(it, "true", gives_up ? "no child is open" : "no earlier child fits");
    }
}

// The event, the timer or the tree's move that set the rule off.
static void trigger_add(Case *it) {
    if (it->record->event != HFSM_NONE) {
        draft_event(&it->draft, it->index);
    } else if (it->rule && *it->rule->after) {
        case_pass(it, "due", vg_text_format(it->arena, "after %s", it->rule->after));
    } else if (it->rule && it->rule->implied) {
        ending_add(it);
    }
}

static void true_term_add(Case *it, uint32_t term, const char *label) {
    const HfsmOutline *outline = it->inquiry->outline;
    const HfsmFalseTerm *read = cause_reading(it->inquiry, it->index, term);
    const HfsmText text = read ? hfsm_term_text(outline, read) : (HfsmText){""};
    case_pass(it, label, read ? vg_arena_copy(it->arena, text.text) : outline->terms[term].text);
    draft_parts(&it->draft, it->index, term);
}

// Adds the terms of the rule's guard: those before `failed` as true, and those after as untried.
static void terms_add(Case *it, const HfsmFalseTerm *failed) {
    const HfsmOutline *outline = it->inquiry->outline;
    const uint32_t first = it->rule ? it->rule->first_term : 0;
    const uint32_t end = it->rule ? first + it->rule->term_count : 0;
    const bool in_guard = failed && failed->index >= first && failed->index < end;
    const uint32_t true_end = in_guard ? failed->index : end;
    for (uint32_t term = first; term < true_end; term++) {
        true_term_add(it, term, "true");
    }
    if (failed) {
        case_blame(it, "false", vg_arena_copy(it->arena, hfsm_term_text(outline, failed).text));
        draft_parts(&it->draft, it->index, failed->index);
    }
    for (uint32_t term = true_end + 1; term < end; term++) {
        draft_add(&it->draft, (Point){POINT_TEST, "not read", outline->terms[term].text,
                                      .verdict = VERDICT_UNHANDLED});
    }
}

// The `requires` of the states that were entered, but for one that is the rule's guard too.
static void requirements_add(Case *it, RecordRange steps) {
    for (size_t i = steps.first; i < steps.end; i++) {
        const HfsmRecord *step = trail_record(it->past, i);
        if (step->kind != HFSM_RECORD_ENTERED ||
            (it->rule && it->rule->implied && it->rule->target == step->state)) {
            continue;
        }
        const HfsmStateOutline *state = &it->inquiry->outline->states[step->state];
        for (uint32_t term = 0; term < state->term_count; term++) {
            true_term_add(it, state->first_term + term, "required");
        }
    }
}

static void sequel_add(Case *it, const char *lead) {
    const size_t next = cause_sequel(it->inquiry, it->index);
    if (next == NO_RECORD) {
        draft_say(&it->draft, POINT_PROSE, "%sIt has not run since.", lead);
        return;
    }
    const uint32_t tick = it->past->records[next].tick;
    const char *text = vg_text_format(
        it->arena, "%sIt next ran at tick %u, %s later.", lead, inquiry_tick(it->inquiry, tick),
        words_seconds(it->arena, tick - it->past->records[it->index].tick));
    draft_add(&it->draft, (Point){POINT_PROSE, .text = text, .link = {LINK_RECORD, .to = next}});
}

static void guard_false_explain(Case *it) {
    const HfsmRecord *record = it->record;
    const double gap = fabs(record->term.left - record->term.right);
    trigger_add(it);
    terms_add(it, &record->term);
    const char *miss = "";
    if (record_is_miss(record)) {
        miss = vg_text_format(it->arena, "It came this near %s earlier. ",
                              words_seconds(it->arena, record->ticks));
    } else if (gap > 0) {
        miss = vg_text_format(it->arena, "Off by %s. ", words_number(it->arena, gap));
    }
    if (record->other != HFSM_NONE) {
        miss = vg_text_format(it->arena, "%s requires it. %s", case_name(it, record->other), miss);
    }
    sequel_add(it, miss);
}

static void steps_entry(Case *it, const char *label, RecordRange steps, HfsmRecordKind kind) {
    draft_entry(&it->draft, label, words_steps(it->arena, it->past, steps, kind));
}

static void run_explain(Case *it) {
    const RecordRange steps = trail_steps(it->past, it->index);
    const HfsmRecord *recall = trail_find(it->past, steps, HFSM_RECORD_RECALLED);
    trigger_add(it);
    terms_add(it, NULL);
    requirements_add(it, steps);
    draft_choices(&it->draft, steps);
    steps_entry(it, "exits", steps, HFSM_RECORD_EXITED);
    steps_entry(it, "saves", steps, HFSM_RECORD_REMEMBERED);
    if (recall) {
        draft_entry(&it->draft, "recalls",
                    vg_text_format(it->arena, "%s: %s", case_name(it, recall->other),
                                   words_recall(recall->recall)));
    }
    steps_entry(it, "enters", steps, HFSM_RECORD_ENTERED);
    if (it->rule && it->rule->exit_of != HFSM_NONE) {
        draft_entry(&it->draft, "exit of", case_name(it, it->rule->exit_of));
    }
}

static void outranked_explain(Case *it) {
    const HfsmRecord *record = it->record;
    trigger_add(it);
    terms_add(it, NULL);
    case_blame(
        it, "lost",
        vg_text_format(it->arena, "priority %d against %d", record->priority, record->rival));
    const size_t winner = cause_winner(it->inquiry, it->index);
    if (winner != NO_RECORD) {
        const RecordWords words = words_record(it->arena, it->past, winner);
        const char *text = vg_text_format(it->arena, "%s, %s", words.change, words.cause);
        draft_add(&it->draft,
                  (Point){POINT_ENTRY, "winner", text, .link = {LINK_RECORD, .to = winner}});
    }
    if (record->priority == record->rival) {
        draft_say(&it->draft, POINT_PROSE,
                  "A tie goes to the deeper state, then to the earlier rule.");
    }
}

static void locked_explain(Case *it) {
    const HfsmRecord *record = it->record;
    trigger_add(it);
    case_blame(
        it, "false",
        vg_text_format(it->arena, "priority %d >= lock %d", record->priority, record->rival));
    sequel_add(it,
               vg_text_format(it->arena, "While %s is active, a rule above it needs priority %d. ",
                              case_name(it, record->other), record->rival));
}

static void fate_explain(Case *it, Verdict verdict) {
    const char *name = case_name(it, it->record->state);
    trigger_add(it);
    if (verdict == VERDICT_BLOCKED) {
        draft_say(&it->draft, POINT_PROSE,
                  "%s keeps it from the states below, so %s never sees it. Only the rules of %s "
                  "and above may take it.",
                  name, case_name(it, it->record->other), name);
    } else if (verdict == VERDICT_DEFERRED) {
        draft_say(&it->draft, POINT_PROSE, "%s holds it for up to %s, until a state can take it.",
                  name, words_seconds(it->arena, it->record->ticks));
    } else if (verdict == VERDICT_LAPSED) {
        draft_say(&it->draft, POINT_PROSE,
                  "It was deferred, and its time ran out before a state could take it.");
    } else {
        draft_say(&it->draft, POINT_PROSE,
                  "Neither %s nor any state above it has a rule for this event.", name);
    }
}

static void ending_explain(Case *it, Verdict verdict) {
    const HfsmStateOutline *state = &it->inquiry->outline->states[it->record->state];
    if (verdict == VERDICT_FAILED) {
        draft_entry(&it->draft, "fails", state->fails);
    } else {
        draft_entry(&it->draft, "succeeds", state->succeeds);
        draft_entry(&it->draft, "lasts", state->duration);
    }
    draft_say(&it->draft, POINT_PROSE, "%s has %s, so %s moves on.", state->name,
              verdict_word(verdict), case_name(it, state->parent));
}

// A choice's records lie among the steps of the transition that made it.
static void choice_explain(Case *it) {
    size_t whole = it->index;
    while (whole > 0 && !verdict_runs(verdict_of(trail_record(it->past, whole)))) {
        whole--;
    }
    draft_choices(&it->draft, trail_steps(it->past, whole));
}

static void case_explain(Case *it, Verdict verdict, const RecordWords *words) {
    if (verdict == VERDICT_RELOADED) {
        draft_say(&it->draft, POINT_PROSE, "The files were read again, and %s %s.",
                  it->inquiry->outline->states[it->record->state].name, words->reason);
    }
    if (verdict_runs(verdict)) {
        run_explain(it);
    } else if (verdict == VERDICT_GUARD_FALSE) {
        guard_false_explain(it);
    } else if (verdict == VERDICT_OUTRANKED) {
        outranked_explain(it);
    } else if (verdict == VERDICT_LOCKED) {
        locked_explain(it);
    } else if (record_judges_event(it->record)) {
        fate_explain(it, verdict);
    } else if (verdict == VERDICT_SUCCEEDED || verdict == VERDICT_FAILED) {
        ending_explain(it, verdict);
    } else if (verdict == VERDICT_SCORED || verdict == VERDICT_PASSED_OVER) {
        choice_explain(it);
    } else {
        const HfsmId state = it->record->state;
        draft_entry(&it->draft, "state",
                    state == HFSM_NONE ? "" : it->inquiry->outline->states[state].path);
        draft_say(&it->draft, POINT_PROSE, "%s", words->reason);
    }
}

static const char *rule_footnote(const Case *it, Verdict verdict) {
    if (!it->rule) {
        return "";
    }
    const char *rule = it->rule->implied ? "an implied rule" : "a rule";
    rule = *it->rule->name ? vg_text_format(it->arena, "rule %s", it->rule->name) : rule;
    rule = vg_text_format(it->arena, "%s of %s", rule, case_name(it, it->rule->source));
    if (record_is_miss(it->record) || verdict < VERDICT_TAKEN || verdict > VERDICT_GUARD_FALSE) {
        return rule;
    }
    return vg_text_format(it->arena, "%s, priority %d", rule, it->record->priority);
}

static const char *verdict_heading(Verdict verdict) {
    switch (verdict) {
    case VERDICT_STEP:
        return "STEP";
    case VERDICT_BLOCKED:
    case VERDICT_DEFERRED:
    case VERDICT_LAPSED:
    case VERDICT_UNHANDLED:
        return "WHO ATE IT?";
    case VERDICT_LOCKED:
    case VERDICT_OUTRANKED:
    case VERDICT_GUARD_FALSE:
    case VERDICT_PASSED_OVER:
        return "WHY NOT?";
    case VERDICT_FAULT:
        return "FAULT";
    default:
        return "WHY?";
    }
}

static Explanation record_explain(const Inquiry *inquiry, size_t record) {
    const FrameRecord *entry = &inquiry->past->records[record];
    const Verdict verdict = verdict_of(&entry->record);
    const RecordWords words = words_record(inquiry->arena, inquiry->past, record);
    Case it = {
        .draft = {.inquiry = inquiry},
        .inquiry = inquiry,
        .arena = inquiry->arena,
        .past = inquiry->past,
        .index = record,
        .record = &entry->record,
        .rule = record_rule(inquiry->outline, &entry->record),
    };
    it.draft.explanation = (Explanation){
        .heading = verdict_heading(verdict),
        .verdict = verdict,
        .title = *words.change ? words.change : words.cause,
        .when = inquiry_format(inquiry, "at tick %u", inquiry_tick(inquiry, entry->tick)),
        .place = words.place,
        .footnote = rule_footnote(&it, verdict),
    };
    case_explain(&it, verdict, &words);
    if (it.rule && verdict < VERDICT_SUCCEEDED) {
        draft_source(&it.draft, words.place);
    }
    const RecordRange steps = trail_steps(it.past, record);
    steps_entry(&it, "runs", steps, HFSM_RECORD_ACTED);
    steps_entry(&it, "begins", steps, HFSM_RECORD_BEGAN);
    steps_entry(&it, "ends", steps, HFSM_RECORD_RELEASED);
    if (record_judges_event(it.record)) {
        draft_route(&it.draft, record);
    }
    return it.draft.explanation;
}

// Nothing here asks about the frame's states or values, which are another outline's.
Explanation explain_record(const Inquiry *inquiry, Clue clue) {
    Inquiry then = *inquiry;
    then.past = clue.past;
    then.outline = clue.past->outline;
    return record_explain(&then, clue.record);
}
