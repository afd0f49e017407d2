// Each error and each warning of vigil check, through the program.
#include "tests/check/desk.h"

typedef struct Mistake {
    const char *top;
    const char *idle;
    const char *code; // NULL if it is no mistake after all
    const char *part;
} Mistake;

static void mistakes_try(const char *severity, const Mistake *mistakes, size_t count) {
    Scratch scratch = scratch_open();
    for (size_t i = 0; i < count; i++) {
        const Mistake *mistake = &mistakes[i];
        const char *path =
            scratch_write(&scratch, "imp.json", enemy_text(&scratch, mistake->top, mistake->idle));
        if (mistake->code) {
            assert_finds(&scratch, path, severity, mistake->code, mistake->part);
        } else {
            assert_passes(&scratch, path);
        }
    }
    scratch_close(&scratch);
}

// A test of some Mistakes.
#define MISTAKES(name, severity, ...)                                                              \
    TEST(name) {                                                                                   \
        static const Mistake mistakes[] = {__VA_ARGS__};                                           \
        mistakes_try(severity, mistakes, VG_COUNT(mistakes));                                      \
    }

// clang-format off
#define JAB JSON("attacks": {"jab": {}})

// `warn` is the inside of a state that leads on to Hit.
#define STRIKE(warn) "\"children\": {\"Warn\": {" warn "}," \
    JSON("Hit": {"during": "hitbox('jab')", "transitions": [{"after": 0.1, "target": "Warn"}]}) "}"
#define WARN(after) "\"during\": \"telegraph('jab')\"," \
    "\"transitions\": [{\"after\": " after ", \"target\": \"Hit\"}]"

MISTAKES(unknown_names_get_a_guess, "error",
    {"", "", NULL, ""},
    {"", JSON("onEntre": "flash"), "unknown-key", "did you mean \"onEnter\"?"},
    {"", JSON("transitions": [{"after": 1, "target": "Idel"}]), "unknown-name", "state \"Idel\"; did you mean \"Idle\"?"},
    {JSON("events": {"died": 130, "noise": 1}), JSON("onEnter": "send('nosie')"), "unknown-name", "event \"nosie\"; did you mean \"noise\"?"},
    {"", JSON("onEnter": "shake(dsit)"), "unknown-name", "variable \"dsit\"; did you mean \"dist\"?"},
    {"", JSON("onEnter": "flahs"), "unknown-name", "action \"flahs\"; did you mean \"flash\"?"},
    {"", JSON("during": "clip('idel')"), "unknown-name", "clip \"idel\"; did you mean \"idle\"?"},
    {"", JSON("onEnter": "sound('swign')"), "unknown-name", "sound \"swign\"; did you mean \"swing\"?"},
    {JSON("summons": {"grnut": 1}), "", "unknown-name", "enemy \"grnut\"; did you mean \"grunt\"?"})

MISTAKES(wrong_arguments_are_errors, "error",
    {"", JSON("onEnter": "shake(1, 2)"), "arguments", "shake(pixels)"},
    {"", JSON("during": "seek(5, 100)"), "arguments", "place"})

MISTAKES(duplicates_are_errors, "error",
    {"", JSON("tags": "a", "tags": "b"), "duplicate", "\"tags\""},
    {JAB JSON(, "cooldowns": {"jab": 1}), "", "duplicate", "\"jab\""})

MISTAKES(cycles_and_loops_with_no_guard_are_errors, "error",
    {JSON("extends": "imp"), "", "cycle", "imp.json -> imp.json"},
    {"", JSON("children": {"A": {"transitions": [{"target": "B"}]}, "B": {"transitions": [{"target": "A"}]}}), "cycle", "guard"})

MISTAKES(values_out_of_range_are_errors, "error",
    {JSON("vars": {"sight_angle": 400}), "", "out-of-range", "360"},
    {JSON("attacks": {"jab": {"windup": -1}}), "", "out-of-range", "windup"},
    {"", JSON("duration": -1), "out-of-range", "duration"})

