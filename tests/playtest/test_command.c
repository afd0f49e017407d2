// vigil playtest, through the program: its figures, its coverage, its sweeps and its page.
#include "tests/playtest/proof.h"
#include "tests/support/data_copy.h"
#include "tests/support/page.h"

#include <string.h>

static const char *report_read(Scratch *scratch) {
    return page_read(&scratch->arena, scratch_path(scratch, "out/report.html"));
}

static int text_count(const char *text, const char *part) {
    int count = 0;
    for (text = strstr(text, part); text; text = strstr(text + 1, part)) {
        count++;
    }
    return count;
}

static double row_mean(const VgJson *row, const char *measure) {
    return proof_number(proof_field(row, measure), "mean");
}

// The lever's elite gives findings, and the fights differ in length, so that they end out of order.
TEST(nothing_depends_on_the_number_of_jobs) {
    static const char *const jobs[] = {"1", "2", "7"};
    Scratch scratch = scratch_open();
    const char *first = NULL;
    for (size_t i = 0; i < VG_COUNT(jobs); i++) {
        const Ran ran = PLAYTEST(&scratch, "--room", "forge", "--lever", "--seeds", "1..3",
                                 "--json", "--jobs", jobs[i]);
        assert_that(proof_find(proof_read(&scratch, ran, 1), "findings", "code", "stun-lock"));
        const char *all = vg_text_format(&scratch.arena, "%s%s", ran.out, report_read(&scratch));
        first = first ? first : all;
        assert_string_equal(all, first);
    }
    scratch_close(&scratch);
}

TEST(each_style_plays_its_own_fights_and_the_figures_say_whose_they_are) {
    static const char *const styles[] = {"aggressive", "evasive", "sneaking", "mashing"};
    Scratch scratch = scratch_open();
    const VgJson *proof = PROOF(&scratch, 0, "--room", "yard", "--seeds", "5..7");
    assert_near(proof_number(proof, "fights"), 12, 0);
    assert_contains(proof_text(proof, "note"), "bots, not people");
    assert_contains(report_read(&scratch), "bots, not people");
    for (size_t i = 0; i < VG_COUNT(styles); i++) {
        const VgJson *row = proof_find(proof, "balance", "style", styles[i]);
        const VgJson *time = proof_field(row, "time_to_kill");
        assert_near(proof_number(row, "fights"), 3, 0);
        assert_that(proof_number(time, "low") < proof_number(time, "mean") &&
                    proof_number(time, "mean") < proof_number(time, "high"));
        for (size_t other = 0; other < i; other++) {
            assert_that(row_mean(proof_find(proof, "balance", "style", styles[other]),
                                 "time_to_kill") != row_mean(row, "time_to_kill"));
        }
    }
    scratch_close(&scratch);
}

TEST(damage_and_wins_are_the_players) {
    Scratch scratch = scratch_open();
    const char *killer = scratch_write(
        &scratch, "killer.json",
        "{ \"attacks\": { \"doom\": { \"reach\": 900, \"spread\": 360, \"damage\": 9 } },"
        "  \"layers\": { \"combat\": { \"during\": \"hitbox('doom')\" } } }");
    const VgJson *lost = PROOF(&scratch, 0, CELL(&scratch, killer, "60"));
    const VgJson *row = proof_find(lost, "balance", "style", "mashing");
    assert_near(row_mean(row, "win_rate"), 0, 0);
    assert_near(row_mean(row, "damage_taken"), 5, 0);
    const VgJson *won = PROOF(&scratch, 0, CELL(&scratch, "base", "1200"));
    row = proof_find(won, "balance", "style", "aggressive");
    assert_near(row_mean(row, "win_rate"), 1, 0);
    assert_near(row_mean(row, "damage_taken"), 0, 0);
    assert_that(row_mean(row, "time_to_kill") < row_mean(row, "time_to_win"));
    scratch_close(&scratch);
}

