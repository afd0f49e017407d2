// vigil diff, as a user runs it.
#include "tests/diff/sentry.h"
#include "tests/timeline/bout.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define DIFF(seat, ...) VIGIL(&(seat)->scratch, "diff", "--data", (seat)->options.data, __VA_ARGS__)

static const char *fight_save(Seat *seat, const char *name) {
    const char *path = scratch_path(&seat->scratch, name);
    assert_that(fight_save_minute(&seat->play.fight, path));
    return path;
}

// The sentry wakes at tick 60, and follows before the end.
static const char *flight_save(Seat *seat) {
    sentry_wait(seat, 70);
    sentry_flee(seat, 110);
    return fight_save(seat, "战斗 1.jsonl.gz");
}

// Checks the status, and gives what a jq filter makes of the JSON.
static const char *diff_query(Seat *seat, const char *path, int status, const char *filter) {
    const Ran ran = DIFF(seat, path, "--json");
    assert_status(ran, status);
    const Ran queried = program_run(&seat->scratch, ARGUMENTS("jq", "-cj", filter), ran.out);
    assert_status(queried, 0);
    return queried.out;
}

static void fight_edit_need(Seat *seat, Edit edit) {
    assert_that(fight_edit(&seat->play.fight, &edit));
}

TEST(comments_and_layout_are_the_same) {
    Seat *seat = sentry_open();
    const char *path = flight_save(seat);
    sentry_replace(seat, "\"rest\": 1,\n  \"far\": 200,",
                   "// 注释\n\n\"far\":2e2, /* so */\n\n\t\"rest\"  : 1.0,");
    const Ran ran = DIFF(seat, path);
    assert_status(ran, 0);
    assert_contains(ran.out, "战斗 1.jsonl.gz: same\n");
    assert_string_equal(ran.err, "");
    assert_string_equal(diff_query(seat, path, 0, "[.result, .decision, .effect, .changes]"),
                        "[\"same\",null,null,[]]");
    seat_close(seat);
}

TEST(a_value_that_the_fight_never_uses_is_listed_and_the_same) {
    Seat *seat = sentry_open();
    const char *path = flight_save(seat);
    sentry_set(seat, "temper", "5");
    assert_string_equal(diff_query(seat, path, 0, "[.result, .changes[].key]"),
                        "[\"same\",\"vars.temper\"]");
    seat_close(seat);
}

TEST(what_only_shows_is_no_decision) {
    Seat *seat = sentry_open();
    const char *path = flight_save(seat);
    sentry_replace(seat, "\"layers\": {", "\"layers\": { \"presentation\": { \"use\": \"gait\" },");
    assert_string_equal(diff_query(seat, path, 0, ".changes[].key"), "layers.presentation");
    sentry_replace(seat, "presentation", "looks");
    assert_string_equal(diff_query(seat, path, 1, ".decision | [.tick, .layer]"), "[0,\"looks\"]");
    seat_close(seat);
}

TEST(a_timer_is_told_with_its_tick_actor_transition_and_line) {
    Seat *seat = sentry_open();
    const char *path = flight_save(seat);
    sentry_set(seat, "rest", "0.5");
    const Ran ran = DIFF(seat, path);
    assert_status(ran, 1);
    assert_contains(ran.out, ": changed\n"
                             "  First decision that differs: tick 30, dummy#2, layer mind\n"
                             "    old  stays in Rest\n"
                             "           Rest has lasted 0.50 s of 1.00 s\n"
                             "           rest = 1\n"
                             "    new  Rest -> Watch (after rest)  ");
    assert_contains(ran.out, "/enemies/dummy.json:10\n");
    assert_contains(ran.out, "/enemies/dummy.json:3: vars.rest: 1 -> 0.5\n");
    assert_contains(ran.out, "Recorded input cannot react: after tick 30 ");
    assert_string_equal(
        diff_query(seat, path, 1, ".decision | [.tick, .actor, .old.to, .new.to, .new.line]"),
        "[30,2,null,\"mind.Watch\",10]");
    seat_close(seat);
}

