// What a grunt sees, and what it does when it sees no more.
#include "tests/sim/skirmish.h"

#include <string.h>

// An enemy looks on one tick in three.
enum { GLANCE = 3, LOSE_TICKS = 3 * SECOND / 2 };

// The player can hide in the closet.
static const char CLOSET[] = "...............#.\n"
                             ".>.....P.......#.\n"
                             "...............#.\n";
static const Tile HIDING_PLACE = {16, 1};

static int ticks_to_spot(const char *map) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = map});
    assert_in(&fight, ENEMY, "Idle");
    int ticks = skirmish_until(&fight, ENEMY, "Suspicious", 2 * SECOND);
    assert_that(!skirmish_actor(&fight, ENEMY)->senses.tracking);
    ticks += skirmish_until(&fight, ENEMY, "Combat", 2 * SECOND);
    assert_that(skirmish_actor(&fight, ENEMY)->senses.tracking);
    skirmish_close(&fight);
    return ticks;
}

static void assert_unseen(const char *map) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = map});
    for (int i = 0; i < 5 * SECOND; i++) {
        skirmish_wait(&fight, 1);
        assert_in(&fight, ENEMY, "Idle");
        assert_near(skirmish_actor(&fight, ENEMY)->senses.awareness, 0, 0);
    }
    skirmish_close(&fight);
}

static double distance_read(const Skirmish *fight) {
    const FrameDetail *detail = skirmish_seen(fight, ENEMY)->detail;
    for (size_t i = 0; i < detail->value_count; i++) {
        if (strcmp(detail->values[i].name, "dist") == 0) {
            return detail->values[i].value;
        }
    }
    fail_because("there is no dist");
}

TEST(a_target_that_it_has_never_met_is_far_away) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = "P..>....\n"});
    skirmish_wait(&fight, GLANCE);
    assert_that(distance_read(&fight) >= 99999);
    skirmish_place(&fight, PLAYER, (Tile){6, 0});
    skirmish_wait(&fight, GLANCE);
    assert_near(distance_read(&fight), 3 * 40, 1);
    skirmish_close(&fight);
}

TEST(a_player_in_the_cone_is_spotted_and_sooner_when_near) {
    const int near = ticks_to_spot(">P.....\n");
    const int far = ticks_to_spot(">.....P\n");
    assert_in_range(near, 3 * SECOND / 10, far - SECOND / 2);
    assert_in_range(far, SECOND, 3 * SECOND / 2 + GLANCE);
}

TEST(a_wall_hides_the_player) {
    assert_unseen(".....\n"
                  ">.#.P\n"
                  ".....\n");
}

TEST(nobody_is_seen_from_behind_or_from_afar) {
    assert_unseen("P>....\n");
    assert_unseen(">.........P\n");
}

TEST(the_cone_is_110_degrees_wide) {
    // These are 53 and 56 degrees off its axis.
    ticks_to_spot(">...\n"
                  "....\n"
                  "....\n"
                  "....\n"
                  "...P\n");
    assert_unseen(">..\n"
                  "...\n"
                  "...\n"
                  "..P\n");
}

TEST(a_glimpse_is_shrugged_off) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = CLOSET});
    skirmish_until(&fight, ENEMY, "Suspicious", SECOND);
    skirmish_place(&fight, PLAYER, HIDING_PLACE);
    assert_avoids(&fight, ENEMY, "Combat", 5 * SECOND);
    assert_in(&fight, ENEMY, "Idle");
    assert_near(skirmish_actor(&fight, ENEMY)->senses.awareness, 0, 0);
    skirmish_close(&fight);
}

static Skirmish search_open(void) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = CLOSET});
    skirmish_until(&fight, ENEMY, "Combat", 2 * SECOND);
    // Between two glances, it would follow the player's leap.
    while ((fight.frame.tick + 1 + ENEMY) % GLANCE != 0) {
        skirmish_wait(&fight, 1);
    }
    skirmish_place(&fight, PLAYER, HIDING_PLACE);
    assert_int_equal(skirmish_until(&fight, ENEMY, "LostTarget", 2 * SECOND), LOSE_TICKS);
    return fight;
}

