// The guard's thresholds, each from both sides, and what it does about a noise and a losing fight.
#include "tests/sim/skirmish.h"

static const char HALL[] = "..............................\n"
                           "..............................\n"
                           "P..............<..............\n"
                           "..............................\n"
                           "............................M.\n";

static const VgVec POST = {620, 100};
static const VgVec SHRINE = {1140, 180};

static Skirmish guard_open(const char *map) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = map, .enemy = "guard"});
    skirmish_shield(&fight);
    return fight;
}

// Runs ticks that each begin with the guard at its post and the player this far in front of it.
static void gap_keep(Skirmish *fight, float gap, int ticks) {
    for (int i = 0; i < ticks; i++) {
        skirmish_actor(fight, ENEMY)->body.position = POST;
        skirmish_actor(fight, PLAYER)->body.position = (VgVec){POST.x - gap, POST.y};
        skirmish_wait(fight, 1);
    }
}

static Skirmish chase_open(void) {
    Skirmish fight = guard_open(HALL);
    gap_keep(&fight, 150, 2 * SECOND);
    assert_in(&fight, ENEMY, "Pursue");
    return fight;
}

static Skirmish flight_open(void) {
    Skirmish fight = chase_open();
    skirmish_actor(&fight, ENEMY)->health.hp = 10;
    skirmish_until(&fight, ENEMY, "Flee", 1);
    return fight;
}

// Once it has had time to get up to speed.
static float pace_measure(Skirmish *fight) {
    skirmish_wait(fight, SECOND / 3);
    return vg_vec_length(skirmish_seen(fight, ENEMY)->motion) * SECOND;
}

TEST(it_has_100_health_and_with_no_waypoints_stands_and_watches) {
    Skirmish fight = guard_open(HALL);
    assert_near(skirmish_seen(&fight, ENEMY)->health, 100, 0);
    assert_avoids(&fight, ENEMY, "Patrol", 5 * SECOND);
    assert_near(skirmish_distance(&fight, ENEMY, POST), 0, 0);
    assert_that(skirmish_seen(&fight, ENEMY)->sight.kind == SHAPE_ARC);
    skirmish_close(&fight);
}

TEST(it_loops_its_waypoints_at_100_and_arrives_within_10) {
    Skirmish fight = guard_open("P#..........\n"
                                "##>..1....2.\n");
    const VgVec waypoints[] = {{220, 60}, {420, 60}};
    for (int leg = 0; leg < 4; leg++) {
        skirmish_until(&fight, ENEMY, "Patrol", 2 * SECOND);
        assert_near(pace_measure(&fight), 100, 0.01);
        while (skirmish_distance(&fight, ENEMY, waypoints[leg % 2]) > 10) {
            assert_in(&fight, ENEMY, "Patrol");
            skirmish_wait(&fight, 1);
        }
        skirmish_until(&fight, ENEMY, "Idle", 1);
    }
    skirmish_close(&fight);
}

TEST(it_notices_within_300) {
    Skirmish fight = guard_open(HALL);
    gap_keep(&fight, 301, 4 * SECOND);
    assert_in(&fight, ENEMY, "Idle");
    assert_near(skirmish_seen(&fight, ENEMY)->awareness, 0, 0);
    gap_keep(&fight, 299, 4 * SECOND);
    assert_in(&fight, ENEMY, "Wary");
    skirmish_close(&fight);
}

TEST(it_chases_within_200_at_200) {
    Skirmish fight = guard_open(HALL);
    gap_keep(&fight, 201, 4 * SECOND);
    assert_in(&fight, ENEMY, "Wary");
    gap_keep(&fight, 199, 1);
    assert_in(&fight, ENEMY, "Pursue");
    assert_near(pace_measure(&fight), 200, 0.01);
    skirmish_close(&fight);
}

