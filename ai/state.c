// What a state does, apart from its transitions: its actions, blocks, lock and memory.
#include "ai/compile.h"

#include <math.h>

static const Slot ON_ENTER = {.name = "onEnter"};
static const Slot ON_EXIT = {.name = "onExit"};
static const Slot ON_UPDATE = {.name = "onUpdate", .no_payload = true, .no_raise = true};
static const Slot DURING = {.name = "during", .no_payload = true, .effects = true};
static const Slot REQUIRES = {.name = "requires", .no_payload = true, .no_state = true};
static const Slot REACTIVE_REQUIRES = {
    .name = "requires", .no_payload = true, .no_state = true, .polled = true};
static const Slot SCORE = {.name = "score", .no_payload = true, .no_state = true};
static const Slot SUCCEEDS = {
    .name = "succeeds", .no_payload = true, .no_outcome = true, .polled = true};
static const Slot FAILS = {.name = "fails", .no_payload = true, .no_outcome = true, .polled = true};
static const Slot PICK = {.name = "pick"};
static const Slot BLOCK = {.name = "block"};

static const char *const RESUME_NAMES[] = {
    [RESUME_RESTART] = "restart", [RESUME_CONTINUE] = "continue", [RESUME_NEVER] = "never"};

static const VgJson *state_value(const Compiler *compiler, HfsmId id, const char *key) {
    return vg_json_get(compiler->sources.items[id], key);
}

// 0 if it was left out.
static uint32_t ticks_read(Compiler *compiler, const VgJson *value) {
    const double seconds = vg_field_number(value, 0, (VgRange){0, INFINITY}, compiler->diagnostics);
    return value ? hfsm_ticks_from_seconds(seconds) : 0;
}

static Actions actions_read(Compiler *compiler, HfsmId id, const Slot *slot) {
    return hfsm_actions_compile(compiler, hfsm_scope_open(compiler, id, "", slot),
                                state_value(compiler, id, slot->name));
}

static void blocks_read(Compiler *compiler, HfsmId id) {
    const VgJson *value = state_value(compiler, id, "block");
    const bool guarded = value && value->type == VG_JSON_OBJECT;
    const VgItems items =
        guarded ? (VgItems){value->items, value->count} : vg_field_one_or_many(value);
    VG_LIST(const char *) names = {0};
    for (uint32_t i = 0; i < items.count; i++) {
        const VgJson *item = &items.items[i];
        const char *name = guarded ? item->key : vg_field_string(item, NULL, compiler->diagnostics);
        if (!name) {
            continue;
        }
        Block block = {0};
        block.pattern = hfsm_pattern_read(compiler, name, guarded ? item->key_place : item->place);
        block.guard = hfsm_condition_compile(compiler, hfsm_scope_open(compiler, id, name, &BLOCK),
                                             guarded ? item : NULL);
        VG_PUSH(compiler->arena, compiler->chart->states[id].blocks, block);
        VG_PUSH(compiler->arena, names, vg_arena_copy(compiler->arena, name));
    }
    compiler->outlines.items[id].blocks = (HfsmTexts){names.items, names.count};
}

static void deferrals_read(Compiler *compiler, HfsmId id) {
    const VgItems items =
        vg_field_items(state_value(compiler, id, "defer"), VG_JSON_OBJECT, compiler->diagnostics);
    const char **names = VG_NEW(compiler->arena, const char *, items.count);
    for (uint32_t i = 0; i < items.count; i++) {
        const VgJson *item = &items.items[i];
        Deferral deferral = {.ticks = ticks_read(compiler, item)};
        deferral.pattern = hfsm_pattern_read(compiler, item->key, item->key_place);
        VG_PUSH(compiler->arena, compiler->chart->states[id].deferrals, deferral);
        names[i] = vg_arena_copy(compiler->arena, item->key);
    }
    compiler->outlines.items[id].defers = (HfsmTexts){names, items.count};
}

static void resume_read(Compiler *compiler, HfsmId id) {
    State *state = &compiler->chart->states[id];
    state->resume =
        (Resume)vg_field_choice(state_value(compiler, id, "resume"), RESUME_RESTART, RESUME_NAMES,
                                VG_COUNT(RESUME_NAMES), compiler->diagnostics);
    const VgJson *left = state_value(compiler, id, "resumeLeft");
    state->resume_left = ticks_read(compiler, left);
    if (left && (state->resume != RESUME_CONTINUE || state->timer.ticks == 0)) {
        vg_diagnostics_add(
            compiler->diagnostics, VG_CONFLICT, left->key_place,
            "\"resumeLeft\" caps a clock that continues; give the state "
            "\"resume\": \"continue\" and a \"duration\", or an \"after\" with a target");
    }
    if (state->resume == RESUME_CONTINUE && state->timer.ticks > 0) {
        compiler->outlines.items[id].seconds_resumed = left ? left->number : 0;
    }
}

