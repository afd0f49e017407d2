// Simulating a live fight's last span again under an edit.
#include "tests/diff/sentry.h"
#include "tests/timeline/bout.h"

static const Contrast *rerun_need(Fight *fight, uint32_t tick) {
    assert_that(fight_rerun(fight, tick));
    assert_that(fight_rerun_stands(fight));
    return fight_contrast(fight);
}

static Ghosts ghosts_at(Seat *seat, uint32_t tick) {
    Fight *fight = &seat->play.fight;
    return contrast_ghosts(fight_contrast(fight), past_at(fight_past(fight), tick),
                           &seat->scratch.arena);
}

TEST(the_span_is_the_fight_that_a_reload_there_would_have_given) {
    Seat *live = sentry_open();
    sentry_wait(live, 70);
    sentry_set(live, "far", "100");
    assert_that(fight_reload(&live->play.fight));
    sentry_flee(live, 110);

    Seat *seat = sentry_open();
    Fight *fight = &seat->play.fight;
    sentry_wait(seat, 70);
    sentry_flee(seat, 110);
    assert_that(sim_hash(fight->sim) != sim_hash(live->play.fight.sim));
    fight_bookmark(fight, 150, "这里");
    sentry_set(seat, "far", "100");
    const Contrast *contrast = rerun_need(fight, 70);
    assert_int_equal(sentry_tick(seat), 180);
    assert_int_equal(sim_hash(fight->sim), sim_hash(live->play.fight.sim));
    assert_string_equal(contrast->edit, "dummy.json:4 far: 200 → 100");
    assert_string_equal(contrast->parting.who, "dummy#2");
    assert_string_equal(contrast->parting.words[SIDE_OLD], "stays in Watch");
    assert_string_equal(contrast->parting.words[SIDE_NEW], "Watch → Follow (when dist > far)");
    assert_contains(contrast->parting.reasons[SIDE_OLD], "> far 200 is false");
    const Past *past = fight_past(fight);
    assert_string_equal(past->marks[past->mark_count - 1].text, "这里");
    seat_close(seat);
    seat_close(live);
}

TEST(ghosts_stand_where_the_old_run_did_once_the_two_part) {
    Seat *seat = sentry_open();
    Fight *fight = &seat->play.fight;
    sentry_wait(seat, 70);
    sentry_flee(seat, 110);
    const VgVec played = frame_actor(&fight->frame, SENTRY)->position;
    sentry_set(seat, "far", "100");
    const Contrast *contrast = rerun_need(fight, 10);
    assert_int_equal(ghosts_at(seat, contrast->parting.tick - 1).count, 0);
    const Ghosts ghosts = ghosts_at(seat, 180);
    assert_int_equal(ghosts.count, 1);
    assert_int_equal(ghosts.actors[0].id, SENTRY);
    assert_near(vg_vec_distance(ghosts.actors[0].position, played), 0, 0.1);
    assert_that(vg_vec_distance(frame_actor(&fight->frame, SENTRY)->position, played) > 20);
    seat_close(seat);
}

TEST(a_further_edit_is_compared_with_the_fight_as_it_was_played) {
    Seat *seat = sentry_open();
    Fight *fight = &seat->play.fight;
    sentry_wait(seat, 70);
    sentry_flee(seat, 110);
    const uint64_t played = sim_hash(fight->sim);
    sentry_replace(seat, "\"after\": \"rest\"", "\"after\": 0.5");
    assert_int_equal(rerun_need(fight, 20)->parting.tick, 30);
    sentry_set(seat, "after", "0.75");
    assert_int_equal(rerun_need(fight, 100)->parting.tick, 45);
    sentry_set(seat, "after", "0.25");
    assert_int_equal(rerun_need(fight, 0)->parting.tick, 15);

    // An edit that loses the active state leaves nothing behind once it is undone.
    sentry_replace(seat, "\"Rest\":", "\"Doze\":");
    assert_that(rerun_need(fight, 100)->parting.found);
    sentry_replace(seat, "\"Doze\":", "\"Rest\":");
    sentry_replace(seat, "\"after\": 0.25", "\"after\": \"rest\"");
    assert_false(rerun_need(fight, 100)->parting.found);
    assert_string_equal(fight_contrast(fight)->edit, "");
    assert_int_equal(sim_hash(fight->sim), played);
    seat_close(seat);
}

TEST(a_timer_that_had_begun_is_reached_by_going_further_back) {
    Seat *seat = sentry_open();
    Fight *fight = &seat->play.fight;
    sentry_wait(seat, 10);
    fight_retry(fight);
    sentry_wait(seat, 100);
    sentry_set(seat, "rest", "0.5");
    assert_false(rerun_need(fight, 20)->parting.found);
    assert_false(fight_rerun(fight, 20));
    assert_int_equal(rerun_need(fight, 5)->parting.tick, 41);
    seat_close(seat);
}

TEST(the_oldest_tick_of_a_full_minute_can_be_tried_again_and_again) {
    Seat *seat = sentry_open();
    Fight *fight = &seat->play.fight;
    sentry_wait(seat, TIMELINE_TICKS + 200);
    sentry_set(seat, "max_hp", "60");
    assert_string_equal(rerun_need(fight, 0)->parting.words[SIDE_NEW], "health 60");
    assert_false(fight_contrast(fight)->decision.found);
    sentry_set(seat, "max_hp", "50");
    assert_false(rerun_need(fight, 0)->parting.found);
    seat_close(seat);
}

