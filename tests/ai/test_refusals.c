// What is refused at load: each with its problem, its line and the words that name it.
#include "tests/ai/stage.h"
#include "tests/support/scratch.h"

#include <string.h>

typedef struct Refusal {
    const char *text;
    VgProblem problem;
    const char *part; // of the message
} Refusal;

// Puts each text at the frame's @, on a line of its own, and expects its error there.
static void refusals_check(const char *frame, const Refusal *refusals, size_t count) {
    HfsmHost host = stage_host();
    host.any_action = NULL;
    const char *hole = strchr(frame, '@');
    size_t failures = 0;
    for (const Refusal *refusal = refusals; refusal < refusals + count; refusal++) {
        VgDiagnostics diagnostics = {0};
        const char *text = vg_text_format(&diagnostics.arena, "%.*s\n%s\n%s", (int)(hole - frame),
                                          frame, refusal->text, hole + 1);
        HfsmChart *chart = hfsm_chart_parse(text, "test.json", &host, &diagnostics);
        bool found = false;
        for (size_t i = 0; i < diagnostics.list.count; i++) {
            const VgDiagnostic *item = &diagnostics.list.items[i];
            found |= item->problem == refusal->problem && item->place.line == 2 &&
                     strstr(item->message, refusal->part);
        }
        if (chart || !found) {
            fprintf(stderr, "%s\n    should give problem %d with \"%s\", but gave %d:\n",
                    refusal->text, refusal->problem, refusal->part,
                    chart ? -1 : (int)diagnostics.list.items[0].problem);
            vg_diagnostics_print(&diagnostics, stderr);
            failures++;
        }
        hfsm_chart_free(chart);
        vg_diagnostics_free(&diagnostics);
    }
    assert_int_equal(failures, 0);
}

// The hole is the body of the state S.
static const char IN_STATE[] = JSON({
    "events": { "hit": 100, "see.foe": 10 }, "vars": { "hp": 1 }, "layers": {
        "main": { "children": {
            "Idle": {},
            "S": { @ },
            "Left": { "children": { "Twin": {}, "Back": { "type": "history" } } },
            "Right": { "children": { "Twin": {} } } } },
        "mood": { "children": { "Calm": {} } } } });

// Puts each text into the state S, inside `wrapper`, which has a hole of its own.
static void refusals_check_inside(const char *wrapper, const Refusal *refusals, size_t count) {
    VgArena arena = {0};
    const char *hole = strchr(IN_STATE, '@');
    refusals_check(
        vg_text_format(&arena, "%.*s%s%s", (int)(hole - IN_STATE), IN_STATE, wrapper, hole + 1),
        refusals, count);
    vg_arena_free(&arena);
}

// clang-format off
TEST(mistakes_in_the_file_as_a_whole) {
    static const Refusal refusals[] = {
        {JSON([]), VG_WRONG_TYPE, "object"},
        {JSON({}), VG_MISSING, "layers"},
        {JSON({ "layers": {} }), VG_MISSING, "layer"},
        {JSON({ "layers": [] }), VG_WRONG_TYPE, "layers"},
        {JSON({ "layers": { "a": 3 } }), VG_WRONG_TYPE, "object"},
        {JSON({ "layers": { "a": {} }, "root": "a", "states": { "a": {} } }),
         VG_CONFLICT, "layers"},
        {JSON({ "layers": { "a": { "type": "history" } } }), VG_CONFLICT, "history"},
        {JSON({ "layers": { "a": { "requires": "true" } } }), VG_CONFLICT, "requires"},
        {JSON({ "layers": { "a": { "exits": [] } } }), VG_CONFLICT, "exits"},
    };
    refusals_check("@", refusals, VG_COUNT(refusals));
}

