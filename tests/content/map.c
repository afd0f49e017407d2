#include "tests/content/map.h"

#include <string.h>

static const MapText PLAIN = {
    .head = "'type': 'map', 'orientation': 'orthogonal', 'infinite': false, 'tilewidth': 40, "
            "'tileheight': 40",
    .size = "'width': 5, 'height': 4",
    .walls = MAP_WALLS("'data': " MAP_CELLS("1", "1", "1", "1")),
    .objects = MAP_OBJECTS(
        MAP_PLAYER ", {'id': 2, 'type': 'patrol', 'name': 'beat', 'x': 20, 'y': 60, 'polyline': "
                   "[{'x': 0, 'y': 0}, {'x': 120, 'y': 0}, {'x': 120, 'y': 80}]}, "
                   "{'id': 3, 'type': 'enemy', 'name': '哨兵', 'x': 100, 'y': 60, 'properties': "
                   "[{'name': 'facing', 'value': 90}, {'name': 'patrol', 'value': 2}]}, "
                   "{'id': 4, 'type': 'prop', 'name': 'urn', 'x': 0, 'y': 120, 'width': 80, "
                   "'height': 40}"),
};

MapLoad map_load_file(const char *name, const char *text) {
    static const char *const props[] = {"pillar", "urn", "banner"};
    MapLoad load = {.scratch = scratch_open()};
    VgArena *arena = &load.scratch.arena;
    Art art = {0};
    for (size_t i = 0; i < VG_COUNT(props); i++) {
        vg_names_add(&art.prop_names, arena, props[i]);
    }
    vg_names_add(&art.mood_names, arena, "dusk");
    vg_names_add(&art.mood_names, arena, "雪");
    Sounds sounds = {0};
    vg_names_add(&sounds.names, arena, "thud");
    vg_names_add(&sounds.names, arena, "wind");
    load.room = room_load(arena, NULL, scratch_write(&load.scratch, name, text),
                          &(Assets){&art, &sounds}, &load.diagnostics);
    assert_int_equal(load.room == NULL, load.diagnostics.error_count > 0);
    return load;
}

MapLoad map_load(MapText text) {
    VgArena arena = {0};
    char *json = vg_text_format(
        &arena, "{%s,\n%s, 'layers': [\n%s,\n%s]}\n", text.head ? text.head : PLAIN.head,
        text.size ? text.size : PLAIN.size, text.walls ? text.walls : PLAIN.walls,
        text.objects ? text.objects : PLAIN.objects);
    for (char *letter = json; *letter; letter++) {
        *letter = (char)(*letter == '\'' ? '"' : *letter);
    }
    const MapLoad load = map_load_file("房间.json", json);
    vg_arena_free(&arena);
    return load;
}

void map_close(MapLoad *load) {
    vg_diagnostics_free(&load->diagnostics);
    scratch_close(&load->scratch);
}

const char *map_drawing(MapLoad *load) {
    static const char marks[] = ".o?X???#"; // by GridFlags
    assert_clean(&load->diagnostics);
    const Grid *grid = &load->room->seen.grid;
    const size_t size = (size_t)(grid->width + 1) * (size_t)grid->height + 1;
    char *drawing = VG_NEW(&load->scratch.arena, char, size);
    for (int i = 0; i < grid->width * grid->height; i++) {
        vg_text_append(drawing, size, "%c%s", marks[grid->tiles[i]],
                       (i + 1) % grid->width == 0 ? "\n" : "");
    }
    return drawing;
}
