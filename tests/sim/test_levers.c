// Each lever's idea at work, and the bug that shows without it.
#include "game/sim/bot.h"
#include "tests/sim/skirmish.h"

#include <string.h>

static const char DUEL[] = "..........................\n"
                           "..........................\n"
                           "..........................\n"
                           "........P...<.............\n"
                           "..........................\n"
                           "..........................\n"
                           "..........................\n";

// Plays a scene, and says whether the bug showed.
typedef bool Scenario(Skirmish *fight);

// With the lever left alone, pulled in mid-fight, and pulled and put back.
static void lever_try(SkirmishDef def, Scenario *bug_shows) {
    for (int pulls = 0; pulls <= 2; pulls++) {
        Skirmish fight = skirmish_open(def);
        skirmish_shield(&fight);
        for (int i = 0; i < pulls; i++) {
            skirmish_wait(&fight, SECOND);
            skirmish_pull(&fight);
        }
        if (bug_shows(&fight) != (pulls == 1)) {
            fail_because("after %d pulls the bug should%s show", pulls, pulls == 1 ? "" : " not");
        }
        skirmish_close(&fight);
    }
}

static bool charge_ignores_a_hit(Skirmish *fight) {
    skirmish_until(fight, ENEMY, "Recover", 5 * SECOND);
    skirmish_strike(fight, ENEMY, REACTION_LIGHT);
    assert_in(fight, ENEMY, "Hurt");
    skirmish_until(fight, ENEMY, "Charge", 5 * SECOND);
    skirmish_strike(fight, ENEMY, REACTION_LIGHT);
    return !skirmish_in(fight, ENEMY, "Hurt");
}

TEST(a_flat_grunt_forgets_the_hit_in_one_state) {
    lever_try((SkirmishDef){.map = DUEL, .lever = "flat"}, charge_ignores_a_hit);
}

// Most states come of themselves.
static void state_provoke(Skirmish *fight, const char *state) {
    const bool listen = strcmp(state, "Listen") == 0;
    if (listen || strcmp(state, "Defend") == 0) {
        skirmish_set(fight, ENEMY, "guard_chance", 1);
        skirmish_until(fight, ENEMY, "Chase", 3 * SECOND);
        const Actor *grunt = skirmish_actor(fight, ENEMY);
        const HfsmChart *chart = fight->sim->troops[grunt->kind].kind->chart;
        mail_post(fight->sim, grunt,
                  hfsm_chart_event(chart, listen ? "noise.blast" : "target.windup"), NULL, 0);
    }
    skirmish_until(fight, ENEMY, state, 5 * SECOND);
}

TEST(a_flat_grunt_remembers_it_in_the_others) {
    static const char *const states[] = {"Idle",  "Alert",   "Chase",  "Approach",
                                         "Swipe", "Recover", "Listen", "Defend"};
    for (size_t i = 0; i < VG_COUNT(states); i++) {
        Skirmish fight =
            skirmish_open((SkirmishDef){.map = DUEL, .lever = "flat", .lever_pulled = true});
        skirmish_shield(&fight);
        skirmish_place(&fight, ENEMY, (Tile){14, 3});
        state_provoke(&fight, states[i]);
        skirmish_strike(&fight, ENEMY, REACTION_HEAVY);
        assert_in(&fight, ENEMY, "Hurt");
        skirmish_close(&fight);
    }
}

static bool hidden_player_is_hunted(Skirmish *fight) {
    skirmish_place(fight, PLAYER, (Tile){0, 2});
    skirmish_wait(fight, 15 * SECOND);
    return !skirmish_in(fight, ENEMY, "Calm");
}

TEST(an_all_seeing_guard_knows_where_a_hidden_player_is) {
    const char *map = "P.....#.......>\n"
                      "#######........\n"
                      ".#.............\n";
    lever_try((SkirmishDef){.map = map, .enemy = "guard", .lever = "all_seeing"},
              hidden_player_is_hunted);
}

