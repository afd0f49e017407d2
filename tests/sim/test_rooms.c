// The eight rooms as the bot plays them: who wins, and whether every fight is fair.
#include "game/sim/bot.h"
#include "tests/sim/skirmish.h"

#include <stdlib.h>
#include <string.h>

static const char *const ROOMS[] = {"yard",  "gallery", "range", "powder",
                                    "forge", "belfry",  "pit",   "throne"};

enum { SEEDS = 10, LONGEST_FIGHT = 240 * SECOND, ID_LIMIT = 64 };
enum { LEAST_WARNING = 2 * SECOND / 5, CUE_TICKS = 21, MELEE_TOKENS = 2, RANGED_TOKENS = 1 };

// What a referee has noted of one actor.
typedef struct Note {
    int warned;    // for how many of its own ticks the warning has shown
    int since_cue; // the same, since it made a sound while it did
    bool striking;
} Note;

typedef struct Referee {
    Note notes[ID_LIMIT];
    uint32_t last_missile;
    float health; // the player's
    bool armed;   // there was a hitbox or a missile
    int blows;
} Referee;

static bool cue_given(const Skirmish *fight, const FrameActor *actor) {
    for (size_t i = 0; i < fight->frame.cue_count && actor->flash_age == 0; i++) {
        const FrameCue *cue = &fight->frame.cues[i];
        if (cue->kind == CUE_SOUND && cue->tick == fight->frame.tick &&
            cue->actor_kind == actor->kind) {
            const char *sound = fight->content->scene.sounds->names.list.items[cue->sound];
            if (strstr(sound, "windup") || strcmp(sound, "bow_draw") == 0) {
                return true;
            }
        }
    }
    return false;
}

static bool has_just_shot(const Referee *referee, const World *world, uint32_t id) {
    for (uint32_t i = 0; i < world->missile_count; i++) {
        if (world->missiles[i].shooter == id && world->missiles[i].id > referee->last_missile) {
            return true;
        }
    }
    return false;
}

static void enemy_judge(Referee *referee, const Skirmish *fight, const FrameActor *enemy) {
    assert_that(enemy->id < ID_LIMIT);
    Note *note = &referee->notes[enemy->id];
    const bool shot = has_just_shot(referee, fight->sim->world, enemy->id);
    const bool striking = enemy->hitbox.kind != SHAPE_NONE;
    if (shot || (striking && !note->striking)) {
        if (note->warned < LEAST_WARNING || abs(note->since_cue - CUE_TICKS) > 1) {
            fail_because("%s#%u strikes on tick %u after %d ticks of warning, %d from its cue",
                         fight->content->scene.kinds[enemy->kind].name, enemy->id,
                         fight->frame.tick, note->warned, note->since_cue);
        }
        const VgVec offset = vg_vec_sub(enemy->position, skirmish_seen(fight, PLAYER)->position);
        const Shape blow = enemy->hitbox;
        const bool travels = shot || skirmish_actor(fight, enemy->id)->intent.dash_speed > 0;
        const bool harmless = !travels && vg_vec_length(offset) > blow.reach + TILE / 2.0F;
        assert_that(harmless || (fabsf(offset.x) < 620 && fabsf(offset.y) < 310));
        referee->blows++;
    }
    const bool warning = enemy->telegraph.kind != SHAPE_NONE;
    note->warned = warning ? note->warned + 1 : 0;
    note->since_cue = cue_given(fight, enemy) ? 1 : note->since_cue + 1;
    note->striking = striking;
}

static void tick_judge(Referee *referee, const Skirmish *fight) {
    const Frame *frame = &fight->frame;
    const float health = skirmish_seen(fight, PLAYER)->health;
    assert_that(health == referee->health || referee->armed || frame->tick == 1);
    referee->health = health;
    referee->armed = frame->missile_count > 0;
    int tokens[TOKEN_COUNT + 1] = {0};
    for (size_t i = 1; i < frame->actor_count; i++) {
        const FrameActor *enemy = &frame->actors[i];
        referee->armed |= enemy->hitbox.kind != SHAPE_NONE;
        tokens[skirmish_actor(fight, enemy->id)->token]++;
        if (!enemy->frozen) {
            enemy_judge(referee, fight, enemy);
        }
    }
    assert_that(tokens[TOKEN_MELEE] <= MELEE_TOKENS && tokens[TOKEN_RANGED] <= RANGED_TOKENS);
    referee->last_missile = fight->sim->world->last_missile;
}

