#include "game/app/fight.h"

#include "game/sim/vocabulary.h"

#include <inttypes.h>
#include <string.h>

static const char *const OUTCOME_NAMES[] = {
    [OUTCOME_RUNNING] = "running", [OUTCOME_WON] = "won", [OUTCOME_LOST] = "lost"};

static void frame_take(Fight *fight) {
    sim_capture(fight->sim, &fight->frame);
    for (size_t i = 0; i < fight->frame.record_count; i++) {
        const FrameRecord *record = &fight->frame.records[i];
        const SceneKind *kind = &fight->content->scene.kinds[record->kind];
        log_record(&fight->log, record->tick, kind->name, kind->outline, &record->record);
    }
}

static void bot_renew(Fight *fight) {
    bot_free(fight->bot);
    fight->bot = bot_create(&fight->content->scene, fight->seed);
}

static void fight_start(Fight *fight, Content *content) {
    sim_free(fight->sim);
    content_free(fight->content);
    fight->content = content;
    fight->sim = sim_create(&(SimDef){content, fight->seed, fight->level});
    bot_renew(fight);
    frame_take(fight);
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

static Content *content_read(Fight *fight, const char *room, bool lever_pulled) {
    const ContentDef def = {.data = fight->data,
                            .room = room,
                            .crowd = fight->crowd,
                            .vocabulary = &fight->vocabulary,
                            .enemy = fight->enemy,
                            .lever_pulled = lever_pulled,
                            .setting = fight->content ? fight->content->setting : NULL};
    VgDiagnostics diagnostics = {0};
    Content *content = content_load(&def, &diagnostics);
    problems_replace(fight, &diagnostics);
    vg_diagnostics_free(&diagnostics);
    return content;
}

static bool room_start(Fight *fight, const char *room, bool lever_pulled) {
    Content *content = content_read(fight, room, lever_pulled);
    if (content) {
        fight->room = vg_arena_copy(&fight->arena, room);
        fight_start(fight, content);
    }
    return content != NULL;
}

bool fight_open(Fight *fight, const Options *options, bool watched) {
    *fight = (Fight){.data = options->data,
                     .enemy = options->enemy,
                     .crowd = options->crowd,
                     .log.level = options->log,
                     .seed = options->seed,
                     .level = watched ? HFSM_LEVEL_ALL : options->log};
    fight->vocabulary = vocabulary_host(&fight->arena);
    if (!room_start(fight, options->room, (options->given & FLAG_LEVER) != 0)) {
        return false;
    }
    if (fight->crowd > 0 && fight->content->room->crowd.count == 0) {
        fprintf(stderr,
                "vigil: error: --crowd sizes a crowd, and the room \"%s\" has none; give --room "
                "one that has\n",
                options->room);
        return false;
    }
    return true;
}

void fight_close(Fight *fight) {
    frame_free(&fight->frame);
    log_free(&fight->log);
    bot_free(fight->bot);
    sim_free(fight->sim);
    content_free(fight->content);
    vg_diagnostics_free(&fight->problems);
    vg_arena_free(&fight->arena);
    *fight = (Fight){0};
}

void fight_retry(Fight *fight) {
    fight->seed++;
    fight_start(fight, content_keep(fight->content));
}

bool fight_enter(Fight *fight, const char *room) {
    return room_start(fight, room, false);
}

bool fight_reload(Fight *fight) {
    Content *content = content_read(fight, fight->room, fight->frame.lever_pulled);
    if (!content || content_same(content, fight->content)) {
        content_free(content);
        return false;
    }
    fight->sim = sim_reload(fight->sim, content);
    content_free(fight->content);
    fight->content = content;
    bot_renew(fight);
    frame_take(fight);
    return true;
}

void fight_step(Fight *fight, Command command) {
    const bool lever_pulled = fight->frame.lever_pulled;
    sim_step(fight->sim, command);
    frame_take(fight);
    if (fight->frame.lever_pulled != lever_pulled) {
        fight_reload(fight);
    }
}

void fight_report(const Fight *fight, bool json) {
    const Frame *frame = &fight->frame;
    const char *outcome = OUTCOME_NAMES[frame->outcome];
    const uint64_t hash = sim_hash(fight->sim);
    const double health = frame_player(frame)->health;
    size_t enemies = 0;
    for (size_t i = 0; i < frame->actor_count; i++) {
        const FrameActor *actor = &frame->actors[i];
        enemies += !actor->player && !actor->bystander && actor->health > 0;
    }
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