static void history_read(Compiler *compiler, HfsmId id) {
    History *history = &compiler->chart->states[id].history;
    history->deep = vg_field_bool(state_value(compiler, id, "deep"), false, compiler->diagnostics);
    history->expires = ticks_read(compiler, state_value(compiler, id, "expires"));
    compiler->outlines.items[id].deep = history->deep;
}

static Condition condition_read(Compiler *compiler, HfsmId id, const Slot *slot) {
    return hfsm_condition_compile(compiler, hfsm_scope_open(compiler, id, "", slot),
                                  state_value(compiler, id, slot->name));
}

static void utility_read(Compiler *compiler, HfsmId id) {
    static const char *const picks[] = {"best", "weighted"};
    Utility *utility = &compiler->chart->states[id].utility;
    utility->weighted = vg_field_choice(state_value(compiler, id, "pick"), 0, picks,
                                        VG_COUNT(picks), compiler->diagnostics) == 1;
    utility->repeats = (uint32_t)vg_field_integer(state_value(compiler, id, "repeats"), 0,
                                                  (VgRange){1, INT32_MAX}, compiler->diagnostics);
    utility->site = hfsm_scope_open(compiler, id, "", &PICK).site;
}

// What the state means to a parent that chooses.
static void node_read(Compiler *compiler, HfsmId id) {
    State *state = &compiler->chart->states[id];
    const State *parent = state->depth > 0 ? &compiler->chart->states[state->parent] : NULL;
    state->entry_guard =
        condition_read(compiler, id, parent && parent->reactive ? &REACTIVE_REQUIRES : &REQUIRES);
    state->succeeds = condition_read(compiler, id, &SUCCEEDS);
    state->fails = condition_read(compiler, id, &FAILS);
    const VgJson *score = state_value(compiler, id, "score");
    state->score = hfsm_expr_compile(compiler, hfsm_scope_open(compiler, id, "", &SCORE), score);
    if (score && !(parent && parent->type == HFSM_UTILITY)) {
        vg_diagnostics_add(compiler->diagnostics, VG_CONFLICT, score->key_place,
                           "nothing reads this \"score\"; give the parent \"type\": \"utility\"");
    }
    if (state->type == HFSM_UTILITY) {
        utility_read(compiler, id);
    }
}

static void frame_open(Compiler *compiler, HfsmId id, uint32_t frame) {
    State *state = &compiler->chart->states[id];
    hfsm_variables_read(compiler, &state->locals, state_value(compiler, id, "vars"));
    const size_t count = state->locals.list.count;
    state->frame = frame;
    state->locals.offset = frame + FRAME_LOCALS;
    state->frame_end = state->locals.offset + (uint32_t)(count * sizeof(double));
    compiler->outlines.items[id].locals = (HfsmTexts){state->locals.names.list.items, count};
}

void hfsm_state_compile(Compiler *compiler, HfsmId id, uint32_t frame) {
    State *state = &compiler->chart->states[id];
    HfsmStateOutline *outline = &compiler->outlines.items[id];
    if (state->type == HFSM_HISTORY) {
        history_read(compiler, id);
        return;
    }
    frame_open(compiler, id, frame);
    state->reactive =
        vg_field_bool(state_value(compiler, id, "reactive"), false, compiler->diagnostics);
    outline->reactive = state->reactive;
    const VgJson *duration = state_value(compiler, id, "duration");
    if (duration) {
        state->timer = hfsm_timer_read(compiler, id, "duration", duration);
        state->lasts = true;
    }
    hfsm_exits_read(compiler, id);
    hfsm_rules_compile(compiler, id);
    if (state->timer.ticks > 0 && !state->timer.seconds) {
        outline->seconds = (double)state->timer.ticks / HFSM_TICKS_PER_SECOND;
    }
    resume_read(compiler, id);
    blocks_read(compiler, id);
    deferrals_read(compiler, id);
    node_read(compiler, id);

    state->on_enter = actions_read(compiler, id, &ON_ENTER);
    state->on_exit = actions_read(compiler, id, &ON_EXIT);
    state->on_update = actions_read(compiler, id, &ON_UPDATE);
    state->effects = actions_read(compiler, id, &DURING);
    outline->effects = hfsm_actions_texts(compiler, state->effects);

    const VgJson *lock = state_value(compiler, id, "lock");
    if (lock) {
        outline->locks = true;
        outline->lock = state->lock = hfsm_priority_read(compiler, lock, 0);
    }
}
