#include "game/content/room.h"

#include "game/content/room_reader.h"

#include <string.h>
#include <strings.h>

enum { OBJECT_LIMIT = 10000, WALL_LAYER_LIMIT = 16 };

static const char *const CLASS_NAMES[CLASS_COUNT] = {"player", "enemy", "patrol", "pillar", "prop",
                                                     "door",   "lever", "marker", "crowd"};

static int side_read(RoomReader *reader, const char *key) {
    const VgJson *side = vg_field_need(reader->map, key, reader->diagnostics);
    return vg_field_integer(side, 1, (VgRange){1, ROOM_SIDE_LIMIT}, reader->diagnostics);
}

static void setting_refuse(RoomReader *reader, const VgJson *setting, const char *cure) {
    vg_diagnostics_add(reader->diagnostics, VG_OUT_OF_RANGE, setting->place,
                       "a room cannot have this \"%s\"; in Tiled's Map Properties, %s",
                       setting->key, cure);
}

static void grid_read(RoomReader *reader) {
    const VgJson *infinite = vg_json_get(reader->map, "infinite");
    if (infinite && vg_field_bool(infinite, false, reader->diagnostics)) {
        setting_refuse(reader, infinite, "turn Infinite off");
    }
    const VgJson *orientation = vg_json_get(reader->map, "orientation");
    if (orientation && strcmp(vg_field_string(orientation, "orthogonal", reader->diagnostics),
                              "orthogonal") != 0) {
        setting_refuse(reader, orientation, "set Orientation to Orthogonal");
    }
    static const char *const tile_sides[] = {"tilewidth", "tileheight"};
    for (size_t i = 0; i < VG_COUNT(tile_sides); i++) {
        const VgJson *side = vg_json_get(reader->map, tile_sides[i]);
        if (side && side->number != ROOM_TILE_SIZE) {
            setting_refuse(reader, side, "set Tile Width and Tile Height to 40");
        }
    }
    const int width = side_read(reader, "width");
    const int height = side_read(reader, "height");
    reader->tiles = VG_NEW(reader->arena, uint8_t, (size_t)(width * height));
    reader->grid = (Grid){width, height, ROOM_TILE_SIZE, reader->tiles};
}

// `number` counts from 1. A few bytes of a compressed layer take as long to read as a whole map.
static void walls_read(RoomReader *reader, const TiledLayer *layer, size_t number) {
    if (number == WALL_LAYER_LIMIT + 1) {
        vg_diagnostics_add(reader->diagnostics, VG_LIMIT, layer->json->place,
                           "a room may have at most %d layers called \"walls\"; merge some",
                           WALL_LAYER_LIMIT);
    }
    if (number > WALL_LAYER_LIMIT) {
        return;
    }
    const int width = reader->grid.width;
    const int count = width * reader->grid.height;
    const VgVec shift = vg_vec_scale(layer->offset, 1.0F / ROOM_TILE_SIZE);
    if (shift.x != floorf(shift.x) || shift.y != floorf(shift.y)) {
        vg_diagnostics_add(reader->diagnostics, VG_OUT_OF_RANGE, layer->json->place,
                           "the walls are offset by part of a tile; in Tiled, set the layer's and "
                           "its groups' offsets to multiples of %d",
                           ROOM_TILE_SIZE);
    }
    VgArena scratch = {0};
    const bool *filled =
        tiled_filled_cells(&scratch, layer->json, (size_t)count, reader->diagnostics);
    for (int i = 0; filled && i < count; i++) {
        const Tile tile = {i % width + (int)shift.x, i / width + (int)shift.y};
        if (filled[i]) {
            room_tiles_mark(reader, tile, tile, GRID_SOLID | GRID_OPAQUE | GRID_WALL);
        }
    }
    vg_arena_free(&scratch);
}

// CLASS_COUNT after an error.
static ObjectClass class_read(RoomReader *reader, const TiledObject *object) {
    if (!*object->class_name) {
        vg_diagnostics_add(reader->diagnostics, VG_MISSING, object->class_place,
                           "object %d has no class; in Tiled, set its Class (Type in 1.8) to "
                           "player, enemy, crowd, patrol, pillar, prop, door, lever or marker",
                           object->id);
        return CLASS_COUNT;
    }
    const VgJson name = {.type = VG_JSON_STRING,
                         .key = "object class",
                         .string = object->class_name,
                         .place = object->class_place};
    return (ObjectClass)vg_field_choice(&name, CLASS_COUNT, CLASS_NAMES, CLASS_COUNT,
                                        reader->diagnostics);
}

