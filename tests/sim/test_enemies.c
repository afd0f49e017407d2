// Scenes with the archer, the elite, the shaman, the ringer and the keg.
#include "tests/sim/skirmish.h"

#include <string.h>

static const char FIELD[] = "........................\n"
                            "........................\n"
                            "........................\n"
                            "........P....<..........\n"
                            "........................\n"
                            "........................\n"
                            "........................\n";

static Skirmish duel_open(const char *enemy, const char *state) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = FIELD, .enemy = enemy});
    skirmish_until(&fight, ENEMY, state, 6 * SECOND);
    return fight;
}

static float health(const Skirmish *fight, uint32_t id) {
    return skirmish_seen(fight, id)->health;
}

TEST(an_archer_backs_away_as_it_draws_and_its_arrow_hurts) {
    Skirmish fight = duel_open("archer", "Charge");
    const float gap = skirmish_gap(&fight, ENEMY, PLAYER);
    skirmish_wait(&fight, SECOND / 2);
    assert_in(&fight, ENEMY, "Charge");
    assert_in(&fight, ENEMY, "Travel");
    assert_that(skirmish_seen(&fight, ENEMY)->facing.x < -0.9F);
    assert_that(skirmish_actor(&fight, ENEMY)->token == TOKEN_RANGED);
    skirmish_until(&fight, ENEMY, "Swipe", SECOND);
    assert_that(skirmish_gap(&fight, ENEMY, PLAYER) > gap + 70);
    assert_int_equal(fight.frame.missile_count, 1);
    skirmish_wait(&fight, SECOND);
    assert_near(health(&fight, PLAYER), 4, 0);
    skirmish_close(&fight);
}

TEST(an_archer_goes_round_cover_for_a_clear_shot) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = "..............\n"
                                                        "..............\n"
                                                        "..P......<....\n"
                                                        "...O..........\n"
                                                        "...O..........\n"
                                                        "...O..........\n"
                                                        "..............\n",
                                                 .enemy = "archer"});
    skirmish_until(&fight, ENEMY, "Recover", 5 * SECOND);
    skirmish_place(&fight, PLAYER, (Tile){2, 4});
    skirmish_until(&fight, ENEMY, "Flank", 3 * SECOND);
    assert_that(!skirmish_actor(&fight, ENEMY)->senses.sees);
    skirmish_until(&fight, ENEMY, "Swipe", 6 * SECOND);
    skirmish_wait(&fight, SECOND);
    assert_near(health(&fight, PLAYER), 4, 0);
    skirmish_close(&fight);
}

TEST(an_archer_holds_its_fire_once_it_is_off_the_screen) {
    Skirmish fight = duel_open("archer", "Charge");
    skirmish_place(&fight, ENEMY, (Tile){20, 3});
    skirmish_place(&fight, PLAYER, (Tile){4, 3});
    assert_int_equal(skirmish_while(&fight, ENEMY, "Attack", 1), 1);
    assert_int_equal(fight.frame.missile_count, 0);
    skirmish_close(&fight);
}

TEST(a_cornered_archer_leaps_past_the_player) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = "<.P.......\n", .enemy = "archer"});
    senses_alert(fight.sim, skirmish_actor(&fight, ENEMY));
    mail_post(fight.sim, skirmish_actor(&fight, ENEMY), EVENT_SIGHT_SPOTTED, NULL, 0);
    skirmish_until(&fight, ENEMY, "Leap", 2 * SECOND);
    skirmish_while(&fight, ENEMY, "Leap", SECOND);
    assert_that(skirmish_seen(&fight, ENEMY)->position.x >
                skirmish_seen(&fight, PLAYER)->position.x + 50);
    skirmish_close(&fight);
}

static bool light_hit_blocked(const Skirmish *fight) {
    for (size_t i = 0; i < fight->frame.record_count; i++) {
        const FrameRecord *record = &fight->frame.records[i];
        const HfsmOutline *outline = fight->content->scene.kinds[record->kind].outline;
        if (strstr(hfsm_record_line(outline, &record->record).text,
                   "BlockEvent hit.light in combat")) {
            return true;
        }
    }
    return false;
}

TEST(an_elite_shrugs_off_light_hits_until_its_poise_breaks) {
    Skirmish fight = duel_open("elite", "Charge");
    const int poise = (int)skirmish_get(&fight, ENEMY, "max_poise");
    const float whole = health(&fight, ENEMY);
    skirmish_shield(&fight);
    for (int hit = 1; hit < poise; hit++) {
        skirmish_strike(&fight, ENEMY, REACTION_LIGHT);
        assert_that(light_hit_blocked(&fight));
        assert_near(health(&fight, ENEMY), whole - (float)hit, 0);
        assert_avoids(&fight, ENEMY, "Hurt", 5);
    }
    skirmish_strike(&fight, ENEMY, REACTION_LIGHT);
    int broken = 0;
    for (; skirmish_in(&fight, ENEMY, "Broken") && broken < 5 * SECOND; broken += 20) {
        skirmish_strike(&fight, ENEMY, REACTION_LIGHT);
        skirmish_wait(&fight, 19);
    }
    assert_in_range(broken, SECOND, 5 * SECOND / 2);
    assert_near(skirmish_seen(&fight, ENEMY)->poise, poise, 0);
    skirmish_close(&fight);
}

