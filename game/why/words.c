#include "game/why/words.h"

#include "engine/base/path.h"

// From here on a number is shown with one decimal, and then with none or an exponent.
static const double LARGE_NUMBER = 100;
static const double HUGE_NUMBER = 1e6;
static const double TINY_NUMBER = 0.01;

const char *words_seconds(VgArena *arena, uint32_t ticks) {
    const double seconds = (double)ticks / HFSM_TICKS_PER_SECOND;
    return vg_text_format(arena, "%.*fs", seconds < LARGE_NUMBER ? 2 : 0, seconds);
}

const char *words_number(VgArena *arena, double number) {
    const double size = fabs(number);
    if (number == 0) {
        return "0";
    }
    if (isinf(number)) {
        return number > 0 ? "∞" : "-∞";
    }
    if (!(size >= TINY_NUMBER && size < HUGE_NUMBER)) {
        return vg_text_format(arena, "%.2g", number);
    }
    if (number == floor(number)) {
        return vg_text_format(arena, "%.0f", number);
    }
    return vg_text_format(arena, "%.*f", size < LARGE_NUMBER ? 2 : 1, number);
}

const char *words_place(VgArena *arena, VgPlace place) {
    return place.file ? vg_text_format(arena, "%s:%u", vg_path_name(place.file), place.line) : "";
}

static const char *list_append(VgArena *arena, const char *list, const char *item) {
    return *list ? vg_text_format(arena, "%s, %s", list, item) : item;
}

const char *words_list(VgArena *arena, HfsmTexts texts) {
    const char *list = "";
    for (size_t i = 0; i < texts.count; i++) {
        list = list_append(arena, list, texts.items[i]);
    }
    return list;
}

const char *words_leaf(VgArena *arena, const HfsmOutline *outline, HfsmId leaf) {
    const HfsmStateOutline *state = &outline->states[leaf];
    if (state->depth < 2) {
        return state->name;
    }
    return vg_text_format(arena, "%s › %s", outline->states[state->parent].name, state->name);
}

static const char *state_name(const HfsmOutline *outline, HfsmId state) {
    return state == HFSM_NONE ? "nothing" : outline->states[state].name;
}

static bool record_has_action(const HfsmRecord *record) {
    return record->kind == HFSM_RECORD_ACTED || record->kind == HFSM_RECORD_BEGAN ||
           record->kind == HFSM_RECORD_RELEASED;
}

static const char *step_subject(const HfsmOutline *outline, const HfsmRecord *record) {
    if (record_has_action(record)) {
        return outline->actions.items[record->action];
    }
    const bool history =
        record->kind == HFSM_RECORD_REMEMBERED || record->kind == HFSM_RECORD_RECALLED;
    return state_name(outline, history ? record->other : record->state);
}

const char *words_steps(VgArena *arena, const ActorPast *past, RecordRange range,
                        HfsmRecordKind kind) {
    const char *list = "";
    for (size_t i = range.first; i < range.end; i++) {
        const HfsmRecord *step = &past->records[i].record;
        if (step->kind == kind) {
            list = list_append(arena, list, step_subject(past->outline, step));
        }
    }
    return list;
}

const char *words_saved(VgArena *arena, const ActorPast *past, RecordRange range) {
    const char *saved = words_steps(arena, past, range, HFSM_RECORD_REMEMBERED);
    return *saved ? vg_text_format(arena, "history saves %s", saved) : "";
}

const char *words_recall(HfsmRecall recall) {
    switch (recall) {
    case HFSM_RECALL_MEMORY:
        return "resumed from history";
    case HFSM_RECALL_EMPTY:
        return "history was empty";
    case HFSM_RECALL_EXPIRED:
        return "history had expired";
    case HFSM_RECALL_NEVER:
        return "saved state never resumes";
    case HFSM_RECALL_REQUIRES:
        return "saved state is not allowed";
    }
    return "";
}

static const char *words_arrow(VgArena *arena, const HfsmOutline *outline, HfsmId from, HfsmId to) {
    if (to == HFSM_NONE) {
        return vg_text_format(arena, "in %s", state_name(outline, from));
    }
    return vg_text_format(arena, "%s → %s", state_name(outline, from), state_name(outline, to));
}

