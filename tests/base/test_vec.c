// Plane geometry.
#include "engine/base/vec.h"
#include "tests/support/check.h"

#define assert_vec(vector, expected_x, expected_y)                                                 \
    (assert_near((vector).x, expected_x, 1e-6), assert_near((vector).y, expected_y, 1e-6))

static const VgVec RIGHT = {1, 0};
static const VgVec DOWN = {0, 1};
static const VgVec SLANT = {3, 4};

TEST(sums_products_and_lengths) {
    assert_vec(vg_vec_along(RIGHT, SLANT, 2), 7, 8);
    assert_vec(vg_vec_lerp(RIGHT, SLANT, 0.25F), 1.5, 1);
    assert_near(vg_vec_dot(SLANT, (VgVec){2, -1}), 2, 0);
    assert_near(vg_vec_distance(SLANT, (VgVec){6, 8}), 5, 0);
    assert_near(vg_lerp(2, 6, 0.25F), 3, 0);
}

TEST(angles_run_clockwise) {
    assert_near(vg_vec_cross(RIGHT, DOWN), 1, 0);
    assert_vec(vg_vec_perpendicular(SLANT), -4, 3);
    assert_vec(vg_vec_rotate(SLANT, DOWN), -4, 3);
}

TEST(short_long_and_broken_values_are_tamed) {
    assert_vec(vg_vec_unit(SLANT, RIGHT), 0.6, 0.8);
    assert_vec(vg_vec_unit((VgVec){0, 0}, DOWN), 0, 1);
    assert_vec(vg_vec_limit(SLANT, 2.5F), 1.5, 2);
    assert_vec(vg_vec_limit(SLANT, 6), 3, 4);
    assert_vec(vg_vec_limit((VgVec){0, 0}, 0), 0, 0);
    assert_near(vg_clamp(5, 1, 2), 2, 0);
    assert_near(vg_clamp(NAN, 1, 2), 1, 0);
}

TEST(sine_and_cosine_are_within_a_millionth) {
    for (int eighths = -8000; eighths <= 8000; eighths++) {
        const double radians = eighths / 8.0 * M_PI / 180;
        assert_vec(vg_vec_from_degrees((float)eighths / 8), cos(radians), sin(radians));
    }
    assert_near(vg_vec_from_degrees(-270).x, 0, 0);
}

TEST(turning_takes_the_short_way_and_stops_on_arrival) {
    assert_vec(vg_vec_turn_toward(RIGHT, DOWN, 30), sqrt(0.75), 0.5);
    assert_vec(vg_vec_turn_toward(DOWN, RIGHT, 30), 0.5, sqrt(0.75));
    assert_vec(vg_vec_turn_toward(RIGHT, DOWN, 400), 0, 1);
    assert_vec(vg_vec_turn_toward(RIGHT, DOWN, -5), 1, 0);
    assert_vec(vg_vec_turn_toward(RIGHT, (VgVec){-1, 0}, 90), 0, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sums_products_and_lengths),
        cmocka_unit_test(angles_run_clockwise),
        cmocka_unit_test(short_long_and_broken_values_are_tamed),
        cmocka_unit_test(sine_and_cosine_are_within_a_millionth),
        cmocka_unit_test(turning_takes_the_short_way_and_stops_on_arrival),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
