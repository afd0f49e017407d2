#include "game/app/fight_parts.h"

#include "game/app/errors.h"
#include "game/sim/vocabulary.h"

#include <inttypes.h>
#include <string.h>

void fight_mark(Fight *fight, MarkKind kind, uint32_t tick, const char *words) {
    timeline_mark(fight->timeline, (Mark){kind, tick, words});
}

static void frame_take(Fight *fight, bool starting) {
    Frame *frame = &fight->frame;
    const bool follows = starting && frame->actor_count > 0;
    const uint32_t origin = frame->origin + (follows ? frame->tick + 1 : 0);
    sim_capture(fight->sim, frame);
    frame->origin = origin;
    for (size_t i = 0; i < frame->record_count; i++) {
        const FrameRecord *record = &frame->records[i];
        const SceneKind *kind = &fight->content->scene.kinds[record->kind];
        log_record(&fight->log, origin + record->tick, kind->name, kind->outline, &record->record);
    }
}

void fight_adopt(Fight *fight, Content *content) {
    bot_free(fight->bot);
    content_free(fight->content);
    fight->content = content;
    fight->room = content->def.room;
    fight->bot = bot_create(&content->scene, fight->seed);
    breaks_arm(&fight->breaks, &fight->breakpoints, fight->sim);
}

static void recording_end(Fight *fight) {
    if (!fight_record_stop(fight)) {
        error_print("%s", fight->trouble.text);
        fight->recording_lost = true;
    }
}

void fight_note(Fight *fight, Deed deed, const char *words) {
    static const MarkKind MARKS[] = {
        [DEED_START] = MARK_START, [DEED_RELOAD] = MARK_RELOAD, [DEED_EDIT] = MARK_EDIT};
    if (deed.content) {
        fight_adopt(fight, deed.content);
    }
    frame_take(fight, deed.kind == DEED_START);
    if (!fight->timeline) {
        return;
    }
    fight_rerun_leave(fight, deed.kind == DEED_START);
    timeline_add(fight->timeline, deed, fight->content, fight->sim, &fight->frame);
    if (deed.kind != DEED_STEP) {
        fight_mark(fight, MARKS[deed.kind], fight_past(fight)->last, words);
    }
    if (timeline_record_failed(fight->timeline)) {
        recording_end(fight);
    }
}

void fight_do(Fight *fight, Deed deed, const char *words) {
    fight->sim = deed_do(&deed, fight->sim, fight->level);
    fight_note(fight, deed, words);
}

static void fight_start(Fight *fight, Content *content) {
    fight_do(fight, (Deed){.kind = DEED_START, .content = content, .number = fight->seed},
             content->scene.room.title);
}

// Warnings are for `vigil check`. An error is told once, however often it is found again.
static void problems_replace(Fight *fight, VgDiagnostics *found) {
    VgDiagnostics errors = {0};
    vg_diagnostics_sort(found);
    for (size_t i = 0; i < found->list.count; i++) {
        const VgDiagnostic *problem = &found->list.items[i];
        if (vg_problem_is_warning(problem->problem)) {
            continue;
        }
        const size_t at = errors.list.count;
        const VgDiagnostics *told = &fight->problems;
        if (at >= told->list.count || strcmp(told->list.items[at].message, problem->message) != 0) {
            vg_diagnostic_print(problem, stderr);
        }
        vg_diagnostics_add(&errors, problem->problem, problem->place, "%s", problem->message);
    }
    vg_diagnostics_free(&fight->problems);
    fight->problems = errors;
}

Content *fight_load(Fight *fight, ContentDef def, VgDiagnostics *diagnostics) {
    def.vocabulary = &fight->vocabulary;
    def.setting = fight->content ? fight->content->setting : NULL;
    return content_load(&def, diagnostics);
}

Content *fight_read(Fight *fight, ContentDef def) {
    VgDiagnostics diagnostics = {0};
    Content *content = fight_load(fight, def, &diagnostics);
    problems_replace(fight, &diagnostics);
    vg_diagnostics_free(&diagnostics);
    return content;
}