// The guard has been false for many ticks by then, and the trace tells of it only once.
TEST(a_guard_is_told_with_its_operands_on_that_very_tick) {
    Seat *seat = sentry_open();
    const char *path = flight_save(seat);
    sentry_set(seat, "far", "150");
    const char *taken = diff_query(seat, path, 1, ".decision.new.operands[0]");
    const char *distance = vg_arena_slice(&seat->scratch.arena, taken, strcspn(taken, ">"));
    assert_contains(taken, "dist 15");
    assert_contains(taken, "> far 150");
    assert_string_equal(diff_query(seat, path, 1, ".decision.old.operands[0]"),
                        vg_text_format(&seat->scratch.arena, "%s> far 200 is false", distance));
    seat_close(seat);
}

TEST(transitions_that_are_gone_or_lead_elsewhere_differ) {
    Seat *seat = sentry_open();
    const char *path = flight_save(seat);
    const char *filter = ".decision | [.tick, .old.to, .new.to, .new.operands[-1]]";
    sentry_replace(seat, "\"target\": \"Watch\"", "\"target\": \"Sulk\"");
    assert_contains(diff_query(seat, path, 1, filter), "[60,\"mind.Watch\",\"mind.Sulk\",");
    sentry_replace(seat, "\"wake\": { \"after\": \"rest\", \"target\": \"Sulk\" }", "");
    assert_contains(DIFF(seat, path).out, "new  stays in Rest\n"
                                          "           Rest has no such transition to Watch\n");
    assert_string_equal(diff_query(seat, path, 1, ".changes[] | [.line, .key, .old, .new]"),
                        "[10,\"layers.mind.children.Rest.transitions.wake\",\"{...}\",null]");
    seat_close(seat);
}

TEST(the_order_of_states_is_a_value) {
    Seat *seat = sentry_open();
    const char *path = flight_save(seat);
    const char *sulk = "\"Sulk\": { \"during\": \"pose(\\u0027guard\\u0027)\" }";
    VgArena *arena = &seat->scratch.arena;
    sentry_replace(seat, vg_text_format(arena, ",\n    %s", sulk), "");
    sentry_replace(seat, "\"Rest\":", vg_text_format(arena, "%s, \"Rest\":", sulk));
    const Ran ran = DIFF(seat, path);
    assert_contains(ran.out, "new  starts in Sulk");
    assert_contains(ran.out, "children.Rest: before Sulk -> after it\n");
    seat_close(seat);
}

TEST(a_change_with_no_decision_in_it_is_a_change) {
    Seat *seat = sentry_open();
    const char *path = flight_save(seat);
    sentry_set(seat, "max_hp", "60");
    assert_contains(DIFF(seat, path).out, "No decision differs, but the runs part at tick 0, in "
                                          "the health of dummy#2: 50 -> 60\n");
    sentry_set(seat, "max_hp", "50");
    sentry_set(seat, "run_speed", "10");
    assert_string_equal(diff_query(seat, path, 1, "[.decision, .effect.actor, .effect.field]"),
                        "[null,2,\"position\"]");
    seat_close(seat);
}

TEST(outcome_and_damage_stand_side_by_side) {
    Seat *seat = sentry_open();
    sentry_beat(seat, 120);
    const double dealt = 50 - frame_actor(&seat->play.fight.frame, SENTRY)->health;
    assert_that(dealt > 2);
    const char *path = fight_save(seat, "beating.jsonl.gz");
    sentry_set(seat, "max_hp", "2");
    assert_string_equal(
        diff_query(
            seat, path, 1,
            "[.runs[] | .old, .new | .outcome, .damage_dealt, .damage_taken, .enemies_left]"),
        vg_text_format(&seat->scratch.arena, "[\"running\",%g,0,1,\"won\",2,0,0]", dealt));
    assert_contains(DIFF(seat, path).out, "    outcome         undecided            won at tick ");
    seat_close(seat);
}

