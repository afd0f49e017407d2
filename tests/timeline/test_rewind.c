// Going back in a live fight.
#include "tests/timeline/bout.h"

#include <string.h>

enum { LONGEST = 4000, CONTINUATION = 20 };

typedef struct History {
    Command commands[LONGEST + 1]; // that led to each tick
    uint64_t hashes[LONGEST + 1];
    uint32_t last;
} History;

static void history_play(History *history, Fight *fight, uint32_t ticks) {
    history->hashes[history->last] = sim_hash(fight->sim);
    for (uint32_t i = 0; i < ticks && fight->frame.outcome == OUTCOME_RUNNING; i++) {
        const uint32_t tick = ++history->last;
        history->commands[tick] = bot_command(fight->bot, &fight->frame);
        fight_step(fight, history->commands[tick]);
        history->hashes[tick] = sim_hash(fight->sim);
    }
}

static unsigned char *snapshot_take(VgArena *arena, const Sim *sim) {
    unsigned char *bytes = VG_NEW(arena, unsigned char, sim_snapshot_size(sim));
    sim_snapshot(sim, bytes);
    return bytes;
}

// The hash covers the whole run, so one that agrees at the end agreed all the way.
static void restores_check(const char *room, uint32_t crowd, uint32_t ticks,
                           uint32_t continuation) {
    Bout bout = {.options.crowd = crowd};
    bout_open(&bout, room);
    History *history = VG_NEW(&bout.scratch.arena, History, 1);
    history_play(history, &bout.fight, ticks);
    const SimDef def = {.content = bout.fight.content, .seed = 1};
    Sim *original = sim_create(&def);
    for (uint32_t from = 0; from < history->last; from++) {
        VgArena arena = {0};
        Sim *restored = sim_restore(&def, snapshot_take(&arena, original));
        uint32_t tick = from;
        while (tick < history->last && tick - from < continuation) {
            sim_step(restored, history->commands[++tick]);
        }
        if (sim_hash(restored) != history->hashes[tick]) {
            fail_because("%s, restored at tick %u, is another fight by tick %u", room, from, tick);
        }
        sim_free(restored);
        vg_arena_free(&arena);
        sim_step(original, history->commands[from + 1]);
    }
    sim_free(original);
    bout_close(&bout);
}

TEST(a_fight_restored_at_any_tick_comes_to_the_same_end) {
    restores_check("yard", 0, LONGEST, LONGEST);
}

TEST(so_do_missiles_summons_rubble_and_crowds) {
    restores_check("pit", 0, LONGEST, CONTINUATION);
    restores_check("throne", 0, LONGEST, CONTINUATION);
    restores_check("horde", 60, 300, CONTINUATION);
}

TEST(play_goes_on_the_same_from_every_tick) {
    Bout bout = {0};
    bout_open(&bout, "yard");
    Fight *fight = &bout.fight;
    History *history = VG_NEW(&bout.scratch.arena, History, 1);
    history_play(history, fight, 400);
    for (uint32_t from = history->last; from-- > 0;) {
        Frame frame = {0};
        const Rewound rewound = timeline_rewind(fight->timeline, from, HFSM_LEVEL_ALL, &frame);
        assert_int_equal(frame.tick, from);
        for (uint32_t tick = from + 1; tick <= history->last && tick < from + CONTINUATION;
             tick++) {
            sim_step(rewound.sim, history->commands[tick]);
            assert_int_equal(sim_hash(rewound.sim), history->hashes[tick]);
        }
        sim_free(rewound.sim);
        frame_free(&frame);
    }
    bout_close(&bout);
}