MISTAKES(unreachable_and_deep_states_are_warned_of, "warning",
    {"", JSON("children": {"A": {}, "B": {}}), "unreachable", "Idle.B"},
    {"", JSON("children": {"A": {"children": {"B": {}}}}), NULL, ""},
    {"", JSON("children": {"A": {"children": {"B": {"children": {"C": {}}}}}}), "deep-nesting", "B.C"})

MISTAKES(shadowed_handlers_are_warned_of, "warning",
    {"", JSON("block": "hit", "children": {"A": {"transitions": [{"event": "hit", "actions": "flash"}]}}), "shadowed", "block"},
    {"", JSON("transitions": [{"event": "hit", "target": "Idle"}], "children": {"A": {"lock": 50, "transitions": [{"after": 1, "target": "A"}]}}), "shadowed", "(hit) is shadowed, and can never fire: A's lock"},
    {"", JSON("transitions": [{"event": "hit", "actions": "flash"}, {"event": "hit", "actions": "squash"}]), "shadowed", "imp.json:6"})

MISTAKES(a_state_that_death_cannot_interrupt_is_warned_of, "warning",
    {"", JSON("transitions": [{"event": "died", "actions": "flash"}, {"after": 1, "target": "Dead"}]), "uninterruptible", "main.Live.Idle"})

MISTAKES(tags_events_and_rolls_that_cannot_be_meant_are_warned_of, "warning",
    {"", JSON("tags": "calm", "onEnter": "shake(tagged('clam'))"), "unknown-tag", "\"calm\""},
    {"", JSON("transitions": [{"event": "healde", "actions": "flash"}]), "unsent-event", "\"healed\""},
    {"", JSON("transitions": [{"event": "psst", "actions": "shout ( 'psst', 9)"}]), NULL, ""},
    {"", JSON("transitions": [{"event": "ally.alert", "actions": "flash"}]), NULL, ""},
    {"", JSON("transitions": [{"guard": "chance(0.1)", "target": "Idle"}]), "polled-chance", "60 times"})

MISTAKES(a_short_warning_of_an_attack_is_warned_of, "warning",
    {JSON("attacks": {"jab": {"windup": 0.4}}), STRIKE(WARN("\"windup('jab')\"")), NULL, ""},
    {JSON("attacks": {"jab": {"windup": 0.39}}), STRIKE(WARN("\"windup('jab')\"")), "short-warning", "0.39 s"},
    {JAB, STRIKE(WARN("0.2")), "short-warning", "Warn gives 0.2 s"},
    {JAB JSON(, "vars": {"haste": 2}), STRIKE(WARN("\"windup('jab') / haste\"")), "short-warning", "0.3 s"},
    {JAB, STRIKE(WARN("\"rand(0.1, 0.9)\"")), "short-warning", "Warn gives"},
    {JAB, STRIKE(WARN("\"dist / 100\"")), NULL, ""},
    {JAB, STRIKE(JSON("during": "telegraph('jab')", "transitions": [{"after": 0.3, "target": "Hold"}]) "}, \"Hold\": {" WARN("0.2")), NULL, ""},
    {JAB, JSON("during": ["telegraph('jab')", "hitbox('jab')"]), "short-warning", "Idle gives 0 s"})

MISTAKES(a_warning_that_resumes_or_is_missing_is_warned_of, "warning",
    {JAB, STRIKE(WARN("1") JSON(, "resume": "continue")), "short-warning", "resume with 0 s"},
    {JAB, STRIKE(WARN("1") JSON(, "resume": "continue", "resumeLeft": 0.3)), "short-warning", "resume with 0.3 s"},
    {JAB, STRIKE(WARN("1") JSON(, "resume": "continue", "resumeLeft": 0.4)), NULL, ""},
    {JAB, JSON("during": "hitbox('jab')"), "short-warning", "no warning"},
    {JSON("attacks": {"jab": {"missile": "arrow"}}), JSON("onEnter": "shoot('jab')"), "short-warning", "no warning"})

