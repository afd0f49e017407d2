// A room that cannot be read gets one error, with its cause and its place.
#include "tests/content/map.h"

#include <string.h>

typedef struct Refusal {
    const char *text; // a piece of the map
    VgProblem problem;
    const char *says;
} Refusal;

static void assert_refused(MapLoad load, const Refusal *refusal, uint32_t line) {
    assert_reported(&load.diagnostics, refusal->problem, line, refusal->says);
    if (load.diagnostics.error_count != 1) {
        vg_diagnostics_print(&load.diagnostics, stderr);
        fail_because("one mistake gave several errors");
    }
    assert_contains(load.diagnostics.list.items[0].place.file, load.scratch.folder);
    map_close(&load);
}

TEST(a_setting_that_is_not_read_is_named_as_in_tiled) {
    static const Refusal heads[] = {
        {"'infinite': true", VG_OUT_OF_RANGE, "Map Properties, turn Infinite off"},
        {"'orientation': 'isometric'", VG_OUT_OF_RANGE, "set Orientation to Orthogonal"},
        {"'tilewidth': 32", VG_OUT_OF_RANGE, "set Tile Width and Tile Height to 40"},
        {"'tileheight': 16", VG_OUT_OF_RANGE, "set Tile Width and Tile Height to 40"},
        {"'properties': [{'name': 'Title', 'value': ''}]", VG_UNKNOWN_NAME, "mean \"title\""},
        {"'properties': [{'name': 'title', 'value': 2}]", VG_WRONG_TYPE, "\"title\" must be text"},
        {"'properties': {'title': ''}", VG_WRONG_TYPE, "properties"},
    };
    for (size_t i = 0; i < VG_COUNT(heads); i++) {
        assert_refused(map_load((MapText){.head = heads[i].text}), &heads[i], MAP_HEAD_LINE);
    }
}

TEST(an_infinite_map_s_chunks_add_no_errors) {
    const MapText text = {
        .head = "'infinite': true",
        .walls = MAP_WALLS("'startx': -16, 'chunks': [{'x': -16, 'y': 0, 'data': [1]}]")};
    assert_refused(map_load(text), &(Refusal){NULL, VG_OUT_OF_RANGE, "Infinite"}, MAP_HEAD_LINE);
}

TEST(a_size_must_be_whole_tiles_within_the_limit) {
    static const Refusal sizes[] = {
        {"'width': 0, 'height': 4", VG_OUT_OF_RANGE, "at least 1"},
        {"'width': 5, 'height': 513", VG_OUT_OF_RANGE, "at most 512"},
        {"'width': 5.5, 'height': 4", VG_WRONG_TYPE, "whole number"},
        {"'width': '5', 'height': 4", VG_WRONG_TYPE, "width"},
    };
    for (size_t i = 0; i < VG_COUNT(sizes); i++) {
        assert_refused(map_load((MapText){.size = sizes[i].text}), &sizes[i], MAP_SIZE_LINE);
    }
}

TEST(walls_that_cannot_be_read_say_why) {
    static const Refusal layers[] = {
        {MAP_WALLS("'compression': 'zstd', 'data': 'KLUv'"), VG_OUT_OF_RANGE,
         "Zstandard layers are not read; in Tiled's Map Properties, set Tile Layer Format"},
        {MAP_WALLS("'data': [1, 0, 1]"), VG_CONFLICT,
         "has 3 tiles, but the map's width and height need 20"},
        {MAP_WALLS("'data': " MAP_CELLS("1", "-1", "1", "1")), VG_OUT_OF_RANGE, "at least 0"},
        {MAP_WALLS("'data': " MAP_CELLS("1", "4294967296", "1", "1")), VG_OUT_OF_RANGE, "at most"},
        {MAP_WALLS("'data': " MAP_CELLS("1", "'1'", "1", "1")), VG_WRONG_TYPE, "number"},
        {MAP_WALLS("'data': 1"), VG_WRONG_TYPE, "data"},
        {MAP_WALLS("'id': 1"), VG_MISSING, "data"},
        {MAP_WALLS("'data': 'AQAAAA=='"), VG_SYNTAX, "not the map's 20 tiles"},
        {MAP_WALLS("'data': 'AQ?A'"), VG_SYNTAX, "damaged"},
        {MAP_WALLS("'data': ''"), VG_SYNTAX, "damaged"},
        // Cut short, and then whole but of a thousand tiles.
        {MAP_WALLS("'compression': 'zlib', 'data': 'eJxjZEAFjAz4AT55kBw='"), VG_SYNTAX, "damaged"},
        {MAP_WALLS("'compression': 'zlib', 'data': 'eJztwTEBAAAAwqD1T20MH6AAAACAtwEPoAAB'"),
         VG_SYNTAX, "20 tiles"},
        {MAP_WALLS("'offsetx': 12, 'data': " MAP_CELLS("1", "1", "1", "1")), VG_OUT_OF_RANGE,
         "offset by part of a tile"},
    };
    for (size_t i = 0; i < VG_COUNT(layers); i++) {
        assert_refused(map_load((MapText){.walls = layers[i].text}), &layers[i], MAP_WALLS_LINE);
    }
}

