// The verbs that reach beyond their own actor, each on a puppet that does nothing else.
#include "tests/sim/skirmish.h"
#include "tests/support/data_copy.h"

typedef struct Trial {
    Scratch files;
    Skirmish fight;
} Trial;

// Each enemy does `actions` on the tick after its `go` is set, and then has `effects`.
static Trial trial_open(const char *map, const char *sections, const char *actions,
                        const char *effects) {
    Trial trial = {.files = scratch_open()};
    const char *data = data_copy(&trial.files);
    const char *text = vg_text_format(
        &trial.files.arena,
        "{%s \"vars\": {\"go\": 0}, \"layers\": {\"combat\": {"
        "  \"transitions\": [{\"event\": \"died\", \"target\": \"Dead\"}], \"children\": {"
        "  \"Wait\": {\"transitions\": [{\"guard\": \"go\", \"target\": \"Act\"}]},"
        "  \"Act\": {\"onEnter\": [\"go = 0\", %s], \"during\": [%s],"
        "            \"transitions\": [{\"guard\": \"go\", \"target\": \"Act\"}]},"
        "  \"Dead\": {\"type\": \"final\"}}}}}",
        sections, actions, effects);
    scratch_write(&trial.files, "data/enemies/puppet.json", text);
    trial.fight = skirmish_open((SkirmishDef){.map = map, .enemy = "puppet", .data = data});
    return trial;
}

static void trial_close(Trial *trial) {
    skirmish_close(&trial->fight);
    scratch_close(&trial->files);
}

static void trial_go(Trial *trial, uint32_t id, int ticks) {
    skirmish_set(&trial->fight, id, "go", 1);
    skirmish_wait(&trial->fight, ticks);
}

static float health_lost(const Trial *trial, uint32_t id) {
    const FrameActor *actor = frame_actor(&trial->fight.frame, id);
    return actor->max_health - actor->health;
}

static Trial range_open(const char *map, const char *row) {
    char sections[HFSM_TEXT_SIZE] = "";
    vg_text_append(sections, sizeof sections,
                   "\"attacks\": {\"bow\": {\"missile\": \"arrow\", \"damage\": 2, %s}},", row);
    return trial_open(map, sections, "\"shoot('bow')\"", "");
}

TEST(a_missile_takes_its_time_and_hurts_once) {
    Trial trial = range_open("P.....<...<\n", "\"speed\": 600");
    trial_go(&trial, ENEMY + 1, 30);
    assert_int_equal(trial.fight.frame.missile_count, 1);
    assert_near(health_lost(&trial, PLAYER), 0, 0);
    skirmish_wait(&trial.fight, 10);
    assert_int_equal(trial.fight.frame.missile_count, 0);
    assert_near(health_lost(&trial, PLAYER), 2, 0);
    assert_near(health_lost(&trial, ENEMY), 0, 0);
    trial_close(&trial);
}

TEST(a_missile_ends_at_a_wall_at_its_reach_and_at_the_first_body) {
    static const struct {
        const char *map;
        const char *row;
        float player_loses;
        float ally_loses;
    } cases[] = {
        {"P..#..<...<\n", "\"speed\": 4000", 0, 0},
        {"P.....<...<\n", "\"reach\": 370", 0, 0},
        {"P.....<...<\n", "\"reach\": 390, \"speed\": 4000", 2, 0},
        {"P.....<...<\n", "\"hurts\": \"all\"", 0, 2},
    };
    for (size_t i = 0; i < VG_COUNT(cases); i++) {
        Trial trial = range_open(cases[i].map, cases[i].row);
        trial_go(&trial, ENEMY + 1, 2 * SECOND);
        assert_int_equal(trial.fight.frame.missile_count, 0);
        assert_near(health_lost(&trial, PLAYER), cases[i].player_loses, 0);
        assert_near(health_lost(&trial, ENEMY), cases[i].ally_loses, 0);
        trial_close(&trial);
    }
}

TEST(a_volley_fans_out_and_a_blade_parries) {
    Trial trial = range_open("........\nP......<\n........\n", "\"count\": 3, \"fan\": 30");
    trial_go(&trial, ENEMY, 1);
    assert_int_equal(trial.fight.frame.missile_count, 3);
    assert_near(trial.fight.frame.missiles[0].direction.y, 0.5, 1e-3);
    assert_near(trial.fight.frame.missiles[2].direction.y, -0.5, 1e-3);
    skirmish_wait(&trial.fight, 22);
    skirmish_step(&trial.fight, (Command){.attack = true, .aim = {STICK_FULL, 0}});
    skirmish_wait(&trial.fight, SECOND);
    assert_near(health_lost(&trial, PLAYER), 0, 0);
    trial_close(&trial);
}

