#include "engine/space/flow.h"
#include "tests/space/floor.h"

enum { RADIUS = 12, STEP = 3 };

// How far a body walks by the field before it is at the goal. Infinite if that is over `most`.
static float walk_length(const Flow *flow, const Grid *grid, VgVec body, VgVec goal, float most) {
    for (int steps = 0; (float)(steps * STEP) <= most; steps++) {
        if (vg_vec_distance(body, goal) <= STEP) {
            return (float)(steps * STEP);
        }
        const VgVec way = vg_vec_unit(vg_vec_sub(flow_next_point(flow, body), body), (VgVec){0});
        body = grid_slide(grid, body, vg_vec_scale(way, STEP), RADIUS);
    }
    return INFINITY;
}

TEST(the_field_leads_to_its_goal_from_wherever_there_is_a_way) {
    VgArena arena = {0};
    Dice dice = {.seed = 5};
    int walks = 0;
    for (int i = 0; i < 10; i++) {
        const Grid grid = floor_scatter(&arena, &dice);
        Flow *flow = flow_create(&arena, &grid);
        for (int j = 0; j < 30; j++) {
            const VgVec goal = floor_spot(&grid, &dice, RADIUS);
            const VgVec from = floor_spot(&grid, &dice, RADIUS);
            const int steps = floor_steps(&grid, from, goal);
            flow_aim(flow, goal);
            if (steps >= 0) {
                assert_that(isfinite(
                    walk_length(flow, &grid, from, goal, (float)(2 * TILE * (steps + 2)))));
                walks++;
            }
        }
    }
    assert_that(walks > 100);
    vg_arena_free(&arena);
}

TEST(the_goal_itself_is_the_answer_on_open_floor_and_where_there_is_no_way) {
    VgArena arena = {0};
    const Grid grid = floor_draw(&arena, "....#.\n"
                                         "....#.\n");
    Flow *flow = flow_create(&arena, &grid);
    const VgVec goal = {13, 17};
    flow_aim(flow, goal);
    const VgVec places[] = {{140, 60}, {220, 20}, {180, 20}, {-500, 9000}};
    for (size_t i = 0; i < VG_COUNT(places); i++) {
        assert_that(vg_vec_distance(flow_next_point(flow, places[i]), goal) == 0);
    }
    vg_arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_field_leads_to_its_goal_from_wherever_there_is_a_way),
        cmocka_unit_test(the_goal_itself_is_the_answer_on_open_floor_and_where_there_is_no_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