TEST(mistakes_in_declarations) {
    static const Refusal refusals[] = {
        {JSON("format": 2), VG_OUT_OF_RANGE, "format 2"},
        {JSON("var": {}), VG_UNKNOWN_KEY, "\"vars\""},
        {JSON("events": ["hit"]), VG_WRONG_TYPE, "events"},
        {JSON("events": { "hit": "urgent" }), VG_UNKNOWN_NAME, "interrupt"},
        {JSON("events": { "hit": 1.5 }), VG_WRONG_TYPE, "whole"},
        {JSON("events": { "hit": 1e10 }), VG_OUT_OF_RANGE, "at most"},
        {JSON("events": { "a b": 1 }), VG_SYNTAX, "a b"},
        {JSON("events": { "hit.": 1 }), VG_SYNTAX, "hit."},
        {JSON("events": { "hit。light": 1 }), VG_SYNTAX, "type . instead"},
        {JSON("vars": { "hp": "9" }), VG_WRONG_TYPE, "hp"},
        {JSON("vars": { "hp": 1, "hp": 2 }), VG_DUPLICATE, "hp"},
        {JSON("vars": { "time": 1 }), VG_CONFLICT, "time"},
        {JSON("vars": { "min": 1 }), VG_CONFLICT, "min"},
        {JSON("vars": { "true": 1 }), VG_CONFLICT, "true"},
        {JSON("vars": { "forget": 1 }), VG_CONFLICT, "forget"},
        {JSON("vars": { "max hp": 1 }), VG_SYNTAX, "max hp"},
        {JSON("vars": { "2nd": 1 }), VG_SYNTAX, "2nd"},
    };
    refusals_check(JSON({ "layers": { "main": {} }, @ }), refusals, VG_COUNT(refusals));
}

TEST(mistakes_in_a_table) {
    static const Refusal refusals[] = {
        {JSON("2": { "children": ["9"] }), VG_UNKNOWN_NAME, "9"},
        {JSON("2": { "children": ["1"] }), VG_CYCLE, "Top.2.Top"},
        {JSON("2": { "children": ["3", "3"] }, "3": {}), VG_DUPLICATE, "3"},
        {JSON("2": {}, "3": { "name": "Stray" }), VG_CONFLICT, "\"3\""},
        {JSON("2": {}, "3": { "children": [4] }, "4": { "children": [3] }), VG_CONFLICT, "3"},
        {JSON("2": { "children": [3, 4] }, "3": { "name": "A" }, "4": { "name": "A" }),
         VG_DUPLICATE, "A"},
        {JSON("2": { "name": "a.b" }), VG_SYNTAX, "dot"},
        {JSON("2": { "children": { "A": {} } }), VG_WRONG_TYPE, "children"},
        {JSON("2": { "transitions": [{ "after": 1, "target": 7 }] }), VG_UNKNOWN_NAME, "7"},
    };
    refusals_check(JSON({ "root": 1, "states": { "1": { "name": "Top", "children": [2] }, @ } }),
                   refusals, VG_COUNT(refusals));
    static const Refusal roots[] = {{JSON("root": "7"), VG_UNKNOWN_NAME, "7"}};
    refusals_check(JSON({ "states": { "1": {} }, @ }), roots, VG_COUNT(roots));
}

TEST(mistakes_in_a_state) {
    static const Refusal refusals[] = {
        {JSON("onexit": "say(1)"), VG_UNKNOWN_KEY, "onExit"},
        {JSON("name": "Other"), VG_UNKNOWN_KEY, "name"},
        {JSON("type": "finale"), VG_UNKNOWN_NAME, "final"},
        {JSON("type": "leaf", "children": { "A": {} }), VG_CONFLICT, "children"},
        {JSON("type": "final", "children": { "A": {} }), VG_CONFLICT, "children"},
        {JSON("type": "hierarchical"), VG_CONFLICT, "children"},
        {JSON("children": { "A": {}, "A": {} }), VG_DUPLICATE, "A"},
        {JSON("children": { "A.B": {} }), VG_SYNTAX, "dot"},
        {JSON("children": { "": {} }), VG_SYNTAX, "name"},
        {JSON("children": ["A"]), VG_WRONG_TYPE, "children"},
        {JSON("initial": "Idle", "children": { "A": {} }), VG_CONFLICT, "Idle"},
        {JSON("initial": "Nobody", "children": { "A": {} }), VG_UNKNOWN_NAME, "Nobody"},
        {JSON("initial": "Idle"), VG_CONFLICT, "initial"},
        {JSON("onEnter": 3), VG_WRONG_TYPE, "text"},
        {JSON("transitions": "Idle"), VG_WRONG_TYPE, "transitions"},
        {JSON("transitions": { "event": "hit", "target": "Idle" }), VG_WRONG_TYPE, "[list]"},
        {JSON("children": { "A\tB": {} }), VG_SYNTAX, "control"},
        {JSON("tags": [1]), VG_WRONG_TYPE, "text"},
        {JSON("lock": "skil"), VG_UNKNOWN_NAME, "skill"},
        {JSON("block": ["hitt"]), VG_UNKNOWN_NAME, "\"hit\""},
        {JSON("block": { "hit": "hpp" }), VG_UNKNOWN_NAME, "\"hp\""},
        {JSON("defer": { "hit.light": 1 }), VG_UNKNOWN_NAME, "hit.light"},
        {JSON("defer": { "hit": -1 }), VG_OUT_OF_RANGE, "at least"},
        {JSON("vars": { "done": 0 }), VG_CONFLICT, "done"},
    };
    refusals_check(IN_STATE, refusals, VG_COUNT(refusals));
}

