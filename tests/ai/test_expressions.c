// What expressions are worth, in charts and in queries.
#include "tests/ai/stage.h"

typedef struct Sum {
    const char *text;
    double value;
} Sum;

static const char SLATE[] = JSON({ "vars": { "out": 0, "two": 2, "血量": 7, "yes": true },
    "layers": { "main": { "children": { "Attack": { "tags": ["busy"], "children": {
        "Charge": { "onEnter": "out = %s" }, "Swipe": { "tags": ["sharp"] } } } } } } });

// Each is worked out twice: as an action of a chart, and as a query.
static void sums_check(const Sum *sums, size_t count) {
    for (size_t i = 0; i < count; i++) {
        VgArena arena = {0};
        Stage *stage = stage_open(vg_text_format(&arena, SLATE, sums[i].text));
        const double assigned = stage_value(stage, "out");
        const double queried = stage_value(stage, sums[i].text);
        if (assigned != sums[i].value || queried != sums[i].value) {
            fail_because("%s is %g and %g, not %g", sums[i].text, assigned, queried, sums[i].value);
        }
        assert_int_equal(stage_record_count(stage, HFSM_RECORD_ZERO_DIVISOR), 0);
        stage_close(stage);
        vg_arena_free(&arena);
    }
}

TEST(precedence_and_associativity_are_those_of_c) {
    static const Sum sums[] = {
        {"1 + two * 3", 7},
        {"(1 + two) * 3", 9},
        {"10 - 3 - two", 5},
        {"36 / 6 / two", 3},
        {"7 % 4 * two", 6},
        {"-two - -3", 1},
        {"!two + 1", 1},
        {"!!two", 1},
        {"3 > two > 1", 0},
        {"1 < two == 1", 1},
        {"two == 2 != 0", 1},
        {"0 == 1 < 0", 1},
        {"two + 1 >= 3", 1},
        {"two <= 1", 0},
        {"1 || 0 && 0", 1},
        {"0 && 0 == 0", 0},
        {"two && 5", 1},
        {"0 || two", 1},
        {"0 || 1 ? 4 : 5", 4},
        {"1 ? 2 : 0 ? 3 : 4", 2},
        {"yes ? 0 ? 1 : 2 : 3", 2},
    };
    sums_check(sums, VG_COUNT(sums));
}

TEST(values_are_doubles) {
    static const Sum sums[] = {
        {"1 / two", 0.5},   {"0.1 + 0.2", 0.1 + 0.2}, {"16777217 + two", 16777219},
        {"1.5e2", 150},     {"25e-2", 0.25},          {"true + true + false", 2},
        {"5.5 % two", 1.5}, {"-血量 % two", -1},      {"血量*two", 14},
    };
    sums_check(sums, VG_COUNT(sums));
}

TEST(built_in_and_host_functions) {
    static const Sum sums[] = {
        {"min(two, -1)", -1},      {"max(two, -1)", 2},      {"abs(1 - 血量)", 6},
        {"clamp(9, 0, two)", 2},   {"clamp(-9, 1, two)", 1}, {"clamp(1.5, 1, two)", 1.5},
        {"twice(twice(two))", 8},  {"in('Charge')", 1},      {"in('main.Attack')", 1},
        {"in('Attack.Swipe')", 0}, {"tagged('busy')", 1},    {"tagged('sharp')", 0},
        {"chance(0) + time", 0},   {"chance(1)", 1},         {"rand(two, two)", 2},
    };
    sums_check(sums, VG_COUNT(sums));
}

TEST(the_side_that_is_not_needed_is_not_worked_out) {
    static const Sum sums[] = {
        {"0 && 1 / range", 0}, {"1 || 1 / range", 1}, {"range ? 1 / range : 3", 3}};
    sums_check(sums, VG_COUNT(sums));
}

TEST(division_by_zero_gives_zero_and_a_warning_at_every_level) {
    Stage *stage = stage_open_layer(JSON({ "onUpdate": ["say(1 + 5 / range)", "say(5 % range)"] }));
    stage->context.level = HFSM_LEVEL_OFF;
    assert_tick(stage, "", "main", "say(1) say(0)");
    assert_int_equal(stage_record_count(stage, HFSM_RECORD_ZERO_DIVISOR), 2);
    const HfsmRecord *record = stage_record(stage, HFSM_RECORD_ZERO_DIVISOR);
    assert_contains(hfsm_record_line(stage->outline, record).text, "zero");
    stage_close(stage);
}

TEST(a_charts_variable_hides_the_hosts_and_progress) {
    Stage *stage = stage_open(JSON({ "vars": { "range": 4, "progress": 5 },
        "layers": { "main": { "onUpdate": ["range = range + progress", "say(range)"] } } }));
    assert_tick(stage, "", "main", "say(9)");
    stage_close(stage);
}

