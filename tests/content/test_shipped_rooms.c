// The eight rooms of the demo can be played from end to end.
#include "game/content/setting.h"
#include "tests/support/check.h"

enum { HUD_TOP = 70, HUD_BOTTOM = 60, LEVER_DISTANCE = 160, ENEMY_DISTANCE = 380 };

static const struct {
    const char *name;
    const char *lever;
    size_t enemies;
} TOUR[] = {{"yard", "flat", 3},     {"gallery", "all_seeing", 4}, {"range", "unsynced", 4},
            {"powder", "loud", 11},  {"forge", "unblocked", 2},    {"belfry", "forgetful", 2},
            {"pit", "no_tokens", 7}, {"throne", NULL, 1}};

static Setting *room_open(size_t stop) {
    VgDiagnostics diagnostics = {0};
    Setting *setting = setting_load(VIGIL_SOURCE "/data", TOUR[stop].name, 0, &diagnostics);
    assert_clean(&diagnostics);
    return setting;
}

static const char *text_or_none(const char *text) {
    return text ? text : "(none)";
}

TEST(the_doors_chain_the_rooms_and_each_has_its_lever_and_its_own_mood) {
    uint64_t moods = 0;
    for (size_t i = 0; i < VG_COUNT(TOUR); i++) {
        Setting *setting = room_open(i);
        const Room *room = setting->room;
        const SceneRoom *seen = &room->seen;
        assert_string_equal(text_or_none(room->next),
                            text_or_none(i + 1 < VG_COUNT(TOUR) ? TOUR[i + 1].name : NULL));
        assert_string_equal(text_or_none(room->lever), text_or_none(TOUR[i].lever));
        assert_int_equal(room->spawn_count, 1 + TOUR[i].enemies);
        assert_that(seen->door.present && *seen->title && *seen->caption && seen->ambience >= 0);
        assert_that(!room->lever || *seen->lever.caption);
        assert_that(!(moods >> seen->mood & 1));
        moods |= (uint64_t)1 << seen->mood;
        setting_free(setting);
    }
}

// For each tile, whether one can walk to it from `start`.
static const bool *floor_flood(VgArena *arena, const Grid *grid, VgVec start) {
    static const Tile steps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    bool *reached = VG_NEW(arena, bool, (size_t)(grid->width * grid->height));
    VG_LIST(Tile) queue = {0};
    VG_PUSH(arena, queue, grid_tile_at(grid, start));
    for (size_t i = 0; i < queue.count; i++) {
        const Tile tile = queue.items[i];
        if (grid_has(grid, tile, GRID_SOLID) || reached[tile.y * grid->width + tile.x]) {
            continue;
        }
        reached[tile.y * grid->width + tile.x] = true;
        for (size_t j = 0; j < VG_COUNT(steps); j++) {
            VG_PUSH(arena, queue, (Tile){tile.x + steps[j].x, tile.y + steps[j].y});
        }
    }
    return reached;
}

// Enemies, waypoints, markers, the door and the lever are all on free floor, or no room would load.
TEST(all_free_floor_can_be_walked_to_and_none_is_under_the_hud) {
    for (size_t i = 0; i < VG_COUNT(TOUR); i++) {
        VgArena arena = {0};
        Setting *setting = room_open(i);
        const Grid *grid = &setting->room->seen.grid;
        const bool *reached = floor_flood(&arena, grid, setting->room->spawns[0].at);
        for (int j = 0; j < grid->width * grid->height; j++) {
            const Tile tile = {j % grid->width, j / grid->width};
            const bool in_view = tile.y * ROOM_TILE_SIZE >= HUD_TOP &&
                                 (grid->height - tile.y - 1) * ROOM_TILE_SIZE >= HUD_BOTTOM;
            if (!grid_has(grid, tile, GRID_SOLID) && !(reached[j] && in_view)) {
                fail_because("%s: tile %d, %d is cut off or covered", TOUR[i].name, tile.x, tile.y);
            }
        }
        setting_free(setting);
        vg_arena_free(&arena);
    }
}

// Out of range, behind cover, or behind its back.
static bool is_hidden_from(const Grid *grid, VgVec at, const Spawn *enemy) {
    return vg_vec_distance(at, enemy->at) > ENEMY_DISTANCE ||
           !grid_line_clear(grid, enemy->at, at, GRID_OPAQUE) ||
           vg_vec_dot(enemy->facing, vg_vec_sub(at, enemy->at)) < 0;
}

TEST(the_player_starts_hidden_and_near_the_lever) {
    for (size_t i = 0; i < VG_COUNT(TOUR); i++) {
        Setting *setting = room_open(i);
        const Room *room = setting->room;
        const VgVec start = room->spawns[0].at;
        assert_that(!room->lever || vg_vec_distance(start, room->seen.lever.at) < LEVER_DISTANCE);
        for (size_t j = 1; j < room->spawn_count; j++) {
            assert_that(is_hidden_from(&room->seen.grid, start, &room->spawns[j]));
        }
        setting_free(setting);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_doors_chain_the_rooms_and_each_has_its_lever_and_its_own_mood),
        cmocka_unit_test(all_free_floor_can_be_walked_to_and_none_is_under_the_hud),
        cmocka_unit_test(the_player_starts_hidden_and_near_the_lever),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
