// The player's chart, driven by commands alone.
#include "tests/sim/skirmish.h"

enum { BUFFER_TICKS = 8, DODGE_TICKS = SECOND / 4, SAFE_TICKS = 7 * SECOND / 10 };

static const Command ATTACK = {.attack = true};
static const Command DODGE = {.dodge = true};
static const Stick LEFT = {-STICK_FULL, 0};
static const Stick RIGHT = {STICK_FULL, 0};

// The enemy is walled off, and only keeps the room undecided.
static const char ALONE[] = "P...........#>\n"
                            "............#.\n"
                            "............#.\n"
                            "............#.\n";

static const FrameActor *player_seen(const Skirmish *fight) {
    return frame_player(&fight->frame);
}

static float player_speed(const Skirmish *fight) {
    return vg_vec_length(player_seen(fight)->motion) * SECOND;
}

TEST(full_speed_comes_in_four_ticks_and_is_the_same_on_a_diagonal) {
    const Stick sticks[] = {RIGHT, {STICK_FULL, STICK_FULL}};
    for (size_t i = 0; i < VG_COUNT(sticks); i++) {
        Skirmish fight = skirmish_open((SkirmishDef){.map = ALONE});
        fight.held.move = sticks[i];
        skirmish_wait(&fight, 4);
        assert_in(&fight, PLAYER, "Run");
        assert_near(player_speed(&fight), 220, 0.1);
        skirmish_wait(&fight, 10);
        assert_near(player_speed(&fight), 220, 0.1);
        fight.held = (Command){0};
        skirmish_wait(&fight, 5);
        assert_near(player_speed(&fight), 0, 0);
        skirmish_close(&fight);
    }
}

// Presses attack every `interval` ticks until the player is in the state.
static void mash_until(Skirmish *fight, const char *state, uint32_t interval) {
    for (int i = 0; i < SECOND && !skirmish_in(fight, PLAYER, state); i++) {
        skirmish_step(fight, (Command){.attack = fight->frame.tick % interval == 0});
    }
    assert_in(fight, PLAYER, state);
}

TEST(presses_at_any_human_pace_make_a_combo_that_ends_in_a_heavy_blow) {
    for (uint32_t interval = 4; interval <= SECOND / 3; interval++) {
        Skirmish fight = skirmish_open((SkirmishDef){.map = "P.>.........\n"});
        skirmish_set(&fight, ENEMY, "guard_chance", 0);
        mash_until(&fight, "Slash1", interval);
        mash_until(&fight, "Slash2", interval);
        assert_in(&fight, ENEMY, "Light");
        mash_until(&fight, "Slash3", interval);
        skirmish_until(&fight, ENEMY, "Heavy", SECOND / 3);
        const FrameActor *grunt = frame_actor(&fight.frame, ENEMY);
        assert_near(grunt->max_health - grunt->health,
                    2 * skirmish_attack(&fight, REACTION_LIGHT)->damage +
                        skirmish_attack(&fight, REACTION_HEAVY)->damage,
                    0);
        skirmish_close(&fight);
    }
}

TEST(one_press_is_one_slash_and_a_pause_starts_the_combo_again) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = ALONE});
    skirmish_step(&fight, ATTACK);
    skirmish_while(&fight, PLAYER, "Slash1", SECOND / 2);
    assert_that(!skirmish_in(&fight, PLAYER, "Slash2"));
    assert_avoids(&fight, PLAYER, "Launch", SECOND);
    skirmish_step(&fight, ATTACK);
    assert_in(&fight, PLAYER, "Slash1");
    skirmish_close(&fight);
}

TEST(holding_launches_once_and_letting_go_early_does_not) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = "P.>.........\n"});
    fight.held.holding = true;
    skirmish_step(&fight, (Command){.attack = true, .holding = true});
    const int hold = skirmish_until(&fight, PLAYER, "Launch", SECOND);
    skirmish_until(&fight, ENEMY, "Airborne", SECOND / 4);
    skirmish_while(&fight, PLAYER, "Launch", SECOND);
    assert_avoids(&fight, PLAYER, "Launch", SECOND);
    skirmish_close(&fight);

    fight = skirmish_open((SkirmishDef){.map = "P.>.........\n"});
    fight.held.holding = true;
    skirmish_step(&fight, (Command){.attack = true, .holding = true});
    skirmish_wait(&fight, hold - 2);
    fight.held.holding = false;
    assert_avoids(&fight, PLAYER, "Launch", SECOND);
    skirmish_close(&fight);
}

