#include "game/playtest/symptoms.h"

#include "game/playtest/thresholds.h"

#include <string.h>

// Enough for a flicker through five states.
enum { CHANGE_LIMIT = 32 };

static const char STUNNED_TAG[] = "stunned";

// A layer's latest changes of leaf.
typedef struct Changes {
    size_t count; // ever; the newest are in the ring
    struct Change {
        HfsmId leaf;
        uint32_t tick;
    } ring[CHANGE_LIMIT];
} Changes;

// A stretch of time in which something holds, but for short breaks.
typedef struct Spell {
    uint32_t ticks; // on which it held; 0 while there is no spell
    uint32_t since;
    uint32_t last;
} Spell;

struct Patient {
    Changes *changes; // by layer
    Spell at_wall;
    VgVec wall_spot;
    Spell stunned;
    uint32_t wounds; // in that spell
    float health;
    Spell holding;
    HfsmId holder; // the deepest state that has been active all that time
};

// One watched, living actor on one tick.
typedef struct Visit {
    Examiner *examiner;
    Patient *patient;
    const FrameActor *actor;
    const HfsmStateOutline *states;
    uint32_t tick;
    size_t leaf; // the first layer's, among the active states
} Visit;

static bool state_tagged(const HfsmStateOutline *state, const char *tag) {
    for (size_t i = 0; i < state->tags.count; i++) {
        if (strcmp(state->tags.items[i], tag) == 0) {
            return true;
        }
    }
    return false;
}

const char *state_stay_mark(const HfsmStateOutline *state) {
    if (state_tagged(state, LONG_STAY_TAG)) {
        return LONG_STAY_TAG;
    }
    return state->type == HFSM_FINAL ? hfsm_state_type_name(HFSM_FINAL) : NULL;
}

static void symptom_note(Examiner *examiner, Symptom symptom) {
    if (symptom.other < symptom.state) {
        const HfsmId first = symptom.other;
        symptom.other = symptom.state;
        symptom.state = first;
    }
    for (size_t i = 0; i < examiner->symptoms.count; i++) {
        if (symptom_compare(&examiner->symptoms.items[i], &symptom) == 0) {
            return;
        }
    }
    VG_PUSH(&examiner->arena, examiner->symptoms, symptom);
}

static void visit_note(const Visit *visit, Ailment ailment, HfsmId state, HfsmId other,
                       uint32_t since) {
    const SceneKind *kind = &visit->examiner->scene->kinds[visit->actor->kind];
    symptom_note(visit->examiner,
                 (Symptom){ailment, kind, visit->actor->id, state, other, since, visit->tick});
}

// Counts this tick in. Gives whether it is the first of a new spell.
static bool spell_extend(Spell *spell, uint32_t tick, uint32_t longest_break) {
    const bool fresh = spell->ticks == 0 || tick - spell->last > longest_break + 1;
    *spell = fresh ? (Spell){1, tick, tick} : (Spell){spell->ticks + 1, spell->since, tick};
    return fresh;
}

// ---- Of the mind

static void stay_examine(const Visit *visit) {
    const FrameActiveState *active = visit->actor->detail->active;
    const HfsmClock clock = active[visit->leaf].clock;
    if (clock.ticks < (uint64_t)clock.duration + STUCK_TICKS) {
        return;
    }
    for (size_t i = 0; i <= visit->leaf; i++) {
        if (state_stay_mark(&visit->states[active[i].state])) {
            return;
        }
    }
    const uint32_t since = visit->tick > clock.ticks ? visit->tick - clock.ticks : 0;
    visit_note(visit, AILMENT_STUCK, active[visit->leaf].state, HFSM_NONE, since);
}

