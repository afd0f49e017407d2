#include "engine/space/shape.h"
#include "tests/space/floor.h"

TEST(an_arc_covers_its_sector) {
    const Shape arc = {SHAPE_ARC, {100, 100}, {0, 1}, 50, 90};
    assert_that(shape_touches(&arc, (VgVec){100, 149}, 0));
    assert_that(!shape_touches(&arc, (VgVec){100, 151}, 0));
    assert_that(shape_touches(&arc, (VgVec){100, 159}, 10));
    assert_that(shape_touches(&arc, (VgVec){119, 120}, 0));
    assert_that(!shape_touches(&arc, (VgVec){121, 120}, 0));
    assert_that(!shape_touches(&arc, (VgVec){100, 89}, 10));
    assert_that(shape_touches(&arc, (VgVec){100, 91}, 10));
}

TEST(an_arc_of_360_degrees_is_a_disc) {
    const Shape disc = {SHAPE_ARC, {0, 0}, {1, 0}, 50, 360};
    for (int degrees = 0; degrees < 360; degrees += 15) {
        const VgVec way = vg_vec_from_degrees((float)degrees);
        assert_that(shape_touches(&disc, vg_vec_scale(way, 49), 0));
        assert_that(!shape_touches(&disc, vg_vec_scale(way, 51), 0));
    }
}

TEST(a_line_starts_at_its_origin) {
    const Shape line = {SHAPE_LINE, {0, 0}, {-1, 0}, 100, 20};
    assert_that(shape_touches(&line, (VgVec){-99, 9}, 0));
    assert_that(!shape_touches(&line, (VgVec){-50, -11}, 0));
    assert_that(!shape_touches(&line, (VgVec){1, 0}, 0));
    assert_that(shape_touches(&line, (VgVec){-103, 14}, 5.1F));
    assert_that(!shape_touches(&line, (VgVec){-103, 14}, 4.9F));
}

TEST(no_shape_touches_nothing) {
    assert_that(!shape_touches(&(Shape){SHAPE_NONE, .reach = 99, .spread = 99}, (VgVec){0}, 99));
}

// By trying a mesh of the shape's own points, none of which is more than 3 pixels from the next.
static float shape_distance(const Shape *shape, VgVec point) {
    enum { MESH = 100 };
    float nearest = INFINITY;
    for (int i = 0; i <= MESH; i++) {
        const float across = shape->spread * ((float)i / MESH - 0.5F);
        VgVec start = shape->origin;
        VgVec way = shape->direction;
        if (shape->kind == SHAPE_ARC) {
            way = vg_vec_rotate(way, vg_vec_from_degrees(across));
        } else {
            start = vg_vec_along(start, vg_vec_perpendicular(way), across);
        }
        for (int pixel = 0; (float)pixel <= shape->reach; pixel++) {
            nearest =
                vg_min(nearest, vg_vec_distance(point, vg_vec_along(start, way, (float)pixel)));
        }
    }
    return nearest;
}

TEST(a_disc_touches_a_shape_when_it_reaches_the_nearest_point) {
    const VgVec area = {120, 120};
    Dice dice = {.seed = 1};
    int apart = 0;
    for (int i = 0; i < 1000; i++) {
        Shape shape = {i % 2 ? SHAPE_ARC : SHAPE_LINE, .origin = dice_point(&dice, area, 0)};
        shape.direction = dice_direction(&dice);
        shape.reach = dice_between(&dice, 5, 45);
        shape.spread = dice_between(&dice, 0, shape.kind == SHAPE_ARC ? 360 : 80);
        const VgVec centre = dice_point(&dice, area, 0);
        const float distance = shape_distance(&shape, centre);
        assert_that(shape_touches(&shape, centre, distance + 0.01F));
        if (distance > 2) {
            assert_that(!shape_touches(&shape, centre, distance - 2));
            apart++;
        }
    }
    assert_in_range(apart, 500, 970);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_arc_covers_its_sector),
        cmocka_unit_test(an_arc_of_360_degrees_is_a_disc),
        cmocka_unit_test(a_line_starts_at_its_origin),
        cmocka_unit_test(no_shape_touches_nothing),
        cmocka_unit_test(a_disc_touches_a_shape_when_it_reaches_the_nearest_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