TEST(debug_edits_are_replayed) {
    Seat *seat = sentry_open();
    sentry_wait(seat, 10);
    fight_edit_need(seat, (Edit){EDIT_SPAWN, .name = "turret", .at = {900, 900}});
    fight_edit_need(seat, (Edit){EDIT_SET, SENTRY, "temper", .value = 2});
    fight_edit_need(seat, (Edit){EDIT_SEND, SENTRY, .name = "poke"});
    sentry_wait(seat, 10);
    const char *path = fight_save(seat, "edits.jsonl.gz");
    assert_string_equal(diff_query(seat, path, 0, "[.reloaded_at, .runs[0].new.enemies_left]"),
                        "[null,2]");
    sentry_replace(seat, "temper > 1", "temper > 3");
    assert_string_equal(diff_query(seat, path, 1, ".decision | [.tick, .old.to, .new.operands]"),
                        "[11,\"mind.Sulk\",[\"temper 2 > 3 is false\"]]");
    seat_close(seat);
}

TEST(todays_data_stands_for_both_sides_of_a_reload) {
    Seat *seat = sentry_open();
    sentry_wait(seat, 40);
    sentry_replace(seat, "\"after\": \"rest\"", "\"after\": 0.5");
    assert_that(fight_reload(&seat->play.fight));
    sentry_wait(seat, 40);
    const char *path = fight_save(seat, "reload.jsonl.gz");
    const char *filter = "[.reloaded_at, .decision.tick, .decision.old.to]";
    assert_string_equal(diff_query(seat, path, 1, filter), "[40,30,null]");
    assert_contains(DIFF(seat, path).out, "It takes up edited files at tick 40.");
    sentry_set(seat, "after", "1");
    assert_string_equal(diff_query(seat, path, 1, filter), "[40,41,\"mind.Watch\"]");
    seat_close(seat);
}

TEST(rooms_and_retries_are_tallied_apart_and_what_was_rewound_is_void) {
    Seat *seat = sentry_open();
    Fight *fight = &seat->play.fight;
    const char *path = scratch_path(&seat->scratch, "rooms.jsonl.gz");
    assert_that(fight_record_start(fight, path));
    sentry_wait(seat, 100);
    fight_rewind(fight, 20);
    fight_retry(fight);
    sentry_wait(seat, 20);
    assert_that(fight_enter(fight, "last"));
    sentry_wait(seat, 40);
    assert_that(fight_record_stop(fight));
    assert_string_equal(diff_query(seat, path, 0, ".runs[] | [.room, .from, .to]"),
                        "[\"The first\",0,20][\"The first\",21,41][\"最后\",42,82]");
    sentry_set(seat, "rest", "0.5");
    assert_string_equal(diff_query(seat, path, 1, ".decision.tick"), "72");
    seat_close(seat);
}

TEST(one_that_is_cut_short_is_run_as_far_as_it_goes) {
    Seat *seat = sentry_open();
    const char *path = scratch_path(&seat->scratch, "cut.jsonl.gz");
    assert_that(fight_record_start(&seat->play.fight, path));
    sentry_wait(seat, 120);
    struct stat flushed;
    assert_int_equal(stat(path, &flushed), 0);
    sentry_flee(seat, 200);
    assert_that(fight_record_stop(&seat->play.fight));
    assert_int_equal(truncate(path, flushed.st_size + 3), 0);
    sentry_set(seat, "far", "150");
    assert_string_equal(diff_query(seat, path, 0, "[.cut_short, .runs[0].to]"), "[true,120]");
    assert_contains(DIFF(seat, path).err, "cut short, and ends at tick 120");
    sentry_set(seat, "rest", "2");
    assert_string_equal(diff_query(seat, path, 1, ".decision.tick"), "60");
    seat_close(seat);
}

TEST(a_folder_is_a_suite_and_its_worst_result_stands) {
    Seat *seat = sentry_open();
    const char *folder = scratch_path(&seat->scratch, "suite");
    scratch_write(&seat->scratch, "suite/notes.txt", "No recording");
    assert_status(DIFF(seat, folder), 2);
    assert_contains(DIFF(seat, folder).err, "there is no recording in this folder");
    sentry_wait(seat, 20);
    fight_save(seat, "suite/b short");
    sentry_wait(seat, 20);
    fight_save(seat, "suite/a long.jsonl.gz");
    assert_string_equal(diff_query(seat, folder, 0, ".result"), "samesame");
    sentry_set(seat, "rest", "0.5");
    assert_string_equal(diff_query(seat, folder, 1, ".result"), "changedsame");
    assert_contains(DIFF(seat, folder).out, "\n1 of 2 recordings differ\n");
    scratch_write(&seat->scratch, "suite/a broken.jsonl.gz", "");
    assert_string_equal(diff_query(seat, folder, 2, ".result"), "errorchangedsame");
    seat_close(seat);
}