TEST(a_summoner_keeps_to_its_number_and_replaces_the_dead) {
    Trial trial = trial_open("#########\n#P#.....#\n###..<..#\n###.....#\n#########\n",
                             "\"summons\": {\"puppet\": 2},", "\"spawn('puppet')\"", "");
    for (int i = 0; i < 4; i++) {
        trial_go(&trial, ENEMY, 2);
    }
    assert_int_equal(trial.fight.frame.actor_count, 4);
    assert_int_equal(trial.fight.sim->world->enemies_alive, 3);
    trial_go(&trial, ENEMY + 1, 2); // a summoner of summoners finds no place left
    assert_int_equal(trial.fight.frame.actor_count, 4);

    damage_kill(trial.fight.sim, skirmish_actor(&trial.fight, ENEMY + 1), NULL, 0);
    trial_go(&trial, ENEMY, 2);
    assert_null(frame_actor(&trial.fight.frame, ENEMY + 1));
    assert_int_equal(trial.fight.frame.actors[3].id, ENEMY + 3);
    assert_in(&trial.fight, ENEMY + 3, "Wait");
    assert_int_equal(trial.fight.sim->world->enemies_alive, 3);
    trial_close(&trial);
}

TEST(healing_goes_to_the_most_hurt_ally) {
    Trial trial = trial_open("P#<.<.<\n", "", "\"heal_ally(3)\"", "");
    skirmish_actor(&trial.fight, ENEMY)->health.hp = 1;
    skirmish_actor(&trial.fight, ENEMY + 1)->health.hp = 4;
    skirmish_actor(&trial.fight, ENEMY + 2)->health.hp = 3;
    trial_go(&trial, ENEMY, 1);
    assert_near(health_lost(&trial, ENEMY), 4, 0);
    assert_near(health_lost(&trial, ENEMY + 1), 1, 0);
    assert_near(health_lost(&trial, ENEMY + 2), 0, 0);
    trial_close(&trial);
}

TEST(a_blast_can_hurt_allies_and_its_maker_can_perish) {
    Trial trial = trial_open(
        "P.<.<.....<\n",
        "\"attacks\": {\"blast\": {\"spread\": 360, \"hurts\": \"all\", \"damage\": 2}},",
        "\"perish()\", \"perish()\"", "\"hitbox('blast')\"");
    trial_go(&trial, ENEMY, 20);
    assert_in(&trial.fight, ENEMY, "Dead");
    assert_int_equal(trial.fight.sim->world->enemies_alive, 2);
    assert_near(health_lost(&trial, PLAYER), 2, 0);
    assert_near(health_lost(&trial, ENEMY + 1), 2, 0);
    assert_near(health_lost(&trial, ENEMY + 2), 0, 0);
    trial_close(&trial);
}

TEST(cover_is_out_of_the_target_s_sight_and_a_vantage_is_in_it) {
    static const char map[] = "...........\n"
                              "......#....\n"
                              "P.....#....\n"
                              "......#....\n"
                              "....<......\n";
    static const char *const effects[] = {"\"seek('cover', 200, 2)\", \"travel()\"",
                                          "\"seek('vantage', 200, 2)\", \"travel()\""};
    for (int in_view = 0; in_view < 2; in_view++) {
        Trial trial = trial_open(map, "", "\"notice()\"", effects[in_view]);
        skirmish_place(&trial.fight, ENEMY, in_view ? (Tile){7, 2} : (Tile){4, 4});
        trial_go(&trial, ENEMY, 3 * SECOND);
        assert_int_equal(grid_line_clear(trial.fight.sim->grid,
                                         skirmish_actor(&trial.fight, ENEMY)->body.position,
                                         skirmish_actor(&trial.fight, PLAYER)->body.position,
                                         GRID_OPAQUE),
                         in_view);
        trial_close(&trial);
    }
}

TEST(running_is_heard_and_sneaking_is_not) {
    for (int sneaking = 0; sneaking < 2; sneaking++) {
        Skirmish fight = skirmish_open((SkirmishDef){.map = "P#.>......\n"});
        fight.held.move = stick_from_vec((VgVec){sneaking ? 0.45F : 1, 0});
        skirmish_wait(&fight, SECOND);
        assert_in(&fight, ENEMY, sneaking ? "Idle" : "Suspicious");
        skirmish_close(&fight);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_missile_takes_its_time_and_hurts_once),
        cmocka_unit_test(a_missile_ends_at_a_wall_at_its_reach_and_at_the_first_body),
        cmocka_unit_test(a_volley_fans_out_and_a_blade_parries),
        cmocka_unit_test(a_summoner_keeps_to_its_number_and_replaces_the_dead),
        cmocka_unit_test(healing_goes_to_the_most_hurt_ally),
        cmocka_unit_test(a_blast_can_hurt_allies_and_its_maker_can_perish),
        cmocka_unit_test(cover_is_out_of_the_target_s_sight_and_a_vantage_is_in_it),
        cmocka_unit_test(running_is_heard_and_sneaking_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
