// What every enemy's attack and every blow on it must be like, whichever file it comes from.
#include "tests/sim/skirmish.h"

#include <string.h>

enum { AIM_LOCK = SECOND / 4, FIGHT_TICKS = 40 * SECOND };

static const char *const ENEMIES[] = {"grunt",  "guard",  "archer", "elite",
                                      "shaman", "ringer", "boss",   "template"};

static const char FIELD[] = "..................\n"
                            "..................\n"
                            "..................\n"
                            "........P...<.....\n"
                            "..................\n"
                            "..................\n"
                            "..................\n";

static Skirmish field_open(const char *enemy) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = FIELD, .enemy = enemy});
    skirmish_shield(&fight);
    return fight;
}

// The guard's thrust and the ringer's toll have numbers of their own, and tests of their own.
TEST(attacks_warn_and_recover_for_as_long_as_is_fair) {
    for (size_t i = 0; i < VG_COUNT(ENEMIES); i++) {
        Skirmish fight = field_open(ENEMIES[i]);
        const Attacks *attacks = &fight.content->kinds[skirmish_seen(&fight, ENEMY)->kind].attacks;
        assert_that(attacks->count > 0);
        for (size_t row = 0; row < attacks->count; row++) {
            const Attack *attack = &attacks->rows[row];
            const char *name = attacks->names[row];
            const bool usual = attack->windup >= 0.6 && attack->windup <= 1.1 &&
                               attack->recovery >= 0.5 && attack->recovery <= 1.4;
            if (!usual && strcmp(name, "thrust") != 0 && strcmp(name, "toll") != 0) {
                fail_because("%s's %s warns for %g s and recovers for %g s", ENEMIES[i], name,
                             attack->windup, attack->recovery);
            }
        }
        skirmish_close(&fight);
    }
}

// The player runs round in a ring, so that an aim that is free to follow does.
static void player_circle(Skirmish *fight) {
    const float degrees = 3 * (float)(fight->frame.tick % (2 * SECOND));
    skirmish_step(fight, (Command){.move = stick_from_vec(vg_vec_from_degrees(degrees))});
}

static bool enemy_strikes(const Skirmish *fight, uint32_t last_missile) {
    return skirmish_seen(fight, ENEMY)->hitbox.kind != SHAPE_NONE ||
           fight->sim->world->last_missile != last_missile;
}

TEST(every_aim_follows_the_player_and_then_locks_a_quarter_second_before_the_blow) {
    for (size_t i = 0; i < VG_COUNT(ENEMIES); i++) {
        Skirmish fight = field_open(ENEMIES[i]);
        skirmish_until(&fight, ENEMY, "Combat", 3 * SECOND);
        int still = 0;
        int shortest = FIGHT_TICKS;
        for (int tick = 0; tick < FIGHT_TICKS; tick++) {
            const FrameActor before = *skirmish_seen(&fight, ENEMY);
            const uint32_t last_missile = fight.sim->world->last_missile;
            player_circle(&fight);
            const float turn = vg_vec_distance(skirmish_seen(&fight, ENEMY)->facing, before.facing);
            if (before.telegraph.kind != SHAPE_NONE && enemy_strikes(&fight, last_missile)) {
                shortest = still < shortest ? still : shortest;
            }
            still = turn < 1e-4F ? still + 1 : 0;
        }
        if (shortest < AIM_LOCK || shortest > AIM_LOCK + 1) {
            fail_because("%s locks its aim for %d ticks", ENEMIES[i], shortest);
        }
        skirmish_close(&fight);
    }
}

TEST(every_enemy_slumps_as_it_recovers) {
    for (size_t i = 0; i < VG_COUNT(ENEMIES); i++) {
        Skirmish fight = field_open(ENEMIES[i]);
        skirmish_until(&fight, ENEMY, "Recover", FIGHT_TICKS);
        assert_string_equal(skirmish_clip(&fight, ENEMY), "slump");
        skirmish_close(&fight);
    }
}

static bool cue_given(const Skirmish *fight, CueKind kind) {
    for (size_t i = 0; i < fight->frame.cue_count; i++) {
        if (fight->frame.cues[i].kind == kind && fight->frame.cues[i].tick == fight->frame.tick) {
            return true;
        }
    }
    return false;
}

TEST(every_blow_flashes_squashes_sparks_shakes_sounds_and_knocks_back) {
    for (size_t i = 0; i < VG_COUNT(ENEMIES); i++) {
        for (Reaction reaction = 0; reaction < REACTION_COUNT; reaction++) {
            Skirmish fight = field_open(ENEMIES[i]);
            skirmish_strike(&fight, ENEMY, reaction);
            const FrameActor *struck = skirmish_seen(&fight, ENEMY);
            assert_that(struck->flash_age == 0 && struck->squash_age == 0);
            assert_that(cue_given(&fight, CUE_BURST) && cue_given(&fight, CUE_SHAKE));
            const char *sound = reaction == REACTION_LIGHT ? "hit" : "hit_heavy";
            assert_int_equal(skirmish_sounds(&fight, sound), 1);
            assert_that(skirmish_actor(&fight, ENEMY)->body.knock.x > 0);
            skirmish_close(&fight);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(attacks_warn_and_recover_for_as_long_as_is_fair),
        cmocka_unit_test(
            every_aim_follows_the_player_and_then_locks_a_quarter_second_before_the_blow),
        cmocka_unit_test(every_enemy_slumps_as_it_recovers),
        cmocka_unit_test(every_blow_flashes_squashes_sparks_shakes_sounds_and_knocks_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