#define ENEMY(property, value)                                                                     \
    "{'type': 'enemy', 'name': 'e', 'x': 60, 'y': 60, 'properties': [{'name': '" property          \
    "', 'value': " value "}]}"

TEST(a_wrong_object_is_reported_on_its_own_line) {
    static const Refusal objects[] = {
        {"{'type': 'Enemy'}", VG_UNKNOWN_NAME, "did you mean \"enemy\""},
        {"{'type': '', 'name': 'e'}", VG_MISSING, "has no class; in Tiled, set its Class"},
        {"{'gid': 1}", VG_MISSING, "has no class"},
        {"{'template': 'guard.tx', 'x': 60, 'y': 60}", VG_OUT_OF_RANGE, "Detach"},
        {"{'type': 'prop', 'name': 'baner'}", VG_UNKNOWN_NAME, "did you mean \"banner\""},
        {"{'type': 'enemy', 'name': 'e', 'x': 100, 'y': 100}", VG_CONFLICT, "(100, 100) inside"},
        {"{'type': 'enemy', 'name': 'e', 'x': -5, 'y': 60}", VG_CONFLICT, "off the map"},
        {"{'type': 'enemy', 'name': '', 'x': 60, 'y': 60}", VG_MISSING, "set its Name"},
        {"{'type': 'prop', 'name': 'urn', 'x': 1e9}", VG_OUT_OF_RANGE, "at most"},
        {"{'type': 'player', 'x': 60, 'y': 60}", VG_DUPLICATE, "2 objects of class player"},
        {"{'type': 'patrol', 'x': 60, 'y': 60}", VG_MISSING, "polyline or a polygon"},
        {"{'type': 'patrol', 'x': 60, 'y': 60, 'polyline': [{}, {'x': 40, 'y': 40}, {'x': 80}]}",
         VG_CONFLICT, "patrol has a point (100, 100)"},
        {ENEMY("patrol", "1"), VG_UNKNOWN_NAME, "no object of class patrol"},
        {ENEMY("patrol", "'beat'"), VG_UNKNOWN_NAME, "no object of class patrol"},
        {"{'id': 1, 'type': 'patrol', 'polyline': [{'x': 60}]}, " ENEMY("patrol", "true"),
         VG_UNKNOWN_NAME, "no object of class patrol"},
        {ENEMY("facing", "'left'"), VG_WRONG_TYPE, "number"},
        {ENEMY("facing", "400"), VG_OUT_OF_RANGE, "\"facing\" is 400; it must be at most 360"},
        {ENEMY("faceing", "0"), VG_UNKNOWN_NAME, "did you mean \"facing\""},
        {"7", VG_WRONG_TYPE, "object"},
    };
    for (size_t i = 0; i < VG_COUNT(objects); i++) {
        VgArena arena = {0};
        const char *layer =
            vg_text_format(&arena, MAP_OBJECTS(MAP_PLAYER ",\n%s"), objects[i].text);
        assert_refused(map_load((MapText){.objects = layer}), &objects[i], MAP_OBJECTS_LINE + 1);
        vg_arena_free(&arena);
    }
}