TEST(it_gives_up_past_300_and_searches_and_goes_back) {
    Skirmish fight = chase_open();
    gap_keep(&fight, 299, 4 * SECOND);
    assert_in(&fight, ENEMY, "Pursue");
    gap_keep(&fight, 301, 1);
    assert_in(&fight, ENEMY, "Wary");
    gap_keep(&fight, 301, SECOND / 10);
    skirmish_place(&fight, PLAYER, (Tile){0, 0});
    skirmish_set(&fight, ENEMY, "sight_range", 100);
    skirmish_until(&fight, ENEMY, "LookAround", 5 * SECOND);
    assert_that(skirmish_distance(&fight, ENEMY, (VgVec){POST.x - 300, POST.y}) < 35);
    assert_string_equal(skirmish_icon(&fight, ENEMY), "search");
    skirmish_until(&fight, ENEMY, "Patrol", 10 * SECOND);
    skirmish_close(&fight);
}

TEST(it_attacks_within_50) {
    Skirmish fight = chase_open();
    gap_keep(&fight, 51, 2 * SECOND);
    assert_in(&fight, ENEMY, "Pursue");
    gap_keep(&fight, 49, 2);
    assert_in(&fight, ENEMY, "Thrust.Charge");
    skirmish_close(&fight);
}

TEST(it_attacks_once_a_second) {
    static const struct {
        const char *state;
        int ticks;
    } steps[] = {{"Charge", 27}, {"Swipe", 6}, {"Recover", 27}};
    Skirmish fight = chase_open();
    gap_keep(&fight, 49, 2);
    for (size_t step = 0; step < 3 * VG_COUNT(steps); step++) {
        for (int tick = 0; tick < steps[step % 3].ticks; tick++) {
            assert_in(&fight, ENEMY, steps[step % 3].state);
            gap_keep(&fight, 49, 1);
        }
    }
    skirmish_close(&fight);
}

TEST(it_chases_again_past_60) {
    Skirmish fight = chase_open();
    gap_keep(&fight, 49, 2);
    gap_keep(&fight, 59, 3 * SECOND);
    assert_in(&fight, ENEMY, "Attack");
    gap_keep(&fight, 61, SECOND);
    assert_in(&fight, ENEMY, "Pursue");
    skirmish_close(&fight);
}

TEST(it_flees_under_a_fifth_of_its_health_at_240) {
    Skirmish fight = chase_open();
    skirmish_actor(&fight, ENEMY)->health.hp = 20;
    assert_avoids(&fight, ENEMY, "Flee", 2 * SECOND);
    skirmish_actor(&fight, ENEMY)->health.hp = 19.9F;
    skirmish_until(&fight, ENEMY, "Flee", 1);
    skirmish_until(&fight, ENEMY, "Flee.Run", SECOND);
    assert_near(pace_measure(&fight), 240, 0.01);
    skirmish_close(&fight);
}

TEST(it_heals_only_at_the_shrine_and_patrols_again_above_half) {
    Skirmish fight = flight_open();
    skirmish_until(&fight, ENEMY, "Pray", 4 * SECOND);
    assert_near(skirmish_seen(&fight, ENEMY)->health, 10, 0);
    assert_that(skirmish_distance(&fight, ENEMY, SHRINE) <= 45);
    skirmish_wait(&fight, SECOND);
    assert_near(skirmish_seen(&fight, ENEMY)->health, 20, 0.01);

    skirmish_set(&fight, ENEMY, "heal_rate", 0);
    skirmish_wait(&fight, 1);
    skirmish_actor(&fight, ENEMY)->health.hp = 50;
    assert_avoids(&fight, ENEMY, "Calm", 2 * SECOND);
    skirmish_actor(&fight, ENEMY)->health.hp = 50.1F;
    skirmish_until(&fight, ENEMY, "Calm", 1);
    skirmish_until(&fight, ENEMY, "Patrol", 2 * SECOND);
    skirmish_close(&fight);
}

