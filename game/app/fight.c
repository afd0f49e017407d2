#include "game/app/fight.h"

#include "game/sim/vocabulary.h"

#include <inttypes.h>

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

static void fight_start(Fight *fight) {
    sim_free(fight->sim);
    bot_free(fight->bot);
    fight->sim = sim_create(&(SimDef){fight->content, fight->seed, fight->level});
    fight->bot = bot_create(&fight->content->scene, fight->seed);
    frame_take(fight);
}

bool fight_open(Fight *fight, const Options *options, bool watched) {
    *fight = (Fight){.log.level = options->log,
                     .seed = options->seed,
                     .level = watched ? HFSM_LEVEL_ALL : options->log};
    VgArena arena = {0};
    VgDiagnostics diagnostics = {0};
    const HfsmHost vocabulary = vocabulary_host(&arena);
    fight->content =
        content_load(&(ContentDef){options->data, options->room, &vocabulary}, &diagnostics);
    vg_diagnostics_print(&diagnostics, stderr);
    vg_diagnostics_free(&diagnostics);
    vg_arena_free(&arena);
    if (fight->content) {
        fight_start(fight);
    }
    return fight->content != NULL;
}

void fight_close(Fight *fight) {
    frame_free(&fight->frame);
    log_free(&fight->log);
    bot_free(fight->bot);
    sim_free(fight->sim);
    content_free(fight->content);
    *fight = (Fight){0};
}

void fight_retry(Fight *fight) {
    fight->seed++;
    fight_start(fight);
}

void fight_step(Fight *fight, Command command) {
    sim_step(fight->sim, command);
    frame_take(fight);
}

void fight_report(const Fight *fight, bool json) {
    const Frame *frame = &fight->frame;
    const char *outcome = OUTCOME_NAMES[frame->outcome];
    const uint64_t hash = sim_hash(fight->sim);
    const double health = frame_player(frame)->health;
    size_t enemies = 0;
    for (size_t i = 0; i < frame->actor_count; i++) {
        enemies += !frame->actors[i].player && frame->actors[i].health > 0;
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