static const char *words_change(VgArena *arena, const HfsmOutline *outline,
                                const HfsmRecord *record) {
    const HfsmRuleOutline *rule = record_rule(outline, record);
    const char *name = state_name(outline, record->state);
    switch (verdict_of(record)) {
    case VERDICT_STARTED:
    case VERDICT_SUCCEEDED:
    case VERDICT_FAILED:
    case VERDICT_SCORED:
    case VERDICT_PASSED_OVER:
    case VERDICT_RELOADED:
        return name;
    case VERDICT_TAKEN:
        return words_arrow(arena, outline, record->state, record->other);
    case VERDICT_BLOCKED:
        return vg_text_format(arena, "stops at %s", name);
    case VERDICT_DEFERRED:
        return vg_text_format(arena, "held by %s", name);
    case VERDICT_FAULT:
        return vg_text_format(arena, "in %s", name);
    default:
        return words_arrow(arena, outline, record->state, rule ? rule->target : HFSM_NONE);
    }
}

// A polled rule goes by its name if it has one, since its guard is seldom short.
static const char *words_cause(VgArena *arena, const HfsmOutline *outline,
                               const HfsmRecord *record) {
    const HfsmRuleOutline *rule = record_rule(outline, record);
    if (record->kind == HFSM_RECORD_STARTED) {
        return "start";
    }
    const Verdict verdict = verdict_of(record);
    if (verdict >= VERDICT_SUCCEEDED && verdict <= VERDICT_PASSED_OVER) {
        const HfsmId parent = outline->states[record->state].parent;
        return vg_text_format(arena, "%s %s", verdict < VERDICT_SCORED ? "in" : "choice of",
                              state_name(outline, parent));
    }
    if (record->event == HFSM_NONE && rule && *rule->name && !*rule->after) {
        return vg_text_format(arena, "when %s", rule->name);
    }
    return vg_text_format(arena, "%s", hfsm_record_cause(outline, record).text);
}

static RecordWords step_words(VgArena *arena, const HfsmOutline *outline,
                              const HfsmRecord *record) {
    static const char *const verbs[] = {
        [HFSM_RECORD_EXITED] = "exit",         [HFSM_RECORD_ENTERED] = "enter",
        [HFSM_RECORD_REMEMBERED] = "remember", [HFSM_RECORD_RECALLED] = "recall",
        [HFSM_RECORD_ACTED] = "run",           [HFSM_RECORD_BEGAN] = "begin",
        [HFSM_RECORD_RELEASED] = "release",    [HFSM_RECORD_READ] = "read in",
    };
    const char *verb = record->kind < VG_COUNT(verbs) ? verbs[record->kind] : NULL;
    return (RecordWords){
        .cause = vg_text_format(arena, "%s %s", verb ? verb : "in", step_subject(outline, record)),
        .change = "",
    };
}

// A polled rule's priority says little. Its guard, or how long its state lasted, says more.
static const char *words_reason(VgArena *arena, const ActorPast *past, size_t record) {
    const HfsmRecord *traced = &past->records[record].record;
    const HfsmRuleOutline *rule = record_rule(past->outline, traced);
    if (record_has_action(traced)) {
        return "";
    }
    if (traced->kind == HFSM_RECORD_TAKEN && traced->event == HFSM_NONE && rule) {
        if (*rule->guard && (*rule->name || *rule->after)) {
            return rule->guard;
        }
        const HfsmRecord *exit = trail_find(past, trail_steps(past, record), HFSM_RECORD_EXITED);
        traced = exit ? exit : traced;
    }
    return vg_text_format(arena, "%s", hfsm_record_detail(past->outline, traced).text);
}

RecordWords words_record(VgArena *arena, const ActorPast *past, size_t record) {
    const HfsmOutline *outline = past->outline;
    const HfsmRecord *traced = &past->records[record].record;
    const HfsmRuleOutline *rule = record_rule(outline, traced);
    RecordWords words = {0};
    if (verdict_of(traced) == VERDICT_STEP) {
        words = step_words(arena, outline, traced);
    } else {
        words.cause = words_cause(arena, outline, traced);
        words.change = words_change(arena, outline, traced);
    }
    words.reason = words_reason(arena, past, record);
    if (rule && (verdict_of(traced) < VERDICT_SUCCEEDED || verdict_of(traced) == VERDICT_FAULT)) {
        words.place = rule->place;
    } else if (traced->state != HFSM_NONE) {
        words.place = outline->states[traced->state].place;
    }
    const HfsmRecord *recall = trail_find(past, trail_steps(past, record), HFSM_RECORD_RECALLED);
    if (recall) {
        words.change = words_arrow(arena, outline, traced->state, recall->other);
        words.reason = words_recall(recall->recall);
    }
    return words;
}
