// Moves an instance to a later edit of its chart. First it leaves, under the old chart, what the
// new one lacks; then all that is left is copied by name; then what is missing is entered.
#include "ai/run.h"

typedef struct Move {
    Run old;
    Run new;
    HfsmId restarts[HFSM_LAYER_LIMIT]; // by new layer: the state that starts again, or HFSM_NONE
    bool whole;
} Move;

// The state of `to` with the same path and part to play as one of `from`, or HFSM_NONE.
static HfsmId twin_find(const HfsmChart *from, HfsmId id, const HfsmChart *to) {
    const HfsmId twin =
        id == HFSM_NONE ? HFSM_NONE : hfsm_path_find(to, from->outline.states[id].path);
    const bool alike = twin != HFSM_NONE && (from->states[id].type == HFSM_HISTORY) ==
                                                (to->states[twin].type == HFSM_HISTORY);
    return alike ? twin : HFSM_NONE;
}

static HfsmId new_twin(const Move *move, HfsmId old) {
    return twin_find(move->old.chart, old, move->new.chart);
}

static HfsmId old_twin(const Move *move, HfsmId new) {
    return twin_find(move->new.chart, new, move->old.chart);
}

static size_t texts_count(HfsmTexts texts, const char *text) {
    size_t count = 0;
    for (size_t i = 0; i < texts.count; i++) {
        count += strcmp(texts.items[i], text) == 0;
    }
    return count;
}

// Whether one of a state's effects is among the others too. One written twice needs two there.
static bool effect_shared(HfsmTexts effects, size_t index, HfsmTexts others) {
    const char *text = effects.items[index];
    return texts_count((HfsmTexts){effects.items, index}, text) < texts_count(others, text);
}

// ---- Leaving

static void edited_effects_end(Move *move, HfsmId id) {
    const HfsmTexts written = move->old.chart->outline.states[id].effects;
    const HfsmTexts kept = move->new.chart->outline.states[new_twin(move, id)].effects;
    for (size_t i = written.count; i-- > 0;) {
        if (!effect_shared(written, i, kept)) {
            hfsm_effect_end(&move->old, id, &move->old.chart->states[id].effects.items[i]);
        }
    }
}

static void layer_leave(Move *move) {
    Run *old = &move->old;
    const State *leaf = &old->chart->states[run_leaf(old)];
    size_t surviving = 0;
    while (surviving <= leaf->depth && new_twin(move, leaf->path[surviving]) != HFSM_NONE) {
        surviving++;
    }
    if (surviving <= leaf->depth) {
        move->whole = false;
        hfsm_states_exit(old, surviving > 0 ? surviving - 1 : 0);
        old->crowd->raised_count = 0;
    }
    if (surviving > 0 && surviving <= leaf->depth) {
        const HfsmId restart = new_twin(move, leaf->path[surviving - 1]);
        move->restarts[move->new.chart->states[restart].layer] = restart;
    }
    for (HfsmId id = run_leaf(old); id != HFSM_NONE; id = old->chart->states[id].parent) {
        edited_effects_end(move, id);
    }
}

// ---- Copying

static void variables_copy(Move *move, const Variables *old, const Variables *new) {
    hfsm_variables_reset(move->new.bytes, new);
    for (size_t i = 0; i < old->list.count; i++) {
        const double value = number_load(move->old.bytes, old->offset + i * sizeof value);
        size_t index = 0;
        if (value != old->list.items[i].initial &&
            vg_names_find(&new->names, old->list.items[i].name, &index)) {
            number_store(move->new.bytes, new->offset + index * sizeof value, value);
        }
    }
}

static void memory_copy(Move *move, const History *old, const State *node) {
    const History *new = &node->history;
    HfsmId memory = new_twin(move, id_load(move->old.bytes, old->offset + MEMORY_STATE));
    if (memory != HFSM_NONE && !new->deep) {
        memory = move->new.chart->states[memory].path[node->depth];
    }
    id_store(move->new.bytes, new->offset + MEMORY_STATE, memory);
    word_store(move->new.bytes, new->offset + MEMORY_TICK,
               word_load(move->old.bytes, old->offset + MEMORY_TICK));
    for (size_t level = 0; level < old->clock_count && level < new->clock_count; level++) {
        word_store(move->new.bytes, clock_offset(new, level),
                   word_load(move->old.bytes, clock_offset(old, level)));
    }
}

