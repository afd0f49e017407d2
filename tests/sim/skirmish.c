#include "tests/sim/skirmish.h"

#include "tests/sim/skirmish_map.h"
#include "tests/support/data_copy.h"

#include <string.h>

static const HfsmOutline *kind_outline(const Skirmish *skirmish, size_t kind) {
    return skirmish->content->scene.kinds[kind].outline;
}

static void frame_take(Skirmish *skirmish) {
    const Frame *frame = &skirmish->frame;
    sim_capture(skirmish->sim, &skirmish->frame);
    for (size_t i = 0; i < frame->record_count; i++) {
        const FrameRecord *record = &frame->records[i];
        if (hfsm_record_level(&record->record) == HFSM_LEVEL_OFF) {
            const HfsmText line =
                hfsm_record_line(kind_outline(skirmish, record->kind), &record->record);
            fail_because("a fault on tick %u: %s", frame->tick, line.text);
        }
    }
    const Grid *grid = skirmish->sim->grid;
    for (size_t i = 0; i < frame->actor_count; i++) {
        assert_that(!grid_has(grid, grid_tile_at(grid, frame->actors[i].position), GRID_SOLID));
    }
}

static Content *content_read(Skirmish *skirmish) {
    const HfsmHost vocabulary = vocabulary_host(&skirmish->scratch.arena);
    ContentDef def = skirmish->def;
    def.vocabulary = &vocabulary;
    def.setting = skirmish->content ? skirmish->content->setting : NULL;
    VgDiagnostics diagnostics = {0};
    Content *content = content_load(&def, &diagnostics);
    if (!content) {
        assert_clean(&diagnostics);
    }
    vg_diagnostics_free(&diagnostics);
    return content;
}

void skirmish_reload(Skirmish *skirmish) {
    Content *content = content_read(skirmish);
    skirmish->sim = sim_reload(skirmish->sim, content);
    content_free(skirmish->content);
    skirmish->content = content;
    frame_take(skirmish);
}

void skirmish_pull(Skirmish *skirmish) {
    skirmish->def.lever_pulled = !skirmish->def.lever_pulled;
    skirmish_reload(skirmish);
    assert_that(skirmish->frame.lever_pulled == skirmish->def.lever_pulled);
}

Skirmish skirmish_open(SkirmishDef def) {
    Skirmish skirmish = {.scratch = scratch_open()};
    def.enemy = def.enemy ? def.enemy : "grunt";
    skirmish.def = (ContentDef){
        .data = def.data ? def.data : SHIPPED_DATA,
        .room = def.map ? skirmish_room_write(&skirmish.scratch, &def) : def.room,
        .crowd = def.crowd,
        .lever_pulled = def.lever_pulled,
    };
    skirmish.content = content_read(&skirmish);
    skirmish.sim = sim_create(&(SimDef){.content = skirmish.content,
                                        .seed = def.seed,
                                        .level = def.level ? *def.level : HFSM_LEVEL_ALL});
    frame_take(&skirmish);
    return skirmish;
}

void skirmish_close(Skirmish *skirmish) {
    frame_free(&skirmish->frame);
    sim_free(skirmish->sim);
    content_free(skirmish->content);
    scratch_close(&skirmish->scratch);
}

void skirmish_step(Skirmish *skirmish, Command command) {
    sim_step(skirmish->sim, command);
    frame_take(skirmish);
}

void skirmish_wait(Skirmish *skirmish, int ticks) {
    for (int i = 0; i < ticks; i++) {
        skirmish_step(skirmish, skirmish->held);
    }
}

Actor *skirmish_actor(const Skirmish *skirmish, uint32_t id) {
    Actor *actor = actor_find(skirmish->sim, id);
    assert_that(actor);
    return actor;
}

const FrameActor *skirmish_seen(const Skirmish *skirmish, uint32_t id) {
    const FrameActor *actor = frame_actor(&skirmish->frame, id);
    assert_that(actor);
    return actor;
}

const char *skirmish_icon(const Skirmish *skirmish, uint32_t id) {
    const int icon = skirmish_seen(skirmish, id)->icon.icon;
    return icon == FRAME_NO_ART ? "" : skirmish->content->scene.art->icon_names.list.items[icon];
}

const char *skirmish_clip(const Skirmish *skirmish, uint32_t id) {
    const Scene *scene = &skirmish->content->scene;
    const FrameActor *actor = skirmish_seen(skirmish, id);
    assert_that(actor->pose.clip != FRAME_NO_ART);
    return scene->art->rigs[scene->kinds[actor->kind].rig].clip_names.list.items[actor->pose.clip];
}

int skirmish_sounds(const Skirmish *skirmish, const char *sound) {
    size_t index = 0;
    assert_that(vg_names_find(&skirmish->content->scene.sounds->names, sound, &index));
    int count = 0;
    for (size_t i = 0; i < skirmish->frame.cue_count; i++) {
        const FrameCue *cue = &skirmish->frame.cues[i];
        count +=
            cue->kind == CUE_SOUND && cue->tick == skirmish->frame.tick && cue->sound == (int)index;
    }
    return count;
}

float skirmish_distance(const Skirmish *skirmish, uint32_t id, VgVec point) {
    return vg_vec_distance(skirmish_actor(skirmish, id)->body.position, point);
}

float skirmish_gap(const Skirmish *skirmish, uint32_t id, uint32_t other) {
    return skirmish_distance(skirmish, id, skirmish_actor(skirmish, other)->body.position);
}

