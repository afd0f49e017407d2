// No enemy can be kept reeling for ever.
#include "tests/sim/skirmish.h"

static const char CELL[] = "......\n"
                           ".P.<..\n"
                           "......\n";

static Skirmish cell_open(const char *enemy) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = CELL, .enemy = enemy});
    skirmish_shield(&fight);
    skirmish_set(&fight, ENEMY, "max_hp", 1e4);
    skirmish_actor(&fight, ENEMY)->health.hp = 1e4F;
    return fight;
}

// The ticks until it has been free of Hurt for long enough to strike, or `most`.
static int beating_last(Skirmish *fight, Reaction reaction, int period, int most) {
    const int windup = 24;
    int free_ticks = 0;
    int tick = 0;
    for (; tick < most && free_ticks <= windup; tick++) {
        if (tick % period == 0) {
            skirmish_strike(fight, ENEMY, reaction);
        } else {
            skirmish_wait(fight, 1);
        }
        free_ticks = skirmish_in(fight, ENEMY, "Hurt") ? 0 : free_ticks + 1;
    }
    return tick - free_ticks;
}

TEST(whatever_the_blows_and_their_rhythm_it_gets_a_turn_within_five_seconds) {
    static const char *const enemies[] = {"grunt", "guard", "archer", "elite", "shaman", "ringer"};
    // From as fast as the player can deal each, to just as the last wears off.
    static const struct {
        Reaction reaction;
        int period;
    } beatings[] = {{REACTION_LIGHT, 12}, {REACTION_LIGHT, 40},  {REACTION_HEAVY, 30},
                    {REACTION_HEAVY, 65}, {REACTION_LAUNCH, 30}, {REACTION_LAUNCH, 60}};
    for (size_t who = 0; who < VG_COUNT(enemies); who++) {
        Skirmish fight = cell_open(enemies[who]);
        for (size_t i = 0; i < VG_COUNT(beatings); i++) {
            const int ticks =
                beating_last(&fight, beatings[i].reaction, beatings[i].period, 8 * SECOND);
            if (ticks >= 5 * SECOND) {
                fail_because("beating %zu locks the %s for %d ticks", i, enemies[who], ticks);
            }
            skirmish_wait(&fight, SECOND);
        }
        skirmish_close(&fight);
    }
}

TEST(a_blow_that_it_grits_through_takes_health_and_soon_blows_move_it_again) {
    Skirmish fight = cell_open("archer");
    assert_that(beating_last(&fight, REACTION_LIGHT, 12, 8 * SECOND) >= 2 * SECOND);
    const float health = skirmish_seen(&fight, ENEMY)->health;
    skirmish_strike(&fight, ENEMY, REACTION_HEAVY);
    assert_that(!skirmish_in(&fight, ENEMY, "Hurt"));
    assert_that(skirmish_seen(&fight, ENEMY)->health < health);
    skirmish_wait(&fight, SECOND / 2);
    skirmish_strike(&fight, ENEMY, REACTION_HEAVY);
    assert_in(&fight, ENEMY, "Hurt.Heavy");
    skirmish_close(&fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whatever_the_blows_and_their_rhythm_it_gets_a_turn_within_five_seconds),
        cmocka_unit_test(a_blow_that_it_grits_through_takes_health_and_soon_blows_move_it_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