static void object_sort(RoomReader *reader, const VgJson *json, VgVec offset) {
    const bool note = vg_json_get(json, "text") != NULL;
    if (note || !vg_field_is(json, VG_JSON_OBJECT, reader->diagnostics)) {
        return;
    }
    if (vg_json_get(json, "template")) {
        vg_diagnostics_add(reader->diagnostics, VG_OUT_OF_RANGE, json->place,
                           "object templates are not read; in Tiled, right-click it and Detach");
        return;
    }
    const TiledObject object = tiled_object(&reader->scratch, json, offset, reader->diagnostics);
    const ObjectClass object_class = class_read(reader, &object);
    if (object_class == CLASS_COUNT) {
        return;
    }
    const size_t limit = object_class == CLASS_ENEMY ? ROOM_SPAWN_LIMIT : OBJECT_LIMIT;
    if (reader->objects[object_class].count < limit) {
        VG_PUSH(&reader->scratch, reader->objects[object_class], object);
    } else if (!reader->overfull) {
        reader->overfull = true;
        vg_diagnostics_add(reader->diagnostics, VG_LIMIT, json->place,
                           "the room has more objects of class %s than the limit of %zu; remove "
                           "some",
                           object.class_name, limit);
    }
}

static void layers_read(RoomReader *reader) {
    const TiledLayers layers = tiled_layers(&reader->scratch, reader->map, reader->diagnostics);
    size_t wall_layers = 0;
    for (size_t i = 0; i < layers.count; i++) {
        const TiledLayer *layer = &layers.items[i];
        if (strcmp(layer->type, "tilelayer") == 0 && strcasecmp(layer->name, "walls") == 0) {
            walls_read(reader, layer, ++wall_layers);
        }
        const VgItems objects =
            vg_field_items(vg_json_get(layer->json, "objects"), VG_JSON_ARRAY, reader->diagnostics);
        for (uint32_t j = 0; j < objects.count; j++) {
            object_sort(reader, &objects.items[j], layer->offset);
        }
    }
    if (wall_layers == 0) {
        vg_diagnostics_add(reader->diagnostics, VG_MISSING, reader->map->place,
                           "the map has no tile layer called \"walls\"; add one, or rename one");
    }
}

// The index of the name that a property gives, or `fallback` if it is left out or left empty.
static int name_read(RoomReader *reader, const VgJson *value, const VgNames *names, int fallback) {
    const char *name = vg_field_string(value, "", reader->diagnostics);
    size_t index = 0;
    if (!*name) {
        return fallback;
    }
    if (!vg_names_find(names, name, &index)) {
        vg_diagnostics_not_among(reader->diagnostics, VG_UNKNOWN_NAME, value->place, value->key,
                                 name, names->list.items, names->list.count);
    }
    return (int)index;
}

static Room *room_assemble(RoomReader *reader) {
    enum { TITLE, CAPTION, MOOD, AMBIENCE, IMMORTAL, PROPERTY_COUNT };
    static const char *const names[PROPERTY_COUNT] = {"title", "caption", "mood", "ambience",
                                                      "immortal"};
    const VgJson *values[PROPERTY_COUNT];
    room_properties(reader, reader->map, names, PROPERTY_COUNT, values);
    Room *room = VG_NEW(reader->arena, Room, 1);
    SceneRoom *seen = &room->seen;
    seen->grid = reader->grid;
    seen->title =
        vg_arena_copy(reader->arena, vg_field_string(values[TITLE], "", reader->diagnostics));
    seen->caption =
        vg_arena_copy(reader->arena, vg_field_string(values[CAPTION], "", reader->diagnostics));
    seen->mood = (size_t)name_read(reader, values[MOOD], &reader->assets->art->mood_names, 0);
    seen->ambience = name_read(reader, values[AMBIENCE], &reader->assets->sounds->names, -1);
    room->immortal = vg_field_bool(values[IMMORTAL], false, reader->diagnostics);
    room_objects_read(reader, room);
    return room;
}

// Left to itself, Tiled saves XML.
static const VgJson *map_read(RoomReader *reader, VgShelf *shelf, const char *path) {
    const char *text = vg_shelf_read(shelf, &reader->scratch, path, reader->diagnostics);
    if (text && text[0] == '<') {
        vg_diagnostics_add(reader->diagnostics, VG_SYNTAX, (VgPlace){path, 1, 1},
                           "this is XML, and a room is JSON; in Tiled, use Save As and pick JSON "
                           "map files");
        return NULL;
    }
    return text ? vg_json_parse(&reader->scratch, text, path, reader->diagnostics) : NULL;
}

const Room *room_load(VgArena *arena, VgShelf *shelf, const char *path, const Assets *assets,
                      VgDiagnostics *diagnostics) {
    const size_t errors_before = diagnostics->error_count;
    RoomReader reader = {.arena = arena, .diagnostics = diagnostics, .assets = assets};
    const Room *room = NULL;
    reader.map = map_read(&reader, shelf, path);
    if (vg_field_is(reader.map, VG_JSON_OBJECT, diagnostics)) {
        grid_read(&reader);
    }
    // With the wrong grid, every layer and object would be wrong too.
    if (reader.tiles && diagnostics->error_count == errors_before) {
        layers_read(&reader);
        room = room_assemble(&reader);
    }
    vg_arena_free(&reader.scratch);
    return diagnostics->error_count == errors_before ? room : NULL;
}