static bool path_ends(const char *path, const char *end) {
    const size_t length = strlen(path);
    const size_t tail = strlen(end);
    return length > tail && path[length - tail - 1] == '.' &&
           strcmp(path + length - tail, end) == 0;
}

bool skirmish_in(const Skirmish *skirmish, uint32_t id, const char *state) {
    const Actor *actor = skirmish_actor(skirmish, id);
    const HfsmOutline *outline = kind_outline(skirmish, actor->kind);
    const HfsmCrowd *crowd = skirmish->sim->troops[actor->kind].crowd;
    bool known = false;
    for (HfsmId each = 0; each < outline->state_count; each++) {
        const HfsmStateOutline *candidate = &outline->states[each];
        if (path_ends(candidate->path, state)) {
            const HfsmId leaf = hfsm_instance_leaf(crowd, actor->instance, candidate->layer);
            if (leaf >= each && leaf < candidate->end) {
                return true;
            }
            known = true;
        }
    }
    // Or a renamed state would be avoided for ever.
    if (!known) {
        fail_because("actor %u has no state %s", id, state);
    }
    return false;
}

static _Noreturn void state_fail(const char *file, int line, const Skirmish *skirmish, uint32_t id,
                                 const char *state) {
    const Actor *actor = skirmish_actor(skirmish, id);
    const HfsmOutline *outline = kind_outline(skirmish, actor->kind);
    const HfsmCrowd *crowd = skirmish->sim->troops[actor->kind].crowd;
    HfsmText active = {""};
    for (size_t layer = 0; layer < outline->layer_count; layer++) {
        const HfsmId leaf = hfsm_instance_leaf(crowd, actor->instance, layer);
        vg_text_append(active.text, sizeof active.text, " %s", outline->states[leaf].path);
    }
    check_fail(file, line, "on tick %u, actor %u should%s be in %s; it is in%s",
               skirmish->frame.tick, id, skirmish_in(skirmish, id, state) ? " not" : "", state,
               active.text);
}

int skirmish_await(const char *file, int line, Skirmish *skirmish, uint32_t id, const char *state,
                   bool inside, int most) {
    if (!inside && !skirmish_in(skirmish, id, state)) {
        state_fail(file, line, skirmish, id, state);
    }
    int ticks = 0;
    for (; skirmish_in(skirmish, id, state) != inside; ticks++) {
        if (ticks == most) {
            state_fail(file, line, skirmish, id, state);
        }
        skirmish_wait(skirmish, 1);
    }
    return ticks;
}

void skirmish_avoid(const char *file, int line, Skirmish *skirmish, uint32_t id, const char *state,
                    int ticks) {
    for (int i = 0; i < ticks; i++) {
        skirmish_wait(skirmish, 1);
        if (skirmish_in(skirmish, id, state)) {
            state_fail(file, line, skirmish, id, state);
        }
    }
}

static size_t variable_find(const Troop *troop, const char *variable) {
    size_t index = 0;
    if (!hfsm_chart_variable(troop->kind->chart, variable, &index)) {
        fail_because("%s has no variable %s", troop->kind->seen.name, variable);
    }
    return index;
}

double skirmish_get(const Skirmish *skirmish, uint32_t id, const char *variable) {
    const Actor *actor = skirmish_actor(skirmish, id);
    const Troop *troop = &skirmish->sim->troops[actor->kind];
    return hfsm_instance_get(troop->crowd, actor->instance, variable_find(troop, variable));
}

void skirmish_set(Skirmish *skirmish, uint32_t id, const char *variable, double value) {
    Actor *actor = skirmish_actor(skirmish, id);
    const Troop *troop = &skirmish->sim->troops[actor->kind];
    actor_set(skirmish->sim, actor, variable_find(troop, variable), value);
}

void skirmish_place(Skirmish *skirmish, uint32_t id, Tile tile) {
    skirmish_actor(skirmish, id)->body.position = grid_tile_centre(skirmish->sim->grid, tile);
}

void skirmish_shield(Skirmish *skirmish) {
    skirmish_actor(skirmish, PLAYER)->health.safe = FRAME_NEVER;
}

static int attack_find(const Skirmish *skirmish, Reaction reaction) {
    const Attacks *attacks = &skirmish->content->kinds[0].attacks;
    for (size_t i = 0; i < attacks->count; i++) {
        if (attacks->rows[i].reaction == reaction) {
            return (int)i;
        }
    }
    fail_because("the player has no attack with reaction %d", reaction);
}

const Attack *skirmish_attack(const Skirmish *skirmish, Reaction reaction) {
    return &skirmish->content->kinds[0].attacks.rows[attack_find(skirmish, reaction)];
}

void skirmish_strike(Skirmish *skirmish, uint32_t id, Reaction reaction) {
    Actor *player = skirmish_actor(skirmish, PLAYER);
    const VgVec victim = skirmish_actor(skirmish, id)->body.position;
    const VgVec offset = vg_vec_sub(victim, player->body.position);
    const float reach = skirmish_attack(skirmish, reaction)->reach;
    player->body.position = vg_vec_sub(victim, vg_vec_limit(offset, reach));
    player->body.facing = vg_vec_unit(offset, player->body.facing);
    player->health.hit_stop = 0;
    player->swing = (Swing){0};
    player->intent.hitbox = attack_find(skirmish, reaction);
    skirmish_wait(skirmish, 1);
}
