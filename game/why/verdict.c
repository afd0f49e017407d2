#include "game/why/verdict.h"

Verdict verdict_of(const HfsmRecord *record) {
    static const Verdict verdicts[] = {
        [HFSM_RECORD_STARTED] = VERDICT_STARTED,
        [HFSM_RECORD_TAKEN] = VERDICT_TAKEN,
        [HFSM_RECORD_HANDLED] = VERDICT_HANDLED,
        [HFSM_RECORD_OUTRANKED] = VERDICT_OUTRANKED,
        [HFSM_RECORD_LOCKED] = VERDICT_LOCKED,
        [HFSM_RECORD_GUARD_FALSE] = VERDICT_GUARD_FALSE,
        [HFSM_RECORD_NEAREST_MISS] = VERDICT_GUARD_FALSE,
        [HFSM_RECORD_NEAR_MISS] = VERDICT_GUARD_FALSE,
        [HFSM_RECORD_BLOCKED] = VERDICT_BLOCKED,
        [HFSM_RECORD_UNHANDLED] = VERDICT_UNHANDLED,
        [HFSM_RECORD_DEFERRED] = VERDICT_DEFERRED,
        [HFSM_RECORD_LAPSED] = VERDICT_LAPSED,
        [HFSM_RECORD_SUCCEEDED] = VERDICT_SUCCEEDED,
        [HFSM_RECORD_FAILED] = VERDICT_FAILED,
        [HFSM_RECORD_SCORED] = VERDICT_SCORED,
        [HFSM_RECORD_CLOSED] = VERDICT_PASSED_OVER,
        [HFSM_RECORD_RESTORED] = VERDICT_RELOADED,
        [HFSM_RECORD_RELOADED] = VERDICT_RELOADED,
        [HFSM_RECORD_ZERO_DIVISOR] = VERDICT_FAULT,
        [HFSM_RECORD_OVERFLOW] = VERDICT_FAULT,
        [HFSM_RECORD_LOOP] = VERDICT_FAULT,
    };
    return record->kind < VG_COUNT(verdicts) ? verdicts[record->kind] : VERDICT_STEP;
}

const char *verdict_word(Verdict verdict) {
    static const char *const words[VERDICT_COUNT] = {
        [VERDICT_STEP] = "",
        [VERDICT_STARTED] = "started",
        [VERDICT_TAKEN] = "taken",
        [VERDICT_HANDLED] = "handled",
        [VERDICT_BLOCKED] = "blocked",
        [VERDICT_LOCKED] = "locked",
        [VERDICT_OUTRANKED] = "outranked",
        [VERDICT_GUARD_FALSE] = "guard false",
        [VERDICT_DEFERRED] = "deferred",
        [VERDICT_LAPSED] = "lapsed",
        [VERDICT_UNHANDLED] = "unhandled",
        [VERDICT_SUCCEEDED] = "succeeded",
        [VERDICT_FAILED] = "failed",
        [VERDICT_SCORED] = "scored",
        [VERDICT_PASSED_OVER] = "passed over",
        [VERDICT_RELOADED] = "reloaded",
        [VERDICT_FAULT] = "fault",
    };
    return words[verdict];
}

bool verdict_runs(Verdict verdict) {
    return verdict == VERDICT_STARTED || verdict == VERDICT_TAKEN || verdict == VERDICT_HANDLED ||
           verdict == VERDICT_RELOADED;
}

const HfsmRuleOutline *record_rule(const HfsmOutline *outline, const HfsmRecord *record) {
    return record->rule < outline->rule_count ? &outline->rules[record->rule] : NULL;
}

bool record_is_miss(const HfsmRecord *record) {
    return record->kind == HFSM_RECORD_NEAREST_MISS || record->kind == HFSM_RECORD_NEAR_MISS;
}

bool record_judges_event(const HfsmRecord *record) {
    const Verdict verdict = verdict_of(record);
    return record->event != HFSM_NONE && verdict >= VERDICT_TAKEN && verdict <= VERDICT_UNHANDLED;
}
