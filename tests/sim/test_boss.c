// The boss's choices and phases, and the pillars in his way.
#include "tests/sim/skirmish.h"

static const char HALL[] = "....................\n"
                           "....................\n"
                           "....................\n"
                           "..P.O.....<.........\n"
                           "....................\n"
                           "....................\n"
                           "....................\n";

static const Tile PILLAR = {4, 3};
static const Tile BEHIND_PILLAR = {2, 3};
static const Tile THRONE = {10, 3};

static const char *const ATTACKS[] = {"Cleave", "Slam", "Throw", "Rush", "Spin"};
enum { ATTACK_COUNT = VG_COUNT(ATTACKS), SPIN = ATTACK_COUNT - 1 };

static Skirmish boss_open(bool enraged) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = HALL, .enemy = "boss", .seed = 1});
    skirmish_shield(&fight);
    assert_avoids(&fight, ENEMY, "Combat", SECOND);
    assert_that(!skirmish_seen(&fight, ENEMY)->banner);
    skirmish_strike(&fight, ENEMY, REACTION_LIGHT);
    assert_that(skirmish_seen(&fight, ENEMY)->banner);
    if (enraged) {
        skirmish_actor(&fight, ENEMY)->health.hp /= 2;
        skirmish_until(&fight, ENEMY, "Rage", 3 * SECOND);
    }
    return fight;
}

// Keeps the pillar between the two until he rushes.
static void rush_provoke(Skirmish *fight) {
    for (int tick = 0; !skirmish_in(fight, ENEMY, "Rush.Swipe"); tick++) {
        assert_that(tick < 30 * SECOND);
        skirmish_place(fight, PLAYER, BEHIND_PILLAR);
        skirmish_place(fight, ENEMY, THRONE);
        skirmish_wait(fight, 1);
    }
}

static size_t attack_await(Skirmish *fight) {
    skirmish_until(fight, ENEMY, "Stalk", 8 * SECOND);
    skirmish_until(fight, ENEMY, "Attack", 8 * SECOND);
    size_t attack = 0;
    while (!skirmish_in(fight, ENEMY, ATTACKS[attack])) {
        attack++;
        assert_that(attack < ATTACK_COUNT);
    }
    return attack;
}

TEST(he_uses_each_attack_of_his_phase_and_none_three_times_running) {
    for (int enraged = 0; enraged < 2; enraged++) {
        Skirmish fight = boss_open(enraged);
        int uses[ATTACK_COUNT] = {0};
        size_t last = ATTACK_COUNT;
        int run = 0;
        for (int i = 0; i < 80; i++) {
            const size_t attack = attack_await(&fight);
            run = attack == last ? run + 1 : 1;
            assert_that(run < 3);
            uses[attack]++;
            last = attack;
        }
        for (size_t i = 0; i < ATTACK_COUNT; i++) {
            assert_int_equal(uses[i] > 0, i != SPIN || enraged);
        }
        skirmish_close(&fight);
    }
}

TEST(he_rages_once_at_half_health) {
    Skirmish fight = boss_open(false);
    Health *health = &skirmish_actor(&fight, ENEMY)->health;
    health->hp = health->max_hp / 2 + 1;
    assert_avoids(&fight, ENEMY, "Rage", 10 * SECOND);
    health->hp -= 1;
    skirmish_until(&fight, ENEMY, "Rage", 8 * SECOND);
    skirmish_while(&fight, ENEMY, "Rage", 2 * SECOND);
    assert_avoids(&fight, ENEMY, "Rage", 10 * SECOND);
    skirmish_close(&fight);
}

TEST(a_pillar_ends_his_rush_in_the_first_phase) {
    Skirmish fight = boss_open(false);
    rush_provoke(&fight);
    skirmish_actor(&fight, PLAYER)->health.safe = 0;
    skirmish_until(&fight, ENEMY, "Dazed", SECOND);
    assert_that(skirmish_while(&fight, ENEMY, "Dazed", 4 * SECOND) > 2 * SECOND);
    assert_int_equal(fight.frame.rubble_count, 0);
    assert_near(skirmish_seen(&fight, PLAYER)->health, 5, 0);
    skirmish_close(&fight);
}

// With the boss out of the way.
static bool player_crosses_pillar(Skirmish *fight) {
    skirmish_place(fight, ENEMY, (Tile){19, 0});
    skirmish_place(fight, PLAYER, BEHIND_PILLAR);
    fight->held.move = (Stick){STICK_FULL, 0};
    skirmish_wait(fight, 2 * SECOND / 3);
    fight->held.move = (Stick){0};
    return skirmish_seen(fight, PLAYER)->position.x > grid_tile_centre(fight->sim->grid, PILLAR).x;
}

TEST(in_the_second_he_smashes_it_and_its_place_is_floor_even_after_a_reload) {
    Skirmish fight = boss_open(true);
    assert_that(!player_crosses_pillar(&fight));
    rush_provoke(&fight);
    assert_avoids(&fight, ENEMY, "Dazed", 2 * SECOND / 5);
    assert_int_equal(fight.frame.rubble_count, 1);
    assert_that(player_crosses_pillar(&fight));
    skirmish_reload(&fight);
    assert_int_equal(fight.frame.rubble_count, 1);
    assert_that(player_crosses_pillar(&fight));
    skirmish_close(&fight);
}

TEST(he_leaves_the_fallen_alone) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = "P.....<\n", .enemy = "boss"});
    skirmish_until(&fight, ENEMY, "Stalk", 3 * SECOND);
    damage_kill(fight.sim, skirmish_actor(&fight, PLAYER), NULL, 0);
    assert_avoids(&fight, ENEMY, "Attack", 5 * SECOND);
    skirmish_close(&fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(he_uses_each_attack_of_his_phase_and_none_three_times_running),
        cmocka_unit_test(he_rages_once_at_half_health),
        cmocka_unit_test(a_pillar_ends_his_rush_in_the_first_phase),
        cmocka_unit_test(in_the_second_he_smashes_it_and_its_place_is_floor_even_after_a_reload),
        cmocka_unit_test(he_leaves_the_fallen_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