TEST(mistakes_with_history) {
    static const Refusal refusals[] = {
        {JSON("deep": true), VG_CONFLICT, "deep"},
        {JSON("resume": "always"), VG_UNKNOWN_NAME, "continue"},
        {JSON("resume": "continue", "resumeLeft": 1), VG_CONFLICT, "resumeLeft"},
        {JSON("resumeLeft": 1, "transitions": [{ "after": 2, "target": "Idle" }]),
         VG_CONFLICT, "resumeLeft"},
        {JSON("type": "history", "children": { "A": {} }), VG_CONFLICT, "children"},
        {JSON("type": "history", "onEnter": "say(1)"), VG_CONFLICT, "onEnter"},
        {JSON("type": "history", "expires": "hp"), VG_WRONG_TYPE, "expires"},
        {JSON("type": "history", "expires": -1), VG_OUT_OF_RANGE, "expires"},
        {JSON("type": "history", "default": "Back"), VG_CONFLICT, "history"},
        {JSON("children": { "A": { "children": { "H": { "type": "history" } } } }),
         VG_MISSING, "history"},
        {JSON("children": { "A": {}, "H": { "type": "history", "default": "Idle" } }),
         VG_CONFLICT, "Idle"},
        {JSON("initial": "H", "children": { "A": {}, "H": { "type": "history" } }),
         VG_CONFLICT, "history"},
        {JSON("transitions": [{ "after": 1, "target": "H" }],
              "children": { "A": {}, "H": { "type": "history" } }), VG_CONFLICT, "history"},
        {JSON("children": { "A": { "transitions": [{ "after": 1, "target": "H" }] },
              "H": { "type": "history" } }), VG_CONFLICT, "history"},
    };
    refusals_check(IN_STATE, refusals, VG_COUNT(refusals));
}

TEST(mistakes_with_entry_guards_and_selectors) {
    static const Refusal refusals[] = {
        {JSON("requires": "time > 1"), VG_CONFLICT, "time"},
        {JSON("requires": "done"), VG_CONFLICT, "done"},
        {JSON("requires": "event.damage"), VG_CONFLICT, "event"},
        {JSON("requires": "n", "vars": { "n": 1 }), VG_CONFLICT, "\"n\""},
        {JSON("children": { "A": { "requires": "hp" }, "B": {} }), VG_CONFLICT, "requires"},
        {JSON("children": { "A": {}, "B": { "requires": "hp" },
              "H": { "type": "history", "default": "B" } }), VG_CONFLICT, "requires"},
        {JSON("reactive": true, "children": { "A": {} }), VG_CONFLICT, "reactive"},
        {JSON("type": "selector"), VG_CONFLICT, "children"},
        {JSON("type": "selector", "initial": "A", "children": { "A": {} }), VG_CONFLICT, "initial"},
        {JSON("type": "selector", "children": { "H": { "type": "history" }, "A": {} }),
         VG_CONFLICT, "history"},
        {JSON("initial": "B", "children": { "A": { "type": "selector", "children": { "B": {} } } }),
         VG_CONFLICT, "picks its own child"},
    };
    refusals_check(IN_STATE, refusals, VG_COUNT(refusals));
}

