// How a grunt attacks, defends, and takes a blow.
#include "tests/sim/skirmish.h"

enum { LEAST_WARNING = 2 * SECOND / 5, LIGHT_STOP = 3, HEAVY_STOP = 6, KILL_STOP = 8 };

static const char DUEL[] = "..................\n"
                           "..................\n"
                           "........P...<.....\n"
                           "..................\n"
                           "..................\n";

// A grunt that never guards, on the first tick of a state.
static Skirmish duel_open(const char *state) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = DUEL});
    skirmish_set(&fight, ENEMY, "guard_chance", 0);
    skirmish_until(&fight, ENEMY, state, 5 * SECOND);
    return fight;
}

static const FrameActor *grunt_seen(const Skirmish *fight) {
    return frame_actor(&fight->frame, ENEMY);
}

static float health_lost(const Skirmish *fight, uint32_t id) {
    const FrameActor *actor = frame_actor(&fight->frame, id);
    return actor->max_health - actor->health;
}

static int charge_ticks(void) {
    Skirmish fight = duel_open("Charge");
    const int ticks = skirmish_while(&fight, ENEMY, "Charge", 2 * SECOND);
    skirmish_close(&fight);
    return ticks;
}

TEST(a_swipe_falls_once_and_where_its_warning_was) {
    Skirmish fight = duel_open("Approach");
    skirmish_until(&fight, ENEMY, "Charge", 2 * SECOND);
    Shape warning = {0};
    int ticks = 0;
    for (; skirmish_in(&fight, ENEMY, "Charge") && ticks < 2 * SECOND; ticks++) {
        warning = grunt_seen(&fight)->telegraph;
        assert_that(warning.kind == SHAPE_ARC && grunt_seen(&fight)->hitbox.kind == SHAPE_NONE);
        skirmish_wait(&fight, 1);
    }
    assert_in_range(ticks, 6 * SECOND / 10, 11 * SECOND / 10);
    assert_in(&fight, ENEMY, "Swipe");
    const Shape blow = grunt_seen(&fight)->hitbox;
    assert_that(blow.kind == warning.kind && blow.reach == warning.reach);
    assert_near(blow.spread, warning.spread, 0);
    assert_near(vg_vec_distance(blow.origin, warning.origin), 0, 1e-4);
    assert_near(vg_vec_distance(blow.direction, warning.direction), 0, 1e-4);
    assert_near(health_lost(&fight, PLAYER), 0, 0);

    // With no safety after a hit, only the swing itself keeps it from landing on every tick.
    skirmish_set(&fight, PLAYER, "safe_time", 0);
    skirmish_until(&fight, ENEMY, "Recover", SECOND / 2);
    assert_near(health_lost(&fight, PLAYER), 1, 0);
    assert_in_range(skirmish_while(&fight, ENEMY, "Recover", 2 * SECOND), SECOND / 2,
                    14 * SECOND / 10);
    skirmish_close(&fight);
}

TEST(the_aim_locks_a_quarter_second_before_the_blow) {
    const int charge = charge_ticks();
    Skirmish fight = duel_open("Charge");
    skirmish_wait(&fight, charge - SECOND / 4);
    const VgVec facing = grunt_seen(&fight)->facing;
    skirmish_place(&fight, PLAYER, (Tile){11, 0});
    skirmish_until(&fight, ENEMY, "Recover", SECOND);
    assert_near(vg_vec_distance(grunt_seen(&fight)->facing, facing), 0, 1e-4);
    assert_near(health_lost(&fight, PLAYER), 0, 0);
    skirmish_close(&fight);
}

TEST(an_early_charge_is_cancelled_when_the_player_gets_away) {
    Skirmish fight = duel_open("Charge");
    fight.held.move = stick_from_vec((VgVec){-1, 0});
    skirmish_step(&fight, (Command){.move = fight.held.move, .dodge = true});
    skirmish_while(&fight, ENEMY, "Charge", SECOND / 2);
    assert_in(&fight, ENEMY, "Travel");
    assert_that(grunt_seen(&fight)->telegraph.kind == SHAPE_NONE);
    assert_avoids(&fight, ENEMY, "Swipe", SECOND / 2);
    skirmish_close(&fight);
}

TEST(a_late_charge_is_not_cancelled) {
    const int charge = charge_ticks();
    Skirmish fight = duel_open("Charge");
    skirmish_wait(&fight, charge / 2);
    skirmish_place(&fight, PLAYER, (Tile){4, 2});
    skirmish_while(&fight, ENEMY, "Charge", charge);
    assert_in(&fight, ENEMY, "Swipe");
    skirmish_close(&fight);
}

