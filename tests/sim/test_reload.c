// A running fight, carried over to edited files.
#include "game/sim/bot.h"
#include "tests/sim/skirmish.h"
#include "tests/sim/skirmish_map.h"
#include "tests/support/data_copy.h"

static const char DUEL[] = "................\n"
                           "................\n"
                           "..P.....<.......\n"
                           "................\n"
                           "................\n";

typedef struct Workshop {
    Scratch files;
    Skirmish fight;
} Workshop;

static Workshop workshop_open(const char *state) {
    Workshop shop = {.files = scratch_open()};
    shop.fight = skirmish_open((SkirmishDef){.map = DUEL, .data = data_copy(&shop.files)});
    skirmish_set(&shop.fight, ENEMY, "guard_chance", 0);
    skirmish_until(&shop.fight, ENEMY, state, 5 * SECOND);
    return shop;
}

static void workshop_close(Workshop *shop) {
    skirmish_close(&shop->fight);
    scratch_close(&shop->files);
}

static void edit_save(Workshop *shop, const char *file, const char *before, const char *after) {
    data_copy_replace(&shop->files, file, before, after);
    skirmish_reload(&shop->fight);
}

static uint64_t fight_hash(const char *room, int reload_interval) {
    Skirmish fight = skirmish_open((SkirmishDef){.room = room, .seed = 3});
    Content *first = content_keep(fight.content);
    Bot *bot = bot_create(&first->scene, 3);
    for (int tick = 1; tick <= 10 * SECOND; tick++) {
        skirmish_step(&fight, bot_command(bot, &fight.frame));
        if (reload_interval > 0 && tick % reload_interval == 0) {
            skirmish_reload(&fight);
        }
    }
    const uint64_t hash = sim_hash(fight.sim);
    bot_free(bot);
    content_free(first);
    skirmish_close(&fight);
    return hash;
}

TEST(reloading_the_same_files_changes_nothing) {
    assert_that(fight_hash("yard", 23) == fight_hash("yard", 0));
}

TEST(a_charge_goes_on_from_where_it_was) {
    Workshop plain = workshop_open("Charge");
    const int whole = skirmish_while(&plain.fight, ENEMY, "Charge", 2 * SECOND);
    workshop_close(&plain);

    Workshop shop = workshop_open("Charge");
    skirmish_wait(&shop.fight, 20);
    edit_save(&shop, "enemies/grunt.json", "\"reach\": 140", "\"reach\": 333");
    assert_near(frame_actor(&shop.fight.frame, ENEMY)->telegraph.reach, 333, 0);
    assert_int_equal(skirmish_while(&shop.fight, ENEMY, "Charge", 2 * SECOND), whole - 20);
    assert_in(&shop.fight, ENEMY, "Swipe");
    workshop_close(&shop);
}

TEST(history_outlasts_an_edit_that_renumbers_the_states) {
    Workshop shop = workshop_open("Charge");
    skirmish_strike(&shop.fight, ENEMY, REACTION_LAUNCH);
    skirmish_until(&shop.fight, ENEMY, "Airborne", 1);
    edit_save(&shop, "enemies/base.json", "\"Patrol\": {", "\"打盹\": {}, \"Patrol\": {");
    assert_in(&shop.fight, ENEMY, "Airborne");
    skirmish_while(&shop.fight, ENEMY, "Hurt", 4 * SECOND);
    assert_in(&shop.fight, ENEMY, "Attack.Charge");
    workshop_close(&shop);
}

TEST(a_state_that_is_gone_lets_go_of_what_it_held) {
    Workshop shop = workshop_open("Charge");
    assert_that(skirmish_actor(&shop.fight, ENEMY)->token != NO_TOKEN);
    scratch_write(&shop.files, "data/enemies/grunt.json", "{\"extends\": \"base\"}");
    skirmish_reload(&shop.fight);
    assert_in(&shop.fight, ENEMY, "Combat.Chase");
    assert_that(frame_actor(&shop.fight.frame, ENEMY)->telegraph.kind == SHAPE_NONE);
    assert_that(skirmish_actor(&shop.fight, ENEMY)->token == NO_TOKEN);
    workshop_close(&shop);
}