TEST(mistakes_in_trees_and_utilities) {
    static const Refusal refusals[] = {
        {JSON("type": "sequence"), VG_CONFLICT, "children"},
        {JSON("type": "sequence", "reactive": true, "children": { "A": {} }),
         VG_CONFLICT, "reactive"},
        {JSON("type": "utility", "initial": "A", "children": { "A": {} }), VG_CONFLICT, "initial"},
        {JSON("type": "sequence", "children": { "A": {}, "H": { "type": "history" } }),
         VG_CONFLICT, "history"},
        {JSON("type": "final", "succeeds": "hp"), VG_CONFLICT, "succeeds"},
        {JSON("succeeds": "done"), VG_CONFLICT, "done"},
        {JSON("fails": "!failed"), VG_CONFLICT, "failed"},
        {JSON("fails": "event.damage"), VG_CONFLICT, "event"},
        {JSON("duration": -1), VG_OUT_OF_RANGE, "duration"},
        {JSON("duration": "progress"), VG_CONFLICT, "progress"},
        {JSON("score": 1), VG_CONFLICT, "utility"},
        {JSON("pick": "best"), VG_CONFLICT, "utility"},
        {JSON("type": "utility", "pick": "weigted", "children": { "A": {} }),
         VG_UNKNOWN_NAME, "weighted"},
        {JSON("type": "utility", "repeats": 0, "children": { "A": {} }),
         VG_OUT_OF_RANGE, "repeats"},
        {JSON("type": "utility", "children": { "A": { "score": "time" } }), VG_CONFLICT, "time"},
    };
    refusals_check(IN_STATE, refusals, VG_COUNT(refusals));
}

TEST(mistakes_with_exits) {
    static const Refusal refusals[] = {
        {JSON("exits": ["Idel"]), VG_UNKNOWN_NAME, "\"Idle\""},
        {JSON("exits": ["Calm"]), VG_UNKNOWN_NAME, "another layer"},
        {JSON("exits": null), VG_WRONG_TYPE, "exits"},
        {JSON("exits": ["A"], "children": { "A": {} }), VG_CONFLICT, "no exit"},
        {JSON("exits": [], "transitions": [{ "after": 1, "target": "Idle" }]),
         VG_CONFLICT, "not among"},
        {JSON("exits": "Idle", "transitions": [{ "after": 1, "target": "exits" }]),
         VG_UNKNOWN_NAME, "exits"},
        {JSON("exits": { "away": "Idle" }, "transitions": [{ "after": 1, "target": "awya" }]),
         VG_UNKNOWN_NAME, "\"away\""},
        {JSON("exits": ["Left"], "children": {
              "A": { "transitions": [{ "after": 1, "target": "Left.Twin" }] } }),
         VG_CONFLICT, "not among the \"exits\" of S"},
    };
    refusals_check(IN_STATE, refusals, VG_COUNT(refusals));
}

TEST(mistakes_in_a_transition) {
    static const Refusal refusals[] = {
        {JSON({ "event": "hit", "taget": "Idle" }), VG_UNKNOWN_KEY, "\"target\""},
        {JSON({ "event": "hit", "target": "Idel" }), VG_UNKNOWN_NAME, "Idle"},
        {JSON({ "event": "hit", "target": "dle" }), VG_UNKNOWN_NAME, "dle"},
        {JSON({ "event": "hit", "target": "Twin" }), VG_CONFLICT, "Right.Twin"},
        {JSON({ "event": "hit", "target": "Calm" }), VG_UNKNOWN_NAME, "another layer"},
        {JSON({ "event": "hit", "target": 1 }), VG_WRONG_TYPE, "target"},
        {JSON({ "event": ["see", "se"] }), VG_UNKNOWN_NAME, "\"se\""},
        {JSON({ "event": "hit.light" }), VG_UNKNOWN_NAME, "hit.light"},
        {JSON({ "event": "ping" }), VG_UNKNOWN_NAME, "ping"},
        {JSON({ "event": [], "target": "Idle" }), VG_MISSING, "event"},
        {JSON({ "event": "hit", "after": 1, "target": "Idle" }), VG_CONFLICT, "after"},
        {JSON({ "guard": "hp", "actions": "say(1)" }), VG_MISSING, "target"},
        {JSON({ "after": -1, "target": "Idle" }), VG_OUT_OF_RANGE, "after"},
        {JSON({ "after": [], "target": "Idle" }), VG_WRONG_TYPE, "after"},
        {JSON({ "event": "hit", "priority": "high" }), VG_UNKNOWN_NAME, "high"},
        {JSON({ "event": "hit", "target": "Idle", "reenter": 1 }), VG_WRONG_TYPE, "reenter"},
        {JSON({ "guard": "event.damage", "target": "Idle" }), VG_CONFLICT, "event"},
        {JSON({ "after": 1, "actions": "say(event.damage)" }), VG_CONFLICT, "event"},
        {JSON({ "event": "hit", "guard": "event.damge" }), VG_UNKNOWN_NAME, "damage"},
    };
    refusals_check_inside(JSON("transitions": [@]), refusals, VG_COUNT(refusals));
}

