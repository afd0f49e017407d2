// Carries out actions and effects.
#include "ai/run.h"

static void action_trace(const Run *run, HfsmRecordKind kind, HfsmId state, const Action *action) {
    if (run_traces(run, HFSM_LEVEL_ALL)) {
        HfsmRecord record = hfsm_record_open(run, kind, state);
        record.action = action->text;
        hfsm_record_emit(run, &record);
    }
}

static void host_call(const Run *run, const Expr *expr, void (*callback)(const HfsmCall *),
                      double progress) {
    if (callback) {
        HfsmArgument arguments[HFSM_PARAMETER_LIMIT];
        HfsmCall call = hfsm_call_prepare(run, expr, arguments);
        call.progress = progress;
        callback(&call);
    }
}

static void histories_forget(Run *run) {
    const HfsmChart *chart = run->chart;
    for (size_t i = 0; i < chart->histories.count; i++) {
        const History *history = &chart->states[chart->histories.items[i]].history;
        id_store(run->bytes, history->offset + MEMORY_STATE, HFSM_NONE);
    }
}

void hfsm_action_run(Run *run, HfsmId state, const Action *action) {
    const Expr *expr = action->expr;
    action_trace(run, HFSM_RECORD_ACTED, state, action);
    switch (action->kind) {
    case ACTION_HOST:
        host_call(run, expr, expr->word->run, -1);
        break;
    case ACTION_ASSIGN:
        number_store(run->bytes, expr->operands[0].offset,
                     hfsm_expr_value(run, &expr->operands[1]));
        break;
    case ACTION_RAISE:
        hfsm_event_raise(run, state, action->event);
        break;
    case ACTION_SEND:
        hfsm_event_send(run, state, action->event);
        break;
    case ACTION_FORGET:
        histories_forget(run);
        break;
    }
}

void hfsm_actions_run(Run *run, HfsmId state, Actions actions) {
    for (size_t i = 0; i < actions.count; i++) {
        hfsm_action_run(run, state, &actions.items[i]);
    }
}

void hfsm_effect_begin(Run *run, HfsmId id, const Action *effect) {
    action_trace(run, HFSM_RECORD_BEGAN, id, effect);
    host_call(run, effect->expr, effect->expr->word->begin,
              state_progress(run->bytes, &run->chart->states[id]));
}

void hfsm_effect_end(Run *run, HfsmId id, const Action *effect) {
    action_trace(run, HFSM_RECORD_RELEASED, id, effect);
    host_call(run, effect->expr, effect->expr->word->end,
              state_progress(run->bytes, &run->chart->states[id]));
}

void hfsm_effects_begin(Run *run, HfsmId id) {
    const Actions effects = run->chart->states[id].effects;
    for (size_t i = 0; i < effects.count; i++) {
        hfsm_effect_begin(run, id, &effects.items[i]);
    }
}

void hfsm_effects_hold(Run *run, HfsmId id) {
    const State *state = &run->chart->states[id];
    for (size_t i = 0; i < state->effects.count; i++) {
        const Expr *call = state->effects.items[i].expr;
        host_call(run, call, call->word->hold, state_progress(run->bytes, state));
    }
}

void hfsm_effects_end(Run *run, HfsmId id) {
    const Actions effects = run->chart->states[id].effects;
    for (size_t i = effects.count; i-- > 0;) {
        hfsm_effect_end(run, id, &effects.items[i]);
    }
}

void hfsm_variables_reset(unsigned char *bytes, const Variables *variables) {
    for (size_t i = 0; i < variables->list.count; i++) {
        number_store(bytes, variables->offset + i * sizeof(double),
                     variables->list.items[i].initial);
    }
}
