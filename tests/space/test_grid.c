#include "tests/space/floor.h"

enum { FLOORS = 60, TRIES = 100 };

static const char HALL[] = "......\n"
                           "..o.#.\n"
                           "......\n";

static const VgVec RIGHT = {1, 0};

TEST(all_outside_the_grid_stops_everything) {
    VgArena arena = {0};
    const Grid grid = floor_draw(&arena, HALL);
    const VgVec outside[] = {{-0.01F, 20}, {20, -0.01F},    {240, 20},
                             {20, 120},    {1e30F, -1e30F}, {NAN, NAN}};
    for (size_t i = 0; i < VG_COUNT(outside); i++) {
        assert_that(grid_has(&grid, grid_tile_at(&grid, outside[i]), GRID_SOLID));
        assert_that(grid_has(&grid, grid_tile_at(&grid, outside[i]), GRID_OPAQUE));
    }
    assert_that(!grid_has(&grid, grid_tile_at(&grid, (VgVec){0, 0}), GRID_SOLID));
    assert_that(!grid_has(&grid, grid_tile_at(&grid, (VgVec){239.9F, 119.9F}), GRID_SOLID));
    vg_arena_free(&arena);
}

TEST(a_ray_stops_at_the_first_tile_with_its_flag) {
    VgArena arena = {0};
    const Grid grid = floor_draw(&arena, HALL);
    const VgVec from = {10, 60};
    assert_near(grid_cast(&grid, from, RIGHT, 999, GRID_SOLID), 70, 1e-3);
    assert_near(grid_cast(&grid, from, RIGHT, 999, GRID_OPAQUE), 150, 1e-3);
    assert_near(grid_cast(&grid, from, RIGHT, 25, GRID_SOLID), 25, 0);
    assert_near(grid_cast(&grid, from, (VgVec){0, -1}, INFINITY, GRID_SOLID), 60, 1e-3);
    assert_near(grid_cast(&grid, (VgVec){170, 60}, RIGHT, 999, GRID_SOLID), 0, 0);
    assert_that(grid_line_clear(&grid, from, from, GRID_SOLID));
    vg_arena_free(&arena);
}

TEST(nothing_slips_between_walls_that_meet_at_a_corner) {
    VgArena arena = {0};
    const Grid grid = floor_draw(&arena, ".#\n"
                                         "#.\n");
    const VgVec from = {20, 20};
    const VgVec to = {60, 60};
    assert_that(!grid_line_clear(&grid, from, to, GRID_OPAQUE));
    assert_that(!grid_line_clear(&grid, to, from, GRID_OPAQUE));
    assert_that(!grid_walk_clear(&grid, from, to, 4));
    assert_near(grid_slide(&grid, from, (VgVec){40, 40}, 4).x, 36, 1e-3);
    vg_arena_free(&arena);
}

TEST(a_ray_crosses_only_floor_and_ends_at_a_wall) {
    for (uint64_t seed = 0; seed < FLOORS; seed++) {
        VgArena arena = {0};
        Dice dice = {.seed = seed};
        const Grid grid = floor_scatter(&arena, &dice);
        for (int i = 0; i < TRIES; i++) {
            const VgVec from = floor_spot(&grid, &dice, 1);
            const VgVec way = dice_direction(&dice);
            const float length = grid_cast(&grid, from, way, 1e4F, GRID_SOLID);
            assert_near(floor_clearance(&grid, vg_vec_along(from, way, length)), 0, 0.01);
            for (int pixel = 0; (float)pixel < length - 0.1F; pixel++) {
                const Tile tile = grid_tile_at(&grid, vg_vec_along(from, way, (float)pixel));
                assert_that(!grid_has(&grid, tile, GRID_SOLID));
            }
        }
        vg_arena_free(&arena);
    }
}

TEST(a_walk_needs_room_for_the_whole_body) {
    VgArena arena = {0};
    const Grid grid = floor_draw(&arena, HALL);
    assert_that(grid_walk_clear(&grid, (VgVec){20, 20}, (VgVec){220, 20}, 20));
    assert_that(grid_walk_clear(&grid, (VgVec){20, 30}, (VgVec){220, 30}, 10));
    assert_that(!grid_walk_clear(&grid, (VgVec){20, 30}, (VgVec){220, 30}, 15));
    vg_arena_free(&arena);
}

TEST(a_body_slides_along_a_wall_without_catching_on_its_seams) {
    VgArena arena = {0};
    const Grid grid = floor_draw(&arena, "########\n"
                                         "........\n"
                                         "........\n");
    VgVec body = {20, 55};
    for (int i = 1; i <= 90; i++) {
        body = grid_slide(&grid, body, (VgVec){3, -3}, 15);
        assert_near(body.x, 20 + 3 * i, 1e-3);
        assert_near(body.y, 55, 1e-3);
    }
    vg_arena_free(&arena);
}

TEST(the_widest_body_fits_a_corridor_of_one_tile) {
    VgArena arena = {0};
    const Grid grid = floor_draw(&arena, "..####\n"
                                         "......\n"
                                         "..####\n");
    const VgVec end = grid_slide(&grid, (VgVec){20, 66}, (VgVec){400, 0}, TILE / 2.0F);
    assert_near(end.x, 220, 1e-3);
    assert_near(end.y, 60, 1e-3);
    vg_arena_free(&arena);
}

TEST(no_speed_carries_a_body_through_a_wall) {
    VgArena arena = {0};
    const Grid grid = floor_draw(&arena, "..#..\n"
                                         "..#..\n");
    for (int step = 100; step < 100000; step *= 3) {
        assert_near(grid_slide(&grid, (VgVec){20, 30}, (VgVec){(float)step, 0}, 4).x, 76, 1e-3);
    }
    vg_arena_free(&arena);
}

TEST(a_body_never_sinks_into_a_wall_or_leaves_its_part_of_the_floor) {
    for (uint64_t seed = 0; seed < FLOORS; seed++) {
        VgArena arena = {0};
        Dice dice = {.seed = seed};
        const Grid grid = floor_scatter(&arena, &dice);
        const float radius = dice_between(&dice, 4, TILE / 2.0F);
        const VgVec start = floor_spot(&grid, &dice, radius);
        VgVec body = start;
        for (int i = 0; i < 5 * TRIES; i++) {
            const VgVec way = dice_direction(&dice);
            const float length = dice_between(&dice, 0, i % 10 == 0 ? 400 : 20);
            const VgVec next = grid_slide(&grid, body, vg_vec_scale(way, length), radius);
            assert_that(floor_clearance(&grid, next) >= radius - 0.01F);
            assert_that(vg_vec_distance(body, next) <= length * 1.2F + 0.01F);
            body = next;
        }
        assert_that(floor_steps(&grid, start, body) >= 0);
        vg_arena_free(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_outside_the_grid_stops_everything),
        cmocka_unit_test(a_ray_stops_at_the_first_tile_with_its_flag),
        cmocka_unit_test(nothing_slips_between_walls_that_meet_at_a_corner),
        cmocka_unit_test(a_ray_crosses_only_floor_and_ends_at_a_wall),
        cmocka_unit_test(a_walk_needs_room_for_the_whole_body),
        cmocka_unit_test(a_body_slides_along_a_wall_without_catching_on_its_seams),
        cmocka_unit_test(the_widest_body_fits_a_corridor_of_one_tile),
        cmocka_unit_test(no_speed_carries_a_body_through_a_wall),
        cmocka_unit_test(a_body_never_sinks_into_a_wall_or_leaves_its_part_of_the_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