typedef struct Tally {
    int won;
    int lost;
    int blows; // that enemies struck or shot
} Tally;

// Every tick of every fight is judged for fairness.
static Tally room_play(const char *room, BotStyleId style, uint64_t seeds) {
    const HfsmLevel level = HFSM_LEVEL_OFF;
    Skirmish fight = skirmish_open((SkirmishDef){.room = room, .level = &level});
    Tally tally = {0};
    for (uint64_t seed = 1; seed <= seeds; seed++) {
        sim_free(fight.sim);
        fight.sim = sim_create(&(SimDef){fight.content, seed, level});
        sim_capture(fight.sim, &fight.frame);
        Bot *bot = bot_create(&fight.content->scene, seed);
        bot_set_style(bot, &BOT_STYLES[style]);
        assert_near(skirmish_seen(&fight, PLAYER)->health, 5, 0);
        Referee referee = {0};
        while (fight.frame.outcome == OUTCOME_RUNNING && fight.frame.tick < LONGEST_FIGHT) {
            skirmish_step(&fight, bot_command(bot, &fight.frame));
            tick_judge(&referee, &fight);
        }
        tally.won += fight.frame.outcome == OUTCOME_WON;
        tally.lost += fight.frame.outcome == OUTCOME_LOST;
        tally.blows += referee.blows;
        bot_free(bot);
    }
    skirmish_close(&fight);
    return tally;
}

TEST(the_bot_wins_each_room_on_eight_seeds_of_ten) {
    for (size_t i = 0; i < VG_COUNT(ROOMS); i++) {
        const Tally tally = room_play(ROOMS[i], BOT_STEADY, SEEDS);
        if (tally.won < 8 || tally.blows == 0) {
            fail_because("%s: %d won, against %d blows", ROOMS[i], tally.won, tally.blows);
        }
    }
}

TEST(each_style_brings_each_room_to_a_fair_end) {
    for (size_t i = 0; i < VG_COUNT(ROOMS); i++) {
        for (BotStyleId style = BOT_STEADY + 1; style < BOT_STYLE_COUNT; style++) {
            const Tally tally = room_play(ROOMS[i], style, 2);
            assert_int_equal(tally.won + tally.lost, 2);
        }
    }
}

TEST(mashing_the_button_wins_the_yard_but_beats_neither_elite_nor_boss) {
    assert_int_equal(room_play("yard", BOT_MASHING, SEEDS).won, SEEDS);
    assert_int_equal(room_play("forge", BOT_MASHING, SEEDS).lost, SEEDS);
    assert_int_equal(room_play("throne", BOT_MASHING, SEEDS).lost, SEEDS);
}

TEST(a_player_who_stands_still_among_enemies_loses_each_room) {
    for (size_t i = 0; i < VG_COUNT(ROOMS); i++) {
        Skirmish fight = skirmish_open((SkirmishDef){.room = ROOMS[i], .seed = 1});
        const FrameActor *enemy = skirmish_seen(&fight, ENEMY);
        skirmish_actor(&fight, PLAYER)->body.position =
            vg_vec_along(enemy->position, enemy->facing, TILE);
        for (int tick = 0; fight.frame.outcome != OUTCOME_LOST; tick++) {
            assert_that(tick < 40 * SECOND);
            skirmish_wait(&fight, 1);
        }
        skirmish_close(&fight);
    }
}

TEST(the_bot_acts_on_what_it_saw_twelve_ticks_ago) {
    Skirmish fight = skirmish_open((SkirmishDef){.map = "..........P.........>\n"});
    Bot *bot = bot_create(&fight.content->scene, 1);
    for (int tick = 0; tick < 40; tick++) {
        skirmish_place(&fight, ENEMY, (Tile){tick < 20 ? 20 : 0, 0});
        skirmish_wait(&fight, 1);
        const int wanted = tick < 12 ? 0 : tick < 20 + 12 ? STICK_FULL : -STICK_FULL;
        assert_that(bot_command(bot, &fight.frame).move.x == wanted);
    }
    bot_free(bot);
    skirmish_close(&fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bot_wins_each_room_on_eight_seeds_of_ten),
        cmocka_unit_test(each_style_brings_each_room_to_a_fair_end),
        cmocka_unit_test(mashing_the_button_wins_the_yard_but_beats_neither_elite_nor_boss),
        cmocka_unit_test(a_player_who_stands_still_among_enemies_loses_each_room),
        cmocka_unit_test(the_bot_acts_on_what_it_saw_twelve_ticks_ago),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
