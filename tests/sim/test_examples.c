// The enemies of data/examples/, each in the scenes that its comments promise.
#include "tests/sim/skirmish.h"

enum { FRIEND = ENEMY + 1 };

static const char HALL[] = "..................\n"
                           "..................\n"
                           "..................\n"
                           ".P.....<..........\n"
                           "..................\n"
                           "..................\n"
                           "..................\n";

// The second enemy faces away, out of earshot of the first.
static const char PAIR[] = ".......................\n"
                           ".......................\n"
                           ".P....<...............>\n"
                           ".......................\n"
                           ".......................\n";

static float health(const Skirmish *skirmish, uint32_t id) {
    return skirmish_actor(skirmish, id)->health.hp;
}

static VgVec position(const Skirmish *skirmish, uint32_t id) {
    return skirmish_actor(skirmish, id)->body.position;
}

TEST(a_bomber_hurts_friend_and_foe_and_dies_of_it) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = PAIR, .enemy = "bomber"});
    const float player_before = health(&fight, PLAYER);
    const float friend_before = health(&fight, FRIEND);
    skirmish_until(&fight, ENEMY, "Lit", 5 * SECOND);
    assert_avoids(&fight, ENEMY, "Blast", 3 * SECOND / 2);
    skirmish_place(&fight, FRIEND, (Tile){3, 3});
    skirmish_until(&fight, ENEMY, "Dead", SECOND);
    assert_that(health(&fight, PLAYER) == player_before - 2);
    assert_that(health(&fight, FRIEND) == friend_before - 2);
    assert_that(!actor_alive(skirmish_actor(&fight, ENEMY)));
    skirmish_close(&fight);
}

TEST(a_blow_sends_a_lit_bomber_off_with_its_fuse_burning) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = HALL, .enemy = "bomber"});
    const float before = health(&fight, PLAYER);
    skirmish_until(&fight, ENEMY, "Lit", 5 * SECOND);
    skirmish_wait(&fight, SECOND);
    skirmish_strike(&fight, ENEMY, REACTION_LIGHT);
    assert_in(&fight, ENEMY, "Skid");
    skirmish_until(&fight, ENEMY, "Blast", 3 * SECOND / 4);
    assert_that(skirmish_gap(&fight, ENEMY, PLAYER) > 200);
    skirmish_until(&fight, ENEMY, "Dead", SECOND);
    assert_that(health(&fight, PLAYER) == before);
    skirmish_close(&fight);
}

TEST(a_turret_overheats_after_two_bursts_and_no_blow_moves_it) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = HALL, .enemy = "turret"});
    const VgVec home = position(&fight, ENEMY);
    const float player_before = health(&fight, PLAYER);
    const float before = health(&fight, ENEMY);
    skirmish_until(&fight, ENEMY, "Burst", 3 * SECOND);
    skirmish_until(&fight, ENEMY, "Aim", 2 * SECOND);
    assert_that(skirmish_get(&fight, ENEMY, "heat") == 3);
    assert_that(health(&fight, PLAYER) < player_before);

    skirmish_shield(&fight);
    skirmish_strike(&fight, ENEMY, REACTION_LIGHT);
    assert_that(health(&fight, ENEMY) == before);
    skirmish_until(&fight, ENEMY, "Vent", 2 * SECOND);
    assert_that(skirmish_get(&fight, ENEMY, "heat") == 6);
    skirmish_strike(&fight, ENEMY, REACTION_LIGHT);
    assert_that(health(&fight, ENEMY) == before - 1);
    skirmish_wait(&fight, SECOND / 2);
    skirmish_strike(&fight, ENEMY, REACTION_LAUNCH);
    assert_in(&fight, ENEMY, "Vent");
    skirmish_until(&fight, ENEMY, "Track", 4 * SECOND);
    assert_that(skirmish_get(&fight, ENEMY, "heat") == 0);
    assert_that(skirmish_distance(&fight, ENEMY, home) < 0.1F);
    skirmish_close(&fight);
}

static Skirmish lookout_open(void) {
    return skirmish_open((SkirmishDef){.room = VIGIL_SOURCE "/data/examples/lookout.json"});
}

TEST(a_coward_brings_its_friends_to_where_it_saw_the_player) {
    Skirmish fight = lookout_open();
    const VgVec seen = position(&fight, PLAYER);
    skirmish_until(&fight, ENEMY, "Fetch", 2 * SECOND);
    skirmish_wait(&fight, SECOND); // until its back is turned
    skirmish_place(&fight, PLAYER, (Tile){30, 4});
    skirmish_until(&fight, ENEMY, "Tell", 8 * SECOND);
    assert_in(&fight, FRIEND, "Calm");
    skirmish_until(&fight, FRIEND, "Alert", 2);
    skirmish_until(&fight, FRIEND, "LookAround", 10 * SECOND);
    assert_that(skirmish_distance(&fight, FRIEND, seen) < 2 * TILE);
    skirmish_close(&fight);
}

TEST(a_coward_hides_while_its_friends_fight) {
    Skirmish fight = lookout_open();
    skirmish_shield(&fight);
    skirmish_until(&fight, FRIEND, "Charge", 20 * SECOND);
    skirmish_until(&fight, ENEMY, "Cower", 3 * SECOND);
    assert_that(!skirmish_actor(&fight, ENEMY)->senses.sees);
    assert_avoids(&fight, ENEMY, "Fetch", 3 * SECOND);
    skirmish_close(&fight);
}

TEST(a_coward_passes_over_a_friend_who_knows) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = "......................\n"
                                                        ".P....<...............\n"
                                                        "....<................>\n",
                                                 .enemy = "coward"});
    skirmish_until(&fight, FRIEND, "Fetch", 2 * SECOND);
    assert_avoids(&fight, ENEMY, "Tell", 2 * SECOND);
    skirmish_until(&fight, FRIEND + 1, "Alert", 3 * SECOND);
    skirmish_close(&fight);
}

TEST(a_lone_coward_lashes_out_when_cornered) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = "P..<\n", .enemy = "coward"});
    skirmish_until(&fight, ENEMY, "Bolt", 2 * SECOND);
    assert_avoids(&fight, ENEMY, "Flail", SECOND);
    skirmish_place(&fight, PLAYER, (Tile){2, 0});
    skirmish_until(&fight, ENEMY, "Flail.Swipe", SECOND);
    skirmish_close(&fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bomber_hurts_friend_and_foe_and_dies_of_it),
        cmocka_unit_test(a_blow_sends_a_lit_bomber_off_with_its_fuse_burning),
        cmocka_unit_test(a_turret_overheats_after_two_bursts_and_no_blow_moves_it),
        cmocka_unit_test(a_coward_brings_its_friends_to_where_it_saw_the_player),
        cmocka_unit_test(a_coward_hides_while_its_friends_fight),
        cmocka_unit_test(a_coward_passes_over_a_friend_who_knows),
        cmocka_unit_test(a_lone_coward_lashes_out_when_cornered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