TEST(a_rewind_goes_back_through_rooms_and_edits) {
    Bout bout = {0};
    bout_open(&bout, "yard");
    Fight *fight = &bout.fight;
    bout_play(&bout, 70);
    const uint64_t before_edit = sim_hash(fight->sim);
    const size_t actors = fight->frame.actor_count;
    bout_play(&bout, 5);
    bout_edit(&bout,
              (Edit){EDIT_SPAWN, .name = "archer", .at = frame_player(&fight->frame)->position});
    bout_play(&bout, 25);
    const uint64_t after_edit = sim_hash(fight->sim);
    bout_play(&bout, 30);
    fight_retry(fight);
    assert_that(fight_enter(fight, "pit"));
    bout_play(&bout, 70);
    assert_int_equal(fight_past(fight)->last, 202);

    fight_rewind(fight, 100);
    assert_string_equal(fight->room, "yard");
    assert_int_equal(fight->seed, 1);
    assert_int_equal(sim_hash(fight->sim), after_edit);
    assert_int_equal(fight->frame.actor_count, actors + 1);
    fight_rewind(fight, 70);
    assert_int_equal(sim_hash(fight->sim), before_edit);
    assert_int_equal(fight->frame.actor_count, actors);
    assert_int_equal(fight_past(fight)->last, 70);
    bout_close(&bout);
}

TEST(the_past_shows_what_was_seen) {
    Bout bout = {0};
    bout_open(&bout, "pit");
    Fight *fight = &bout.fight;
    VgArena *arena = &bout.scratch.arena;
    const char *seen[900];
    for (size_t i = 0; i < VG_COUNT(seen); i++) {
        seen[i] = frame_text(arena, fight->content, &fight->frame);
        bout_play(&bout, 1);
    }
    assert_that(fight_save_minute(fight, bout.path));
    Recording *recording = recording_need(bout.path);
    for (uint32_t i = 0; i < VG_COUNT(seen); i++) {
        const uint32_t tick = i % 50 == 0 ? (uint32_t)VG_COUNT(seen) - 1 - i : i;
        assert_string_equal(
            frame_text(arena, fight->content, past_at(fight_past(fight), tick).frame), seen[tick]);
        assert_string_equal(frame_text(arena, recording_content(recording, tick),
                                       past_at(recording_past(recording), tick).frame),
                            seen[tick]);
    }
    recording_close(recording);
    bout_close(&bout);
}

TEST(the_last_minute_is_kept_and_can_be_saved) {
    Bout bout = {0};
    bout_open(&bout, "pit");
    bout_play(&bout, TIMELINE_TICKS + 600);
    const Past *past = fight_past(&bout.fight);
    assert_in_range(past->first, 1, past->last - TIMELINE_TICKS);
    assert_that(timeline_bytes(bout.fight.timeline) <= (size_t)TIMELINE_MEGABYTES << 20);
    assert_that(fight_save_minute(&bout.fight, bout.path));
    bout_verify(&bout);
    assert_contains(VIGIL(&bout.scratch, "verify", bout.path).out, "from tick 600 to");
    bout_close(&bout);
}

TEST(a_small_budget_keeps_less_and_still_rewinds) {
    enum { BUDGET = 2 << 20 };
    Bout bout = {0};
    bout_open(&bout, "pit");
    Fight *fight = &bout.fight;
    timeline_free(fight->timeline);
    fight->timeline = timeline_create(BUDGET);
    fight_retry(fight);
    History *history = VG_NEW(&bout.scratch.arena, History, 1);
    history_play(history, fight, 900);
    assert_that(timeline_bytes(fight->timeline) <= BUDGET);
    const uint32_t first = fight_past(fight)->first;
    assert_that(first > fight->frame.origin);
    fight_rewind(fight, 0);
    assert_int_equal(sim_hash(fight->sim), history->hashes[first - fight->frame.origin]);
    bout_close(&bout);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fight_restored_at_any_tick_comes_to_the_same_end),
        cmocka_unit_test(so_do_missiles_summons_rubble_and_crowds),
        cmocka_unit_test(play_goes_on_the_same_from_every_tick),
        cmocka_unit_test(a_rewind_goes_back_through_rooms_and_edits),
        cmocka_unit_test(the_past_shows_what_was_seen),
        cmocka_unit_test(the_last_minute_is_kept_and_can_be_saved),
        cmocka_unit_test(a_small_budget_keeps_less_and_still_rewinds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
