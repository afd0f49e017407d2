// hfsm_chart_check: each problem with a chart that has it, and a near one that has none.
#include "tests/ai/stage.h"

#include <string.h>

typedef struct Pair {
    const char *layers; // the root of "main" and any further layers, with <<faulty|sound>> parts
    const char *part;   // of the message
} Pair;

// Takes one side of each <<faulty|sound>> in the text.
static const char *side_take(VgArena *arena, const char *text, bool faulty) {
    const char *open = strstr(text, "<<");
    if (!open) {
        return text;
    }
    const char *bar = strchr(open, '|');
    const char *close = strstr(bar, ">>");
    const char *start = faulty ? open + 2 : bar + 1;
    return vg_text_format(arena, "%.*s%.*s%s", (int)(open - text), text,
                          (int)((faulty ? bar : close) - start), start,
                          side_take(arena, close + 2, faulty));
}

static VgDiagnostics layers_check(const char *layers, bool faulty) {
    static const char *const events[] = {"died", "hit.light", "see"};
    static const HfsmCheckDef def = {events, VG_COUNT(events), "died", .passive_layer = "pose"};
    const HfsmHost host = stage_host();
    VgDiagnostics diagnostics = {0};
    VgArena *arena = &diagnostics.arena;
    const char *text =
        vg_text_format(arena, JSON({ "vars": { "hp": 1 }, "layers": { "main": %s } }),
                                     side_take(arena, layers, faulty));
    const VgJson *document = vg_json_parse(arena, text, "test.json", &diagnostics);
    assert_clean(&diagnostics);
    HfsmChart *chart = hfsm_chart_check(document, &host, &def, &diagnostics);
    assert_that((chart == NULL) == (diagnostics.error_count > 0));
    hfsm_chart_free(chart);
    return diagnostics;
}

static bool only_has(const VgDiagnostics *diagnostics, VgProblem problem, const char *part) {
    bool found = false;
    for (size_t i = 0; i < diagnostics->list.count; i++) {
        if (diagnostics->list.items[i].problem != problem) {
            return false;
        }
        found |= strstr(diagnostics->list.items[i].message, part) != NULL;
    }
    return found;
}

static void pairs_check(VgProblem problem, const Pair *pairs, size_t count) {
    size_t failures = 0;
    for (const Pair *pair = pairs; pair < pairs + count; pair++) {
        VgDiagnostics faulty = layers_check(pair->layers, true);
        VgDiagnostics sound = layers_check(pair->layers, false);
        if (!only_has(&faulty, problem, pair->part) || sound.list.count > 0) {
            fprintf(stderr, "%s\nshould give \"%s\", and gave:\n", pair->layers, pair->part);
            vg_diagnostics_print(&faulty, stderr);
            fputs("and when sound:\n", stderr);
            vg_diagnostics_print(&sound, stderr);
            failures++;
        }
        vg_diagnostics_free(&faulty);
        vg_diagnostics_free(&sound);
    }
    assert_int_equal(failures, 0);
}

// clang-format off
TEST(a_loop_with_no_guard) {
    static const Pair pairs[] = {
        {JSON({ "children": { "A": { "transitions": [{ "target": "B" }] },
            "B": { "transitions": [{ <<|"after": 0,>> "target": "A" }] } } }), "A -> B -> A"},
        {JSON({ "transitions": [{ "guard": <<true|"hp">>, "target": "main" }] }), "main -> main"},
        {JSON({ "onEnter": <<"raise('x')"|"send('x')">>,
            "transitions": [{ "event": "x", "target": "main" }] }), "main -> main"},
        {JSON({ "transitions": [{ "target": <<"main"|"A">> }],
            "children": { "A": { "type": "final" } } }), "A -> A"},
    };
    pairs_check(VG_CYCLE, pairs, VG_COUNT(pairs));
}