TEST(a_charge_launched_at_any_tick_resumes_with_fair_warning) {
    const int charge = charge_ticks();
    for (int spent = 0; spent < charge; spent++) {
        Skirmish fight = duel_open("Charge");
        skirmish_wait(&fight, spent);
        skirmish_strike(&fight, ENEMY, REACTION_LAUNCH);
        assert_in(&fight, ENEMY, "Airborne");
        assert_that(grunt_seen(&fight)->telegraph.kind == SHAPE_NONE);
        skirmish_until(&fight, ENEMY, "Knockdown", SECOND);
        skirmish_until(&fight, ENEMY, "GetUp", SECOND);
        skirmish_while(&fight, ENEMY, "Hurt", SECOND);
        assert_that(grunt_seen(&fight)->telegraph.kind == SHAPE_ARC);
        const int warning = skirmish_while(&fight, ENEMY, "Charge", charge);
        assert_in(&fight, ENEMY, "Swipe");
        assert_that(warning >= LEAST_WARNING);
        assert_near(warning, fmax(charge - spent, LEAST_WARNING), 1);
        skirmish_close(&fight);
    }
}

TEST(a_held_attack_launches_a_charging_grunt_which_then_charges_on) {
    Skirmish fight = duel_open("Charge");
    skirmish_wait(&fight, SECOND / 3);
    fight.held.holding = true;
    skirmish_step(&fight, (Command){.attack = true, .holding = true});
    skirmish_until(&fight, ENEMY, "Airborne", SECOND);
    skirmish_while(&fight, ENEMY, "Hurt", 3 * SECOND);
    assert_that(grunt_seen(&fight)->telegraph_progress > 0.3F);
    assert_that(skirmish_while(&fight, ENEMY, "Charge", SECOND) >= LEAST_WARNING);
    assert_near(health_lost(&fight, PLAYER), 0, 0);
    skirmish_close(&fight);
}

TEST(a_swipe_is_never_resumed) {
    for (Reaction reaction = 0; reaction < REACTION_COUNT; reaction++) {
        Skirmish fight = duel_open("Swipe");
        skirmish_shield(&fight);
        skirmish_strike(&fight, ENEMY, reaction);
        assert_that(grunt_seen(&fight)->hitbox.kind == SHAPE_NONE);
        skirmish_while(&fight, ENEMY, "Hurt", 3 * SECOND);
        assert_that(!skirmish_in(&fight, ENEMY, "Swipe"));
        assert_avoids(&fight, ENEMY, "Swipe", 6 * SECOND / 10 - 1);
        skirmish_close(&fight);
    }
}

TEST(one_rule_interrupts_every_state) {
    static const char *const states[] = {"Idle",   "Suspicious", "Combat", "Approach",
                                         "Charge", "Swipe",      "Recover"};
    static const char *const reactions[REACTION_COUNT] = {"Light", "Heavy", "Airborne"};
    for (size_t i = 0; i < VG_COUNT(states); i++) {
        for (Reaction reaction = 0; reaction < REACTION_COUNT; reaction++) {
            Skirmish fight = duel_open(states[i]);
            skirmish_shield(&fight);
            skirmish_strike(&fight, ENEMY, reaction);
            assert_in(&fight, ENEMY, reactions[reaction]);
            assert_near(health_lost(&fight, ENEMY), skirmish_attack(&fight, reaction)->damage, 0);
            skirmish_close(&fight);
        }
    }
}

TEST(a_stunned_grunt_loses_its_legs_in_the_same_tick_and_gets_them_back) {
    Skirmish fight = duel_open("Approach");
    skirmish_wait(&fight, SECOND / 6);
    assert_in(&fight, ENEMY, "Travel");
    const VgVec struck_at = grunt_seen(&fight)->position;
    skirmish_strike(&fight, ENEMY, REACTION_HEAVY);
    for (int i = 0; skirmish_in(&fight, ENEMY, "Hurt") && i < 2 * SECOND; i++) {
        assert_in(&fight, ENEMY, "Limp");
        assert_that(grunt_seen(&fight)->motion.x >= 0);
        skirmish_wait(&fight, 1);
    }
    assert_in(&fight, ENEMY, "Travel");
    assert_near(skirmish_distance(&fight, ENEMY, struck_at),
                skirmish_attack(&fight, REACTION_HEAVY)->knockback, 5);
    skirmish_close(&fight);
}