TEST(trouble_is_told_with_its_place_and_is_never_a_change) {
    Seat *seat = sentry_open();
    const char *path = flight_save(seat);
    assert_status(DIFF(seat, scratch_path(&seat->scratch, "none.jsonl.gz")), 2);
    assert_status(VIGIL(&seat->scratch, "diff", path, "--data", path), 2);
    sentry_replace(seat, "dist > far", "dist > fra");
    const Ran ran = DIFF(seat, path);
    assert_status(ran, 2);
    assert_contains(ran.err, "dummy.json:11:");
    assert_string_equal(ran.out, "");
    seat_close(seat);
}

TEST(one_that_cannot_vouch_for_itself_is_not_the_same) {
    Seat *seat = sentry_open();
    const char *path = flight_save(seat);
    const char *drifted = recording_filter(
        &seat->scratch, path, "if .type == \"hash\" and .tick > 60 then .hash = \"1\" else . end");
    assert_string_equal(diff_query(seat, drifted, 1, ".rules_differ_by"), "120");
    const Ran ran =
        DIFF(seat, recording_filter(&seat->scratch, path,
                                    "select(.type | IN(\"start\", \"commands\", \"hash\") | not)"));
    assert_status(ran, 2);
    assert_contains(ran.err, "holds no commands");
    seat_close(seat);
}

TEST(shipped_fights_are_the_same_under_a_copy_of_the_data_until_it_is_edited) {
    Scratch scratch = scratch_open();
    const char *data = data_copy(&scratch);
    const char *pit = scratch_path(&scratch, "pit.jsonl.gz");
    const char *horde = scratch_path(&scratch, "horde.jsonl.gz");
    assert_status(VIGIL(&scratch, "run", "--room", "pit", "--ticks", "400", "--record", pit), 0);
    assert_status(VIGIL(&scratch, "run", "--room", "horde", "--crowd", "60", "--ticks", "120",
                        "--record", horde),
                  0);
    // Each line moves, those of the calls to rand() and chance() among them.
    data_copy_replace(&scratch, "enemies/base.json", "{", "\n\n// 注释\n{");
    data_copy_replace(&scratch, "enemies/grunt.json", "{", "\n\n// 注释\n{");
    const Ran same = VIGIL(&scratch, "diff", pit, horde, "--data", data);
    assert_status(same, 0);
    assert_that(!strstr(same.out, "Values that differ"));
    data_copy_set(&scratch, "enemies/grunt.json", "run_speed", "20");
    assert_contains(VIGIL(&scratch, "diff", pit, horde, "--data", data).out,
                    "2 of 2 recordings differ");
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(comments_and_layout_are_the_same),
        cmocka_unit_test(a_value_that_the_fight_never_uses_is_listed_and_the_same),
        cmocka_unit_test(what_only_shows_is_no_decision),
        cmocka_unit_test(a_timer_is_told_with_its_tick_actor_transition_and_line),
        cmocka_unit_test(a_guard_is_told_with_its_operands_on_that_very_tick),
        cmocka_unit_test(transitions_that_are_gone_or_lead_elsewhere_differ),
        cmocka_unit_test(the_order_of_states_is_a_value),
        cmocka_unit_test(a_change_with_no_decision_in_it_is_a_change),
        cmocka_unit_test(outcome_and_damage_stand_side_by_side),
        cmocka_unit_test(debug_edits_are_replayed),
        cmocka_unit_test(todays_data_stands_for_both_sides_of_a_reload),
        cmocka_unit_test(rooms_and_retries_are_tallied_apart_and_what_was_rewound_is_void),
        cmocka_unit_test(one_that_is_cut_short_is_run_as_far_as_it_goes),
        cmocka_unit_test(a_folder_is_a_suite_and_its_worst_result_stands),
        cmocka_unit_test(trouble_is_told_with_its_place_and_is_never_a_change),
        cmocka_unit_test(one_that_cannot_vouch_for_itself_is_not_the_same),
        cmocka_unit_test(shipped_fights_are_the_same_under_a_copy_of_the_data_until_it_is_edited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