static bool stunned_archer_walks(Skirmish *fight) {
    skirmish_until(fight, ENEMY, "Charge", 5 * SECOND);
    skirmish_strike(fight, ENEMY, REACTION_HEAVY);
    skirmish_wait(fight, SECOND / 4);
    const float stride = skirmish_seen(fight, ENEMY)->stride;
    skirmish_while(fight, ENEMY, "Heavy", SECOND);
    return skirmish_seen(fight, ENEMY)->stride > stride + TILE;
}

TEST(an_unsynced_archer_walks_on_while_stunned) {
    lever_try((SkirmishDef){.map = DUEL, .enemy = "archer", .lever = "unsynced"},
              stunned_archer_walks);
}

static bool event_waits(const Skirmish *fight, const char *name) {
    const Troop *troop = &fight->sim->troops[skirmish_actor(fight, ENEMY)->kind];
    for (uint32_t i = 0; i < troop->mailbox->count; i++) {
        if (troop->mailbox->events[i].name == hfsm_chart_event(troop->kind->chart, name)) {
            return true;
        }
    }
    return false;
}

static bool noise_outranks_the_launch(Skirmish *fight) {
    const uint32_t keg = ENEMY + 1;
    skirmish_strike(fight, keg, REACTION_LIGHT);
    skirmish_until(fight, keg, "Blast", 2 * SECOND);
    assert_that(event_waits(fight, "noise.blast") && event_waits(fight, "hit.light"));
    const float health = skirmish_seen(fight, ENEMY)->health;
    skirmish_wait(fight, 1);
    assert_that(skirmish_seen(fight, ENEMY)->health < health);
    const bool listens =
        skirmish_in(fight, ENEMY, "Listen") || skirmish_in(fight, ENEMY, "Suspicious");
    assert_that(listens != skirmish_in(fight, ENEMY, "Airborne"));
    skirmish_until(fight, ENEMY, "Attack", 8 * SECOND);
    return listens;
}

TEST(a_loud_grunt_listens_when_it_should_fly) {
    static const char *const calm_and_fighting[] = {"P..*....>........\n", "...P.*.<.........\n"};
    for (size_t i = 0; i < VG_COUNT(calm_and_fighting); i++) {
        lever_try((SkirmishDef){.map = calm_and_fighting[i], .other = "keg", .lever = "loud"},
                  noise_outranks_the_launch);
    }
}

static bool tapping_keeps_it_from_swinging(Skirmish *fight) {
    bool swung = false;
    for (int tick = 0; tick < 5 * SECOND; tick++) {
        if (tick % (SECOND / 3) == 0) {
            skirmish_strike(fight, ENEMY, REACTION_LIGHT);
        }
        skirmish_wait(fight, 1);
        swung |= skirmish_seen(fight, ENEMY)->hitbox.kind != SHAPE_NONE;
    }
    return !swung;
}

TEST(an_unblocked_elite_can_be_stun_locked) {
    lever_try((SkirmishDef){.map = DUEL, .enemy = "elite", .lever = "unblocked"},
              tapping_keeps_it_from_swinging);
}

static bool charge_starts_again(Skirmish *fight) {
    skirmish_until(fight, ENEMY, "Recover", 6 * SECOND);
    skirmish_until(fight, ENEMY, "Charge", 3 * SECOND);
    skirmish_wait(fight, 2 * SECOND);
    skirmish_strike(fight, ENEMY, REACTION_LIGHT);
    skirmish_until(fight, ENEMY, "Charge", 4 * SECOND);
    const int left = skirmish_while(fight, ENEMY, "Charge", 3 * SECOND);
    assert_that(left == 3 * SECOND || left <= SECOND);
    return left == 3 * SECOND;
}

TEST(a_forgetful_ringer_starts_again) {
    lever_try((SkirmishDef){.map = DUEL, .enemy = "ringer", .lever = "forgetful"},
              charge_starts_again);
}

enum { GANG_SIZE = 5 };

