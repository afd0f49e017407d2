// Fragments: arguments, nesting, exits, limits, and the places of their mistakes.
#include "tests/ai/folder.h"

#include <string.h>

// clang-format off
static const char STRIKE[] = JSON({
    "params": { "clip": null, "windup": 0.5 }, "exits": { "done": null }, "lock": 50,
    "children": {
        "Aim": { "onEnter": "play('$clip')", "tags": "armed",
                 "transitions": { "go": { "after": "$windup", "target": "done" } } } } });

// Loads a chart whose state S has these keys, on line 2.
static bool user_load(Folder *folder, const char *keys) {
    folder_put(folder, "lib/strike.json", STRIKE);
    folder_put(folder, "imp.json", vg_text_format(&folder->shelf.arena,
        "{ \"layers\": { \"main\": { \"children\": { \"Idle\": {}, \"S\": {\n%s\n} } } } }", keys));
    return folder_load(folder, "imp.json");
}

static const char *user_text(Folder *folder) {
    return folder_text(folder, "layers/main/children/S");
}

TEST(a_state_becomes_its_fragment_with_its_own_keys_merged_over) {
    Folder folder = {0};
    user_load(&folder, JSON("use": "strike", "with": { "clip": "swing" }, "lock": null,
        "exits": { "done": "Idle" }, "children": { "Aim": { "tags": "$own" } }));
    assert_string_equal(user_text(&folder), "{exits:{done:'Idle'},children:{Aim:{"
        "onEnter:'play('swing')',tags:'$own',transitions:{go:{after:0.5,target:'done'}}}}}");
    folder_close(&folder);
}

TEST(arguments_go_into_texts_and_keys_and_a_lone_one_keeps_its_type) {
    Folder folder = {0};
    folder_put(&folder, "part.json", JSON({
        "params": { "名": "甲", "n": -1.5, "on": true, "list": [] },
        "tags": ["$$名 $名", "${名}乙", "$名.x", "$$"], "onEnter": "$list",
        "onExit": "say(1-$n+$on)",
        "children": { "Go_$名": { "vars": { "v": "${n}" } } } }));
    user_load(&folder, JSON("use": "part", "with": { "list": ["a", "b"], "名": "$n" }));
    assert_string_equal(user_text(&folder), "{tags:['$名 $n','$n乙','$n.x','$'],onEnter:['a','b'],"
        "onExit:'say(1--1.5+true)',children:{Go_$n:{vars:{v:-1.5}}}}");
    folder_close(&folder);
}

TEST(a_fragment_may_use_others_and_hand_on_its_arguments_and_exits) {
    Folder folder = {0};
    folder_put(&folder, "combo.json", JSON({ "params": { "first": null }, "exits": { "done": null },
        "children": {
            "One": { "use": "strike", "with": { "clip": "$first" },
                     "exits": { "done": "Two" } },
            "Two": { "use": "strike", "with": { "clip": "walk" },
                     "exits": { "done": "done" } } } }));
    user_load(&folder, JSON("use": "combo", "with": { "first": "swing" },
        "exits": { "done": "Idle" },
        "children": { "Two": { "lock": null, "with": { "windup": 2 } } }));
    assert_contains(user_text(&folder),
                    "{done:'Two'},lock:50,children:{Aim:{onEnter:'play('swing')'");
    assert_contains(user_text(&folder), "{done:'done'},children:{Aim:{onEnter:'play('walk')'");
    assert_contains(user_text(&folder), "after:2");
    folder_close(&folder);
}

TEST(extends_is_merged_first_so_it_can_change_arguments_and_what_the_fragment_made) {
    Folder folder = {0};
    user_load(&folder, JSON("use": "strike", "with": { "clip": "swing", "windup": 9 },
        "exits": { "done": "Idle" }));
    folder_put(&folder, "elite.json", JSON({ "extends": "imp", "layers": { "main": { "children": {
        "S": { "with": { "clip": "walk", "windup": null }, "lock": null,
               "children": { "Aim": { "tags": null } } } } } } }));
    folder_put(&folder, "king.json", JSON({ "extends": "elite",
        "layers": { "main": { "children": { "S": { "lock": null } } } } }));
    folder_load(&folder, "king.json");
    assert_string_equal(user_text(&folder), "{exits:{done:'Idle'},children:{Aim:{"
        "onEnter:'play('walk')',transitions:{go:{after:0.5,target:'done'}}}}}");
    folder_close(&folder);
}

TEST(a_child_that_the_user_adds_may_use_the_same_fragment) {
    Folder folder = {0};
    folder_put(&folder, "plain.json", JSON({ "params": {}, "lock": 1 }));
    folder_put(&folder, "fancy.json", JSON({ "params": {}, "use": "plain", "tags": "x" }));
    user_load(&folder, JSON("use": "fancy", "children": { "In": { "use": "fancy" } }));
    assert_string_equal(user_text(&folder), "{lock:1,tags:'x',children:{In:{lock:1,tags:'x'}}}");
    folder_close(&folder);
}