TEST(in_fits_any_active_state_whose_path_ends_so) {
    Stage *stage = stage_open(JSON({ "layers": {
        "arms": { "children": { "Busy": {}, "Idle": {}, "Unidle": {} } },
        "legs": { "children": { "Idle": { "children": {
            "Back": { "type": "history" }, "Sit": {} } } } } } }));
    assert_near(stage_value(stage, "in('Idle')"), 1, 0);
    assert_near(stage_value(stage, "in('arms.Idle')"), 0, 0);
    assert_near(stage_value(stage, "in('Back')"), 0, 0);
    stage_close(stage);
}

TEST(random_values_are_even_and_independent) {
    enum { TICKS = 2000 };
    Stage *stage = stage_open(JSON({ "vars": { "a": 0, "b": 0, "gap": 0, "hits": 0 },
        "layers": { "main": { "onUpdate": [
            "a = rand(2, 4)", "b = rand(2, 4)", "gap = gap + abs(rand(0, 1) - rand(0, 1))",
            "hits = hits + chance(0.25)" ] } } }));
    double total = 0;
    for (int i = 0; i < TICKS; i++) {
        stage_tick(stage, "");
        const double a = hfsm_instance_get(stage->crowd, 0, 0);
        assert_that(a >= 2 && a < 4 && a != hfsm_instance_get(stage->crowd, 0, 1));
        total += a;
    }
    assert_near(total / TICKS, 3, 0.05);
    assert_near(stage_value(stage, "gap") / TICKS, 1.0 / 3, 0.03);
    assert_near(stage_value(stage, "hits") / TICKS, 0.25, 0.04);
    stage_close(stage);
}

// What the chart's first variable is after one event.
static double roll_once(const char *chart, uint64_t seed, uint32_t instance, uint32_t actor) {
    Stage *stage = stage_open(chart);
    hfsm_crowd_free(stage->crowd);
    stage->crowd = hfsm_crowd_create(&(HfsmCrowdDef){stage->chart, STAGE_CAPACITY, .seed = seed});
    stage->instance = instance;
    hfsm_instance_start(stage->crowd, instance, actor, &stage->context);
    stage_tick(stage, "roll");
    const double value = stage_value(stage, "x");
    stage_close(stage);
    return value;
}

TEST(a_random_value_follows_seed_and_actor_but_no_edit_elsewhere) {
    const char *chart = JSON({ "vars": { "x": 0 }, "layers": { "main": { "children": {
        "A": { "transitions": {
            "dice": { "event": "roll", "actions": "x = rand(0, 1)" } } } } } } });
    const char *edited = JSON({ "vars": { "y": 0, "x": 0 }, "layers": {
        "new": { "onUpdate": "y = rand(0, 1)" },
        "main": { "initial": "A", "children": { "New": {}, "A": { "transitions": {
            "new": { "guard": "chance(0)", "target": "New" },
            "dice": { "event": "roll", "actions": "x = rand(0, 1)" } } } } } } });
    const double value = roll_once(chart, 1, 0, 5);
    assert_near(roll_once(edited, 1, 0, 5), value, 0);
    assert_near(roll_once(chart, 1, 2, 5), value, 0);
    assert_that(roll_once(chart, 2, 0, 5) != value);
    assert_that(roll_once(chart, 1, 0, 6) != value);
}

TEST(a_query_explains_itself_or_is_refused_at_its_place) {
    Stage *stage = stage_open(JSON({ "vars": { "hp": 3 },
        "layers": { "main": { "children": { "Up": {}, "Hurt": {} } } } }));
    VgDiagnostics diagnostics = {0};
    const VgPlace place = {"script", 12, 8};
    const HfsmQuery *query = hfsm_query_compile(&stage->arena, stage->chart, "hp < 0 && in('Hurt')",
                                                place, &diagnostics);
    assert_string_equal(hfsm_query_explain(query, stage->crowd, 0, &stage->context).text,
                        "hp = 3, in('Hurt') = 0");
    assert_null(hfsm_query_compile(&stage->arena, stage->chart, "1 + hpp", place, &diagnostics));
    assert_reported(&diagnostics, VG_UNKNOWN_NAME, 12, "\"hp\"");
    assert_int_equal(diagnostics.list.items[0].place.column, 12);
    stage_wait(stage, 30);
    assert_near(stage_value(stage, "time"), 0.5, 0);
    vg_diagnostics_free(&diagnostics);
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(precedence_and_associativity_are_those_of_c),
        cmocka_unit_test(values_are_doubles),
        cmocka_unit_test(built_in_and_host_functions),
        cmocka_unit_test(the_side_that_is_not_needed_is_not_worked_out),
        cmocka_unit_test(division_by_zero_gives_zero_and_a_warning_at_every_level),
        cmocka_unit_test(a_charts_variable_hides_the_hosts_and_progress),
        cmocka_unit_test(in_fits_any_active_state_whose_path_ends_so),
        cmocka_unit_test(random_values_are_even_and_independent),
        cmocka_unit_test(a_random_value_follows_seed_and_actor_but_no_edit_elsewhere),
        cmocka_unit_test(a_query_explains_itself_or_is_refused_at_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