TEST(a_blow_does_not_end_its_flight) {
    Skirmish fight = flight_open();
    skirmish_actor(&fight, ENEMY)->health.hp = 40;
    skirmish_until(&fight, ENEMY, "Flee.Run", SECOND);
    skirmish_strike(&fight, ENEMY, REACTION_LIGHT);
    assert_near(skirmish_seen(&fight, ENEMY)->health, 29, 0);
    skirmish_while(&fight, ENEMY, "Hurt", SECOND);
    assert_in(&fight, ENEMY, "Flee.Run");
    skirmish_close(&fight);
}

TEST(one_too_far_for_the_alarm_answers_the_call_for_help) {
    Skirmish fight = guard_open("..............................\n"
                                "..............................\n"
                                "P..............<..............\n"
                                "..............................\n"
                                ".............................>\n");
    gap_keep(&fight, 150, 2 * SECOND);
    assert_in(&fight, ENEMY + 1, "Idle");
    skirmish_actor(&fight, ENEMY)->health.hp = 10;
    skirmish_until(&fight, ENEMY + 1, "Answer", 2);
    skirmish_until(&fight, ENEMY + 1, "Attack", 5 * SECOND);
    skirmish_close(&fight);
}

TEST(the_alarm_brings_one_who_has_seen_nothing) {
    Skirmish fight = guard_open("P...<.#.....\n"
                                "......#..>..\n"
                                "............\n");
    skirmish_until(&fight, ENEMY, "Alert", 2 * SECOND);
    assert_int_equal(skirmish_sounds(&fight, "alarm"), 1);
    assert_string_equal(skirmish_icon(&fight, ENEMY), "alarm");
    skirmish_until(&fight, ENEMY + 1, "Answer", 1);
    skirmish_until(&fight, ENEMY + 1, "Pursue", 4 * SECOND);
    skirmish_close(&fight);
}

TEST(it_walks_over_to_a_noise_and_then_goes_home) {
    Skirmish fight = guard_open("..P.#..>.#.\n"
                                "....#....#.\n"
                                ".........#.\n");
    const VgVec home = skirmish_seen(&fight, ENEMY)->position;
    const VgVec noise = skirmish_seen(&fight, PLAYER)->position;
    skirmish_step(&fight, (Command){.attack = true, .aim = {0, -STICK_FULL}});
    skirmish_until(&fight, ENEMY, "Listen", SECOND / 4);
    assert_string_equal(skirmish_icon(&fight, ENEMY), "suspicious");
    skirmish_place(&fight, PLAYER, (Tile){10, 0});
    skirmish_until(&fight, ENEMY, "Peer", 6 * SECOND);
    assert_that(skirmish_distance(&fight, ENEMY, noise) <= 45);
    skirmish_until(&fight, ENEMY, "Patrol", 5 * SECOND);
    skirmish_while(&fight, ENEMY, "Patrol", 6 * SECOND);
    assert_that(skirmish_distance(&fight, ENEMY, home) <= 10);
    skirmish_close(&fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_has_100_health_and_with_no_waypoints_stands_and_watches),
        cmocka_unit_test(it_loops_its_waypoints_at_100_and_arrives_within_10),
        cmocka_unit_test(it_notices_within_300),
        cmocka_unit_test(it_chases_within_200_at_200),
        cmocka_unit_test(it_gives_up_past_300_and_searches_and_goes_back),
        cmocka_unit_test(it_attacks_within_50),
        cmocka_unit_test(it_attacks_once_a_second),
        cmocka_unit_test(it_chases_again_past_60),
        cmocka_unit_test(it_flees_under_a_fifth_of_its_health_at_240),
        cmocka_unit_test(it_heals_only_at_the_shrine_and_patrols_again_above_half),
        cmocka_unit_test(a_blow_does_not_end_its_flight),
        cmocka_unit_test(one_too_far_for_the_alarm_answers_the_call_for_help),
        cmocka_unit_test(the_alarm_brings_one_who_has_seen_nothing),
        cmocka_unit_test(it_walks_over_to_a_noise_and_then_goes_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
