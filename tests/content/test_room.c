// However Tiled 1.8 to 1.11 saves a map, it is the same room.
#include "tests/content/map.h"

#define BASE64(compression, data)                                                                  \
    MAP_WALLS("'encoding': 'base64', 'compression': '" compression "', 'data': '" data "'")
#define GROUP(x, y, layers)                                                                        \
    "{'type': 'group', 'offsetx': " #x ", 'offsety': " #y ", 'layers': [" layers "]}"

#define ENEMY_AT(x, y, patrol)                                                                     \
    "'name': '\\u54e8\\u5175', 'x': " #x ", 'y': " #y                                              \
    ", 'properties': [{'name': 'patrol', 'value': " patrol "}, {'name': 'facing', 'value': -270}]"
#define BEAT_POINTS "'polyline': [{'x': 0, 'y': 0}, {'x': 120, 'y': 0}, {'x': 120, 'y': 80}]"
#define BEAT "{'id': 2, 'type': 'patrol', 'name': 'beat', 'x': 20, 'y': 60, " BEAT_POINTS "}"
#define ENEMY "{'type': 'enemy', " ENEMY_AT(100, 60, "2") "}"
#define URN "{'type': 'prop', 'name': 'urn', 'x': 0, 'y': 120, 'width': 80, 'height': 40}"

enum { PROP_PILLAR, PROP_URN, PROP_BANNER };

static void assert_at(VgVec point, float x, float y) {
    assert_near(point.x, x, 1e-3);
    assert_near(point.y, y, 1e-3);
}

static void assert_plain_room(MapText text) {
    MapLoad load = map_load(text);
    assert_string_equal(map_drawing(&load), "#...#\n"
                                            ".....\n"
                                            "..#..\n"
                                            "oo..#\n");
    const Room *room = load.room;
    assert_int_equal(room->seen.prop_count, 1);
    assert_int_equal(room->seen.props[0].prop, PROP_URN);
    assert_at(room->seen.props[0].at, 40, 140);

    assert_int_equal(room->spawn_count, 2);
    const Spawn *player = &room->spawns[0];
    assert_that(player->kind == NULL && player->route.count == 0);
    assert_at(player->at, 60, 20);
    assert_at(player->facing, 1, 0);

    const Spawn *enemy = &room->spawns[1];
    assert_string_equal(enemy->kind, "哨兵");
    assert_at(enemy->at, 100, 60);
    assert_at(enemy->facing, 0, 1);
    const VgVec there_and_back[] = {{20, 60}, {140, 60}, {140, 140}, {140, 60}};
    assert_int_equal(enemy->route.count, VG_COUNT(there_and_back));
    for (size_t i = 0; i < VG_COUNT(there_and_back); i++) {
        assert_at(enemy->route.points[i], there_and_back[i].x, there_and_back[i].y);
    }
    map_close(&load);
}

TEST(the_plain_room_has_its_walls_props_and_actors) {
    assert_plain_room((MapText){0});
}

TEST(any_tile_is_a_wall_however_it_is_flipped) {
    assert_plain_room((MapText){
        .walls = MAP_WALLS("'data': " MAP_CELLS("7", "2147483649", "1610612737", "4026531842"))});
    assert_plain_room((MapText){
        .walls = MAP_WALLS("'data': [1,2147483648,0,0,1, 0,0,0,0,0, 0,0,1,0,0, 0,0,0,0,1e0]")});
}

// Each holds the tiles 1, 0x80000001, 0xE000FFFF and 256, and a flip flag on an empty cell.
TEST(base64_is_read_plain_and_under_zlib_or_gzip) {
    static const char *const layers[] = {
        BASE64("", "AQAAAAAAAIAAAAAAAAAAAAEAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"
                   "AAAAAAAA\\/\\/8A4AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAA="),
        BASE64("zlib", "eJxjZACDBgYoYERiYwP\\/\\/zM8wCkJ1AwAnAQD4g=="),
        BASE64("gzip", "H4sIAAAAAAACA2NkAIMGBihgRGJjA\\/\\/\\/MzzAKQnUDABQKILKUAAAAA=="),
    };
    for (size_t i = 0; i < VG_COUNT(layers); i++) {
        assert_plain_room((MapText){.walls = layers[i]});
    }
}

