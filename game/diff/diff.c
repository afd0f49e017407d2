#include "game/diff/diff.h"

#include "game/timeline/replay.h"

#include <stdlib.h>

typedef struct Lane {
    Replay replay;
    ARRAY(float) health; // by actor, as last seen
} Lane;

typedef struct Race {
    Diff *diff;
    Lane lanes[SIDE_COUNT];
    uint64_t seed;
    Contender runs[SIDE_COUNT];
} Race;

// What a reload or an edit does to health is no damage.
static void tally_follow(Tally *tally, Lane *lane, bool stepped) {
    const Frame *frame = &lane->replay.frame;
    tally->enemies_left = frame_enemies_left(frame);
    for (size_t i = 0; i < frame->actor_count; i++) {
        const FrameActor *actor = &frame->actors[i];
        while (lane->health.count <= actor->id) {
            ARRAY_PUSH(lane->health, 0);
        }
        const float health = vg_max(actor->health, 0);
        const float lost = stepped ? vg_max(lane->health.items[actor->id] - health, 0) : 0;
        if (actor->player) {
            tally->damage_taken += lost;
        } else {
            tally->damage_dealt += lost;
        }
        lane->health.items[actor->id] = health;
    }
    if (tally->outcome != frame->outcome) {
        tally->outcome = frame->outcome;
        tally->decided = frame->origin + frame->tick;
    }
}

static void bout_follow(Race *race, const Deed *deed) {
    Diff *diff = race->diff;
    if (deed->kind == DEED_START) {
        const char *room = vg_arena_copy(&diff->arena, deed->content->scene.room.title);
        VG_PUSH(&diff->arena, diff->bouts, (Bout){.room = room, .from = deed->tick});
        race->lanes[SIDE_OLD].health.count = race->lanes[SIDE_NEW].health.count = 0;
    }
    Bout *bout = &diff->bouts.items[diff->bouts.count - 1];
    bout->to = deed->tick;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        tally_follow(&bout->tallies[side], &race->lanes[side], deed->kind == DEED_STEP);
    }
}

static void changes_note(Race *race) {
    race->diff->changes = changes_find(&race->diff->arena, race->runs[SIDE_OLD].content,
                                       race->runs[SIDE_NEW].content);
}

static void runs_compare(Race *race, const Deed *deed) {
    Diff *diff = race->diff;
    const bool parted = parting_first(&diff->parting).found;
    if (deed->kind == DEED_STEP || deed->kind == DEED_START) {
        parting_compare(&diff->parting, race->runs,
                        deed->kind == DEED_STEP ? &deed->command : NULL);
    }
    if (!parted && parting_first(&diff->parting).found) {
        changes_note(race);
    }
    if (race->lanes[SIDE_OLD].replay.hash_differs && !diff->drifted) {
        diff->drifted = true;
        diff->drift_tick = deed->tick;
    }
}

// A lever and the debugger's first spawn of a kind reload too, with no file edited.
static void reload_note(Race *race, const Deed *deed) {
    const Content *before = race->runs[SIDE_OLD].content;
    const Content *after = deed->content;
    if (before && !race->diff->reloaded && before->lever_pulled == after->lever_pulled &&
        before->def.guests.count == after->def.guests.count) {
        race->diff->reloaded = true;
        race->diff->reload_tick = deed->tick;
    }
}

static bool deed_race(Race *race, const Deed *deed, VgDiagnostics *diagnostics) {
    if (deed->kind == DEED_STEP) {
        parting_prepare(&race->diff->parting, race->runs);
    } else if (deed->kind == DEED_RELOAD) {
        reload_note(race, deed);
    }
    race->seed = deed->kind == DEED_START ? deed->number : race->seed;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Replay *replay = &race->lanes[side].replay;
        if (!replay_deed(replay, diagnostics)) {
            return false;
        }
        race->runs[side] = (Contender){replay->content, race->seed, replay->sim, &replay->frame};
    }
    runs_compare(race, deed);
    bout_follow(race, deed);
    return true;
}

bool diff_run(Diff *diff, Recording *recording, const char *data, VgDiagnostics *diagnostics) {
    *diff = (Diff){.cut_short = recording_past(recording)->cut_short};
    Race race = {.diff = diff};
    Replay *old = &race.lanes[SIDE_OLD].replay;
    *old = (Replay){.recording = recording, .level = HFSM_LEVEL_ALL};
    race.lanes[SIDE_NEW].replay = (Replay){recording, .data = data, .level = HFSM_LEVEL_ALL};
    bool ran = replay_next(old) != NULL;
    while (ran && replay_next(old)) {
        ran = deed_race(&race, replay_next(old), diagnostics);
    }
    if (ran && !parting_first(&diff->parting).found) {
        changes_note(&race);
    }
    for (Side side = 0; side < SIDE_COUNT; side++) {
        replay_free(&race.lanes[side].replay);
        free(race.lanes[side].health.items);
    }
    return ran;
}

bool diff_same(const Diff *diff) {
    return !parting_first(&diff->parting).found && !diff->drifted;
}

void diff_free(Diff *diff) {
    parting_free(&diff->parting);
    vg_arena_free(&diff->arena);
    *diff = (Diff){0};
}