TEST(an_unreachable_state) {
    static const Pair pairs[] = {
        {JSON({ "children": { "A": { "transitions": [{ "after": 1, "target": <<"A"|"B">> }] },
            "B": { "transitions": [{ "after": 1, "target": "A" }] } } }), "main.B is unreachable"},
        {JSON({ "type": "selector", "reactive": true, "children": {
            "A": { <<|"requires": "hp">> }, "B": {} } }), "always open"},
        {JSON({ "type": "selector", "reactive": true, "children": {
            "A": { <<"succeeds"|"fails">>: "hp" }, "B": {} } }), "main.B"},
        {JSON({ "type": "sequence", "transitions": [{ "guard": "hp", "target": "main" }],
            "children": { "A": { <<|"duration": 1>> }, "B": {} } }), "never succeeds"},
        {JSON({ <<|"type": "utility",>> "transitions": [{ "after": 1, "target": "main" }],
            "children": { "A": {}, "B": {} } }), "main.B"},
        {JSON({ "children": { "A": { "transitions": [{ "after": 1, "target": "H" }] },
            "P": { "transitions": [{ "after": 1, "target": "A" }], "children": {
                "H": { "type": "history" <<|, "default": "C">> },
                "B": {}, "C": { "transitions": [{ "after": 1, "target": "B" }] } } } } }), "P.C"},
        {JSON({ "children": { "A": { "transitions": [{ "after": 1, "target": "H" }] },
            "P": { "transitions": [{ "after": 1, "target": "A" }], "children": {
                "H": { "type": "history", "deep": <<true|false>>, "default": "C" },
                "Q": { "children": { "B": {}, "C": {} } } } } } }), "Q.B"},
    };
    pairs_check(VG_UNREACHABLE, pairs, VG_COUNT(pairs));
}

TEST(a_dead_end_that_is_not_marked_as_meant) {
    static const Pair pairs[] = {
        {JSON({ "children": { "A": { "transitions": [{ "after": 1, "target": "B" }] },
            "B": { <<|"type": "final">> } } }), "main.B is a dead end"},
        {JSON({ "transitions": [{ "event": "see", "target": "A", "priority": <<100|99>> }],
            "children": { "A": { "transitions": [{ "after": 1, "target": "B" }] }, "B": {} } }),
         "main.B"},
        {JSON({ "type": "sequence",
            <<|"transitions": [{ "guard": "done", "target": "main" }],>>
            "children": { "A": { "duration": 1 }, "B": { "duration": 1 } } }), "main.B"},
        {JSON({ "type": "selector", "reactive": <<false|true>>,
            "children": { "A": { "requires": "hp" }, "B": {} } }), "main.A"},
    };
    pairs_check(VG_DEAD_END, pairs, VG_COUNT(pairs));
}