TEST(mistakes_in_an_expression) {
    static const Refusal refusals[] = {
        {JSON(""), VG_SYNTAX, "ends too soon"},
        {JSON("hp <"), VG_SYNTAX, "ends too soon"},
        {JSON("(hp"), VG_SYNTAX, ")"},
        {JSON("hp)"), VG_SYNTAX, ")"},
        {JSON("hp 1"), VG_SYNTAX, "operator"},
        {JSON("hp ? 1"), VG_SYNTAX, ":"},
        {JSON("hp = 1"), VG_SYNTAX, "=="},
        {JSON("hp & 1"), VG_SYNTAX, "&&"},
        {JSON("hp | 1"), VG_SYNTAX, "||"},
        {JSON("hp and 1"), VG_SYNTAX, "&&"},
        {JSON("hp < 1,5"), VG_SYNTAX, "1.5"},
        {JSON("in(\"Idle\")"), VG_SYNTAX, "single quotes"},
        {JSON("hp ＜ 1"), VG_SYNTAX, "type <"},
        {JSON("in（'Idle'）"), VG_SYNTAX, "type ("},
        {JSON("in(‘Idle’)"), VG_SYNTAX, "curly"},
        {JSON("in('Idle)"), VG_SYNTAX, "'"},
        {JSON("1e999"), VG_OUT_OF_RANGE, "large"},
        {JSON("rnage"), VG_UNKNOWN_NAME, "\"range\""},
        {JSON("twise(1)"), VG_UNKNOWN_NAME, "\"twice\""},
        {JSON("in('dle')"), VG_UNKNOWN_NAME, "dle"},
        {JSON("in('mood.Idle')"), VG_UNKNOWN_NAME, "mood.Idle"},
        {JSON("in(1)"), VG_ARGUMENTS, "in"},
        {JSON("min(1, 2, 3)"), VG_ARGUMENTS, "min"},
        {JSON("clamp(1, 2)"), VG_ARGUMENTS, "clamp"},
        {JSON("twice()"), VG_ARGUMENTS, "twice"},
        {JSON("twice('walk')"), VG_ARGUMENTS, "twice"},
        {JSON("'walk' == 1"), VG_ARGUMENTS, "'walk'"},
        {JSON("say(1)"), VG_CONFLICT, "is an action"},
        {JSON("hp && raise('hit')"), VG_CONFLICT, "is an action"},
        {JSON("progress"), VG_CONFLICT, "progress"},
    };
    refusals_check_inside(JSON("transitions": [{ "event": "hit", "guard": @ }]), refusals,
                          VG_COUNT(refusals));
}

