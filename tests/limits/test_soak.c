// The bot plays lap after lap of all the rooms, while files are saved and the fight is wound back.
// Memory must be flat from lap to lap. An argument gives the minutes to play for.
#include "engine/base/hash.h"
#include "game/app/fight.h"
#include "game/timeline/recording.h"
#include "tests/limits/sanity.h"
#include "tests/support/check.h"
#include "tests/support/data_copy.h"

#include <malloc.h>

enum { MINUTES = 2, LEAST_LAPS = 3, LAP_MINUTES = 6, CROWD = 60, SLACK_KILOBYTES = 256 };
enum { MINUTE = 60 * HFSM_TICKS_PER_SECOND, REWIND_TICKS = 3 * HFSM_TICKS_PER_SECOND };

typedef struct Soak {
    Scratch scratch;
    Fight fight;
    uint64_t ticks;
    unsigned reloads;
    unsigned rewinds;
} Soak;

// NULL without a sanitizer.
size_t sanitizer_bytes(void) __asm__("__sanitizer_get_current_allocated_bytes")
    __attribute__((weak));

static size_t heap_bytes(void) {
    return sanitizer_bytes ? sanitizer_bytes() : mallinfo2().uordblks + mallinfo2().hblkhd;
}

static void soak_play(Soak *soak, uint64_t ticks) {
    Fight *fight = &soak->fight;
    for (uint64_t i = 0; i < ticks; i++, soak->ticks++) {
        if (fight->frame.outcome != OUTCOME_RUNNING && fight->frame.outcome_age > REWIND_TICKS) {
            fight_retry(fight);
        }
        fight_step(fight, bot_command(fight->bot, &fight->frame));
        frame_check(&fight->frame, &fight->content->scene);
    }
}

// Its own scratch, so that the test's memory does not grow either.
static void soak_reload(Soak *soak, const char *file) {
    Scratch scratch = {.folder = soak->scratch.folder};
    const char *first_line = vg_text_format(&scratch.arena, "\n// %u\n{", soak->reloads++);
    data_copy_replace(&scratch, file, "\n{", first_line);
    assert_that(fight_reload(&soak->fight));
    vg_arena_free(&scratch.arena);
}

static void soak_rewind(Soak *soak) {
    Past *past = fight_past(&soak->fight);
    const uint32_t back = (uint32_t)(vg_hash_mix(0, soak->rewinds++) % REWIND_TICKS);
    assert_that(past_at(past, past->first + back).frame);
    fight_rewind(&soak->fight, past->last - back);
}

static void room_visit(Soak *soak, const char *room, uint64_t ticks) {
    assert_that(fight_enter(&soak->fight, room));
    soak_play(soak, ticks / 2);
    soak_reload(soak, "player.json");
    soak_play(soak, ticks / 8);
    soak_rewind(soak);
    soak_play(soak, ticks - ticks / 2 - ticks / 8);
}

// Stands still until the past holds nothing else, so that each lap ends with the same in memory.
static void soak_rest(Soak *soak) {
    assert_that(fight_enter(&soak->fight, DEFAULT_ROOM));
    const Past *past = fight_past(&soak->fight);
    while (past->first <= soak->fight.frame.origin + HFSM_TICKS_PER_SECOND) {
        fight_step(&soak->fight, (Command){0});
    }
}

static void minute_save(Soak *soak, const char *path) {
    VgDiagnostics diagnostics = {0};
    assert_that(fight_save_minute(&soak->fight, path));
    Recording *recording = recording_open(path, &diagnostics);
    assert_clean(&diagnostics);
    recording_close(recording);
}

static void memory_is_flat_through_reloads_and_rewinds(void **state) {
    const uint64_t minutes = *(const unsigned *)*state;
    const uint64_t laps = minutes / LAP_MINUTES > LEAST_LAPS ? minutes / LAP_MINUTES : LEAST_LAPS;
    Soak soak = {.scratch = scratch_open()};
    const VgNames rooms = vg_shelf_names(NULL, &soak.scratch.arena, VIGIL_SOURCE "/data/rooms");
    const char *saved = scratch_path(&soak.scratch, "minute.vigil");
    const Options options = {.room = "horde", .data = data_copy(&soak.scratch), .crowd = CROWD};
    assert_that(fight_open(&soak.fight, &options, true));
    size_t settled = 0;
    for (unsigned lap = 1; lap <= laps; lap++) {
        for (size_t i = 0; i < rooms.list.count; i++) {
            room_visit(&soak, rooms.list.items[i], minutes * MINUTE / laps / rooms.list.count + 1);
        }
        minute_save(&soak, saved);
        soak_rest(&soak);
        const size_t past = timeline_bytes(soak.fight.timeline) >> 10;
        const size_t rest = (heap_bytes() >> 10) - past;
        print_message("%.1f minutes, %u reloads, %u rewinds: %zu KB of past, %zu KB else\n",
                      (double)soak.ticks / MINUTE, soak.reloads, soak.rewinds, past, rest);
        settled = lap < LEAST_LAPS ? rest : settled;
        assert_that(rest <= settled + SLACK_KILOBYTES);
        assert_that(past <= (size_t)TIMELINE_MEGABYTES << 10);
    }
    assert_that(fight_close(&soak.fight));
    scratch_close(&soak.scratch);
}

int main(int argc, char **argv) {
    unsigned minutes = argument_count(argc, argv, MINUTES);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(memory_is_flat_through_reloads_and_rewinds, &minutes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