TEST(nothing_is_dropped_for_a_save_with_errors_or_no_edit) {
    Seat *seat = sentry_open();
    Fight *fight = &seat->play.fight;
    sentry_wait(seat, 40);
    sentry_set(seat, "far", "100");
    assert_that(fight_reload(fight));
    sentry_wait(seat, 40);
    assert_false(fight_rerun(fight, 10));
    sentry_replace(seat, "dist > far", "dist > fra");
    assert_false(fight_rerun(fight, 10));
    assert_reported(&fight->problems, VG_UNKNOWN_NAME, 11, "fra");
    assert_null(fight_contrast(fight));
    assert_int_equal(sentry_tick(seat), 80);
    seat_close(seat);
}

TEST(ghosts_outlast_a_take_over_until_the_old_run_ends) {
    Seat *seat = sentry_open();
    Fight *fight = &seat->play.fight;
    sentry_wait(seat, 70);
    sentry_flee(seat, 110);
    sentry_set(seat, "far", "100");
    rerun_need(fight, 10);
    fight_rewind(fight, 70);
    assert_false(fight_rerun_stands(fight));
    assert_false(fight_contrast(fight)->parting.found);
    sentry_wait(seat, 110);
    assert_int_equal(ghosts_at(seat, 180).count, 2);
    sentry_wait(seat, 1);
    assert_null(fight_contrast(fight));
    seat_close(seat);
}

TEST(edits_rooms_and_retries_are_repeated_and_the_recording_holds) {
    Bout bout = {0};
    bout_open(&bout, "yard");
    Fight *fight = &bout.fight;
    assert_that(fight_record_start(fight, bout.path));
    bout_play(&bout, 50);
    bout_edit(&bout,
              (Edit){EDIT_SPAWN, .name = "turret", .at = frame_player(&fight->frame)->position});
    bout_play(&bout, 50);
    fight_retry(fight);
    bout_play(&bout, 50);
    assert_that(fight_enter(fight, "range"));
    bout_play(&bout, 50);
    const size_t spawned = past_at(fight_past(fight), 100).frame->actor_count;

    // Only the first room has this one.
    data_copy_set(&bout.scratch, "examples/turret.json", "max_hp", "77");
    const Contrast *contrast = rerun_need(fight, 20);
    assert_int_equal(contrast->parting.tick, 51);
    assert_contains(contrast->parting.who, "turret#");
    assert_int_equal(past_at(fight_past(fight), 100).frame->actor_count, spawned);
    assert_int_equal(fight_past(fight)->last, 202);
    assert_string_equal(fight->room, "range");
    assert_int_equal(fight->seed, 2);
    bout_play(&bout, 20);
    bout_verify(&bout);
    bout_close(&bout);
}

TEST(a_lever_is_pulled_only_if_the_new_run_reaches_it) {
    Bout bout = {0};
    bout_open(&bout, "yard");
    Fight *fight = &bout.fight;
    while (!fight->frame.lever_pulled) {
        const VgVec way =
            vg_vec_sub(fight->content->scene.room.lever.at, frame_player(&fight->frame)->position);
        fight_step(fight, (Command){.move = stick_from_vec(way), .use = fight->frame.lever_near});
        assert_that(fight->frame.tick < 300);
    }
    bout_play(&bout, 30);
    data_copy_replace(&bout.scratch, "player.json", "{", "{ ");
    assert_false(rerun_need(fight, 0)->parting.found);
    assert_that(fight->content->lever_pulled);
    data_copy_set(&bout.scratch, "player.json", "run_speed", "1");
    assert_that(rerun_need(fight, 0)->parting.found);
    assert_false(fight->content->lever_pulled);
    bout_close(&bout);
}

// Or else an edit would be blamed for what the reload did, wherever that happened to fall.
TEST(a_reload_of_the_same_files_on_every_tick_changes_nothing) {
    static const char *const rooms[] = {"pit", "powder", "throne"};
    for (size_t i = 0; i < VG_COUNT(rooms); i++) {
        Fight fight;
        const Options options = {.data = SHIPPED_DATA, .room = rooms[i], .seed = 1};
        assert_that(fight_open(&fight, &options, false));
        Sim *reloaded = sim_create(&(SimDef){fight.content, fight.seed, HFSM_LEVEL_OFF});
        while (fight.frame.tick < 600) {
            const Command command = bot_command(fight.bot, &fight.frame);
            fight_step(&fight, command);
            reloaded = sim_reload(reloaded, fight.content);
            sim_step(reloaded, command);
            if (sim_hash(reloaded) != sim_hash(fight.sim)) {
                fail_because("%s differs at tick %u", rooms[i], fight.frame.tick);
            }
        }
        sim_free(reloaded);
        fight_close(&fight);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_span_is_the_fight_that_a_reload_there_would_have_given),
        cmocka_unit_test(ghosts_stand_where_the_old_run_did_once_the_two_part),
        cmocka_unit_test(a_further_edit_is_compared_with_the_fight_as_it_was_played),
        cmocka_unit_test(a_timer_that_had_begun_is_reached_by_going_further_back),
        cmocka_unit_test(the_oldest_tick_of_a_full_minute_can_be_tried_again_and_again),
        cmocka_unit_test(nothing_is_dropped_for_a_save_with_errors_or_no_edit),
        cmocka_unit_test(ghosts_outlast_a_take_over_until_the_old_run_ends),
        cmocka_unit_test(edits_rooms_and_retries_are_repeated_and_the_recording_holds),
        cmocka_unit_test(a_lever_is_pulled_only_if_the_new_run_reaches_it),
        cmocka_unit_test(a_reload_of_the_same_files_on_every_tick_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