TEST(a_room_needs_walls_and_a_player) {
    assert_refused(map_load((MapText){.walls = "{'type': 'tilelayer', 'name': 'Tile Layer 1'}"}),
                   &(Refusal){NULL, VG_MISSING, "no tile layer called \"walls\""}, 1);
    assert_refused(map_load((MapText){.objects = MAP_OBJECTS("")}),
                   &(Refusal){NULL, VG_MISSING, "0 objects of class player"}, 1);
}

TEST(a_file_that_is_no_json_map_is_refused) {
    static const Refusal xml = {"<?xml version=\"1.0\"?>\n<map/>\n", VG_SYNTAX,
                                "in Tiled, use Save As and pick JSON"};
    assert_refused(map_load_file("room.tmx", xml.text), &xml, 1);
    static const Refusal files[] = {
        {"[]", VG_WRONG_TYPE, "object"},
        {"", VG_UNREADABLE, "empty"},
        {"{\"width\": 5}", VG_MISSING, "height"},
    };
    for (size_t i = 0; i < VG_COUNT(files); i++) {
        assert_refused(map_load_file("room.json", files[i].text), &files[i], 1);
    }
}

static MapLoad crowd_load(size_t enemies) {
    static const char enemy[] = ", {'type': 'enemy', 'name': 'e', 'x': 60, 'y': 60}";
    VgArena arena = {0};
    char *list = VG_NEW(&arena, char, enemies *strlen(enemy) + 1);
    for (size_t i = 0; i < enemies; i++) {
        memcpy(list + i * strlen(enemy), enemy, sizeof enemy);
    }
    const MapLoad load =
        map_load((MapText){.objects = vg_text_format(&arena, MAP_OBJECTS(MAP_PLAYER "%s"), list)});
    vg_arena_free(&arena);
    return load;
}

TEST(the_limit_on_enemies_is_exact_and_told_once) {
    MapLoad full = crowd_load(ROOM_SPAWN_LIMIT);
    assert_clean(&full.diagnostics);
    assert_int_equal(full.room->spawn_count, ROOM_SPAWN_LIMIT + 1);
    map_close(&full);
    const Refusal refusal = {NULL, VG_LIMIT, "class enemy than the limit of 1000"};
    assert_refused(crowd_load(ROOM_SPAWN_LIMIT + 1), &refusal, MAP_OBJECTS_LINE);
    assert_refused(crowd_load(ROOM_SPAWN_LIMIT + 9), &refusal, MAP_OBJECTS_LINE);
}

TEST(all_of_a_room_s_mistakes_are_told_in_one_run) {
    MapLoad load =
        map_load((MapText){.walls = MAP_WALLS("'data': []"),
                           .objects = MAP_OBJECTS("{'type': 'fountain'}, " ENEMY("speed", "1"))});
    assert_reported(&load.diagnostics, VG_CONFLICT, MAP_WALLS_LINE, "0 tiles");
    assert_reported(&load.diagnostics, VG_UNKNOWN_NAME, MAP_OBJECTS_LINE, "use one of player");
    assert_reported(&load.diagnostics, VG_UNKNOWN_NAME, MAP_OBJECTS_LINE, "speed");
    assert_reported(&load.diagnostics, VG_MISSING, 1, "class player");
    map_close(&load);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_setting_that_is_not_read_is_named_as_in_tiled),
        cmocka_unit_test(an_infinite_map_s_chunks_add_no_errors),
        cmocka_unit_test(a_size_must_be_whole_tiles_within_the_limit),
        cmocka_unit_test(walls_that_cannot_be_read_say_why),
        cmocka_unit_test(a_wrong_object_is_reported_on_its_own_line),
        cmocka_unit_test(a_room_needs_walls_and_a_player),
        cmocka_unit_test(a_file_that_is_no_json_map_is_refused),
        cmocka_unit_test(the_limit_on_enemies_is_exact_and_told_once),
        cmocka_unit_test(all_of_a_room_s_mistakes_are_told_in_one_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