TEST(a_transition_that_is_always_shadowed) {
    static const Pair pairs[] = {
        {JSON({ "block": { "hit": <<true|"hp">> }, "children": {
            "A": { "transitions": [{ "event": "hit.light", "actions": "x" }] } } }), "main blocks"},
        {JSON({ "transitions": [{ "event": "hit", "target": "A", "priority": <<49|50>> }],
            "children": { "A": { "lock": "skill" } } }), "A's lock asks for priority 50"},
        {JSON({ <<|"type": "sequence",>> "transitions": [{ "guard": "done", "target": "main" }],
            "children": { "A": { "lock": "skill", "duration": 1 } } }), "A's lock"},
        {JSON({ "transitions": [{ "event": "hit", <<|"guard": "hp",>> "actions": "x" },
            { "event": "hit", "actions": "y" }] }), "always gets there first"},
        {JSON({ "transitions": [{ "event": "hit", "actions": "x" },
            { "event": "hit.light", <<|"priority": 11,>> "actions": "y" }] }), "(hit.light)"},
        {JSON({ "transitions": [{ "event": "hit", "actions": "x" }], "children": {
            "A": { "transitions": [{ "event": <<"*"|"hit.light">>, "actions": "y" }] } } }),
         "A's transition at test.json:1"},
        {JSON({ <<|"block": { "hit": "hp" },>> "transitions": [{ "event": "hit", "actions": "x" }],
            "children": { "A": { "defer": { "hit": 1 } } } }), "A defers"},
        {JSON({ "transitions": [{ "after": 1, "target": "main" },
            { "after": <<1.1|1>>, "actions": "x" }] }), "(after 1.1)"},
        {JSON({ "transitions": [{ "after": <<1|"hp">>, "target": "main" },
            { "after": 2, "target": "main" }] }), "(after 2)"},
        {JSON({ "transitions": [{ "after": 2, "target": "main" }, { "after": 1, "target": "main" }],
            "children": { "A": { <<|"lock": 5,>> "transitions": [{ "after": 3, "target": "B" }] },
                          "B": {} } }), "(after 2)"},
        {JSON({ "type": "selector", "transitions": [{ "event": "hit", "actions": "x" }],
            "children": { "A": { <<|"requires": "hp",>> "transitions": [{ "event": "hit" }] } } }),
         "A's transition"},
    };
    pairs_check(VG_SHADOWED, pairs, VG_COUNT(pairs));
}

#define MORTAL(keys, state)                                                                        \
    "{ \"transitions\": [{ \"event\": \"died\", \"target\": \"Dead\", " keys " }],"                \
    "\"children\": { \"Dead\": { \"type\": \"final\" }, \"A\": " state " }, \"initial\": \"A\" }"

TEST(a_state_that_the_vital_event_cannot_interrupt) {
    static const Pair pairs[] = {
        {MORTAL(JSON("priority": <<40|130>>), JSON({ "lock": 50,
            "transitions": [{ "after": 1, "target": "Dead" }] })), "main.A: A's lock"},
        {MORTAL("", JSON({ "transitions": [{ "event": <<"*"|"hit">>, "actions": "x" }] })),
         "swallows it"},
        {MORTAL("", JSON({ "defer": { <<"*"|"hit">>: 1 } })), "A defers it"},
        {MORTAL(JSON("priority": <<10|11>>), JSON({
            "transitions": [{ "event": "hit", "target": "A" }] })), "outranks it"},
        {MORTAL(JSON("priority": 99), JSON({
            "transitions": [{ "event": "hit", "priority": 100, "target": <<"A"|"Dead">> }] })),
         "outranks it"},
        {JSON({ "children": {
            "A": { "transitions": [{ "event": "died", "target": "Dead" },
                                   { "after": 1, "target": "B" }] },
            "B": { "transitions": [{ "event": <<"see"|"died">>, "target": "Dead" }] },
            "Dead": { "type": "final" } } }), "main.B: no transition takes it"},
    };
    pairs_check(VG_UNINTERRUPTIBLE, pairs, VG_COUNT(pairs));
}

TEST(a_host_may_insist_on_the_vital_event) {
    const HfsmHost host = stage_host();
    VgDiagnostics diagnostics = {0};
    const VgJson *document =
        vg_json_parse(&diagnostics.arena, JSON({ "layers": { "a": {} } }), "a.json", &diagnostics);
    const HfsmCheckDef def = {.vital_event = "died", .vital_required = true};
    hfsm_chart_free(hfsm_chart_check(document, &host, &def, &diagnostics));
    assert_reported(&diagnostics, VG_UNINTERRUPTIBLE, 1, "any state");
    vg_diagnostics_free(&diagnostics);
}

TEST(a_tag_that_no_state_has) {
    static const Pair pairs[] = {
        {JSON({ "onEnter": <<"say(tagged('stuned'))"|"say(tagged('stunned'))">> },
            "other": { "tags": "stunned" }), "did you mean \"stunned\""},
    };
    pairs_check(VG_UNKNOWN_TAG, pairs, VG_COUNT(pairs));
}