TEST(what_was_never_reached_is_told_by_file_and_line) {
    Scratch scratch = scratch_open();
    const char *file = scratch_write(&scratch, "小鬼.json",
                                     "{ \"layers\": { \"combat\": { \"children\": {\n"
                                     "  \"醒\": { \"transitions\": {\n"
                                     "    \"nod\": { \"after\": 0.1, \"target\": \"困\" },\n"
                                     "    \"dream\": { \"after\": 9, \"target\": \"梦\" } } },\n"
                                     "  \"困\": {},\n"
                                     "  \"梦\": {} } } } }\n");
    const Ran ran = PLAYTEST(&scratch, CELL(&scratch, file, "20"));
    assert_status(ran, 0);
    assert_contains(ran.out, "3 of 4 states, 1 of 2 transitions");
    assert_contains(ran.out, "小鬼.json:6: never entered: combat.梦\n");
    assert_contains(ran.out, "小鬼.json:4: never taken: 醒: dream (after 9) -> 梦\n");
    assert_contains(report_read(&scratch), "<span>梦</span><span>never</span>");
    assert_contains(report_read(&scratch), "<span>困</span><span>4</span>");
    scratch_close(&scratch);
}

TEST(test_scenes_are_played_and_left_out_of_the_balance) {
    Scratch scratch = scratch_open();
    const char *data = data_copy(&scratch);
    scratch_write(
        &scratch, "data/playtest/lair.json",
        page_read(&scratch.arena, VIGIL_SOURCE "/tests/playtest/faults/inside-wall.json"));
    const VgJson *proof = PROOF(&scratch, 1, "--data", data, "--seeds", "1..1", "--ticks", "5");
    assert_that(proof_find(proof, "findings", "room", "lair"));
    assert_that(proof_find(proof, "balance", "room", "throne"));
    assert_null(proof_find(proof, "balance", "room", "lair"));
    assert_null(proof_find(proof, "balance", "room", "horde"));
    const VgJson *rows = proof_field(proof, "balance");
    assert_near(proof_number(&rows->items[rows->count - 1], "fights"), 8 * 4, 0);
    scratch_close(&scratch);
}

TEST(a_sweep_gives_what_editing_the_file_would) {
    Scratch scratch = scratch_open();
    const VgJson *swept =
        PROOF(&scratch, 0, "--room", "yard", "--seeds", "1..1", "--sweep", "grunt.max_hp=2..7:4");
    assert_int_equal(text_count(report_read(&scratch), "<svg"), 4);
    const VgJson *rows = proof_field(swept, "balance");
    const VgJson *low = &rows->items[rows->count / 2 - 1];
    const VgJson *high = &rows->items[rows->count - 1];
    assert_that(proof_number(low, "value") == 2 && proof_number(high, "value") == 6);
    assert_that(row_mean(low, "time_to_kill") < row_mean(high, "time_to_kill"));

    const char *data = data_copy(&scratch);
    data_copy_set(&scratch, "enemies/grunt.json", "max_hp", "6");
    rows = proof_field(PROOF(&scratch, 0, "--room", "yard", "--seeds", "1..1", "--data", data),
                       "balance");
    assert_near(row_mean(&rows->items[rows->count - 1], "time_to_kill"),
                row_mean(high, "time_to_kill"), 0);
    scratch_close(&scratch);
}

TEST(a_sweep_reaches_a_number_that_is_inherited_or_is_an_attacks) {
    static const char *const sweeps[] = {"grunt.damage_taken=1..9:8", "grunt.grit_time=0..2:2",
                                         "player.attacks.slash1.damage=1..9:8"};
    Scratch scratch = scratch_open();
    for (size_t i = 0; i < VG_COUNT(sweeps); i++) {
        const VgJson *rows = proof_field(
            PROOF(&scratch, 0, "--room", "yard", "--seeds", "1..1", "--sweep", sweeps[i]),
            "balance");
        assert_that(row_mean(&rows->items[rows->count / 2 - 1], "time_to_kill") !=
                    row_mean(&rows->items[rows->count - 1], "time_to_kill"));
    }
    scratch_close(&scratch);
}

