// A decision can be read with no overlay: it has an icon, a pose and a sound.
#include "tests/sim/skirmish.h"

// The enemy sees the player. So does the second, once it has been called and has come round.
static const char FIELD[] = "....................#.\n"
                            "..........#.........##\n"
                            "....P...<.#.>.........\n"
                            "..........#...........\n"
                            "......................\n";

static const Tile HIDING_PLACE = {21, 0};

typedef struct Decision {
    const char *enemy;
    const char *state;
    const char *icon;
    const char *clip;
    const char *sound;
} Decision;

static Skirmish field_open(const char *enemy) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = FIELD, .enemy = enemy});
    skirmish_shield(&fight);
    return fight;
}

static void assert_shown(Skirmish *fight, uint32_t id, const Decision *decision) {
    skirmish_until(fight, id, decision->state, 20 * SECOND);
    if (skirmish_sounds(fight, decision->sound) == 0) {
        fail_because("%s enters %s without the sound %s", decision->enemy, decision->state,
                     decision->sound);
    }
    assert_string_equal(skirmish_icon(fight, id), decision->icon);
    assert_string_equal(skirmish_clip(fight, id), decision->clip);
}

TEST(what_an_enemy_decides_about_a_player_in_sight_is_shown) {
    static const Decision decisions[] = {
        {"grunt", "Suspicious", "suspicious", "look", "suspicious"},
        {"grunt", "Alert", "alert", "alert", "alert"},
        {"guard", "Alert", "alarm", "call", "alarm"},
        {"archer", "Charge", "aim", "windup", "stamp"},
        {"ringer", "Charge", "bell", "windup", "bell_heave"},
        {"shaman", "Summon", "summon", "summon", "gather"},
        {"boss", "Alert", "alert", "roar", "roar"},
    };
    for (size_t i = 0; i < VG_COUNT(decisions); i++) {
        Skirmish fight = field_open(decisions[i].enemy);
        assert_shown(&fight, ENEMY, &decisions[i]);
        skirmish_close(&fight);
    }
}

TEST(an_answer_to_a_call_is_shown) {
    Skirmish fight = field_open("grunt");
    assert_shown(&fight, ENEMY + 1, &(Decision){"grunt", "Combat", "alert", "alert", "alert"});
    skirmish_close(&fight);
}

TEST(the_end_of_a_search_is_shown) {
    Skirmish fight = field_open("grunt");
    skirmish_until(&fight, ENEMY, "Chase", 3 * SECOND);
    skirmish_place(&fight, PLAYER, HIDING_PLACE);
    assert_shown(&fight, ENEMY, &(Decision){"grunt", "Shrug", "shrug", "slump", "shrug"});
    skirmish_until(&fight, ENEMY, "Calm", SECOND);
    skirmish_close(&fight);
}

TEST(a_call_for_help_is_shown) {
    Skirmish fight = field_open("guard");
    skirmish_actor(&fight, ENEMY)->health.hp = 10;
    assert_shown(&fight, ENEMY, &(Decision){"guard", "Cry", "help", "call", "help"});
    skirmish_close(&fight);
}

TEST(a_flight_and_a_prayer_are_shown) {
    Skirmish fight = field_open("guard");
    skirmish_actor(&fight, ENEMY)->health.hp = 10;
    skirmish_until(&fight, ENEMY, "Flee.Run", SECOND);
    assert_string_equal(skirmish_icon(&fight, ENEMY), "flee");
    assert_string_equal(skirmish_clip(&fight, ENEMY), "flee");
    assert_shown(&fight, ENEMY, &(Decision){"guard", "Pray", "heal", "pray", "heal"});
    skirmish_close(&fight);
}

TEST(a_guard_and_a_rage_are_shown) {
    Skirmish fight = field_open("grunt");
    skirmish_set(&fight, ENEMY, "guard_chance", 1);
    skirmish_until(&fight, ENEMY, "Rest", 5 * SECOND);
    mail_post(fight.sim, skirmish_actor(&fight, ENEMY), EVENT_TARGET_WINDUP, NULL, 0);
    assert_shown(&fight, ENEMY, &(Decision){"grunt", "Defend", "shield", "guard", "guard"});
    skirmish_close(&fight);

    fight = field_open("boss");
    skirmish_actor(&fight, ENEMY)->health.hp /= 2;
    assert_shown(&fight, ENEMY, &(Decision){"boss", "Rage", "rage", "roar", "roar"});
    skirmish_close(&fight);
}

TEST(one_who_is_summoned_is_seen_to_arrive) {
    Skirmish fight = field_open("shaman");
    skirmish_until(&fight, ENEMY, "Summon.Chant", 5 * SECOND);
    skirmish_while(&fight, ENEMY, "Summon.Chant", 2 * SECOND);
    skirmish_wait(&fight, 1);
    const FrameActor *newest = &fight.frame.actors[fight.frame.actor_count - 1];
    assert_string_equal(fight.content->scene.kinds[newest->kind].name, "grunt");
    assert_int_equal(newest->squash_age, 0);
    skirmish_close(&fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_an_enemy_decides_about_a_player_in_sight_is_shown),
        cmocka_unit_test(an_answer_to_a_call_is_shown),
        cmocka_unit_test(the_end_of_a_search_is_shown),
        cmocka_unit_test(a_call_for_help_is_shown),
        cmocka_unit_test(a_flight_and_a_prayer_are_shown),
        cmocka_unit_test(a_guard_and_a_rage_are_shown),
        cmocka_unit_test(one_who_is_summoned_is_seen_to_arrive),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