TEST(an_event_that_nothing_sends) {
    static const Pair pairs[] = {
        {JSON({ "transitions": [{ "event": <<"pnig"|"ping">> }] }), "did you mean \"ping\""},
        {JSON({ "transitions": [{ "event": <<"hit.heavy"|"hit">> }] }), "\"hit.heavy\""},
        {JSON({ "block": "rally" }, "other": { <<|"onEnter": "send('rally.all')">> }), "\"rally\""},
        {JSON({ "defer": { <<"rally"|"*">>: 1 } }), "\"rally\""},
    };
    pairs_check(VG_UNSENT_EVENT, pairs, VG_COUNT(pairs));
}

TEST(a_roll_in_every_tick) {
    static const Pair pairs[] = {
        {JSON({ "transitions": [{ <<|"event": "see",>>
            "guard": "chance(0.1)", "target": "main" }] }),
         "60 times a second"},
        {JSON({ "transitions": [{ "after": 1, "guard": "chance(0.1)",
            <<"target": "main"|"actions": "x">> }] }), "chance()"},
        {JSON({ <<"succeeds"|"duration">>: "rand(0, 1) > 0.5" }), "rand() in succeeds"},
        {JSON({ "type": "selector", "reactive": <<true|false>>,
            "children": { "A": { "requires": "chance(0.5)" } } }), "in requires"},
    };
    pairs_check(VG_POLLED_CHANCE, pairs, VG_COUNT(pairs));
}

TEST(nesting_deeper_than_four_below_the_root) {
    static const Pair pairs[] = {
        {JSON({ "children": { "A": { "children": { "B": { "children": { "C": { "children": {
            "D": { <<"children": { "E": {} }|>> } } } } } } } } }), "main.A.B.C.D.E is nested 5"},
    };
    pairs_check(VG_DEEP_NESTING, pairs, VG_COUNT(pairs));
}

TEST(a_passive_layer_that_affects_the_others) {
    static const Pair pairs[] = {
        {JSON({}, <<"pose"|"legs">>: { "onEnter": "say(1)" }), "only shows"},
        {JSON({}, "pose": { <<|"vars": { "hp": 0 },>> "onEnter": "hp = 2" }), "own variable"},
        {JSON({}, "pose": { "onEnter": <<"send('x')"|"raise('x')">> }), "only shows"},
        {JSON({ "onEnter": "say(tagged('t'))" <<|, "tags": "t">> }, "pose": { "tags": "t" }),
         "reads the pose layer"},
    };
    pairs_check(VG_CONFLICT, pairs, VG_COUNT(pairs));
}

TEST(a_mistyped_target_brings_no_warnings_in_its_wake) {
    static const Pair pairs[] = {
        {JSON({ "children": { "A": { "transitions": [{ "after": 1, "target": <<"Edn"|"End">> }] },
            "End": { "type": "final" } } }), "did you mean \"End\""},
    };
    pairs_check(VG_UNKNOWN_NAME, pairs, VG_COUNT(pairs));
}
// clang-format on

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_loop_with_no_guard),
        cmocka_unit_test(an_unreachable_state),
        cmocka_unit_test(a_dead_end_that_is_not_marked_as_meant),
        cmocka_unit_test(a_transition_that_is_always_shadowed),
        cmocka_unit_test(a_state_that_the_vital_event_cannot_interrupt),
        cmocka_unit_test(a_host_may_insist_on_the_vital_event),
        cmocka_unit_test(a_tag_that_no_state_has),
        cmocka_unit_test(an_event_that_nothing_sends),
        cmocka_unit_test(a_roll_in_every_tick),
        cmocka_unit_test(nesting_deeper_than_four_below_the_root),
        cmocka_unit_test(a_passive_layer_that_affects_the_others),
        cmocka_unit_test(a_mistyped_target_brings_no_warnings_in_its_wake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