TEST(a_lost_player_is_searched_for_where_last_seen_and_then_given_up) {
    Skirmish fight = search_open();
    const Spawn *spawns = fight.content->room->spawns;
    const int search = 8 * SECOND;
    skirmish_wait(&fight, search / 2);
    assert_that(skirmish_distance(&fight, ENEMY, spawns[0].at) < TILE);

    const VgVec facing = skirmish_actor(&fight, ENEMY)->body.facing;
    skirmish_wait(&fight, SECOND / 2);
    assert_that(vg_vec_dot(facing, skirmish_actor(&fight, ENEMY)->body.facing) < 0.9F);

    assert_int_equal(skirmish_while(&fight, ENEMY, "LostTarget", search), (search - SECOND) / 2);
    assert_avoids(&fight, ENEMY, "Combat", 8 * SECOND);
    assert_in(&fight, ENEMY, "Idle");
    assert_that(skirmish_distance(&fight, ENEMY, spawns[1].at) < TILE / 2.0F);
    skirmish_close(&fight);
}

TEST(a_player_who_walks_behind_a_wall_is_lost) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = ">.....P.\n"
                                                        "######..\n"
                                                        "........\n"
                                                        "..######\n"
                                                        "........\n"});
    skirmish_until(&fight, ENEMY, "Combat", 2 * SECOND);
    const VgVec route[] = {{0, 1}, {-1, 0}, {0, 1}, {1, 0}};
    const int ticks[] = {22, 60, 24, 10};
    for (size_t i = 0; i < VG_COUNT(route); i++) {
        fight.held.move = stick_from_vec(route[i]);
        skirmish_wait(&fight, ticks[i]);
    }
    skirmish_until(&fight, ENEMY, "LostTarget", LOSE_TICKS);
    assert_that(skirmish_distance(&fight, PLAYER, skirmish_actor(&fight, ENEMY)->senses.believed) >
                2 * TILE);
    skirmish_close(&fight);
}

TEST(a_player_who_comes_out_during_the_search_is_found_again) {
    Skirmish fight = search_open();
    skirmish_place(&fight, PLAYER, (Tile){9, 1});
    skirmish_until(&fight, ENEMY, "Reacquire", SECOND);
    skirmish_until(&fight, ENEMY, "Charge", 3 * SECOND);
    skirmish_close(&fight);
}

TEST(a_blow_from_behind_starts_the_fight) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = "..P.>.....\n"});
    skirmish_step(&fight, (Command){.attack = true});
    skirmish_until(&fight, ENEMY, "Light", SECOND / 4);
    skirmish_until(&fight, ENEMY, "Combat", SECOND);
    skirmish_until(&fight, ENEMY, "Charge", 2 * SECOND);
    skirmish_close(&fight);
}

TEST(a_grunt_that_spots_the_player_calls_those_within_earshot) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = "P..<...>..........>\n"});
    skirmish_until(&fight, ENEMY, "Combat", 2 * SECOND);
    assert_in(&fight, ENEMY + 1, "Idle");
    skirmish_until(&fight, ENEMY + 1, "Combat", 2);
    assert_avoids(&fight, ENEMY + 2, "Combat", 2 * SECOND);
    skirmish_close(&fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_target_that_it_has_never_met_is_far_away),
        cmocka_unit_test(a_player_in_the_cone_is_spotted_and_sooner_when_near),
        cmocka_unit_test(a_wall_hides_the_player),
        cmocka_unit_test(nobody_is_seen_from_behind_or_from_afar),
        cmocka_unit_test(the_cone_is_110_degrees_wide),
        cmocka_unit_test(a_glimpse_is_shrugged_off),
        cmocka_unit_test(a_lost_player_is_searched_for_where_last_seen_and_then_given_up),
        cmocka_unit_test(a_player_who_walks_behind_a_wall_is_lost),
        cmocka_unit_test(a_player_who_comes_out_during_the_search_is_found_again),
        cmocka_unit_test(a_blow_from_behind_starts_the_fight),
        cmocka_unit_test(a_grunt_that_spots_the_player_calls_those_within_earshot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
