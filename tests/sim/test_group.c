// How grunts get about, alone and together.
#include "tests/sim/skirmish.h"

enum { MELEE_TOKENS = 2, RING_SIZE = 6 };

static const char RING[] = "...............\n"
                           "...............\n"
                           ".......v.......\n"
                           "....>.....<....\n"
                           "...............\n"
                           ".......P.......\n"
                           "...............\n"
                           "....>.....<....\n"
                           ".......^.......\n"
                           "...............\n"
                           "...............\n";

TEST(two_attack_at_a_time_and_each_gets_its_turn) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = RING});
    skirmish_shield(&fight);
    bool swung[RING_SIZE] = {false};
    int busiest = 0;
    for (int tick = 0; tick < 15 * SECOND; tick++) {
        skirmish_wait(&fight, 1);
        int holders = 0;
        int attackers = 0;
        for (uint32_t id = ENEMY; id < ENEMY + RING_SIZE; id++) {
            const bool holds = skirmish_actor(&fight, id)->token == TOKEN_MELEE;
            const bool attacks = skirmish_in(&fight, id, "Attack");
            assert_that(holds || !attacks);
            holders += holds;
            attackers += attacks;
            swung[id - ENEMY] |= skirmish_in(&fight, id, "Swipe");
        }
        assert_that(holders <= MELEE_TOKENS);
        busiest = attackers > busiest ? attackers : busiest;
    }
    assert_int_equal(busiest, MELEE_TOKENS);
    for (size_t i = 0; i < RING_SIZE; i++) {
        assert_that(swung[i]);
    }
    skirmish_close(&fight);
}

TEST(a_grunt_that_is_hit_hands_its_token_on) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = ".....v.....\n"
                                                        "...........\n"
                                                        "...........\n"
                                                        "...........\n"
                                                        ".>...P...<.\n"});
    skirmish_until(&fight, ENEMY, "Combat", 2 * SECOND);
    skirmish_wait(&fight, SECOND);
    uint32_t holder = 0;
    uint32_t waiter = 0;
    for (uint32_t id = ENEMY; id < ENEMY + 3; id++) {
        *(skirmish_in(&fight, id, "Attack") ? &holder : &waiter) = id;
    }
    skirmish_strike(&fight, holder, REACTION_LAUNCH);
    skirmish_until(&fight, waiter, "Attack", 2);
    skirmish_close(&fight);
}

TEST(a_token_goes_to_the_longest_waiter) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = RING});
    skirmish_shield(&fight);
    int waited[RING_SIZE] = {0};
    int handovers = 0;
    for (int tick = 0; tick < 15 * SECOND; tick++) {
        skirmish_wait(&fight, 1);
        int longest_left = 0;
        int shortest_served = SECOND * SECOND;
        for (uint32_t i = 0; i < RING_SIZE; i++) {
            const bool waits = skirmish_in(&fight, ENEMY + i, "Wait");
            if (waits && skirmish_actor(&fight, ENEMY + i)->token == TOKEN_MELEE) {
                shortest_served = waited[i] < shortest_served ? waited[i] : shortest_served;
                handovers += waited[i] > SECOND / 2;
            } else if (waits && waited[i] > longest_left) {
                longest_left = waited[i];
            }
            waited[i] = waits ? waited[i] + 1 : 0;
        }
        assert_that(shortest_served >= longest_left);
    }
    assert_that(handovers >= RING_SIZE);
    skirmish_close(&fight);
}

TEST(a_failed_approach_gives_its_token_up_and_waits) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = "P....<\n"});
    skirmish_until(&fight, ENEMY, "Approach", 3 * SECOND);
    for (int tick = 0; skirmish_in(&fight, ENEMY, "Approach"); tick++) {
        assert_that(tick <= 2 * SECOND);
        skirmish_place(&fight, ENEMY, (Tile){5, 0});
        skirmish_wait(&fight, 1);
    }
    assert_that(skirmish_actor(&fight, ENEMY)->token == NO_TOKEN);
    assert_int_equal(skirmish_sounds(&fight, "shrug"), 1);
    assert_avoids(&fight, ENEMY, "Attack", SECOND);
    skirmish_until(&fight, ENEMY, "Attack", 2 * SECOND);
    skirmish_close(&fight);
}