TEST(tilesets_are_not_opened) {
    static const char *const heads[] = {
        "'tilesets': [{'firstgid': 1, 'source': '..\\/missing.tsx'}]",
        "'tilesets': [{'firstgid': 1, 'source': 'a.tsj'}, {'firstgid': 9, 'source': 'b.json'}]",
        "'tilesets': [{'firstgid': 1, 'image': 'missing.png', 'tiles': [{'id': 0, 'type': 'x'}]}]",
        ("'version': '1.10', 'tiledversion': '1.11.2', 'class': 'dungeon', 'compressionlevel': -1, "
         "'editorsettings': {'export': {'format': 'json'}}, 'tilesets': []"),
    };
    for (size_t i = 0; i < VG_COUNT(heads); i++) {
        assert_plain_room((MapText){.head = heads[i]});
    }
}

TEST(an_object_s_class_is_called_class_in_1_9_and_type_in_the_others) {
    assert_plain_room((MapText){
        .objects = MAP_OBJECTS(
            "{'class': 'prop', 'name': 'urn', 'x': 0, 'y': 120, 'width': 80, 'height': 40}, "
            "{'class': 'enemy', " ENEMY_AT(
                100, 60, "2") "}, "
                              "{'id': 2, 'class': 'patrol', 'x': 20, 'y': 60, " BEAT_POINTS "}, "
                              "{'class': 'player', 'x': 60, 'y': 20}")});
}

TEST(the_offsets_of_layers_and_groups_add_up) {
    static const char walls[] = GROUP(
        -120, 80,
        GROUP(40, 0,
              MAP_WALLS("'offsetx': 80, 'offsety': -80, 'data': " MAP_CELLS("1", "1", "1", "1"))));
    static const char objects[] =
        GROUP(10, 5.5,
              GROUP(-30, 4.5,
                    MAP_OBJECTS("{'type': 'player', 'x': 80, 'y': 10}, "
                                "{'id': 2, 'type': 'patrol', 'x': 40, 'y': 50, " BEAT_POINTS "}, "
                                "{'type': 'enemy', " ENEMY_AT(
                                    120, 50, "2") "}, "
                                                  "{'type': 'prop', 'name': 'urn', 'x': 20, 'y': "
                                                  "110, 'width': 80, 'height': 40}")));
    assert_plain_room((MapText){.walls = walls, .objects = objects});
}

TEST(layers_called_walls_are_joined_and_other_layers_and_notes_are_ignored) {
    static const char layers[] = MAP_WALLS("'visible': false, 'data': " MAP_CELLS(
        "1", "0", "1",
        "0")) ", "
              "{'type': 'tilelayer', 'name': 'Walls', 'offsetx': 160, 'data': "
              "[1,0,0,0,1, 0,0,0,0,0, 0,0,0,0,0, 1,0,0,0,0]}, "
              "{'type': 'tilelayer', 'name': 'floor', 'compression': 'zstd', 'data': 'KLUv'}, "
              "{'type': 'imagelayer', 'name': 'sketch', 'image': 'sketch.png'}, " MAP_OBJECTS(
                  "{'x': 0, 'y': 0, 'type': '', 'text': {'text': 'A note'}}");
    assert_plain_room((MapText){.walls = layers});
}

TEST(objects_turn_about_their_own_origin) {
    assert_plain_room((MapText){
        .objects = MAP_OBJECTS(
            MAP_PLAYER
            ", " ENEMY ", "
            "{'id': 2, 'type': 'patrol', 'x': 140, 'y': 60, 'rotation': 90, 'polyline': "
            "[{'x': 0, 'y': 120}, {'x': 0, 'y': 0}, {'x': 80, 'y': 0}]}, "
            "{'type': 'prop', 'name': 'urn', 'x': 0, 'y': 160, 'width': 40, 'height': 80, "
            "'rotation': -90}")});
}