static VgVec slash_direction(const char *map, Command command) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = map});
    command.attack = true;
    skirmish_step(&fight, command);
    const VgVec facing = player_seen(&fight)->facing;
    skirmish_close(&fight);
    return facing;
}

TEST(a_slash_follows_the_pointer_or_else_finds_an_enemy) {
    static const char between[] = "<.P..>\n";
    assert_near(slash_direction(between, (Command){0}).x, -1, 1e-3);
    assert_near(slash_direction(between, (Command){.move = RIGHT}).x, 1, 1e-3);
    assert_near(slash_direction(between, (Command){.aim = {0, STICK_FULL}}).y, 1, 1e-3);
    assert_near(slash_direction("...P......>\n", (Command){.move = LEFT}).x, -1, 1e-3);
}

TEST(a_slash_does_not_turn_to_an_enemy_behind_a_wall) {
    assert_near(slash_direction("<#P..>\n", (Command){0}).x, 1, 1e-3);
}

TEST(a_blade_does_not_reach_through_a_wall) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = "P#>\n"});
    skirmish_step(&fight, (Command){.attack = true, .aim = RIGHT});
    assert_avoids(&fight, ENEMY, "Hurt", SECOND);
    skirmish_close(&fight);
}

TEST(a_dodge_lasts_a_quarter_second_and_is_safe_for_a_fifth) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = ALONE});
    const VgVec start = player_seen(&fight)->position;
    skirmish_step(&fight, (Command){.dodge = true, .move = RIGHT});
    for (int i = 0; i < DODGE_TICKS; i++) {
        assert_in(&fight, PLAYER, "Dodge");
        assert_int_equal(player_seen(&fight)->safe, i < SECOND / 5);
        skirmish_wait(&fight, 1);
    }
    assert_that(!skirmish_in(&fight, PLAYER, "Dodge"));
    assert_that(skirmish_distance(&fight, PLAYER, start) > 2 * TILE);
    skirmish_close(&fight);
}

TEST(a_dodge_passes_through_a_swipe_and_through_the_grunt) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = "P.<......\n"});
    skirmish_until(&fight, ENEMY, "Charge", 3 * SECOND);
    for (int i = 0; frame_actor(&fight.frame, ENEMY)->telegraph_progress < 0.95F; i++) {
        assert_that(i < 2 * SECOND);
        skirmish_wait(&fight, 1);
    }
    skirmish_step(&fight, (Command){.dodge = true, .move = RIGHT});
    skirmish_until(&fight, ENEMY, "Swipe", SECOND / 10);
    const FrameActor *grunt = frame_actor(&fight.frame, ENEMY);
    assert_that(shape_touches(&grunt->hitbox, player_seen(&fight)->position, 0));
    assert_avoids(&fight, PLAYER, "Hurt", SECOND / 2);
    assert_that(player_seen(&fight)->position.x > frame_actor(&fight.frame, ENEMY)->position.x);
    skirmish_close(&fight);
}

TEST(a_dodge_cancels_a_slash_s_recovery) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = ALONE});
    const Attack *slash = skirmish_attack(&fight, REACTION_LIGHT);
    skirmish_step(&fight, ATTACK);
    skirmish_wait(&fight, (int)ticks_from_seconds(slash->windup + slash->active) + 1);
    assert_in(&fight, PLAYER, "Slash1");
    skirmish_step(&fight, DODGE);
    assert_in(&fight, PLAYER, "Dodge");
    skirmish_close(&fight);
}

TEST(a_dodge_outranks_an_attack) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = ALONE});
    skirmish_step(&fight, (Command){.attack = true, .dodge = true});
    assert_in(&fight, PLAYER, "Dodge");
    skirmish_close(&fight);
}

// Whether a press of attack so many ticks before a dodge ends is carried out after it.
static bool press_kept(int early) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = ALONE});
    skirmish_step(&fight, DODGE);
    skirmish_wait(&fight, DODGE_TICKS - early - 1);
    skirmish_step(&fight, ATTACK);
    skirmish_while(&fight, PLAYER, "Dodge", early);
    skirmish_wait(&fight, 1);
    const bool kept = skirmish_in(&fight, PLAYER, "Slash1");
    skirmish_close(&fight);
    return kept;
}

