#include "engine/space/neighbours.h"
#include "tests/space/floor.h"

enum { POINTS = 300, MARGIN = 100, CELL = 76 };

static void search_check(const Neighbours *neighbours, const VgVec *points, uint32_t count,
                         VgVec centre, float range) {
    bool found[POINTS] = {false};
    NeighbourSearch search = neighbours_search(neighbours, centre, range);
    for (uint32_t point = 0; neighbours_next(&search, &point);) {
        assert_that(point < count && !found[point]);
        found[point] = true;
    }
    for (uint32_t i = 0; i < count; i++) {
        assert_that(found[i] || vg_vec_distance(points[i], centre) > range);
    }
}

TEST(a_search_gives_each_point_in_range_once_even_off_the_grid) {
    VgArena arena = {0};
    Dice dice = {.seed = 3};
    const Grid grid = floor_scatter(&arena, &dice);
    Neighbours *neighbours = neighbours_create(&arena, &grid, CELL, POINTS);
    VgVec points[POINTS];
    // Each round has fewer points, so that one left over from the last would show.
    for (int count = POINTS; count >= 0; count -= 20) {
        neighbours_clear(neighbours);
        for (int i = 0; i < count; i++) {
            points[i] = dice_point(&dice, floor_size(&grid), MARGIN);
            neighbours_add(neighbours, (uint32_t)i, points[i]);
        }
        neighbours_sort(neighbours);
        for (int i = 0; i < 200; i++) {
            const VgVec centre = dice_point(&dice, floor_size(&grid), MARGIN);
            const float range = dice_between(&dice, 0, i % 10 == 0 ? 2000 : 120);
            search_check(neighbours, points, (uint32_t)count, centre, range);
        }
    }
    vg_arena_free(&arena);
}

TEST(a_search_leaves_out_what_is_far_away) {
    VgArena arena = {0};
    const Grid grid = floor_draw(&arena, "........\n");
    Neighbours *neighbours = neighbours_create(&arena, &grid, CELL, 2);
    neighbours_add(neighbours, 0, (VgVec){300, 20});
    neighbours_add(neighbours, 1, (VgVec){50, 20});
    neighbours_sort(neighbours);
    NeighbourSearch search = neighbours_search(neighbours, (VgVec){20, 20}, 60);
    uint32_t point = 0;
    assert_that(neighbours_next(&search, &point) && point == 1);
    assert_that(!neighbours_next(&search, &point));
    vg_arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_gives_each_point_in_range_once_even_off_the_grid),
        cmocka_unit_test(a_search_leaves_out_what_is_far_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