TEST(a_box_stands_at_its_middle_and_a_tile_object_hangs_from_its_bottom) {
    assert_plain_room((MapText){
        .objects = MAP_OBJECTS(
            BEAT
            ", " ENEMY ", "
            "{'type': 'player', 'x': 50, 'y': 5, 'width': 20, 'height': 30, 'ellipse': true}, "
            "{'type': 'prop', 'name': 'urn', 'gid': 2147483649, 'x': 0, 'y': 160, 'width': 80, "
            "'height': 40}")});
}

TEST(a_patrol_may_be_given_by_name) {
    assert_plain_room((MapText){
        .objects = MAP_OBJECTS(MAP_PLAYER ", " BEAT ", " URN
                                          ", {'type': 'enemy', " ENEMY_AT(100, 60, "'beat'") "}")});
}

TEST(a_polygon_is_walked_round_and_an_unset_patrol_is_none) {
    MapLoad load = map_load((MapText){
        .objects = MAP_OBJECTS(
            MAP_PLAYER ", " ENEMY ", "
                       "{'id': 2, 'type': 'patrol', 'name': '', 'x': 20, 'y': 60, 'polygon': "
                       "[{'x': 0, 'y': 0}, {'x': 120, 'y': 0}, {'x': 120, 'y': 80}]}, "
                       "{'type': 'enemy', " ENEMY_AT(100, 20, "0") "}, "
                                                                   "{'type': 'enemy', " ENEMY_AT(
                                                                       140, 20, "''") "}")});
    assert_clean(&load.diagnostics);
    assert_int_equal(load.room->spawns[1].route.count, 3);
    assert_int_equal(load.room->spawns[2].route.count, 0);
    assert_int_equal(load.room->spawns[3].route.count, 0);
    map_close(&load);
}

TEST(pillars_stop_sight_too_and_a_prop_that_is_a_point_stops_nothing) {
    MapLoad load = map_load((MapText){
        .objects = MAP_OBJECTS(
            MAP_PLAYER
            ", {'type': 'pillar', 'name': '', 'x': 7, 'y': 51, 'point': true}, "
            "{'type': 'prop', 'name': 'urn', 'x': 105, 'y': 25, 'width': 80, 'height': 45}, "
            "{'type': 'prop', 'name': 'banner', 'x': 47, 'y': 133, 'point': true}")});
    assert_string_equal(map_drawing(&load), "#...#\n"
                                            "X..oo\n"
                                            "..#..\n"
                                            "....#\n");
    const SceneProp *props = load.room->seen.props;
    assert_that(props[0].prop == PROP_PILLAR && props[2].prop == PROP_BANNER);
    assert_at(props[0].at, 20, 60);
    assert_at(props[1].at, 160, 60);
    assert_at(props[2].at, 47, 133);
    map_close(&load);
}

TEST(the_map_s_properties_give_the_title_and_the_caption) {
    MapLoad load = map_load((MapText){.head = "'properties': [{'name': 'caption', 'value': "
                                              "'小心'}, {'name': 'title', 'value': 'II'}]"});
    assert_clean(&load.diagnostics);
    assert_string_equal(load.room->seen.title, "II");
    assert_string_equal(load.room->seen.caption, "小心");
    map_close(&load);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_plain_room_has_its_walls_props_and_actors),
        cmocka_unit_test(any_tile_is_a_wall_however_it_is_flipped),
        cmocka_unit_test(base64_is_read_plain_and_under_zlib_or_gzip),
        cmocka_unit_test(tilesets_are_not_opened),
        cmocka_unit_test(an_object_s_class_is_called_class_in_1_9_and_type_in_the_others),
        cmocka_unit_test(the_offsets_of_layers_and_groups_add_up),
        cmocka_unit_test(layers_called_walls_are_joined_and_other_layers_and_notes_are_ignored),
        cmocka_unit_test(objects_turn_about_their_own_origin),
        cmocka_unit_test(a_box_stands_at_its_middle_and_a_tile_object_hangs_from_its_bottom),
        cmocka_unit_test(a_patrol_may_be_given_by_name),
        cmocka_unit_test(a_polygon_is_walked_round_and_an_unset_patrol_is_none),
        cmocka_unit_test(pillars_stop_sight_too_and_a_prop_that_is_a_point_stops_nothing),
        cmocka_unit_test(the_map_s_properties_give_the_title_and_the_caption),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