static void leaf_examine(const Visit *visit, HfsmId leaf) {
    Changes *changes = &visit->patient->changes[visit->states[leaf].layer];
    const HfsmId before = changes->ring[(changes->count - 1) % CHANGE_LIMIT].leaf;
    if (changes->count > 0 && before == leaf) {
        return;
    }
    changes->ring[changes->count++ % CHANGE_LIMIT] = (struct Change){leaf, visit->tick};
    size_t entries = 0;
    for (size_t age = 1; age <= changes->count && age <= CHANGE_LIMIT; age++) {
        const struct Change *change = &changes->ring[(changes->count - age) % CHANGE_LIMIT];
        entries += change->leaf == leaf && visit->tick - change->tick <= FLICKER_TICKS;
        if (entries == FLICKER_ENTRIES) {
            visit_note(visit, AILMENT_FLICKER, leaf, before, change->tick);
            return;
        }
    }
}

static bool active_is_leaf(const FrameDetail *detail, const HfsmStateOutline *states, size_t i) {
    return i + 1 == detail->active_count || states[detail->active[i + 1].state].depth == 0;
}

static void flicker_examine(const Visit *visit) {
    const FrameDetail *detail = visit->actor->detail;
    for (size_t i = 0; i < detail->active_count; i++) {
        if (active_is_leaf(detail, visit->states, i)) {
            leaf_examine(visit, detail->active[i].state);
        }
    }
}

static void stun_examine(const Visit *visit) {
    Patient *patient = visit->patient;
    const FrameDetail *detail = visit->actor->detail;
    const bool wounded = visit->actor->health < patient->health;
    patient->health = visit->actor->health;
    for (size_t i = 0; i < detail->active_count; i++) {
        if (!state_tagged(&visit->states[detail->active[i].state], STUNNED_TAG)) {
            continue;
        }
        const bool fresh = spell_extend(&patient->stunned, visit->tick, STUN_BREAK_TICKS);
        patient->wounds = (fresh ? 0 : patient->wounds) + wounded;
        if (visit->tick - patient->stunned.since >= STUN_TICKS && patient->wounds >= STUN_WOUNDS) {
            visit_note(visit, AILMENT_STUN_LOCK, detail->active[i].state, HFSM_NONE,
                       patient->stunned.since);
        }
        return;
    }
}

static void token_examine(const Visit *visit) {
    Patient *patient = visit->patient;
    if (!visit->actor->detail->token) {
        return;
    }
    const HfsmId leaf = visit->actor->detail->active[visit->leaf].state;
    if (spell_extend(&patient->holding, visit->tick, 0)) {
        patient->holder = leaf;
    }
    while (leaf < patient->holder || leaf >= visit->states[patient->holder].end) {
        patient->holder = visit->states[patient->holder].parent;
    }
    if (patient->holding.ticks == TOKEN_TICKS + 1) {
        visit_note(visit, AILMENT_TOKEN_KEPT, patient->holder, HFSM_NONE, patient->holding.since);
    }
}

// ---- Of the body

// From a point to the nearest solid tile, or a tile's side if there is none so near.
static float wall_distance(const Grid *grid, VgVec point) {
    const Tile here = grid_tile_at(grid, point);
    float nearest = grid->tile_size;
    for (int y = here.y - 1; y <= here.y + 1; y++) {
        for (int x = here.x - 1; x <= here.x + 1; x++) {
            if (grid_has(grid, (Tile){x, y}, GRID_SOLID)) {
                const VgVec offset = vg_vec_sub(point, grid_tile_centre(grid, (Tile){x, y}));
                const VgVec gap = {vg_max(fabsf(offset.x) - grid->tile_size / 2, 0),
                                   vg_max(fabsf(offset.y) - grid->tile_size / 2, 0)};
                nearest = vg_min(nearest, vg_vec_length(gap));
            }
        }
    }
    return nearest;
}

static bool actor_held_up(const FrameActor *actor) {
    const double moved = vg_vec_length(actor->motion) * HFSM_TICKS_PER_SECOND;
    for (size_t i = 0; i < actor->detail->value_count; i++) {
        const FrameValue *value = &actor->detail->values[i];
        if (value->kind == FRAME_FACT && strcmp(value->name, "speed") == 0) {
            return !actor->frozen && moved < value->value * WALL_HELD_PERCENT / 100;
        }
    }
    return false;
}

