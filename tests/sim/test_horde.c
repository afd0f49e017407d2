// The horde: ordinary grunts by the thousand, on a floor that grows with them.
#include "tests/sim/skirmish.h"
#include "tests/support/allocations.h"

enum { SMALL = 150 };

static Skirmish horde_open(uint32_t crowd) {
    return skirmish_open((SkirmishDef){.room = "horde", .crowd = crowd, .seed = 1});
}

// Round in a circle, and striking.
static void wade(Sim *sim, int ticks) {
    for (int i = 0; i < ticks; i++) {
        const uint32_t tick = sim->world->tick;
        sim_step(sim, (Command){.move = stick_from_vec(vg_vec_from_degrees((float)tick)),
                                .attack = tick % 20 == 0});
    }
}

static uint32_t farthest_id(const Skirmish *horde) {
    uint32_t farthest = ENEMY;
    for (uint32_t id = ENEMY; id <= horde->frame.actor_count; id++) {
        if (skirmish_gap(horde, id, PLAYER) > skirmish_gap(horde, farthest, PLAYER)) {
            farthest = id;
        }
    }
    return farthest;
}

TEST(the_floor_grows_with_the_crowd_and_an_enemy_takes_under_a_kilobyte) {
    const uint32_t crowds[] = {0, 10000};
    for (size_t i = 0; i < VG_COUNT(crowds); i++) {
        Skirmish horde = horde_open(crowds[i]);
        const uint32_t count = crowds[i] > 0 ? crowds[i] : 2000;
        const Grid *grid = horde.sim->grid;
        assert_int_equal(horde.sim->world->enemies_alive, count);
        assert_in_range((uint32_t)(grid->width * grid->height) / count, 5, 9);
        assert_that(sim_snapshot_size(horde.sim) <= (size_t)1024 * count);
        skirmish_close(&horde);
    }
}

TEST(a_tick_of_a_crowd_allocates_nothing) {
    const size_t at_first = allocations_add(0);
    Skirmish horde = horde_open(600);
    const size_t before = allocations_add(0);
    assert_that(before > at_first);
    wade(horde.sim, 6 * SECOND);
    assert_int_equal(allocations_add(0), before);
    // There was a fight in those ticks.
    assert_that(horde.sim->world->noted_count > 2);
    skirmish_close(&horde);
}

TEST(all_pursue_from_the_start_and_close_in_without_being_crushed) {
    Skirmish horde = horde_open(SMALL);
    const uint32_t last = farthest_id(&horde);
    const float gap = skirmish_gap(&horde, last, PLAYER);
    skirmish_until(&horde, last, "Pursue", 2 * SECOND);
    assert_in(&horde, last, "Travel.Follow");
    skirmish_wait(&horde, 10 * SECOND);
    assert_that(skirmish_gap(&horde, last, PLAYER) < gap - 100);
    for (uint32_t id = ENEMY; id <= SMALL; id++) {
        for (uint32_t other = id + 1; other <= SMALL + 1; other++) {
            assert_that(skirmish_gap(&horde, id, other) > skirmish_actor(&horde, id)->body.radius);
        }
    }
    skirmish_close(&horde);
}

TEST(a_milling_crowd_does_not_pile_up_along_a_wall) {
    Skirmish horde = horde_open(600);
    wade(horde.sim, 20 * SECOND);
    const World *world = horde.sim->world;
    int at_wall = 0;
    for (uint32_t i = 1; i < world->actor_count; i++) {
        const Tile tile = grid_tile_at(horde.sim->grid, world->actors[i].body.position);
        at_wall += grid_has(horde.sim->grid, (Tile){tile.x, tile.y - 1}, GRID_WALL) ||
                   grid_has(horde.sim->grid, (Tile){tile.x, tile.y + 1}, GRID_WALL);
    }
    assert_in_range(at_wall, 0, 10);
    skirmish_close(&horde);
}

TEST(two_who_stand_on_one_spot_are_parted) {
    Skirmish horde = horde_open(SMALL);
    Body *body = &skirmish_actor(&horde, ENEMY)->body;
    body->position = skirmish_actor(&horde, ENEMY + 1)->body.position;
    skirmish_wait(&horde, 5);
    assert_that(skirmish_gap(&horde, ENEMY, ENEMY + 1) >= 2 * body->radius - 1);
    skirmish_close(&horde);
}

TEST(the_player_is_struck_and_cannot_die) {
    Skirmish horde = horde_open(SMALL);
    const Health *health = &skirmish_actor(&horde, PLAYER)->health;
    int blows = 0;
    while ((float)blows <= health->max_hp) {
        const uint32_t since_hit = health->since_hit;
        skirmish_wait(&horde, 1);
        blows += health->since_hit < since_hit;
        assert_that(horde.frame.tick < 60 * SECOND);
    }
    assert_that(horde.frame.outcome == OUTCOME_RUNNING && health->hp > 0);
    skirmish_close(&horde);
}

TEST(any_of_a_crowd_can_be_watched_and_that_changes_nothing) {
    Skirmish horde = horde_open(SMALL);
    Skirmish twin = horde_open(SMALL);
    const uint32_t last = farthest_id(&horde);
    assert_that(!skirmish_seen(&horde, last)->detail);
    for (uint32_t id = ENEMY; id <= SMALL + 1; id++) {
        sim_watch(horde.sim, id);
        skirmish_wait(&horde, 1);
        skirmish_wait(&twin, 1);
        const FrameDetail *detail = skirmish_seen(&horde, id)->detail;
        assert_that(detail && detail->active_count >= 3);
    }
    assert_int_equal(sim_hash(horde.sim), sim_hash(twin.sim));
    skirmish_close(&twin);
    skirmish_close(&horde);
}

TEST(a_crowd_goes_on_the_same_way_from_a_snapshot) {
    Skirmish horde = horde_open(SMALL);
    wade(horde.sim, 3 * SECOND);
    unsigned char *bytes = VG_NEW(&horde.scratch.arena, unsigned char, horde.sim->world_size);
    sim_snapshot(horde.sim, bytes);
    Sim *restored = sim_restore(&(SimDef){.content = horde.content, .seed = 1}, bytes);
    wade(horde.sim, 3 * SECOND);
    wade(restored, 3 * SECOND);
    assert_int_equal(sim_hash(restored), sim_hash(horde.sim));
    sim_free(restored);
    skirmish_close(&horde);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_floor_grows_with_the_crowd_and_an_enemy_takes_under_a_kilobyte),
        cmocka_unit_test(a_tick_of_a_crowd_allocates_nothing),
        cmocka_unit_test(all_pursue_from_the_start_and_close_in_without_being_crushed),
        cmocka_unit_test(a_milling_crowd_does_not_pile_up_along_a_wall),
        cmocka_unit_test(two_who_stand_on_one_spot_are_parted),
        cmocka_unit_test(the_player_is_struck_and_cannot_die),
        cmocka_unit_test(any_of_a_crowd_can_be_watched_and_that_changes_nothing),
        cmocka_unit_test(a_crowd_goes_on_the_same_way_from_a_snapshot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
