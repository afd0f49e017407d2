// Absurd data that chance would seldom come upon.
#include "tests/limits/sanity.h"
#include "tests/sim/skirmish.h"
#include "tests/support/data_copy.h"
#include "tests/support/program.h"

#include <stdlib.h>

enum { PROP_PARTS = 32 };

static const char CELL[] = "#######\n"
                           "#P...<#\n"
                           "#.....#\n"
                           "#######\n";

// A copy that is restored from a snapshot must take the step to the same end.
static void step_twice(Skirmish *skirmish, Command command) {
    unsigned char *bytes = malloc(sim_snapshot_size(skirmish->sim));
    sim_snapshot(skirmish->sim, bytes);
    Sim *copy = sim_restore(&(SimDef){.content = skirmish->content, .seed = 1}, bytes);
    sim_step(copy, command);
    sim_step(skirmish->sim, command);
    assert_int_equal(sim_hash(copy), sim_hash(skirmish->sim));
    sim_free(copy);
    free(bytes);
}

// Plays against a grunt with more members and one more layer. Gives the most actors at once.
static size_t oddity_play(const char *members, const char *layer) {
    Scratch scratch = scratch_open();
    const char *data = data_copy(&scratch);
    scratch_write(&scratch, "data/enemies/odd.json",
                  vg_text_format(&scratch.arena,
                                 "{\"extends\": \"grunt\", %s, \"layers\": {\"odd\": {%s}}}",
                                 members, layer));
    Skirmish skirmish = skirmish_open((SkirmishDef){CELL, .seed = 1, .enemy = "odd", .data = data});
    size_t most = 0;
    for (int tick = 0; tick < 5 * SECOND; tick++) {
        step_twice(&skirmish, (Command){.attack = tick % 20 == 0});
        sim_capture(skirmish.sim, &skirmish.frame);
        frame_check(&skirmish.frame, &skirmish.content->scene);
        most = skirmish.frame.actor_count > most ? skirmish.frame.actor_count : most;
    }
    skirmish_close(&skirmish);
    scratch_close(&scratch);
    return most;
}

TEST(a_summoner_of_summoners_runs_out_of_seats) {
    static const char *const layers[] = {
        "\"onEnter\": [\"spawn('odd')\", \"spawn('odd')\"]",
        "\"onUpdate\": [\"spawn('odd')\", \"shout('noise', 1e9)\"]",
        "\"onEnter\": \"heal(1)\", \"onUpdate\": [\"perish\", \"spawn('odd')\", \"spawn('odd')\"]",
        "\"onUpdate\": [\"perish\", \"spawn('odd')\", \"spawn('odd')\"]"};
    for (size_t i = 0; i < VG_COUNT(layers); i++) {
        assert_int_equal(oddity_play("\"summons\": {\"odd\": 16}", layers[i]), 2 + 16);
    }
}

TEST(summons_that_never_end_within_a_tick_are_cut_short_and_told) {
    Scratch scratch = scratch_open();
    const char *data = data_copy(&scratch);
    scratch_write(&scratch, "data/enemies/odd.json",
                  "{\"extends\": \"grunt\", \"summons\": {\"odd\": 16}, \"layers\": {\"odd\": "
                  "{\"onEnter\": [\"perish\", \"spawn('odd')\", \"spawn('odd')\"]}}}");
    const Ran ran = VIGIL(&scratch, "run", "--data", data, "--enemy", "odd", "--ticks", "10");
    assert_status(ran, 0);
    assert_contains(ran.err, "queue overflow");
    scratch_close(&scratch);
}

TEST(what_a_chart_assigns_or_asks_for_is_held_in_range) {
    static const char *const numbers[] = {"0",     "-1e308 * 10", "1e308 * 10",
                                          "1 / 0", "1e-320",      "1e308 * 10 - 1e308 * 10"};
    static const char *const actions[] = {"impulse(x, x)", "heal(x)", "noise(x)", "tell(x)"};
    for (size_t i = 0; i < VG_COUNT(numbers); i++) {
        char members[HFSM_TEXT_SIZE * 2] = "\"vars\": {\"x\": 0";
        char layer[HFSM_TEXT_SIZE * 4] = "";
        vg_text_append(layer, sizeof layer, "\"onUpdate\": [\"x = %s\"", numbers[i]);
        for (size_t j = 0; j < TRAIT_COUNT; j++) {
            vg_text_append(members, sizeof members, ", \"%s\": %g", TRAITS[j].name,
                           TRAITS[j].fallback);
            vg_text_append(layer, sizeof layer, ", \"%s = x\"", TRAITS[j].name);
        }
        for (size_t j = 0; j < VG_COUNT(actions); j++) {
            vg_text_append(layer, sizeof layer, ", \"%s\"", actions[j]);
        }
        vg_text_append(members, sizeof members, "}");
        vg_text_append(layer, sizeof layer, "], \"during\": [\"dash(x)\", \"rush\", \"scan(x)\"]");
        assert_int_equal(oddity_play(members, layer), 2);
    }
}