TEST(a_launched_grunt_flies_lands_and_cannot_be_hit_while_it_gets_up) {
    Skirmish fight = duel_open("Idle");
    skirmish_strike(&fight, ENEMY, REACTION_LAUNCH);
    assert_in(&fight, ENEMY, "Air");
    skirmish_wait(&fight, SECOND / 3);
    assert_that(grunt_seen(&fight)->height > TILE);
    skirmish_until(&fight, ENEMY, "Knockdown", SECOND);
    assert_in(&fight, ENEMY, "Limp");
    assert_near(grunt_seen(&fight)->height, 0, 0);
    skirmish_until(&fight, ENEMY, "GetUp", SECOND);
    const float lost = health_lost(&fight, ENEMY);
    skirmish_strike(&fight, ENEMY, REACTION_HEAVY);
    assert_in(&fight, ENEMY, "GetUp");
    assert_near(health_lost(&fight, ENEMY), lost, 0);
    skirmish_close(&fight);
}

static size_t reactions_count(const Skirmish *fight) {
    const HfsmOutline *outline = fight->content->scene.kinds[grunt_seen(fight)->kind].outline;
    size_t count = 0;
    for (size_t i = 0; i < fight->frame.record_count; i++) {
        const HfsmRecord *record = &fight->frame.records[i].record;
        count += record->actor == ENEMY && record->kind == HFSM_RECORD_TAKEN &&
                 outline->states[record->state].layer == 0;
    }
    return count;
}

TEST(two_hits_in_one_tick_each_take_health_and_the_stronger_picks_the_reaction) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = "..P.>.<..\n"});
    // The player has one blade, so the second grunt changes sides for a tick.
    Actor *turncoat = skirmish_actor(&fight, ENEMY + 1);
    turncoat->player = true;
    turncoat->intent.hitbox = 0;
    const Attack *second = actor_attack(fight.sim, turncoat, 0);
    assert_that(second->reaction == REACTION_LIGHT);
    skirmish_strike(&fight, ENEMY, REACTION_LAUNCH);
    turncoat->player = false;

    const float damage = skirmish_attack(&fight, REACTION_LAUNCH)->damage + second->damage;
    assert_near(health_lost(&fight, ENEMY), damage, 0);
    assert_in(&fight, ENEMY, "Airborne");
    assert_int_equal(reactions_count(&fight), hfsm_trace_available() ? 1 : 0);
    assert_avoids(&fight, ENEMY, "Light", 2 * SECOND);
    assert_near(health_lost(&fight, ENEMY), damage, 0);
    skirmish_close(&fight);
}

// The player swings from close by at a grunt that always guards.
static Skirmish guard_open(void) {
    Skirmish fight = duel_open("Recover");
    skirmish_set(&fight, ENEMY, "guard_chance", 1);
    skirmish_until(&fight, ENEMY, "Chase", 2 * SECOND);
    Body *player = &skirmish_actor(&fight, PLAYER)->body;
    player->position = vg_vec_along(grunt_seen(&fight)->position, (VgVec){-1, 0}, 2 * TILE);
    skirmish_step(&fight, (Command){.attack = true});
    skirmish_until(&fight, ENEMY, "Defend", 2);
    return fight;
}

TEST(a_guard_stops_a_light_blow_and_answers_it_with_fair_warning) {
    Skirmish fight = guard_open();
    const float lost = health_lost(&fight, PLAYER);
    int warning = 0;
    for (int i = 0; grunt_seen(&fight)->hitbox.kind == SHAPE_NONE && i < 2 * SECOND; i++) {
        assert_in(&fight, ENEMY, "Defend");
        warning += grunt_seen(&fight)->telegraph.kind == SHAPE_LINE;
        skirmish_wait(&fight, 1);
    }
    assert_that(warning >= LEAST_WARNING);
    skirmish_while(&fight, ENEMY, "Defend", 2 * SECOND);
    assert_near(health_lost(&fight, ENEMY), 0, 0);
    assert_near(health_lost(&fight, PLAYER), lost + 1, 0);
    skirmish_close(&fight);
}

TEST(a_heavy_blow_or_a_launch_breaks_the_guard) {
    for (Reaction reaction = REACTION_HEAVY; reaction < REACTION_COUNT; reaction++) {
        Skirmish fight = guard_open();
        skirmish_strike(&fight, ENEMY, reaction);
        assert_in(&fight, ENEMY, reaction == REACTION_HEAVY ? "Heavy" : "Airborne");
        assert_near(health_lost(&fight, ENEMY), skirmish_attack(&fight, reaction)->damage, 0);
        skirmish_while(&fight, ENEMY, "Hurt", 3 * SECOND);
        assert_avoids(&fight, ENEMY, "Defend", SECOND);
        skirmish_close(&fight);
    }
}