TEST(mistakes_in_an_action) {
    static const Refusal refusals[] = {
        {JSON("onEnter": "sya(1)"), VG_UNKNOWN_NAME, "\"say\""},
        {JSON("onEnter": "say"), VG_ARGUMENTS, "say"},
        {JSON("onEnter": "say(1, 2)"), VG_ARGUMENTS, "say"},
        {JSON("onEnter": "say(1); say(2)"), VG_SYNTAX, "[list]"},
        {JSON("onEnter": "play(1)"), VG_ARGUMENTS, "play('clip', speed = 1)"},
        {JSON("onEnter": "play('wlak')"), VG_UNKNOWN_NAME, "\"walk\""},
        {JSON("onEnter": "hp == 1"), VG_SYNTAX, "does nothing"},
        {JSON("onEnter": "hpp = 1"), VG_UNKNOWN_NAME, "\"hp\""},
        {JSON("onEnter": "range = 1"), VG_CONFLICT, "range"},
        {JSON("onEnter": "time = 1"), VG_CONFLICT, "built-in"},
        {JSON("onEnter": "glow(1)"), VG_CONFLICT, "during"},
        {JSON("onEnter": "raise('hitt')"), VG_UNKNOWN_NAME, "\"hit\""},
        {JSON("onEnter": "send('hit.light')"), VG_UNKNOWN_NAME, "hit.light"},
        {JSON("onEnter": "raise('*')"), VG_SYNTAX, "*"},
        {JSON("onEnter": "raise()"), VG_ARGUMENTS, "raise"},
        {JSON("onEnter": "forget(1)"), VG_ARGUMENTS, "forget"},
        {JSON("onUpdate": "raise('hit')"), VG_CONFLICT, "onUpdate"},
        {JSON("onUpdate": "say(event.damage)"), VG_CONFLICT, "event"},
        {JSON("during": "glow(event.damage)"), VG_CONFLICT, "event"},
        {JSON("during": "say(1)"), VG_CONFLICT, "say"},
        {JSON("during": "hp = 1"), VG_CONFLICT, "during"},
        {JSON("during": "forget()"), VG_CONFLICT, "during"},
        {JSON("onEnter": "say(n)", "children": { "A": { "vars": { "n": 1 } } }),
         VG_UNKNOWN_NAME, "n"},
    };
    refusals_check(IN_STATE, refusals, VG_COUNT(refusals));
}
// clang-format on

TEST(one_run_reports_every_error_of_a_file_and_no_others) {
    const HfsmHost host = stage_host();
    Scratch scratch = scratch_open();
    VgDiagnostics diagnostics = {0};
    const char *path = scratch_write(
        &scratch, "敌人.json",
        "{ \"vars\": { \"abs\": 1 }, \"layers\": { \"main\": { \"children\": {\n"
        "  \"A\": { \"colour\": 1 },\n"
        "  \"A\": {},\n"
        "  \"乙\": { \"onEnter\": \"say(1 + 无)\",\n"
        "         \"transitions\": [{ \"after\": 1, \"target\": \"Gone\" }] } } } } }");
    assert_null(hfsm_chart_load(path, &host, &diagnostics));
    assert_reported(&diagnostics, VG_CONFLICT, 1, "abs");
    assert_reported(&diagnostics, VG_UNKNOWN_KEY, 2, "colour");
    assert_reported(&diagnostics, VG_DUPLICATE, 3, "A");
    assert_reported(&diagnostics, VG_UNKNOWN_NAME, 4, "无");
    assert_reported(&diagnostics, VG_UNKNOWN_NAME, 5, "Gone");
    assert_int_equal(diagnostics.error_count, 5);
    assert_string_equal(diagnostics.list.items[0].place.file, path);

    // The errors of one file are not held against the next.
    HfsmChart *chart =
        hfsm_chart_parse(JSON({ "layers": { "a": {} } }), "good.json", &host, &diagnostics);
    assert_non_null(chart);
    hfsm_chart_free(chart);
    vg_diagnostics_free(&diagnostics);
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mistakes_in_the_file_as_a_whole),
        cmocka_unit_test(mistakes_in_declarations),
        cmocka_unit_test(mistakes_in_a_table),
        cmocka_unit_test(mistakes_in_a_state),
        cmocka_unit_test(mistakes_with_history),
        cmocka_unit_test(mistakes_with_entry_guards_and_selectors),
        cmocka_unit_test(mistakes_in_trees_and_utilities),
        cmocka_unit_test(mistakes_with_exits),
        cmocka_unit_test(mistakes_in_a_transition),
        cmocka_unit_test(mistakes_in_an_expression),
        cmocka_unit_test(mistakes_in_an_action),
        cmocka_unit_test(one_run_reports_every_error_of_a_file_and_no_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