TEST(a_mistake_is_shown_where_it_was_written) {
    static const struct {
        const char *fragment; const char *keys; VgProblem problem;
        const char *place; const char *part;
    } cases[] = {
        {JSON({ "params": { "a": 0 }, "onEnter": "say($a + oops)" }), JSON("with": { "a": "1000" }),
         VG_UNKNOWN_NAME, "f.json:1:46", "oops"},
        {JSON({ "params": { "a": 0 }, "onEnter": "say(oops + $a)" }), "",
         VG_UNKNOWN_NAME, "f.json:1:41", "oops"},
        {JSON({ "params": { "a": 0 }, "onEnter": "say(1 + $a)" }), JSON("with": { "a": "oops" }),
         VG_UNKNOWN_NAME, "imp.json:2:28", "oops"},
        {JSON({ "params": { "a": 0 }, "onEnter": "play('$a')" }), JSON("with": { "a": "wlak" }),
         VG_UNKNOWN_NAME, "imp.json:2:28", "\"walk\""},
        {JSON({ "params": { "a": 0 }, "duration": "$a" }), JSON("with": { "a": -1 }),
         VG_OUT_OF_RANGE, "imp.json:2:28", "duration"},
        {JSON({ "params": { "a": 0 }, "onEnter": "say($a)" }), JSON("with": { "a": [] }),
         VG_WRONG_TYPE, "imp.json:2:28", "inside a text"},
        {JSON({ "params": { "speed": 0 } }), JSON("with": { "sped": 1 }),
         VG_UNKNOWN_KEY, "imp.json:2:23", "\"speed\""},
        {JSON({ "params": { "a": null } }), "", VG_MISSING, "imp.json:2", "needs \"a\""},
        {JSON({ "params": {} }), JSON("with": 3), VG_WRONG_TYPE, "imp.json:2", "with"},
        {JSON({ "params": {} }), JSON("lock": null), VG_UNKNOWN_KEY, "imp.json:2", "null deletes"},
        {JSON({ "params": {}, "exits": { "out": null } }), "", VG_MISSING, "imp.json:1", "\"out\""},
        {JSON({ "params": { "speed": 0 }, "lock": "$sped" }), "",
         VG_UNKNOWN_NAME, "f.json", "speed"},
        {JSON({ "params": {}, "tags": "5 $" }), "", VG_SYNTAX, "f.json", "$$"},
        {JSON({ "params": { "a": 0 }, "tags": "${a" }), "", VG_SYNTAX, "f.json", "${name}"},
        {JSON({ "params": { "a": "B" }, "children": { "B": {}, "$a": {} } }), "",
         VG_DUPLICATE, "f.json", "\"B\" twice"},
        {JSON({ "lock": 1 }), "", VG_MISSING, "imp.json:2", "no fragment"},
        {JSON({ "params": {}, "use": "f" }), "", VG_CYCLE, "f.json", "f.json -> f.json"},
        {JSON({ "params": {}, "children": { "A": { "use": "g" } } }), "",
         VG_CYCLE, "f.json", "f.json -> g.json -> f.json"},
    };
    Folder folder = {0};
    folder_put(&folder, "g.json", JSON({ "params": {}, "children": { "B": { "use": "f" } } }));
    for (size_t i = 0; i < VG_COUNT(cases); i++) {
        folder_put(&folder, "f.json", cases[i].fragment);
        user_load(&folder,
                  vg_text_format(&folder.shelf.arena, "\"use\": \"f\", %s", cases[i].keys));
        folder_expect(&folder, cases[i].problem, cases[i].place, cases[i].part);
    }
    folder_close(&folder);
}

// Each of thirty fragments doubles what the next one makes.
TEST(a_chart_that_grows_without_bound_is_refused) {
    static const char *const doublings[] = {
        JSON("children": { "A": { "use": "@" }, "B": { "use": "@" } }),
        JSON("use": "@", "with": { "x": "$x$x" }),
        JSON("use": "@", "with": { "x": ["$x", "$x"] }),
    };
    for (size_t i = 0; i < VG_COUNT(doublings); i++) {
        Folder folder = {0};
        VgArena *arena = &folder.shelf.arena;
        for (int name = '0'; name < '0' + 30; name++) {
            char *text =
                vg_text_format(arena, "{ \"params\": { \"x\": \"ab\" }, %s }", doublings[i]);
            for (char *at = strchr(text, '@'); at; at = strchr(at + 1, '@')) {
                *at = (char)(name + 1);
            }
            folder_put(&folder, vg_text_format(arena, "%c.json", name), text);
        }
        folder_put(&folder, "N.json", JSON({ "params": { "x": 0 }, "tags": "$x" }));
        user_load(&folder, JSON("use": "0"));
        folder_expect(&folder, VG_LIMIT, "", "128 MB");
        folder_close(&folder);
    }
}
// clang-format on

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_state_becomes_its_fragment_with_its_own_keys_merged_over),
        cmocka_unit_test(arguments_go_into_texts_and_keys_and_a_lone_one_keeps_its_type),
        cmocka_unit_test(a_fragment_may_use_others_and_hand_on_its_arguments_and_exits),
        cmocka_unit_test(
            extends_is_merged_first_so_it_can_change_arguments_and_what_the_fragment_made),
        cmocka_unit_test(a_child_that_the_user_adds_may_use_the_same_fragment),
        cmocka_unit_test(a_mistake_is_shown_where_it_was_written),
        cmocka_unit_test(a_chart_that_grows_without_bound_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
