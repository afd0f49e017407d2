#include "game/overlay/verdict.h"

Verdict verdict_of(const HfsmRecord *record) {
    switch (record->kind) {
    case HFSM_RECORD_STARTED:
        return VERDICT_STARTED;
    case HFSM_RECORD_TAKEN:
        return VERDICT_TAKEN;
    case HFSM_RECORD_HANDLED:
        return VERDICT_HANDLED;
    case HFSM_RECORD_BLOCKED:
        return VERDICT_BLOCKED;
    case HFSM_RECORD_LOCKED:
        return VERDICT_LOCKED;
    case HFSM_RECORD_OUTRANKED:
        return VERDICT_OUTRANKED;
    case HFSM_RECORD_GUARD_FALSE:
    case HFSM_RECORD_NEAREST_MISS:
        return VERDICT_GUARD_FALSE;
    case HFSM_RECORD_DEFERRED:
        return VERDICT_DEFERRED;
    case HFSM_RECORD_LAPSED:
        return VERDICT_LAPSED;
    case HFSM_RECORD_UNHANDLED:
        return VERDICT_UNHANDLED;
    case HFSM_RECORD_ZERO_DIVISOR:
    case HFSM_RECORD_OVERFLOW:
    case HFSM_RECORD_LOOP:
        return VERDICT_FAULT;
    default:
        return VERDICT_STEP;
    }
}

VerdictLook verdict_look(Verdict verdict) {
    const VerdictLook looks[VERDICT_COUNT] = {
        [VERDICT_STEP] = {"", "STEP", MARK_NONE, INK_DIM},
        [VERDICT_STARTED] = {"started", "STARTED", MARK_PLAY, INK_LINK},
        [VERDICT_TAKEN] = {"taken", "WHY?", MARK_TICK, INK_TAKEN},
        [VERDICT_HANDLED] = {"handled", "HANDLED", MARK_DOT, INK_PLAYER},
        [VERDICT_BLOCKED] = {"blocked", "BLOCKED", MARK_BLOCK, INK_BLOCKED},
        [VERDICT_LOCKED] = {"locked", "WHY NOT?", MARK_LOCK, INK_BLOCKED},
        [VERDICT_OUTRANKED] = {"outranked", "WHY NOT?", MARK_OUTRANKED, INK_OUTRANKED},
        [VERDICT_GUARD_FALSE] = {"guard false", "WHY NOT?", MARK_CROSS, INK_FALSE},
        [VERDICT_DEFERRED] = {"deferred", "DEFERRED", MARK_WAIT, INK_LINK},
        [VERDICT_LAPSED] = {"lapsed", "LAPSED", MARK_WAIT, INK_DIM},
        [VERDICT_UNHANDLED] = {"unhandled", "UNHANDLED", MARK_DASH, INK_DIM},
        [VERDICT_FAULT] = {"fault", "FAULT", MARK_WARNING, INK_FALSE},
    };
    return looks[verdict];
}

bool verdict_runs(Verdict verdict) {
    return verdict == VERDICT_STARTED || verdict == VERDICT_TAKEN || verdict == VERDICT_HANDLED;
}