// Adds so many props to the game's art, each with a drawing of its own, and loads it.
static Ran drawings_load(Scratch *scratch, int count, int side) {
    VgArena *arena = &scratch->arena;
    const size_t size = (size_t)count * 64 + 1;
    char *props = VG_NEW(arena, char, size);
    const char *data = data_copy(scratch);
    for (int i = 0; i < count; i++) {
        scratch_write(
            scratch, vg_text_format(arena, "data/art/%d.svg", i),
            vg_text_format(arena, "<svg id=\"%d\" viewBox=\"0 0 %d %d\"></svg>", i, side, side));
        if (i % PROP_PARTS == 0) {
            vg_text_append(props, size, "%s\"p%d\": {\"parts\": [", i > 0 ? "]}, " : "", i);
        }
        vg_text_append(props, size, "{\"svg\": \"%d.svg\"},", i);
    }
    data_copy_replace(scratch, "art/props.json", "\n{", vg_text_format(arena, "\n{%s]},", props));
    return VIGIL(scratch, "run", "--data", data, "--ticks", "0");
}

TEST(the_art_is_limited_in_number_and_in_area) {
    static const struct {
        int count, side;
        const char *refusal;
    } cases[] = {{3500, 1, NULL},
                 {4097, 1, "4096 drawings"},
                 {10, 1024, NULL},
                 {16, 1024, "16000000 pixels"},
                 {1, 1025, "at most 1024"}};
    for (size_t i = 0; i < VG_COUNT(cases); i++) {
        Scratch scratch = scratch_open();
        const Ran ran = drawings_load(&scratch, cases[i].count, cases[i].side);
        assert_status(ran, cases[i].refusal != NULL);
        assert_contains(ran.err, cases[i].refusal ? cases[i].refusal : "");
        scratch_close(&scratch);
    }
}

TEST(an_endless_dashed_line_is_refused) {
    Scratch scratch = scratch_open();
    const char *data = data_copy(&scratch);
    data_copy_replace(&scratch, "art/grunt/head.svg", "</svg>",
                      "<path d=\"M0 0H1e6\" style=\"stroke:#fff;stroke-dasharray:none\"/></svg>");
    assert_status(VIGIL(&scratch, "run", "--data", data, "--ticks", "0"), 0);
    data_copy_replace(&scratch, "art/grunt/head.svg", ":none", ":1");
    const Ran ran = VIGIL(&scratch, "run", "--data", data, "--ticks", "0");
    assert_status(ran, 1);
    assert_contains(ran.err, "dashed strokes");
    scratch_close(&scratch);
}

TEST(a_fragment_may_have_64_parameters) {
    Scratch scratch = scratch_open();
    const char *chart =
        scratch_write(&scratch, "chart.json", "{\"layers\": {\"main\": {\"use\": \"part\"}}}");
    const char *parameters = "";
    for (int count = 1; count <= 65; count++) {
        parameters = vg_text_format(&scratch.arena, "%s\"p%d\": 0,", parameters, count);
        if (count >= 64) {
            scratch_write(&scratch, "part.json",
                          vg_text_format(&scratch.arena, "{\"params\": {%s}}", parameters));
            const Ran ran = VIGIL(&scratch, "sim", chart);
            assert_status(ran, count > 64);
            assert_contains(ran.err, count > 64 ? "up to 64" : "");
        }
    }
    scratch_close(&scratch);
}

TEST(an_actor_inside_a_wall_or_off_the_map_is_refused) {
    static const char *const classes[] = {"player", "enemy"};
    static const int places[] = {100, -1, 120, 1000000};
    Scratch scratch = scratch_open();
    for (size_t i = 0; i < VG_COUNT(classes) * VG_COUNT(places); i++) {
        const char *room =
            vg_text_format(&scratch.arena,
                           "{\"width\": 3, \"height\": 1, \"layers\": ["
                           "{\"type\": \"tilelayer\", \"name\": \"walls\", \"data\": [0, 0, 1]},"
                           "{\"type\": \"objectgroup\", \"objects\": ["
                           "{\"type\": \"%s\", \"name\": \"grunt\", \"x\": 20, \"y\": 20},"
                           "{\"type\": \"%s\", \"name\": \"grunt\", \"x\": %d, \"y\": 20}]}]}",
                           classes[i % 2], classes[1 - i % 2], places[i / 2]);
        const Ran ran =
            VIGIL(&scratch, "run", "--room", scratch_write(&scratch, "room.json", room));
        assert_status(ran, 1);
        assert_contains(ran.err, "inside a wall or a prop, or off the map");
    }
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_summoner_of_summoners_runs_out_of_seats),
        cmocka_unit_test(summons_that_never_end_within_a_tick_are_cut_short_and_told),
        cmocka_unit_test(what_a_chart_assigns_or_asks_for_is_held_in_range),
        cmocka_unit_test(the_art_is_limited_in_number_and_in_area),
        cmocka_unit_test(a_fragment_may_have_64_parameters),
        cmocka_unit_test(an_actor_inside_a_wall_or_off_the_map_is_refused),
        cmocka_unit_test(an_endless_dashed_line_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
