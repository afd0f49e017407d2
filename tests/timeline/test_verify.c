// vigil verify, on all that can happen to a fight.
#include "tests/timeline/bout.h"

#include <string.h>

static void record_start(Bout *bout) {
    assert_that(fight_record_start(&bout->fight, bout->path));
}

static void grunt_toughen(Bout *bout, const char *health) {
    data_copy_set(&bout->scratch, "enemies/grunt.json", "max_hp", health);
    assert_that(fight_reload(&bout->fight));
}

TEST(it_holds_across_reloads_edits_rooms_and_rewinds) {
    Bout bout = {0};
    bout_open(&bout, "yard");
    Fight *fight = &bout.fight;
    record_start(&bout);
    bout_play(&bout, 200);
    grunt_toughen(&bout, "31");
    bout_play(&bout, 50);
    const uint32_t grunt = bout_actor(&bout, "grunt");
    bout_edit(&bout, (Edit){EDIT_SEND, grunt, .name = "hit.launch"});
    bout_edit(&bout, (Edit){EDIT_SET, grunt, "max_hp", .value = 100.0 / 3});
    bout_edit(&bout,
              (Edit){EDIT_SPAWN, .name = "bomber", .at = frame_player(&fight->frame)->position});
    bout_play(&bout, 100);
    fight_rewind(fight, 230);
    bout_play(&bout, 60);
    fight_retry(fight);
    bout_play(&bout, 61);
    assert_that(fight_enter(fight, "pit"));
    bout_play(&bout, 200);
    grunt_toughen(&bout, "12");
    fight_rewind(fight, 150); // to before both reloads, so that the files are taken up there
    bout_play(&bout, 100);
    assert_that(fight_enter(fight, "range"));
    bout_play(&bout, 100);
    bout_verify(&bout);
    bout_close(&bout);
}

TEST(each_edit_is_replayed) {
    Bout bout = {0};
    bout_open(&bout, "yard");
    record_start(&bout);
    const uint32_t grunt = bout_actor(&bout, "grunt");
    const Edit edits[] = {
        {EDIT_SEND, grunt, .name = "hit.launch"},
        {EDIT_SET, grunt, "max_hp", .value = 100.0 / 3},
        {EDIT_SPAWN, .name = "archer", .at = frame_actor(&bout.fight.frame, grunt)->position},
    };
    for (size_t i = 0; i < VG_COUNT(edits); i++) {
        bout_play(&bout, 20);
        bout_edit(&bout, edits[i]);
    }
    bout_play(&bout, 20);
    bout_verify(&bout);
    for (unsigned tick = 20; tick <= 60; tick += 20) {
        const char *filter =
            vg_text_format(&bout.scratch.arena, "select(.type != \"edit\" or .tick != %u)", tick);
        assert_status(
            VIGIL(&bout.scratch, "verify", recording_filter(&bout.scratch, bout.path, filter)), 1);
    }
    bout_close(&bout);
}

TEST(a_recording_may_start_in_mid_fight_and_be_rewound_past_its_start) {
    Bout bout = {0};
    bout_open(&bout, "yard");
    bout_play(&bout, 100);
    fight_retry(&bout.fight);
    bout_play(&bout, 130);
    record_start(&bout);
    bout_play(&bout, 30);
    fight_rewind(&bout.fight, 80);
    bout_play(&bout, 90);
    bout_verify(&bout);
    bout_close(&bout);
}

TEST(it_holds_with_the_lever_pulled) {
    Bout bout = {.options.given = FLAG_LEVER};
    bout_open(&bout, "forge");
    record_start(&bout);
    bout_play(&bout, 400);
    bout_verify(&bout);
    bout_close(&bout);
}

TEST(it_holds_in_a_crowd_whoever_is_picked) {
    Bout bout = {.options.crowd = 40};
    bout_open(&bout, "horde");
    record_start(&bout);
    for (uint32_t actor = 30; actor < 34; actor++) {
        sim_watch(bout.fight.sim, actor);
        bout_play(&bout, 30);
        assert_that(frame_actor(&bout.fight.frame, actor)->detail);
    }
    bout_verify(&bout);
    bout_close(&bout);
}

TEST(files_from_outside_the_data_go_with_it_and_their_folder_does_not) {
    Bout bout = {.scratch = scratch_open()};
    scratch_write(&bout.scratch, "mine/家族.json", "{\"extends\": \"grunt\", \"title\": \"小鬼\"}");
    bout.options.enemy = scratch_write(&bout.scratch, "mine/小鬼.json", "{\"extends\": \"家族\"}");
    bout_open(&bout, "yard");
    record_start(&bout);
    bout_play(&bout, 300);
    assert_int_equal(
        rename(scratch_path(&bout.scratch, "mine"), scratch_path(&bout.scratch, "lost")), 0);
    bout_verify(&bout);
    const Ran lines = program_run(&bout.scratch, ARGUMENTS("zcat", bout.path), "");
    assert_contains(lines.out, "\"outside/家族.json\"");
    assert_null(strstr(lines.out, VIGIL_BUILD));
    assert_contains(VIGIL(&bout.scratch, "trace", bout.path, "--actor", "2").out, "小鬼#2");
    bout_close(&bout);
}

TEST(a_difference_is_told_by_tick_actor_and_field) {
    static const struct {
        const char *filter;
        const char *told;
    } CASES[] = {
        {"if .type == \"delta\" and .tick == 70 then .actors[\"2\"].health = 1.5 else . end",
         "differs at tick 70, actor 2, field health: recorded 1.5, but now "},
        {"if .type == \"commands\" and .tick == 1 then .commands[9].move = [-127, -127] else . end",
         "differs at tick 10, actor 1, field "},
        {"if .type == \"hash\" and .tick == 60 then .hash = \"0\" else . end",
         "differs at tick 60, field hash"},
        {"select(.type != \"hash\" and (.type != \"commands\" or .tick == 1))",
         "differs at tick 61, field commands"},
    };
    Scratch scratch = scratch_open();
    const char *path = yard_record(&scratch, "100");
    for (size_t i = 0; i < VG_COUNT(CASES); i++) {
        const Ran ran =
            VIGIL(&scratch, "verify", recording_filter(&scratch, path, CASES[i].filter));
        assert_status(ran, 1);
        assert_contains(ran.out, CASES[i].told);
    }
    scratch_close(&scratch);
}

TEST(recording_changes_nothing) {
    Scratch scratch = scratch_open();
    const char *path = scratch_path(&scratch, "a.jsonl.gz");
    assert_string_equal(VIGIL(&scratch, "run", "--json", "--record", path).out,
                        VIGIL(&scratch, "run", "--json").out);
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_holds_across_reloads_edits_rooms_and_rewinds),
        cmocka_unit_test(each_edit_is_replayed),
        cmocka_unit_test(a_recording_may_start_in_mid_fight_and_be_rewound_past_its_start),
        cmocka_unit_test(it_holds_with_the_lever_pulled),
        cmocka_unit_test(it_holds_in_a_crowd_whoever_is_picked),
        cmocka_unit_test(files_from_outside_the_data_go_with_it_and_their_folder_does_not),
        cmocka_unit_test(a_difference_is_told_by_tick_actor_and_field),
        cmocka_unit_test(recording_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
