// Intervals, against values from statistical tables.
#include "game/playtest/figures.h"
#include "tests/support/check.h"

static Estimate rate_of(int wins, int fights) {
    Figures figures = {0};
    for (int i = 0; i < fights; i++) {
        figures_add(&figures, &(Result){.outcome = i < wins ? OUTCOME_WON : OUTCOME_LOST});
    }
    return figures_estimate(&figures, MEASURE_WIN_RATE);
}

TEST(a_rate_has_wilsons_interval) {
    assert_near(rate_of(8, 10).value, 0.8, 1e-9);
    assert_near(rate_of(8, 10).low, 0.4902, 1e-4);
    assert_near(rate_of(8, 10).high, 0.9433, 1e-4);
    assert_string_equal(estimate_text(rate_of(0, 20), MEASURE_WIN_RATE).text, "0% (0-16)");
    assert_string_equal(estimate_text(rate_of(20, 20), MEASURE_WIN_RATE).text, "100% (84-100)");
}

TEST(a_mean_has_students_interval) {
    static const struct {
        int count;
        double point;
    } table[] = {{2, 12.706}, {10, 2.262}, {14, 2.160}, {30, 2.045}, {100, 1.984}};
    for (size_t row = 0; row < VG_COUNT(table); row++) {
        Figures figures = {0};
        for (int i = 0; i < table[row].count; i++) {
            figures_add(&figures, &(Result){.damage = i % 2 ? 101 : 99});
        }
        const Estimate estimate = figures_estimate(&figures, MEASURE_DAMAGE);
        const double error = 1 / sqrt(table[row].count - 1);
        assert_near(estimate.value, 100, 1e-9);
        assert_near((estimate.high - 100) / error, table[row].point, 1e-3);
        assert_near((100 - estimate.low) / error, table[row].point, 1e-3);
    }
}

TEST(times_come_only_from_fights_that_have_them) {
    Figures figures = {0};
    figures_add(&figures, &(Result){.outcome = OUTCOME_RUNNING, .ticks = 6000});
    assert_int_equal(figures.undecided, 1);
    const Estimate none = figures_estimate(&figures, MEASURE_TIME_TO_KILL);
    assert_string_equal(estimate_text(none, MEASURE_TIME_TO_KILL).text, "-");
    figures_add(&figures,
                &(Result){.outcome = OUTCOME_WON, .ticks = 600, .kills = 2, .kill_ticks = 180});
    assert_near(figures_estimate(&figures, MEASURE_WIN_RATE).value, 0.5, 0);
    assert_near(figures_estimate(&figures, MEASURE_TIME_TO_KILL).value, 1.5, 1e-9);
    const Estimate single = figures_estimate(&figures, MEASURE_TIME_TO_WIN);
    assert_string_equal(estimate_text(single, MEASURE_TIME_TO_WIN).text, "10.0 s");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rate_has_wilsons_interval),
        cmocka_unit_test(a_mean_has_students_interval),
        cmocka_unit_test(times_come_only_from_fights_that_have_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