TEST(a_press_is_kept_for_eight_ticks) {
    for (int early = 1; early < DODGE_TICKS; early++) {
        if (press_kept(early) != (early < BUFFER_TICKS)) {
            fail_because("a press %d ticks early is wrongly kept or dropped", early);
        }
    }
}

TEST(a_press_during_hit_stop_is_not_lost) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = "P.>.........\n"});
    skirmish_step(&fight, ATTACK);
    skirmish_until(&fight, ENEMY, "Light", SECOND / 4);
    skirmish_step(&fight, ATTACK);
    assert_that(player_seen(&fight)->frozen);
    skirmish_until(&fight, PLAYER, "Slash2", SECOND / 4);
    skirmish_close(&fight);
}

TEST(a_hit_stuns_and_leaves_the_player_safe_for_seven_tenths_of_a_second) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = ">.P.<\n"});
    skirmish_until(&fight, PLAYER, "Hurt", 4 * SECOND);
    const float health = player_seen(&fight)->health;
    assert_near(health, player_seen(&fight)->max_health - 1, 0);
    int safe = 0;
    for (int i = 0; player_seen(&fight)->health == health && i < 2 * SECOND; i++) {
        safe += !player_seen(&fight)->frozen;
        // From here on there is a blow on every tick.
        Actor *grunt = skirmish_actor(&fight, ENEMY);
        grunt->intent.hitbox = 0;
        grunt->swing = (Swing){0};
        skirmish_wait(&fight, 1);
    }
    assert_int_equal(safe, SAFE_TICKS);
    skirmish_close(&fight);
}

TEST(touching_an_enemy_does_no_harm) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = "P>.........\n"});
    fight.held.move = RIGHT;
    assert_avoids(&fight, PLAYER, "Hurt", SECOND);
    assert_that(skirmish_gap(&fight, PLAYER, ENEMY) < TILE);
    skirmish_close(&fight);
}

TEST(a_player_who_stands_among_enemies_dies_and_stays_dead) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = ".....v.....\n"
                                                        "...........\n"
                                                        "...........\n"
                                                        ".>...P...<.\n"
                                                        "...........\n"});
    skirmish_until(&fight, PLAYER, "Dead", 30 * SECOND);
    assert_that(fight.frame.outcome == OUTCOME_LOST);
    assert_near(player_seen(&fight)->health, 0, 0);
    skirmish_wait(&fight, 2 * SECOND);
    fight.held = (Command){.move = LEFT, .attack = true, .dodge = true};
    for (uint32_t id = ENEMY; id < ENEMY + 3; id++) {
        assert_avoids(&fight, id, "Charge", 2 * SECOND);
    }
    assert_in(&fight, PLAYER, "Dead");
    assert_near(player_speed(&fight), 0, 0);
    assert_that(fight.frame.outcome == OUTCOME_LOST);
    skirmish_close(&fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(full_speed_comes_in_four_ticks_and_is_the_same_on_a_diagonal),
        cmocka_unit_test(presses_at_any_human_pace_make_a_combo_that_ends_in_a_heavy_blow),
        cmocka_unit_test(one_press_is_one_slash_and_a_pause_starts_the_combo_again),
        cmocka_unit_test(holding_launches_once_and_letting_go_early_does_not),
        cmocka_unit_test(a_slash_follows_the_pointer_or_else_finds_an_enemy),
        cmocka_unit_test(a_slash_does_not_turn_to_an_enemy_behind_a_wall),
        cmocka_unit_test(a_blade_does_not_reach_through_a_wall),
        cmocka_unit_test(a_dodge_lasts_a_quarter_second_and_is_safe_for_a_fifth),
        cmocka_unit_test(a_dodge_passes_through_a_swipe_and_through_the_grunt),
        cmocka_unit_test(a_dodge_cancels_a_slash_s_recovery),
        cmocka_unit_test(a_dodge_outranks_an_attack),
        cmocka_unit_test(a_press_is_kept_for_eight_ticks),
        cmocka_unit_test(a_press_during_hit_stop_is_not_lost),
        cmocka_unit_test(a_hit_stuns_and_leaves_the_player_safe_for_seven_tenths_of_a_second),
        cmocka_unit_test(touching_an_enemy_does_no_harm),
        cmocka_unit_test(a_player_who_stands_among_enemies_dies_and_stays_dead),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