TEST(a_tunable_follows_the_file_and_health_keeps_its_share) {
    Workshop shop = workshop_open("Combat");
    Actor *grunt = skirmish_actor(&shop.fight, ENEMY);
    grunt->health.hp = grunt->health.max_hp / 2;
    data_copy_set(&shop.files, "enemies/grunt.json", "max_hp", "100");
    data_copy_set(&shop.files, "enemies/grunt.json", "guard_chance", "1");
    skirmish_reload(&shop.fight);
    assert_near(frame_actor(&shop.fight.frame, ENEMY)->max_health, 100, 0);
    assert_near(frame_actor(&shop.fight.frame, ENEMY)->health, 50, 0);
    assert_near(skirmish_get(&shop.fight, ENEMY, "guard_chance"), 0, 0); // the fight had set it
    workshop_close(&shop);
}

TEST(the_dead_stay_dead_though_their_state_is_renamed) {
    Workshop shop = workshop_open("Combat");
    skirmish_actor(&shop.fight, ENEMY)->health.hp = 1;
    skirmish_strike(&shop.fight, ENEMY, REACTION_HEAVY);
    skirmish_until(&shop.fight, ENEMY, "Dead.Gone", SECOND);
    data_copy_replace(&shop.files, "enemies/base.json", "\"Dead\": {", "\"Slain\": {");
    edit_save(&shop, "enemies/base.json", "\"target\": \"Dead\"", "\"target\": \"Slain\"");
    skirmish_until(&shop.fight, ENEMY, "Slain", 1);
    assert_that(shop.fight.frame.outcome == OUTCOME_WON);
    workshop_close(&shop);
}

TEST(a_room_s_new_enemy_joins_and_a_buried_one_is_put_back) {
    Workshop shop = workshop_open("Combat");
    skirmish_place(&shop.fight, ENEMY, (Tile){12, 0});
    skirmish_map_write(&shop.fight.scratch,
                       "............#...\n"
                       "................\n"
                       "..P.....<.......\n"
                       "................\n"
                       "..............>.\n",
                       "grunt");
    skirmish_reload(&shop.fight);
    assert_in(&shop.fight, ENEMY, "Combat");
    assert_near(skirmish_distance(&shop.fight, ENEMY, (VgVec){8.5F * TILE, 2.5F * TILE}), 0, 0);
    assert_in(&shop.fight, ENEMY + 1, "Idle");

    skirmish_map_write(&shop.fight.scratch, "..P.\n", "grunt");
    skirmish_reload(&shop.fight);
    skirmish_wait(&shop.fight, 1);
    assert_int_equal(shop.fight.frame.actor_count, 1);
    assert_that(shop.fight.frame.outcome == OUTCOME_WON);
    workshop_close(&shop);
}

TEST(an_edit_to_a_chart_keeps_the_setting_and_one_to_the_art_does_not) {
    Workshop shop = workshop_open("Combat");
    Setting *setting = setting_keep(shop.fight.content->setting);
    edit_save(&shop, "fragments/strike.json", "0.8", "0.7");
    assert_ptr_equal(shop.fight.content->setting, setting);
    edit_save(&shop, "art/icons.json", "\"suspicious\": {",
              "\"first\": {\"svg\": \"icons/wait.svg\"}, \"suspicious\": {");
    assert_ptr_not_equal(shop.fight.content->setting, setting);
    const int icon = frame_actor(&shop.fight.frame, ENEMY)->icon.icon;
    assert_string_equal(shop.fight.content->scene.art->icon_names.list.items[icon], "alert");
    setting_free(setting);
    workshop_close(&shop);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reloading_the_same_files_changes_nothing),
        cmocka_unit_test(a_charge_goes_on_from_where_it_was),
        cmocka_unit_test(history_outlasts_an_edit_that_renumbers_the_states),
        cmocka_unit_test(a_state_that_is_gone_lets_go_of_what_it_held),
        cmocka_unit_test(a_tunable_follows_the_file_and_health_keeps_its_share),
        cmocka_unit_test(the_dead_stay_dead_though_their_state_is_renamed),
        cmocka_unit_test(a_room_s_new_enemy_joins_and_a_buried_one_is_put_back),
        cmocka_unit_test(an_edit_to_a_chart_keeps_the_setting_and_one_to_the_art_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