static bool all_attack_at_once(Skirmish *fight) {
    int most = 0;
    skirmish_wait(fight, 3 * SECOND); // for attacks from before the pull to end
    for (int tick = 0; tick < 10 * SECOND; tick++) {
        skirmish_wait(fight, 1);
        int attackers = 0;
        for (uint32_t id = ENEMY; id < ENEMY + GANG_SIZE; id++) {
            attackers += skirmish_in(fight, id, "Attack");
        }
        most = attackers > most ? attackers : most;
    }
    assert_that(most == GANG_SIZE || (most >= 1 && most <= 2));
    return most == GANG_SIZE;
}

TEST(with_no_tokens_all_attack_at_once) {
    const char *map = ".................\n"
                      "........v........\n"
                      ".....>.....<.....\n"
                      "........P........\n"
                      ".....>.....<.....\n"
                      ".................\n";
    lever_try((SkirmishDef){.map = map, .lever = "no_tokens"}, all_attack_at_once);
    lever_try((SkirmishDef){.map = map, .enemy = "archer", .lever = "no_tokens"},
              all_attack_at_once);
}

// A skirmish fails at any fault, and the room is won only if nobody is left stuck out of reach.
TEST(each_room_can_be_won_while_its_lever_goes_to_and_fro) {
    static const char *const rooms[] = {"yard",  "gallery", "range", "powder",
                                        "forge", "belfry",  "pit"};
    for (size_t i = 0; i < VG_COUNT(rooms); i++) {
        Skirmish fight = skirmish_open((SkirmishDef){.room = rooms[i], .seed = 1});
        Content *first = content_keep(fight.content);
        Bot *bot = bot_create(&first->scene, 1);
        skirmish_shield(&fight);
        for (int tick = 1; fight.frame.outcome != OUTCOME_WON; tick++) {
            assert_that(tick < 120 * SECOND);
            skirmish_step(&fight, bot_command(bot, &fight.frame));
            if (tick % 233 == 0) {
                skirmish_pull(&fight);
            }
        }
        bot_free(bot);
        content_free(first);
        skirmish_close(&fight);
    }
}

TEST(commands_alone_pull_the_lever_win_the_room_and_leave_by_the_door) {
    Skirmish fight = skirmish_open((SkirmishDef){.room = "yard", .seed = 1});
    const SceneRoom room = fight.content->scene.room;
    skirmish_step(&fight, (Command){.use = true});
    assert_that(!fight.frame.lever_near && !fight.frame.lever_pulled);
    for (int tick = 0; !fight.frame.lever_near; tick++) {
        assert_that(tick < 3 * SECOND);
        const VgVec way = vg_vec_sub(room.lever.at, skirmish_seen(&fight, PLAYER)->position);
        skirmish_step(&fight, (Command){.move = stick_from_vec(way)});
    }
    skirmish_step(&fight, (Command){.use = true});
    fight.def.lever_pulled = fight.frame.lever_pulled;
    skirmish_reload(&fight);
    assert_that(fight.content->lever_pulled);

    Bot *bot = bot_create(&fight.content->scene, 1);
    for (int tick = 0; !fight.frame.left; tick++) {
        assert_that(tick < 60 * SECOND);
        skirmish_step(&fight, bot_command(bot, &fight.frame));
    }
    assert_that(fight.frame.outcome == OUTCOME_WON);
    assert_that(skirmish_distance(&fight, PLAYER, room.door.at) <= TILE);
    bot_free(bot);
    skirmish_close(&fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flat_grunt_forgets_the_hit_in_one_state),
        cmocka_unit_test(a_flat_grunt_remembers_it_in_the_others),
        cmocka_unit_test(an_all_seeing_guard_knows_where_a_hidden_player_is),
        cmocka_unit_test(an_unsynced_archer_walks_on_while_stunned),
        cmocka_unit_test(a_loud_grunt_listens_when_it_should_fly),
        cmocka_unit_test(an_unblocked_elite_can_be_stun_locked),
        cmocka_unit_test(a_forgetful_ringer_starts_again),
        cmocka_unit_test(with_no_tokens_all_attack_at_once),
        cmocka_unit_test(each_room_can_be_won_while_its_lever_goes_to_and_fro),
        cmocka_unit_test(commands_alone_pull_the_lever_win_the_room_and_leave_by_the_door),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