TEST(a_guard_does_not_cover_the_back) {
    Skirmish fight = guard_open();
    skirmish_place(&fight, PLAYER, (Tile){17, 2});
    skirmish_strike(&fight, ENEMY, REACTION_LIGHT);
    assert_in(&fight, ENEMY, "Light");
    skirmish_close(&fight);
}

static int stop_ticks(Reaction reaction, float health) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = "P.>.......>\n"});
    skirmish_actor(&fight, ENEMY)->health.hp = health;
    skirmish_strike(&fight, ENEMY, reaction);
    const FrameActor struck = *grunt_seen(&fight);
    int ticks = 0;
    for (skirmish_wait(&fight, 1); grunt_seen(&fight)->frozen && ticks < SECOND; ticks++) {
        assert_that(frame_player(&fight.frame)->frozen);
        assert_that(!frame_actor(&fight.frame, ENEMY + 1)->frozen);
        assert_near(skirmish_distance(&fight, ENEMY, struck.position), 0, 0);
        assert_int_equal(grunt_seen(&fight)->pose.age, struck.pose.age);
        skirmish_wait(&fight, 1);
    }
    assert_that(!frame_player(&fight.frame)->frozen);
    assert_that(skirmish_distance(&fight, ENEMY, struck.position) > 0);
    skirmish_close(&fight);
    return ticks;
}

TEST(hit_stop_holds_the_two_in_a_blow_and_nobody_else) {
    assert_int_equal(stop_ticks(REACTION_LIGHT, 5), LIGHT_STOP);
    assert_int_equal(stop_ticks(REACTION_HEAVY, 5), HEAVY_STOP);
    assert_int_equal(stop_ticks(REACTION_LIGHT, 1), KILL_STOP);
}

TEST(death_outranks_the_hit_and_is_final) {
    Skirmish fight = duel_open("Charge");
    skirmish_actor(&fight, ENEMY)->health.hp = 1;
    skirmish_strike(&fight, ENEMY, REACTION_LAUNCH);
    assert_in(&fight, ENEMY, "Dead");
    assert_that(fight.frame.outcome == OUTCOME_WON);
    assert_that(skirmish_actor(&fight, ENEMY)->token == NO_TOKEN);
    skirmish_wait(&fight, SECOND);
    skirmish_strike(&fight, ENEMY, REACTION_HEAVY);
    assert_avoids(&fight, ENEMY, "Combat", 5 * SECOND);
    assert_in(&fight, ENEMY, "Dead");
    assert_near(health_lost(&fight, PLAYER), 0, 0);
    skirmish_close(&fight);
}

TEST(one_killed_during_hit_stop_does_not_finish_its_swing) {
    Skirmish fight = duel_open("Swipe");
    Actor *grunt = skirmish_actor(&fight, ENEMY);
    grunt->health.hp = 1;
    grunt->health.hit_stop = LIGHT_STOP;
    skirmish_strike(&fight, ENEMY, REACTION_LIGHT);
    skirmish_until(&fight, ENEMY, "Dead", KILL_STOP + 1);
    assert_near(health_lost(&fight, PLAYER), 0, 0);
    skirmish_close(&fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_swipe_falls_once_and_where_its_warning_was),
        cmocka_unit_test(the_aim_locks_a_quarter_second_before_the_blow),
        cmocka_unit_test(an_early_charge_is_cancelled_when_the_player_gets_away),
        cmocka_unit_test(a_late_charge_is_not_cancelled),
        cmocka_unit_test(a_charge_launched_at_any_tick_resumes_with_fair_warning),
        cmocka_unit_test(a_held_attack_launches_a_charging_grunt_which_then_charges_on),
        cmocka_unit_test(a_swipe_is_never_resumed),
        cmocka_unit_test(one_rule_interrupts_every_state),
        cmocka_unit_test(a_stunned_grunt_loses_its_legs_in_the_same_tick_and_gets_them_back),
        cmocka_unit_test(a_launched_grunt_flies_lands_and_cannot_be_hit_while_it_gets_up),
        cmocka_unit_test(two_hits_in_one_tick_each_take_health_and_the_stronger_picks_the_reaction),
        cmocka_unit_test(a_guard_stops_a_light_blow_and_answers_it_with_fair_warning),
        cmocka_unit_test(a_heavy_blow_or_a_launch_breaks_the_guard),
        cmocka_unit_test(a_guard_does_not_cover_the_back),
        cmocka_unit_test(hit_stop_holds_the_two_in_a_blow_and_nobody_else),
        cmocka_unit_test(death_outranks_the_hit_and_is_final),
        cmocka_unit_test(one_killed_during_hit_stop_does_not_finish_its_swing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