static void walls_examine(const Visit *visit) {
    const FrameActor *actor = visit->actor;
    Patient *patient = visit->patient;
    const float distance = wall_distance(&visit->examiner->grid, actor->position);
    if (distance < actor->radius * INSIDE_PERCENT / 100) {
        visit_note(visit, AILMENT_INSIDE_WALL, 0, HFSM_NONE, visit->tick);
    }
    if (actor->player || distance > actor->radius + 1 || !actor_held_up(actor)) {
        return;
    }
    if (vg_vec_distance(actor->position, patient->wall_spot) > WALL_RANGE) {
        patient->at_wall.ticks = 0;
    }
    if (spell_extend(&patient->at_wall, visit->tick, WALL_BREAK_TICKS)) {
        patient->wall_spot = actor->position;
    }
    if (patient->at_wall.ticks == WALL_TICKS) {
        visit_note(visit, AILMENT_AGAINST_WALL, actor->detail->active[visit->leaf].state, HFSM_NONE,
                   patient->at_wall.since);
    }
}

// ---- A frame

static Patient *patient_find(Examiner *examiner, const FrameActor *actor) {
    while (examiner->patients.count <= actor->id) {
        VG_PUSH(&examiner->arena, examiner->patients, NULL);
    }
    Patient **patient = &examiner->patients.items[actor->id];
    if (!*patient) {
        const size_t layers = examiner->scene->kinds[actor->kind].outline->layer_count;
        *patient = VG_NEW(&examiner->arena, Patient, 1);
        (*patient)->changes = VG_NEW(&examiner->arena, Changes, layers);
    }
    return *patient;
}

static void actor_examine(Examiner *examiner, const FrameActor *actor, uint32_t tick) {
    Visit visit = {.examiner = examiner,
                   .patient = patient_find(examiner, actor),
                   .actor = actor,
                   .states = examiner->scene->kinds[actor->kind].outline->states,
                   .tick = tick};
    while (!active_is_leaf(actor->detail, visit.states, visit.leaf)) {
        visit.leaf++;
    }
    stay_examine(&visit);
    stun_examine(&visit);
    token_examine(&visit);
    walls_examine(&visit);
    // The player's states change as fast as the buttons do.
    if (!actor->player) {
        flicker_examine(&visit);
    }
}

static void loop_note(Examiner *examiner, const Frame *frame, const FrameRecord *fault) {
    const HfsmRecord *record = &fault->record;
    const SceneKind *kind = &examiner->scene->kinds[fault->kind];
    symptom_note(examiner, (Symptom){AILMENT_LOOP, kind, record->actor, record->loop[0],
                                     record->loop[1], frame->tick, frame->tick});
    // Or the same fault would be told again, as a flicker.
    const FrameActor *actor = frame_actor(frame, record->actor);
    if (actor) {
        const size_t layer = kind->outline->states[record->loop[0]].layer;
        patient_find(examiner, actor)->changes[layer].count = 0;
    }
}

void examiner_read(Examiner *examiner, const Frame *frame) {
    if (!examiner->grid.tiles || frame->rubble_count != examiner->rubble_count) {
        examiner->grid = frame_grid(frame, examiner->scene, &examiner->arena);
        examiner->rubble_count = frame->rubble_count;
    }
    for (size_t i = 0; i < frame->actor_count; i++) {
        const FrameActor *actor = &frame->actors[i];
        if (actor->health > 0 && actor->detail && actor->detail->active_count > 0) {
            actor_examine(examiner, actor, frame->tick);
        }
    }
    for (size_t i = 0; i < frame->record_count; i++) {
        if (frame->records[i].record.kind == HFSM_RECORD_LOOP) {
            loop_note(examiner, frame, &frame->records[i]);
        }
    }
}

void examiner_free(Examiner *examiner) {
    vg_arena_free(&examiner->arena);
    *examiner = (Examiner){0};
}
