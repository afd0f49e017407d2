// The four drawings of a chart.
#include "tests/ai/printed.h"
#include "tests/ai/stage.h"

// clang-format off
static const char GUARD[] = JSON({ "events": { "hit": 10, "died": 130 }, "layers": {
    "main": { "block": ["died"], "transitions": [{ "event": "died", "target": "Dead" },
                                                 { "event": "hit", "target": "Watch" }],
        "children": {
            "Watch": { "transitions": [{ "guard": "range < 2", "target": "Strike" },
                                       { "event": "hit", "guard": "range", "actions": "say(1)" }] },
            "Strike": { "type": "sequence", "exits": ["Watch"], "children": {
                "Aim": { "duration": 0.5, "defer": { "hit": 1 } }, "Swing": { "lock": 50 } } },
            "Dead": { "type": "final", "tags": "down" } } },
    "legs": {} } });

static const char ODD[] = JSON({ "layers": { "追击": { "children": {
    "a\"b\\N<i>&|]": { "transitions": [{ "event": "被打", "guard": "range <\n1", "target": "追击" }] },
    "乙": {} } } } });

static const char FAR[] = JSON({ "layers": { "main": { "children": {
    "Pick": { "type": "selector", "children": {
        "Left": { "requires": "range", "transitions": [{ "after": 1, "target": "Rest.Sit" }] },
        "Right": {} } },
    "Rest": { "children": { "Sit": {} } } } } } });
// clang-format on

static const char *drawn(Stage *stage, HfsmGraphFormat format) {
    return printed_graph(&stage->arena, stage->chart, format, HFSM_NONE);
}

TEST(the_tree_shows_each_state_with_its_notes_and_transitions) {
    Stage *stage = stage_open(GUARD);
    assert_string_equal(drawn(stage, HFSM_GRAPH_TREE),
                        "main  (blocks died)\n"
                        "│   died -> Dead\n"
                        "│   hit -> Watch\n"
                        "├─ Watch *\n"
                        "│      when range < 2 -> Strike\n"
                        "│      hit [range] / say(1)\n"
                        "├─ Strike  (sequence; exits to main.Watch)\n"
                        "│  ├─ Aim  (lasts 0.5; defers hit)\n"
                        "│  └─ Swing  (lock 50)\n"
                        "└─ Dead  (final; tags down)\n"
                        "\nlegs\n");
    const HfsmId legs = stage_state(stage, "legs");
    assert_string_equal(printed_graph(&stage->arena, stage->chart, HFSM_GRAPH_TREE, legs),
                        "legs\n");
    stage_close(stage);
}

TEST(the_matrix_says_what_each_event_does_in_each_leaf) {
    Stage *stage = stage_open(GUARD);
    assert_contains(drawn(stage, HFSM_GRAPH_MATRIX),
                    "main         | hit             | died\n"
                    "Watch        | runs?, -> Watch | [main] -> Dead\n"
                    "Strike.Aim   | held            | [main] -> Dead\n"
                    "Strike.Swing | locked by Swing | [main] -> Dead\n"
                    "Dead         | -> Watch        | [main] -> Dead\n"
                    "\nlegs listens for no events\n");
    stage_close(stage);
}

TEST(dot_and_mermaid_have_a_box_for_a_parent_and_an_arrow_for_each_move) {
    Stage *stage = stage_open(GUARD);
    const char *dot = drawn(stage, HFSM_GRAPH_DOT);
    assert_contains(dot, "subgraph cluster_2 {");
    assert_contains(
        dot, "s1 -> s2 [color=\"#1f5fbf\", fontcolor=\"#1f5fbf\", label=<when range &#60; 2>]");
    assert_contains(dot, "s3 -> s4 [color=\"#1f7a4d\", fontcolor=\"#1f7a4d\", label=<then>]");
    const char *mermaid = drawn(stage, HFSM_GRAPH_MERMAID);
    assert_contains(mermaid, "subgraph s2[\"Strike · sequence\"]");
    assert_contains(mermaid, "in0 -->|\"died\"| s5\n");
    assert_contains(mermaid, "s3 -->|\"then\"| s4\n");
    stage_close(stage);
}

TEST(dot_ends_a_far_arrow_at_a_signpost_and_numbers_a_selectors_picks) {
    Stage *stage = stage_open(FAR);
    const char *dot = drawn(stage, HFSM_GRAPH_DOT);
    assert_contains(dot, "s2_to_s5 [label=<Rest.Sit>, shape=cds");
    assert_contains(dot, "s2 -> s2_to_s5 [");
    assert_contains(dot, "s1 -> s3 [style=dotted, color=\"#6b6585\", arrowhead=empty, label=2]");
    stage_close(stage);
}

TEST(a_wide_matrix_comes_in_bands) {
    VgArena arena = {0};
    Stage *stage = stage_open(vg_text_format(
        &arena,
        "{\"layers\": {\"main\": {\"transitions\": [{\"event\": [\"a%070d\", \"b%070d\"]}]}}}", 0,
        0));
    const char *matrix = drawn(stage, HFSM_GRAPH_MATRIX);
    assert_contains(matrix, vg_text_format(&arena, "main | a%070d\nmain | runs\n\nmain | b", 0));
    stage_close(stage);
    vg_arena_free(&arena);
}

TEST(names_stay_text_in_every_format) {
    Stage *stage = stage_open(ODD);
    assert_contains(drawn(stage, HFSM_GRAPH_TREE),
                    "├─ a\"b\\N<i>&|] *\n│      被打 [range < 1] -> 追击\n");
    assert_contains(drawn(stage, HFSM_GRAPH_DOT), "<b>a&#34;b\\\\N&#60;i&#62;&#38;|&#93;</b>");
    assert_contains(drawn(stage, HFSM_GRAPH_DOT), "<b>追击</b>");
    assert_contains(drawn(stage, HFSM_GRAPH_MERMAID), "(\"a#34;b#92;N#60;i#62;#38;#124;]\")");
    assert_contains(drawn(stage, HFSM_GRAPH_MERMAID), "|\"被打 [range #60; 1]\"|");
    assert_contains(drawn(stage, HFSM_GRAPH_MATRIX), "追击        | 被打\n"
                                                     "a\"b\\N<i>&|] | -> 追击?\n"
                                                     "乙          | .\n");
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tree_shows_each_state_with_its_notes_and_transitions),
        cmocka_unit_test(the_matrix_says_what_each_event_does_in_each_leaf),
        cmocka_unit_test(dot_and_mermaid_have_a_box_for_a_parent_and_an_arrow_for_each_move),
        cmocka_unit_test(dot_ends_a_far_arrow_at_a_signpost_and_numbers_a_selectors_picks),
        cmocka_unit_test(a_wide_matrix_comes_in_bands),
        cmocka_unit_test(names_stay_text_in_every_format),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