TEST(a_wrong_call_is_refused_with_its_reason) {
    static const char *const calls[][3] = {
        {"--seeds", "9..1", "A..B"},
        {"--seeds", "1..", "A..B"},
        {"--seeds", "1..4294967295", "give fewer seeds"},
        {"--jobs", "0", "--jobs"},
        {"--sweep", "grunt.max_hp", "FROM..TO:STEP"},
        {"--sweep", "grunt.max_hp=1..9:0", "above 0"},
        {"--sweep", "grunt.max_hp=1..1e9:1", "at most 100"},
        {"--sweep", "grant.max_hp=1..2", "did you mean \"grunt\""},
        {"--sweep", "grunt.max_hq=1..2", "did you mean \"max_hp\""},
        {"--sweep", "grunt.attacks.swipe=1..2", "not a number"},
        {"--room=throne", "--lever", "has no lever"},
    };
    Scratch scratch = scratch_open();
    for (size_t i = 0; i < VG_COUNT(calls); i++) {
        const Ran ran = PLAYTEST(&scratch, "--room", "yard", calls[i][0], calls[i][1]);
        assert_status(ran, 2);
        assert_contains(ran.err, calls[i][2]);
    }
    const Ran ran = PLAYTEST(&scratch, "--room", "yard", "--sweep", "grunt.max_hp=-1..1");
    assert_status(ran, 1);
    assert_contains(ran.err, "grunt.json:");
    scratch_close(&scratch);
}

TEST(it_replaces_no_page_but_its_own) {
    Scratch scratch = scratch_open();
    scratch_write(&scratch, "out/report.html", "mine");
    const Ran ran = PLAYTEST(&scratch, CELL(&scratch, "grunt", "1"));
    assert_status(ran, 1);
    assert_contains(ran.err, "report.html");
    assert_string_equal(report_read(&scratch), "mine");
    scratch_close(&scratch);
}

// The enemy's file, title, layer, states and rules all have markup in their names, and it
// gives a finding, a mark and a miss.
TEST(names_stay_text_in_a_page_that_needs_no_other_file) {
    Scratch scratch = scratch_open();
    const char *file = scratch_write(
        &scratch, "<u>\"'&.json",
        "{ \"title\": \"<u>&amp;\", \"vars\": { \"max_hp\": 9 }, \"layers\": { \"<u>\": { "
        "\"children\": {"
        "  \"<u onclick=\\\"x\\\">\": { \"transitions\": { \"<u>a\": { \"target\": \"<u>b\" },"
        "    \"<u>c\": { \"after\": 9, \"target\": \"<u>追\" } } },"
        "  \"<u>b\": { \"transitions\": [{ \"guard\": \"hp > 0\","
        "    \"target\": \"<u onclick=\\\"x\\\">\" }] },"
        "  \"<u>追\": { \"tags\": [\"long_stay\"] } } } } }");
    assert_status(PLAYTEST(&scratch, CELL(&scratch, file, "2"), "--sweep", "<u>\"'&.max_hp=1..2"),
                  1);
    const char *page = report_read(&scratch);
    assert_contains(page, "&#60;u&#62;&#38;amp;");
    assert_contains(page, "&#60;u onclick=&#34;x&#34;&#62;");
    assert_contains(page, "&#60;u&#62;追");
    static const char *const absent[] = {"<u>", "<u ", "=\"x", "<script", "<link", "src=", "url("};
    for (size_t i = 0; i < VG_COUNT(absent); i++) {
        assert_null(strstr(page, absent[i]));
    }
    assert_int_equal(text_count(page, "href="),
                     text_count(page, "href=\"#") + text_count(page, "href=\"./loop-%3Cu%3E"));
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_depends_on_the_number_of_jobs),
        cmocka_unit_test(each_style_plays_its_own_fights_and_the_figures_say_whose_they_are),
        cmocka_unit_test(damage_and_wins_are_the_players),
        cmocka_unit_test(what_was_never_reached_is_told_by_file_and_line),
        cmocka_unit_test(test_scenes_are_played_and_left_out_of_the_balance),
        cmocka_unit_test(a_sweep_gives_what_editing_the_file_would),
        cmocka_unit_test(a_sweep_reaches_a_number_that_is_inherited_or_is_an_attacks),
        cmocka_unit_test(a_wrong_call_is_refused_with_its_reason),
        cmocka_unit_test(it_replaces_no_page_but_its_own),
        cmocka_unit_test(names_stay_text_in_a_page_that_needs_no_other_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
