// Doors, levers, markers, and a room's mood and ambience.
#include "tests/content/map.h"

#define POINT(class, name, x, y) "'type': '" class "', 'name': '" name "', 'x': " #x ", 'y': " #y
#define PROPERTY(name, value) "'properties': [{'name': '" name "', 'value': " value "}]"
#define MARKERS                                                                                    \
    "{'id': 7, " POINT("marker", "west", 20, 60) "}, {'id': 8, " POINT("marker", "东", 180, 60) "}"
#define ENEMY POINT("enemy", "e", 140, 60)

// The objects are on a line of their own, after the player.
static MapLoad objects_load(const char *objects) {
    VgArena arena = {0};
    const char *layer = vg_text_format(&arena, MAP_OBJECTS(MAP_PLAYER ",\n%s"), objects);
    const MapLoad load = map_load((MapText){.objects = layer});
    vg_arena_free(&arena);
    return load;
}

TEST(a_plain_room_has_no_door_lever_or_ambience_and_the_first_mood) {
    MapLoad load = map_load((MapText){.head = PROPERTY("mood", "''")});
    assert_clean(&load.diagnostics);
    const Room *room = load.room;
    assert_that(!room->seen.door.present && !room->next);
    assert_that(!room->seen.lever.present && !room->lever);
    assert_that(room->seen.ambience == -1 && room->seen.mood == 0);
    map_close(&load);
}

TEST(the_mood_and_the_ambience_are_found_by_name) {
    MapLoad load = map_load((MapText){.head = "'properties': [{'name': 'mood', 'value': '雪'}, "
                                              "{'name': 'ambience', 'value': 'wind'}]"});
    assert_clean(&load.diagnostics);
    assert_that(load.room->seen.mood == 1 && load.room->seen.ambience == 1);
    map_close(&load);
}

TEST(a_door_names_the_next_room_or_is_the_last) {
    MapLoad load = objects_load("{" POINT("door", "地窖", 140, 20) "}");
    assert_clean(&load.diagnostics);
    const SceneFixture *door = &load.room->seen.door;
    assert_that(door->present && door->at.x == 140 && door->at.y == 20);
    assert_string_equal(load.room->next, "地窖");
    assert_int_equal(load.room->next_place.line, MAP_OBJECTS_LINE + 1);
    assert_contains(load.room->next_place.file, "房间.json");
    map_close(&load);

    load = objects_load("{" POINT("door", "", 140, 20) "}");
    assert_clean(&load.diagnostics);
    assert_that(load.room->seen.door.present && !load.room->next);
    map_close(&load);
}

TEST(a_lever_has_a_folder_and_a_caption) {
    MapLoad load =
        objects_load("{" POINT("lever", "flat", 20, 100) ", " PROPERTY("caption", "'坏了'") "}");
    assert_clean(&load.diagnostics);
    const SceneFixture *lever = &load.room->seen.lever;
    assert_that(lever->present && lever->at.x == 20 && lever->at.y == 100);
    assert_string_equal(lever->caption, "坏了");
    assert_string_equal(load.room->lever, "flat");
    assert_int_equal(load.room->lever_place.line, MAP_OBJECTS_LINE + 1);
    map_close(&load);
}

TEST(an_enemy_has_the_marker_that_it_names_else_the_nearest_else_its_start) {
    static const struct {
        const char *objects;
        float x;
    } cases[] = {
        {MARKERS ", {" ENEMY ", " PROPERTY("marker", "7") "}", 20},
        {MARKERS ", {" ENEMY ", " PROPERTY("marker", "'west'") "}", 20},
        {MARKERS ", {" ENEMY ", " PROPERTY("marker", "0") "}", 180},
        {MARKERS ", {" POINT("enemy", "e", 60, 60) "}", 20},
        {"{" ENEMY "}", 140},
    };
    for (size_t i = 0; i < VG_COUNT(cases); i++) {
        MapLoad load = objects_load(cases[i].objects);
        assert_clean(&load.diagnostics);
        assert_near(load.room->spawns[1].marker.x, cases[i].x, 0);
        map_close(&load);
    }
}

static void assert_refused(MapLoad load, VgProblem problem, uint32_t line, const char *says) {
    assert_reported(&load.diagnostics, problem, line, says);
    assert_int_equal(load.diagnostics.error_count, 1);
    map_close(&load);
}

TEST(a_wrong_door_lever_or_marker_is_refused_on_its_line) {
    static const struct {
        const char *objects;
        VgProblem problem;
        const char *says;
    } cases[] = {
        {"{" POINT("door", "a", 20, 60) "}, {" POINT("door", "b", 60, 60) "}", VG_DUPLICATE,
         "2 objects of class door"},
        {"{" POINT("lever", "a", 20, 60) "}, {" POINT("lever", "b", 60, 60) "}", VG_DUPLICATE,
         "2 objects of class lever"},
        {"{" POINT("door", "a", 20, 20) "}", VG_CONFLICT, "door has a point (20, 20) inside"},
        {"{" POINT("lever", "a", 20, 20) "}", VG_CONFLICT, "lever has a point (20, 20) inside"},
        {"{" POINT("marker", "", 20, 20) "}", VG_CONFLICT, "marker has a point (20, 20) inside"},
        {"{" POINT("lever", "", 20, 60) "}", VG_MISSING, "folder in levers/"},
        {"{" POINT("lever", "a", 20, 60) ", " PROPERTY("captoin", "''") "}", VG_UNKNOWN_NAME,
         "mean \"caption\""},
        {"{" POINT("lever", "a", 20, 60) ", " PROPERTY("caption", "3") "}", VG_WRONG_TYPE,
         "\"caption\" must be text"},
        {MARKERS ", {" ENEMY ", " PROPERTY("marker", "1") "}", VG_UNKNOWN_NAME,
         "no object of class marker"},
    };
    for (size_t i = 0; i < VG_COUNT(cases); i++) {
        assert_refused(objects_load(cases[i].objects), cases[i].problem, MAP_OBJECTS_LINE + 1,
                       cases[i].says);
    }
}

TEST(an_unknown_mood_or_ambience_is_refused) {
    assert_refused(map_load((MapText){.head = PROPERTY("mood", "'dsuk'")}), VG_UNKNOWN_NAME,
                   MAP_HEAD_LINE, "unknown mood \"dsuk\"");
    assert_refused(map_load((MapText){.head = PROPERTY("ambience", "'winds'")}), VG_UNKNOWN_NAME,
                   MAP_HEAD_LINE, "mean \"wind\"");
    assert_refused(map_load((MapText){.head = PROPERTY("mood", "1")}), VG_WRONG_TYPE, MAP_HEAD_LINE,
                   "\"mood\" must be text");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plain_room_has_no_door_lever_or_ambience_and_the_first_mood),
        cmocka_unit_test(the_mood_and_the_ambience_are_found_by_name),
        cmocka_unit_test(a_door_names_the_next_room_or_is_the_last),
        cmocka_unit_test(a_lever_has_a_folder_and_a_caption),
        cmocka_unit_test(an_enemy_has_the_marker_that_it_names_else_the_nearest_else_its_start),
        cmocka_unit_test(a_wrong_door_lever_or_marker_is_refused_on_its_line),
        cmocka_unit_test(an_unknown_mood_or_ambience_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