static void assert_apart(const Skirmish *fight, float overlap) {
    for (uint32_t id = PLAYER; id <= fight->frame.actor_count; id++) {
        for (uint32_t other = PLAYER; other < id; other++) {
            const float touching =
                skirmish_actor(fight, id)->body.radius + skirmish_actor(fight, other)->body.radius;
            if (skirmish_gap(fight, id, other) < touching - overlap) {
                fail_because("on tick %u, %u and %u are %g apart", fight->frame.tick, id, other,
                             skirmish_gap(fight, id, other));
            }
        }
    }
}

TEST(a_crowd_that_comes_through_a_door_does_not_stack) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = ">>>.#........\n"
                                                        ">>>.#........\n"
                                                        ">>>......P...\n"
                                                        ">>>.#........\n"
                                                        ">>>.#........\n"});
    skirmish_shield(&fight);
    for (int tick = 0; tick < 20 * SECOND; tick++) {
        skirmish_wait(&fight, 1);
        assert_apart(&fight, 8);
    }
    int through = 0;
    for (uint32_t id = ENEMY; id <= fight.frame.actor_count; id++) {
        through += skirmish_actor(&fight, id)->body.position.x > 5 * TILE;
    }
    assert_that(through >= 4);
    skirmish_close(&fight);
}

TEST(grunts_put_on_one_spot_part) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = "P#>>>>.\n"
                                                        ".#.....\n"
                                                        ".#.....\n"
                                                        ".#.....\n"
                                                        ".#.....\n"});
    for (uint32_t id = ENEMY; id < ENEMY + 4; id++) {
        skirmish_place(&fight, id, (Tile){4, 2});
    }
    skirmish_wait(&fight, SECOND / 3);
    assert_apart(&fight, 1);
    skirmish_close(&fight);
}

TEST(a_grunt_that_is_called_finds_its_way_round_a_wall) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = "..........\n"
                                                        "...###....\n"
                                                        "...<.#.P.<\n"
                                                        "...###....\n"
                                                        "..........\n"});
    skirmish_shield(&fight);
    skirmish_until(&fight, ENEMY, "Combat", 2 * SECOND);
    assert_avoids(&fight, ENEMY, "Stuck", 2 * SECOND);
    skirmish_until(&fight, ENEMY, "Swipe", 6 * SECOND);
    skirmish_close(&fight);
}

TEST(a_patrol_goes_there_and_back_round_walls) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = ">1.#.2#P\n"
                                                        "...#..#.\n"
                                                        "...#..#.\n"
                                                        ".....3#.\n"});
    const Route route = fight.content->room->spawns[1].route;
    static const size_t visits[] = {0, 1, 2, 1, 0, 1};
    for (size_t i = 0; i < VG_COUNT(visits); i++) {
        skirmish_until(&fight, ENEMY, "Patrol", 2 * SECOND);
        assert_in(&fight, ENEMY, "Travel");
        skirmish_until(&fight, ENEMY, "Idle", 8 * SECOND);
        assert_in(&fight, ENEMY, "Still");
        assert_that(skirmish_distance(&fight, ENEMY, route.points[visits[i]]) <= 10);
    }
    skirmish_close(&fight);
}

TEST(a_patrol_gives_up_a_point_that_it_cannot_reach) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = "2.>.#1#P\n"});
    skirmish_until(&fight, ENEMY, "Patrol", 2 * SECOND);
    skirmish_until(&fight, ENEMY, "Idle", 2 * SECOND);
    skirmish_until(&fight, ENEMY, "Patrol", 2 * SECOND);
    skirmish_until(&fight, ENEMY, "Idle", 3 * SECOND);
    assert_that(skirmish_distance(&fight, ENEMY, (VgVec){20, 20}) <= 10);
    skirmish_close(&fight);
}

