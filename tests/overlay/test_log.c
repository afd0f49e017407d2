// The log and the card.
#include "game/frame/journal.h"
#include "tests/overlay/studio.h"

static const char *log_text(Studio *studio) {
    return studio_read(studio, studio_layout(studio).log);
}

static const char *card_text(Studio *studio) {
    return studio_read(studio, studio_layout(studio).card);
}

static bool log_has(const Studio *studio, const char *part) {
    return studio_find(studio, studio_layout(studio).log, part) != NULL;
}

static void log_click(Studio *studio, const char *part) {
    Rect rows = studio_layout(studio).log;
    rows.y += LOG_TITLE_HEIGHT;
    assert_that(studio_click_text(studio, rows, part).consumed);
}

// Spotted on tick 1, and charging from tick 32.
static Studio *studio_charging(void) {
    Studio *studio = studio_open_brute(2);
    studio_send(studio, "spotted");
    studio_wait(studio, 30);
    studio_set(studio, "dist", 1);
    studio_wait(studio, 10);
    return studio;
}

TEST(a_row_gives_tick_cause_change_verdict_and_place) {
    Studio *studio = studio_charging();
    assert_contains(log_text(studio), "1 | spotted | Patrol → Combat | taken");
    assert_contains(log_text(studio), "brute.json | :4\n");
    assert_contains(log_text(studio), "32 | when in_reach | Chase → Charge | taken");
    studio_close(studio);
}

TEST(a_tick_hangs_under_the_transition_that_won) {
    Studio *studio = studio_charging();
    studio_send(studio, "feint hit");
    const Rect log = studio_layout(studio).log;
    const DrawText *head = studio_find(studio, log, "hit");
    assert_that(head);
    const char *const children[] = {"exit Charge, Fight", "feint", "legs"};
    for (size_t i = 0; i < VG_COUNT(children); i++) {
        const DrawText *child = studio_find(studio, log, children[i]);
        assert_that(child && child->at.x > head->at.x && child->at.y > head->at.y);
    }
    assert_contains(log_text(studio), "history saves Charge");
    assert_contains(log_text(studio), "feint | Fight → Defend | outranked | 50 loses to 100");
    assert_contains(log_text(studio), "legs | Walk → Limp | taken");

    studio_wait(studio, 15);
    assert_contains(log_text(studio), "Hurt → Charge | taken | resumed from history");
    studio_close(studio);
}

TEST(chatter_shows_only_when_it_is_asked_for) {
    Studio *studio = studio_open_brute(2);
    studio_send(studio, "wind");
    studio_send(studio, "noise");
    assert_that(!log_has(studio, "Ruffled") && !log_has(studio, "noise"));

    studio_press(studio, KEY_L);
    assert_contains(log_text(studio), "1 | wind | Plain → Ruffled | taken");
    assert_contains(log_text(studio), "2 | noise | in Patrol | unhandled");
    assert_that(!log_has(studio, "in Walk") && !log_has(studio, "enter Ruffled"));

    studio_press(studio, KEY_L);
    assert_that(log_has(studio, "in Walk") && log_has(studio, "enter Ruffled"));
    studio_close(studio);
}

TEST(repeats_fold_into_one_row_and_can_be_muted) {
    Studio *studio = studio_open_brute(2);
    studio_send(studio, "spotted");
    for (int i = 0; i < 20; i++) {
        studio_send(studio, "noise");
    }
    assert_contains(log_text(studio), "21 | noise | stops at Combat | blocked | ×20");
    assert_contains(log_text(studio), "blocked | 20");
    assert_contains(card_text(studio), "Chase never");

    studio_click_text(studio, studio_layout(studio).log, "20");
    studio_press(studio, KEY_END);
    assert_that(!log_has(studio, "noise") && log_has(studio, "spotted"));
    studio_close(studio);
}

TEST(the_card_names_the_false_term_and_when_the_rule_ran) {
    Studio *studio = studio_charging();
    log_click(studio, "dist 9");
    const char *card = card_text(studio);
    assert_contains(card, "WHY NOT? | Chase → Charge | at tick 1");
    assert_contains(card, "armed | true\ndist 9 <= reach 1.5 | false\ncalm | not read");
    assert_contains(card, "Off by 7.50. It next ran at tick 32");
    assert_contains(card, "brute.json:11 | rule in_reach of Chase");
    studio_close(studio);
}

TEST(the_card_opens_on_the_false_term_of_a_long_guard) {
    Studio *studio = studio_open_chart(
        "{\"vars\": {\"a\": 1}, \"layers\": {\"only\": {\"transitions\": [{\"event\": \"go\","
        "\"guard\": \"a && a && a && a && a && a && a && a && a > 7\", \"actions\": \"act\"}],"
        "\"children\": {\"Idle\": {}}}}}",
        2);
    studio_send(studio, "go");
    assert_contains(card_text(studio), "a 1 > 7 | false");
    studio_wheel(studio, studio_layout(studio).card, 9);
    assert_contains(card_text(studio), "go from the game | arrived");
    studio_close(studio);
}