static bool room_start(Fight *fight, const char *room, bool lever_pulled) {
    Content *content = fight_read(fight, (ContentDef){.data = fight->data,
                                                      .room = room,
                                                      .crowd = fight->crowd,
                                                      .enemy = fight->enemy,
                                                      .lever_pulled = lever_pulled});
    if (content) {
        fight_start(fight, content);
    }
    return content != NULL;
}

bool fight_open(Fight *fight, const Options *options, bool watched) {
    watched = watched || options->record;
    *fight = (Fight){.data = options->data,
                     .enemy = options->enemy,
                     .crowd = options->crowd,
                     .log.level = options->log,
                     .seed = options->seed,
                     .level = watched ? HFSM_LEVEL_ALL : options->log};
    fight->vocabulary = vocabulary_host(&fight->arena);
    fight->timeline = watched ? timeline_create((size_t)TIMELINE_MEGABYTES << 20) : NULL;
    if (!room_start(fight, options->room, (options->given & FLAG_LEVER) != 0)) {
        return false;
    }
    if (fight->crowd > 0 && fight->content->room->crowd.count == 0) {
        error_print("--crowd sizes a crowd, and the room \"%s\" has none; give --room "
                    "one that has",
                    options->room);
        return false;
    }
    if ((options->given & FLAG_LEVER) && !fight->content->room->lever) {
        return error_print("the room \"%s\" has no lever; leave out --lever", options->room);
    }
    if (options->record && !fight_record_start(fight, options->record)) {
        return error_print("%s", fight->trouble.text);
    }
    return true;
}

bool fight_close(Fight *fight) {
    recording_end(fight);
    const bool whole = !fight->recording_lost;
    rerun_free(fight->rerun);
    timeline_free(fight->timeline);
    breaks_free(&fight->breaks);
    frame_free(&fight->frame);
    log_free(&fight->log);
    bot_free(fight->bot);
    sim_free(fight->sim);
    content_free(fight->content);
    vg_diagnostics_free(&fight->problems);
    vg_arena_free(&fight->arena);
    *fight = (Fight){0};
    return whole;
}

void fight_retry(Fight *fight) {
    fight->seed++;
    fight_start(fight, content_keep(fight->content));
}

bool fight_enter(Fight *fight, const char *room) {
    return room_start(fight, room, false);
}

bool fight_reload(Fight *fight) {
    ContentDef def = fight->content->def;
    def.lever_pulled = fight->frame.lever_pulled;
    Content *content = fight_read(fight, def);
    if (!content || content_same(content, fight->content)) {
        content_free(content);
        return false;
    }
    const bool levered = content->lever_pulled != fight->content->lever_pulled;
    fight_do(fight, (Deed){.kind = DEED_RELOAD, .content = content}, levered ? "lever" : "reload");
    return true;
}

void fight_step(Fight *fight, Command command) {
    const bool lever_pulled = fight->frame.lever_pulled;
    fight_do(fight, (Deed){.kind = DEED_STEP, .command = command}, NULL);
    breaks_check(&fight->breaks, &fight->breakpoints, fight->sim);
    if (fight->frame.lever_pulled != lever_pulled) {
        fight_reload(fight);
    }
}

void fight_report(const Fight *fight, bool json) {
    const Frame *frame = &fight->frame;
    const char *outcome = outcome_name(frame->outcome);
    const uint64_t hash = sim_hash(fight->sim);
    const double health = frame_player(frame)->health;
    const size_t enemies = frame_enemies_left(frame);
    if (json) {
        printf("{\"ticks\":%u,\"outcome\":\"%s\",\"hash\":\"%016" PRIx64 "\",\"seed\":%" PRIu64
               ",\"player_hp\":%g,\"enemies_left\":%zu}\n",
               frame->tick, outcome, hash, fight->seed, health, enemies);
    } else {
        printf("%s after %u ticks (%.1f s); health %g, enemies left %zu, hash %016" PRIx64 "\n",
               outcome, frame->tick, frame->tick / (double)HFSM_TICKS_PER_SECOND, health, enemies,
               hash);
    }
}
