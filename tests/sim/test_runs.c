// Whole fights: the bot wins, and a run is a function of its content, seed and commands.
#include "game/sim/bot.h"
#include "tests/sim/skirmish.h"
#include "tests/support/allocations.h"
#include "tests/support/data_copy.h"

#include <string.h>

enum { LONGEST_FIGHT = 120 * SECOND };

typedef struct Result {
    Outcome outcome;
    uint32_t ticks;
    uint64_t hash;
    Command commands[LONGEST_FIGHT];
} Result;

static const Result *bot_play(VgArena *arena, SkirmishDef def) {
    Result *result = VG_NEW(arena, Result, 1);
    Skirmish fight = skirmish_open(def);
    Bot *bot = bot_create(&fight.content->scene, def.seed);
    for (; fight.frame.outcome == OUTCOME_RUNNING && result->ticks < LONGEST_FIGHT;
         result->ticks++) {
        result->commands[result->ticks] = bot_command(bot, &fight.frame);
        skirmish_step(&fight, result->commands[result->ticks]);
    }
    result->outcome = fight.frame.outcome;
    result->hash = sim_hash(fight.sim);
    bot_free(bot);
    skirmish_close(&fight);
    return result;
}

static void commands_replay(Sim *sim, const Result *result, uint32_t from, uint32_t until) {
    for (uint32_t tick = from; tick < until; tick++) {
        sim_step(sim, result->commands[tick]);
    }
}

TEST(the_bot_wins_the_yard_on_ten_seeds_and_no_two_fights_are_the_same) {
    VgArena arena = {0};
    uint64_t hashes[10];
    for (size_t i = 0; i < VG_COUNT(hashes); i++) {
        const Result *result = bot_play(&arena, (SkirmishDef){.room = "yard", .seed = i + 1});
        if (result->outcome != OUTCOME_WON) {
            fail_because("seed %zu is not won after %u ticks", i + 1, result->ticks);
        }
        hashes[i] = result->hash;
        for (size_t j = 0; j < i; j++) {
            assert_int_not_equal(hashes[i], hashes[j]);
        }
    }
    vg_arena_free(&arena);
}

TEST(the_bot_finds_an_enemy_in_a_maze) {
    VgArena arena = {0};
    const Result *result = bot_play(&arena, (SkirmishDef){.map = "P#...#...\n"
                                                                 ".#.#.#.#.\n"
                                                                 "...#...#v\n"});
    assert_that(result->outcome == OUTCOME_WON);
    vg_arena_free(&arena);
}

TEST(tracing_does_not_change_a_run) {
    VgArena arena = {0};
    const Result *traced = bot_play(&arena, (SkirmishDef){.room = "yard", .seed = 3});
    for (HfsmLevel level = HFSM_LEVEL_OFF; level <= HFSM_LEVEL_ALL; level++) {
        const SkirmishDef def = {.room = "yard", .seed = 3, .level = &level};
        assert_int_equal(bot_play(&arena, def)->hash, traced->hash);
    }
    vg_arena_free(&arena);
}

TEST(the_same_commands_give_the_same_hash_only_with_the_same_seed) {
    VgArena arena = {0};
    const Result *result = bot_play(&arena, (SkirmishDef){.room = "yard", .seed = 1});
    for (uint64_t seed = 1; seed <= 3; seed++) {
        Skirmish fight = skirmish_open((SkirmishDef){.room = "yard", .seed = seed});
        commands_replay(fight.sim, result, 0, result->ticks);
        assert_int_equal(sim_hash(fight.sim) == result->hash, seed == 1);
        skirmish_close(&fight);
    }
    vg_arena_free(&arena);
}

TEST(max_hp_in_the_file_changes_the_fight) {
    Scratch scratch = scratch_open();
    const SkirmishDef def = {.room = "yard", .data = data_copy(&scratch), .seed = 1};
    const Result *usual = bot_play(&scratch.arena, def);
    data_copy_set(&scratch, "enemies/grunt.json", "max_hp", "1");
    const Result *frail = bot_play(&scratch.arena, def);
    assert_that(frail->outcome == OUTCOME_WON && frail->ticks < usual->ticks);

    data_copy_set(&scratch, "enemies/grunt.json", "max_hp", "37.5");
    Skirmish fight = skirmish_open(def);
    assert_near(frame_actor(&fight.frame, ENEMY)->health, 37.5, 0);
    assert_near(frame_actor(&fight.frame, ENEMY)->max_health, 37.5, 0);
    skirmish_close(&fight);
    scratch_close(&scratch);
}

TEST(a_copy_of_the_world_goes_on_the_same_way_in_its_own_sim_or_another) {
    VgArena arena = {0};
    const SkirmishDef def = {.room = "yard", .seed = 2};
    const Result *result = bot_play(&arena, def);
    Skirmish fight = skirmish_open(def);
    Skirmish other = skirmish_open(def);
    const size_t size = fight.sim->world_size;
    unsigned char *copy = VG_NEW(&arena, unsigned char, size);
    for (uint32_t tick = 0; tick < result->ticks; tick++) {
        if (tick % 7 == 0) {
            memcpy(copy, fight.sim->world, size);
            memcpy(other.sim->world, copy, size);
            commands_replay(other.sim, result, tick, result->ticks);
            assert_int_equal(sim_hash(other.sim), result->hash);

            // What happens in between must leave no mark outside the block.
            fight.held = (Command){.move = {STICK_FULL, -STICK_FULL}, .attack = true};
            skirmish_wait(&fight, SECOND / 2);
            memcpy(fight.sim->world, copy, size);
        }
        skirmish_step(&fight, result->commands[tick]);
    }
    assert_int_equal(sim_hash(fight.sim), result->hash);
    skirmish_close(&other);
    skirmish_close(&fight);
    vg_arena_free(&arena);
}

TEST(a_tick_allocates_nothing) {
    VgArena arena = {0};
    const SkirmishDef def = {.room = "yard", .seed = 1};
    const Result *result = bot_play(&arena, def);
    const size_t at_first = allocations_add(0);
    Skirmish fight = skirmish_open(def);
    const size_t before = allocations_add(0);
    assert_that(before > at_first);
    commands_replay(fight.sim, result, 0, result->ticks);
    assert_int_equal(allocations_add(0), before);
    assert_that(fight.sim->world->outcome == OUTCOME_WON);
    skirmish_close(&fight);
    vg_arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bot_wins_the_yard_on_ten_seeds_and_no_two_fights_are_the_same),
        cmocka_unit_test(the_bot_finds_an_enemy_in_a_maze),
        cmocka_unit_test(tracing_does_not_change_a_run),
        cmocka_unit_test(the_same_commands_give_the_same_hash_only_with_the_same_seed),
        cmocka_unit_test(max_hp_in_the_file_changes_the_fight),
        cmocka_unit_test(a_copy_of_the_world_goes_on_the_same_way_in_its_own_sim_or_another),
        cmocka_unit_test(a_tick_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