TEST(an_elite_swings_twice_and_only_a_launch_stops_it) {
    Skirmish fight = duel_open("elite", "Swipe");
    skirmish_shield(&fight);
    skirmish_until(&fight, ENEMY, "Backswing.Charge", SECOND / 2);
    skirmish_strike(&fight, ENEMY, REACTION_HEAVY);
    assert_avoids(&fight, ENEMY, "Hurt", 10);
    skirmish_strike(&fight, ENEMY, REACTION_LAUNCH);
    assert_in(&fight, ENEMY, "Airborne");
    skirmish_until(&fight, ENEMY, "Backswing.Swipe", 4 * SECOND);
    skirmish_close(&fight);
}

TEST(a_shaman_heals_before_it_summons_and_summons_before_it_hexes) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = ".............###\n"
                                                        "P......<.....#*#\n"
                                                        ".............###\n",
                                                 .enemy = "shaman",
                                                 .other = "grunt"});
    skirmish_shield(&fight);
    skirmish_actor(&fight, ENEMY + 1)->health.hp = 2;
    skirmish_until(&fight, ENEMY, "Think", 3 * SECOND);
    skirmish_while(&fight, ENEMY, "Heal.Chant", 2 * SECOND);
    assert_near(health(&fight, ENEMY + 1), 7, 0);
    skirmish_while(&fight, ENEMY, "Summon.Chant", 2 * SECOND);
    assert_int_equal(fight.sim->world->enemies_alive, 3);
    assert_in(&fight, ENEMY, "Hex");
    skirmish_until(&fight, ENEMY, "KeepAway", 3 * SECOND);
    skirmish_wait(&fight, 40 * SECOND);
    assert_int_equal(fight.sim->world->enemies_alive, 4);
    skirmish_close(&fight);
}

TEST(a_blow_spoils_a_shaman_s_spell_and_it_then_keeps_away) {
    Skirmish fight = duel_open("shaman", "Summon");
    skirmish_shield(&fight);
    skirmish_strike(&fight, ENEMY, REACTION_LIGHT);
    assert_avoids(&fight, ENEMY, "Summon", 5 * SECOND);
    assert_int_equal(fight.sim->world->enemies_alive, 1);
    assert_that(skirmish_gap(&fight, ENEMY, PLAYER) > 190);
    skirmish_close(&fight);
}

TEST(a_ringer_charges_for_three_seconds_in_all_whatever_blow_it_takes) {
    for (Reaction reaction = 0; reaction < REACTION_COUNT; reaction++) {
        Skirmish fight = duel_open("ringer", "Charge");
        skirmish_wait(&fight, SECOND);
        skirmish_strike(&fight, ENEMY, reaction);
        assert_in(&fight, ENEMY, "Hurt");
        skirmish_until(&fight, ENEMY, "Charge", 3 * SECOND);
        assert_near(skirmish_while(&fight, ENEMY, "Charge", 3 * SECOND), 2 * SECOND, 1);
        assert_int_equal(skirmish_sounds(&fight, "toll"), 1);
        skirmish_close(&fight);
    }
}

TEST(a_keg_sets_off_the_next_and_the_room_is_won_without_them) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = "P.*...*...>........*\n", .other = "keg"});
    const uint32_t first = ENEMY + 1;
    assert_int_equal(fight.sim->world->enemies_alive, 1);
    assert_avoids(&fight, first, "Fuse", SECOND);
    skirmish_strike(&fight, first, REACTION_LIGHT);
    skirmish_until(&fight, first, "Ashes", 3 * SECOND);
    assert_near(health(&fight, PLAYER), 3, 0);
    assert_in(&fight, first + 1, "Fuse");
    skirmish_shield(&fight);
    skirmish_actor(&fight, ENEMY)->health.hp = 6;
    skirmish_until(&fight, first + 1, "Blast", 3 * SECOND);
    skirmish_actor(&fight, ENEMY)->body.position = skirmish_seen(&fight, first + 1)->position;
    skirmish_until(&fight, ENEMY, "Dead", 1);
    assert_that(fight.frame.outcome == OUTCOME_WON);
    assert_in(&fight, first + 2, "Still");
    skirmish_close(&fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_archer_backs_away_as_it_draws_and_its_arrow_hurts),
        cmocka_unit_test(an_archer_goes_round_cover_for_a_clear_shot),
        cmocka_unit_test(an_archer_holds_its_fire_once_it_is_off_the_screen),
        cmocka_unit_test(a_cornered_archer_leaps_past_the_player),
        cmocka_unit_test(an_elite_shrugs_off_light_hits_until_its_poise_breaks),
        cmocka_unit_test(an_elite_swings_twice_and_only_a_launch_stops_it),
        cmocka_unit_test(a_shaman_heals_before_it_summons_and_summons_before_it_hexes),
        cmocka_unit_test(a_blow_spoils_a_shaman_s_spell_and_it_then_keeps_away),
        cmocka_unit_test(a_ringer_charges_for_three_seconds_in_all_whatever_blow_it_takes),
        cmocka_unit_test(a_keg_sets_off_the_next_and_the_room_is_won_without_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
