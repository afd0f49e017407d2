#include "engine/space/paths.h"
#include "tests/space/floor.h"

static const float STRIDE = 2.5F;

// How far a body walks before it is within a stride of the goal, up to `most`.
static float walk_length(Paths *paths, const Grid *grid, VgVec body, VgVec goal, float radius,
                         float most) {
    float length = 0;
    while (vg_vec_distance(body, goal) > STRIDE && length < most) {
        const VgVec way = vg_vec_sub(paths_next_point(paths, body, goal, radius), body);
        body = grid_slide(grid, body, vg_vec_limit(way, STRIDE), radius);
        length += STRIDE;
    }
    return length;
}

static void assert_same_point(VgVec point, VgVec expected) {
    assert_near(point.x, expected.x, 0);
    assert_near(point.y, expected.y, 0);
}

TEST(with_a_clear_way_or_with_none_it_heads_for_the_goal) {
    VgArena arena = {0};
    const Grid grid = floor_draw(&arena, "....#..\n"
                                         "....#..\n");
    Paths *paths = paths_create(&arena, &grid);
    const VgVec clear = {133, 57};
    const VgVec walled_off = {250, 30};
    const VgVec in_a_wall = {180, 20};
    const VgVec off_the_grid = {-500, 9000};
    const VgVec goals[] = {clear, walled_off, in_a_wall, off_the_grid};
    for (size_t i = 0; i < VG_COUNT(goals); i++) {
        assert_same_point(paths_next_point(paths, (VgVec){20, 20}, goals[i], 15), goals[i]);
    }
    vg_arena_free(&arena);
}

TEST(a_body_backs_out_of_a_dead_end) {
    VgArena arena = {0};
    const Grid grid = floor_draw(&arena, ".......\n"
                                         ".####..\n"
                                         "....#..\n"
                                         ".####..\n"
                                         ".......\n");
    Paths *paths = paths_create(&arena, &grid);
    const float length = walk_length(paths, &grid, (VgVec){140, 100}, (VgVec){220, 100}, 19, 999);
    assert_in_range((int)length, 9 * TILE, 12 * TILE);
    vg_arena_free(&arena);
}

TEST(a_body_gets_wherever_tiles_lead_and_no_slower_than_by_them) {
    int walks = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        VgArena arena = {0};
        Dice dice = {.seed = seed};
        const Grid grid = floor_scatter(&arena, &dice);
        Paths *paths = paths_create(&arena, &grid);
        for (int i = 0; i < 30; i++) {
            const float radius = i % 3 == 0 ? 19 : dice_between(&dice, 4, TILE / 2.0F);
            const VgVec from = floor_spot(&grid, &dice, radius);
            const VgVec goal = floor_spot(&grid, &dice, radius);
            const int steps = floor_steps(&grid, from, goal);
            const float most = (float)((steps + 2) * TILE);
            if (steps >= 0 && walk_length(paths, &grid, from, goal, radius, most) >= most) {
                fail_because("floor %d, walk %d: radius %g from (%g, %g) to (%g, %g)", (int)seed, i,
                             radius, from.x, from.y, goal.x, goal.y);
            }
            walks += steps > 0;
        }
        vg_arena_free(&arena);
    }
    assert_that(walks > 2000);
}

TEST(an_answer_does_not_depend_on_earlier_questions) {
    VgArena arena = {0};
    Dice dice = {.seed = 7};
    const Grid grid = floor_scatter(&arena, &dice);
    Paths *used = paths_create(&arena, &grid);
    VgVec goals[24]; // more than it keeps fields for
    for (size_t i = 0; i < VG_COUNT(goals); i++) {
        goals[i] = floor_spot(&grid, &dice, 10);
    }
    for (int i = 0; i < 2000; i++) {
        VgArena own = {0};
        const VgVec from = floor_spot(&grid, &dice, 10);
        const VgVec goal = goals[(size_t)dice_between(&dice, 0, 1000) % VG_COUNT(goals)];
        assert_same_point(paths_next_point(used, from, goal, 10),
                          paths_next_point(paths_create(&own, &grid), from, goal, 10));
        vg_arena_free(&own);
    }
    vg_arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_a_clear_way_or_with_none_it_heads_for_the_goal),
        cmocka_unit_test(a_body_backs_out_of_a_dead_end),
        cmocka_unit_test(a_body_gets_wherever_tiles_lead_and_no_slower_than_by_them),
        cmocka_unit_test(an_answer_does_not_depend_on_earlier_questions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