TEST(those_who_wait_for_a_token_circle) {
    static const struct {
        const char *enemy;
        const char *state;
    } waiters[] = {{"grunt", "Wait"}, {"archer", "Wait"}, {"guard", "Poised"}};
    for (size_t i = 0; i < VG_COUNT(waiters); i++) {
        Skirmish fight = skirmish_open((SkirmishDef){.map = RING, .enemy = waiters[i].enemy});
        skirmish_shield(&fight);
        float sideways = 0;
        int waited = 0;
        for (int tick = 0; tick < 15 * SECOND; tick++) {
            skirmish_wait(&fight, 1);
            for (uint32_t id = ENEMY; id < ENEMY + RING_SIZE; id++) {
                const Body *body = &skirmish_actor(&fight, id)->body;
                if (skirmish_in(&fight, id, waiters[i].state)) {
                    sideways +=
                        fabsf(vg_vec_dot(body->velocity, vg_vec_perpendicular(body->facing)));
                    waited++;
                }
            }
        }
        assert_that(waited > 10 * SECOND && sideways / (float)waited > 25);
        skirmish_close(&fight);
    }
}

TEST(a_guarded_blow_gets_no_riposte_while_others_hold_the_tokens) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = RING});
    skirmish_shield(&fight);
    skirmish_until(&fight, ENEMY, "Recover", 10 * SECOND);
    skirmish_until(&fight, ENEMY, "Rest", 2 * SECOND);
    skirmish_set(&fight, ENEMY, "guard_chance", 1);
    mail_post(fight.sim, skirmish_actor(&fight, ENEMY), EVENT_TARGET_WINDUP, NULL, 0);
    skirmish_wait(&fight, 2);
    assert_that(skirmish_actor(&fight, ENEMY)->token == NO_TOKEN);
    skirmish_strike(&fight, ENEMY, REACTION_LIGHT);
    assert_in(&fight, ENEMY, "Defend.Guard");
    assert_that(skirmish_sounds(&fight, "clang") > 0);
    skirmish_close(&fight);
}

TEST(a_chaser_that_is_held_up_goes_round_and_tries_again) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = "........\n"
                                                        "P.....<.\n"
                                                        "........\n"});
    skirmish_set(&fight, ENEMY, "engage_range", 0);
    skirmish_until(&fight, ENEMY, "Pursue", 3 * SECOND);
    mail_post(fight.sim, skirmish_actor(&fight, ENEMY), EVENT_MOVE_STUCK, NULL, 0);
    skirmish_until(&fight, ENEMY, "Stuck", 1);
    assert_in(&fight, ENEMY, "Unstick");
    skirmish_while(&fight, ENEMY, "Stuck", SECOND);
    assert_in(&fight, ENEMY, "Pursue");
    assert_in(&fight, ENEMY, "Follow");
    skirmish_close(&fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_attack_at_a_time_and_each_gets_its_turn),
        cmocka_unit_test(a_grunt_that_is_hit_hands_its_token_on),
        cmocka_unit_test(a_token_goes_to_the_longest_waiter),
        cmocka_unit_test(a_failed_approach_gives_its_token_up_and_waits),
        cmocka_unit_test(a_crowd_that_comes_through_a_door_does_not_stack),
        cmocka_unit_test(grunts_put_on_one_spot_part),
        cmocka_unit_test(a_grunt_that_is_called_finds_its_way_round_a_wall),
        cmocka_unit_test(a_patrol_goes_there_and_back_round_walls),
        cmocka_unit_test(a_patrol_gives_up_a_point_that_it_cannot_reach),
        cmocka_unit_test(those_who_wait_for_a_token_circle),
        cmocka_unit_test(a_guarded_blow_gets_no_riposte_while_others_hold_the_tokens),
        cmocka_unit_test(a_chaser_that_is_held_up_goes_round_and_tries_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