static void streak_copy(Move *move, const Utility *old, const Utility *new) {
    id_store(move->new.bytes, new->streak + STREAK_CHILD,
             new_twin(move, id_load(move->old.bytes, old->streak + STREAK_CHILD)));
    word_store(move->new.bytes, new->streak + STREAK_LENGTH,
               word_load(move->old.bytes, old->streak + STREAK_LENGTH));
}

static void state_copy(Move *move, HfsmId old_id, HfsmId new_id) {
    const State *old = &move->old.chart->states[old_id];
    const State *new = &move->new.chart->states[new_id];
    if (new->type == HFSM_HISTORY) {
        memory_copy(move, &old->history, new);
    }
    if (old->utility.repeats > 0 && new->utility.repeats > 0) {
        streak_copy(move, &old->utility, &new->utility);
    }
    if (old->failure && new->failure && state_active(&move->old, old->parent)) {
        move->new.bytes[new->failure] = move->old.bytes[old->failure];
    }
    if (state_active(&move->old, old_id)) {
        leaf_store(move->new.bytes, new->layer, new_id); // children come later, and replace it
        word_store(move->new.bytes, new->frame + FRAME_ENTERED,
                   word_load(move->old.bytes, old->frame + FRAME_ENTERED));
        variables_copy(move, &old->locals, &new->locals);
    }
}

static void waiting_copy(Move *move, size_t new_layer) {
    const HfsmChart *old = move->old.chart;
    const HfsmId root = move->new.chart->roots.items[new_layer == ALL_LAYERS ? 0 : new_layer];
    const Waiting waiting = hfsm_queue_find(move->old.crowd, move->old.instance);
    move->new.held_count = 0;
    for (size_t i = 0; i < waiting.count; i++) {
        Queued queued = waiting.items[i];
        const bool ours = queued.layer == ALL_LAYERS || new_layer == ALL_LAYERS
                              ? queued.layer == new_layer
                              : old->roots.items[queued.layer] == old_twin(move, root);
        if (ours) {
            queued.layer = (uint16_t)new_layer;
            queued.name = hfsm_chart_event(move->new.chart, old->outline.events.items[queued.name]);
            hfsm_event_keep(&move->new, root, queued);
        }
    }
}

// ---- Arriving

// A timer that is written as before keeps the length that it was given on entry.
static void timer_carry(Move *move, const Timer *old, const Timer *new, bool same_text) {
    if (same_text && new->seconds) {
        word_store(move->new.bytes, new->offset, timer_load(move->old.bytes, old));
    } else {
        hfsm_timer_set(&move->new, new);
    }
    if (old && old->spent && new->spent) {
        move->new.bytes[new->spent] = move->old.bytes[old->spent];
    }
}

// How many of its state's earlier timers are written just like this one.
static size_t timer_ordinal(const HfsmChart *chart, uint32_t rule) {
    const HfsmRuleOutline *rules = chart->outline.rules;
    size_t ordinal = 0;
    for (uint32_t i = chart->states[rules[rule].source].first_rule; i < rule; i++) {
        ordinal += rules[i].target == rules[rule].target &&
                   strcmp(rules[i].name, rules[rule].name) == 0 &&
                   strcmp(rules[i].after, rules[rule].after) == 0;
    }
    return ordinal;
}

// The old state's timer of the same name, or else of the same target and, if it can be, the same
// text.
static uint32_t timer_twin(const Move *move, const State *old_state, uint32_t rule) {
    const HfsmRuleOutline *new = &move->new.chart->outline.rules[rule];
    size_t to_pass = timer_ordinal(move->new.chart, rule);
    uint32_t twin = HFSM_NO_RULE;
    for (uint32_t i = 0; i < old_state->rule_count; i++) {
        const HfsmRuleOutline *old = &move->old.chart->outline.rules[old_state->first_rule + i];
        const bool alike = *old->after && strcmp(old->name, new->name) == 0 &&
                           (*new->name || new_twin(move, old->target) == new->target);
        if (alike && strcmp(old->after, new->after) == 0 && to_pass-- == 0) {
            return old_state->first_rule + i;
        }
        twin = alike && twin == HFSM_NO_RULE ? old_state->first_rule + i : twin;
    }
    return twin;
}