TEST(the_card_explains_winners_and_locks) {
    Studio *studio = studio_charging();
    assert_contains(card_text(studio), "WHY? | Chase → Charge | at tick 32");
    studio_send(studio, "feint hit");
    assert_contains(card_text(studio), "saves | Charge");
    log_click(studio, "feint");
    assert_contains(card_text(studio), "priority 50 against 100");
    assert_contains(card_text(studio), "winner | Charge → Hurt, hit");

    studio_press(studio, KEY_END);
    studio_send(studio, "poke");
    assert_contains(log_text(studio), "poke | Combat → Patrol | locked");
    assert_contains(card_text(studio), "priority 10 >= lock 100 | false");
    studio_close(studio);
}

TEST(a_fault_shows_at_the_calmest_detail) {
    Studio *studio = studio_open_brute(2);
    studio_send(studio, "jam");
    assert_contains(log_text(studio), "in Patrol | fault");
    studio_close(studio);
}

static Studio *studio_with_long_log(int rows) {
    Studio *studio = studio_open_sprawl((Sprawl){1, 0, 50, 0, ""}, 2);
    for (int i = 0; i < rows; i++) {
        studio_send(studio, "next");
    }
    return studio;
}

TEST(the_log_follows_until_it_is_scrolled_back) {
    Studio *studio = studio_with_long_log(30);
    assert_that(log_has(studio, "Leaf29 → Leaf30") && !log_has(studio, "Leaf0 → Leaf1"));
    assert_that(studio_wheel(studio, studio_layout(studio).log, 100).consumed);
    studio_send(studio, "next");
    assert_that(log_has(studio, "Leaf0 → Leaf1") && !log_has(studio, "Leaf30 → Leaf31"));
    studio_press(studio, KEY_END);
    assert_that(log_has(studio, "Leaf30 → Leaf31"));
    studio_close(studio);
}

TEST(in_a_pause_the_arrows_walk_the_rows_and_keep_them_in_sight) {
    Studio *studio = studio_with_long_log(30);
    assert_that(!studio_press(studio, KEY_UP).consumed);
    studio->paused = true;
    studio_draw(studio);
    for (int i = 0; i < 20; i++) {
        studio_press(studio, KEY_UP);
    }
    studio_send(studio, "next");
    assert_contains(card_text(studio), "Leaf10 → Leaf11 | at tick 11");
    assert_that(log_has(studio, "Leaf10 → Leaf11"));
    studio_press(studio, KEY_DOWN);
    assert_contains(card_text(studio), "at tick 12");
    studio_close(studio);
}

TEST(a_selection_is_let_go_when_its_record_is_forgotten) {
    Studio *studio = studio_with_long_log(3);
    log_click(studio, "Leaf2 → Leaf3");
    assert_contains(card_text(studio), "at tick 3\n");
    const int ticks = 70 * HFSM_TICKS_PER_SECOND; // longer than the overlay looks back
    for (int i = 0; i < ticks; i++) {
        studio_step(studio, "next");
    }
    studio_draw(studio);
    assert_contains(card_text(studio), vg_text_format(&studio->arena, "at tick %d\n", ticks + 3));
    studio_close(studio);
}

TEST(a_retry_empties_the_past) {
    Studio *studio = studio_charging();
    log_click(studio, "spotted");
    studio_restart(studio);
    assert_that(!log_has(studio, "spotted") && log_has(studio, "started"));
    assert_that(!studio_find(studio, studio_layout(studio).lanes, "Chase"));
    assert_contains(card_text(studio), "at tick 42"); // the count goes on
    studio_close(studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_row_gives_tick_cause_change_verdict_and_place),
        cmocka_unit_test(a_tick_hangs_under_the_transition_that_won),
        cmocka_unit_test(chatter_shows_only_when_it_is_asked_for),
        cmocka_unit_test(repeats_fold_into_one_row_and_can_be_muted),
        cmocka_unit_test(the_card_names_the_false_term_and_when_the_rule_ran),
        cmocka_unit_test(the_card_opens_on_the_false_term_of_a_long_guard),
        cmocka_unit_test(the_card_explains_winners_and_locks),
        cmocka_unit_test(a_fault_shows_at_the_calmest_detail),
        cmocka_unit_test(the_log_follows_until_it_is_scrolled_back),
        cmocka_unit_test(in_a_pause_the_arrows_walk_the_rows_and_keep_them_in_sight),
        cmocka_unit_test(a_selection_is_let_go_when_its_record_is_forgotten),
        cmocka_unit_test(a_retry_empties_the_past),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