MISTAKES(a_chain_of_comparisons_is_warned_of, "warning",
    {"", JSON("onEnter": "shake(50 < dist < 150)"), "chained-comparison", "a < b && b < c"},
    {"", JSON("onEnter": "shake(50 < dist && dist < 150)"), NULL, ""})

MISTAKES(a_variable_that_is_nearly_a_trait_is_warned_of_unless_it_is_read, "warning",
    {JSON("vars": {"maxhp": 3}), "", "near-miss", "did you mean \"max_hp\"?"},
    {JSON("vars": {"hp": 3}), JSON("onEnter": "shake(max_hp)"), "near-miss", "\"max_hp\""},
    {JSON("vars": {"maxhp": 3, "spare": 1}), JSON("onEnter": "shake(maxhp)"), NULL, ""})
// clang-format on

TEST(a_variable_that_is_nearly_an_inherited_one_is_warned_of) {
    Scratch scratch = scratch_open();
    const char *path =
        scratch_write(&scratch, "imp.json", "{\"extends\": \"base\", \"vars\": {\"runspeed\": 9}}");
    assert_finds(&scratch, path, "warning", "near-miss", "did you mean \"run_speed\"?");
    scratch_close(&scratch);
}

TEST(a_dead_end_is_warned_of_unless_it_is_final) {
    Scratch scratch = scratch_open();
    scratch_write(&scratch, "imp.json", enemy_text(&scratch, "", ""));
    assert_finds(&scratch, desk_replace(&scratch, "imp.json", "final", "leaf"), "warning",
                 "dead-end", "main.Dead");
    scratch_close(&scratch);
}

TEST(only_an_enemy_must_die_and_keep_to_the_games_words) {
    Scratch scratch = scratch_open();
    const char *chart =
        JSON({"layers": {"door": {"transitions": [{"event": "push", "actions": "creak(hp)"}]}}});
    const char *bare = scratch_write(&scratch, "door.json", chart);
    assert_passes(&scratch, bare);
    assert_contains(VIGIL(&scratch, "check", bare).out, "1 bare chart");
    const Ran ran = VIGIL(&scratch, "check", scratch_write(&scratch, "enemies/door.json", chart));
    assert_status(ran, 1);
    assert_contains(ran.err, "error: unknown action \"creak\"");
    assert_contains(ran.err, "warning: \"died\" cannot interrupt any state");
    assert_contains(ran.err, "warning: nothing sends the event \"push\"");
    scratch_close(&scratch);
}

TEST(the_player_may_strike_without_warning) {
    Scratch scratch = scratch_open();
    const char *text = enemy_text(&scratch, JAB, JSON("during": "hitbox('jab')"));
    assert_passes(&scratch, scratch_write(&scratch, "player.json", text));
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unknown_names_get_a_guess),
        cmocka_unit_test(wrong_arguments_are_errors),
        cmocka_unit_test(duplicates_are_errors),
        cmocka_unit_test(cycles_and_loops_with_no_guard_are_errors),
        cmocka_unit_test(values_out_of_range_are_errors),
        cmocka_unit_test(unreachable_and_deep_states_are_warned_of),
        cmocka_unit_test(shadowed_handlers_are_warned_of),
        cmocka_unit_test(a_state_that_death_cannot_interrupt_is_warned_of),
        cmocka_unit_test(tags_events_and_rolls_that_cannot_be_meant_are_warned_of),
        cmocka_unit_test(a_short_warning_of_an_attack_is_warned_of),
        cmocka_unit_test(a_warning_that_resumes_or_is_missing_is_warned_of),
        cmocka_unit_test(a_chain_of_comparisons_is_warned_of),
        cmocka_unit_test(a_variable_that_is_nearly_a_trait_is_warned_of_unless_it_is_read),
        cmocka_unit_test(a_variable_that_is_nearly_an_inherited_one_is_warned_of),
        cmocka_unit_test(a_dead_end_is_warned_of_unless_it_is_final),
        cmocka_unit_test(only_an_enemy_must_die_and_keep_to_the_games_words),
        cmocka_unit_test(the_player_may_strike_without_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