static void timers_carry(Move *move, HfsmId old_id, HfsmId new_id) {
    const HfsmChart *old = move->old.chart;
    const HfsmChart *new = move->new.chart;
    const State *state = &new->states[new_id];
    if (state->lasts) {
        timer_carry(move, &old->states[old_id].timer, &state->timer,
                    strcmp(old->outline.states[old_id].duration,
                           new->outline.states[new_id].duration) == 0);
    }
    for (uint32_t rule = state->first_rule; rule < state->first_rule + state->rule_count; rule++) {
        const HfsmRuleOutline *written = &new->outline.rules[rule];
        const uint32_t twin =
            *written->after ? timer_twin(move, &old->states[old_id], rule) : HFSM_NO_RULE;
        if (twin == HFSM_NO_RULE) {
            hfsm_timer_set(&move->new, &new->rules.items[rule].after);
        } else {
            timer_carry(move, &old->rules.items[twin].after, &new->rules.items[rule].after,
                        strcmp(old->outline.rules[twin].after, written->after) == 0);
        }
    }
}

static void state_arrive(Move *move, HfsmId id) {
    const HfsmId old = old_twin(move, id);
    timers_carry(move, old, id);
    const HfsmTexts written = move->new.chart->outline.states[id].effects;
    for (size_t i = 0; i < written.count; i++) {
        if (!effect_shared(written, i, move->old.chart->outline.states[old].effects)) {
            hfsm_effect_begin(&move->new, id, &move->new.chart->states[id].effects.items[i]);
        }
    }
}

static void layer_arrive(Move *move) {
    Run *new = &move->new;
    const State *states = new->chart->states;
    const HfsmId kept = run_leaf(new);
    const HfsmId restart = move->restarts[new->layer];
    if (kept == HFSM_NONE && restart == HFSM_NONE) {
        hfsm_layer_start(new);
        return;
    }
    waiting_copy(move, new->layer);
    hfsm_state_trace(new, HFSM_RECORD_RELOADED, restart != HFSM_NONE ? restart : kept, restart);
    for (size_t depth = 0; kept != HFSM_NONE && depth <= states[kept].depth; depth++) {
        state_arrive(move, states[kept].path[depth]);
    }
    if (restart != HFSM_NONE) {
        hfsm_layer_enter(new, states[restart].depth, restart);
    } else if (states[kept].end > kept + 1 &&
               move->old.chart->states[old_twin(move, kept)].type != states[kept].type) {
        hfsm_layer_enter(new, states[kept].depth + 1U, kept); // a leaf has gained children
    }
    hfsm_layer_hold(new);
}

bool hfsm_instance_move(HfsmSeat from, HfsmSeat to) {
    hfsm_instance_stop(to.crowd, to.instance, to.context);
    if (hfsm_instance_leaf(from.crowd, from.instance, 0) == HFSM_NONE) {
        return true;
    }
    Move move = {.old = hfsm_run_open(from.crowd, from.instance, from.context), .whole = true};
    memset(move.restarts, 0xFF, sizeof move.restarts); // HFSM_NONE
    memset(instance_bytes(to.crowd, to.instance), 0, to.crowd->chart->instance_size);
    memcpy(instance_bytes(to.crowd, to.instance), move.old.bytes, INSTANCE_LEAVES);
    move.new = hfsm_run_open(to.crowd, to.instance, to.context);
    const HfsmChart *old = move.old.chart;
    const HfsmChart *new = move.new.chart;

    for (move.old.layer = old->roots.count; move.old.layer-- > 0;) {
        layer_leave(&move);
    }
    variables_copy(&move, &old->variables, &new->variables);
    for (HfsmId id = 0; id < new->outline.state_count; id++) {
        if (old_twin(&move, id) != HFSM_NONE) {
            state_copy(&move, old_twin(&move, id), id);
        }
    }
    waiting_copy(&move, ALL_LAYERS);
    for (; move.new.layer < new->roots.count; move.new.layer++) {
        layer_arrive(&move);
    }
    memset(move.old.bytes, 0, old->instance_size);
    hfsm_queue_discard(from.crowd, from.instance);
    return move.whole;
}
