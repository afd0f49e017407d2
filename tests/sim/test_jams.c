// Allies who are in each other's way get past in the end.
#include "tests/sim/skirmish.h"

TEST(a_fleeing_guard_gets_past_one_who_fills_a_passage) {
    const char *map = "P############\n"
                      "#.>...*....M#\n"
                      "#############\n";
    Skirmish fight = skirmish_open((SkirmishDef){.map = map, .enemy = "guard", .other = "boss"});
    skirmish_actor(&fight, ENEMY)->health.hp = 1;
    skirmish_until(&fight, ENEMY, "Pray", 12 * SECOND);
    assert_that(skirmish_seen(&fight, ENEMY)->position.x >
                skirmish_seen(&fight, ENEMY + 1)->position.x);
    skirmish_close(&fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fleeing_guard_gets_past_one_who_fills_a_passage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
