#include "game/content/room.h"

#include "game/content/tiled.h"

#include <string.h>
#include <strings.h>

enum { OBJECT_LIMIT = 10000 };

typedef enum ObjectClass {
    CLASS_PLAYER,
    CLASS_ENEMY,
    CLASS_PATROL,
    CLASS_PILLAR,
    CLASS_PROP,
    CLASS_COUNT
} ObjectClass;

static const char *const CLASS_NAMES[CLASS_COUNT] = {"player", "enemy", "patrol", "pillar", "prop"};

typedef struct RoomReader {
    VgArena *arena;
    VgArena scratch;
    VgDiagnostics *diagnostics;
    const Art *art;
    const VgJson *map;
    Grid grid;
    uint8_t *tiles;
    VG_LIST(TiledObject) objects[CLASS_COUNT];
    bool overfull; // a limit on objects has been reported
    Route *routes; // of each patrol
    VG_LIST(SceneProp) props;
    VG_LIST(Spawn) spawns;
} RoomReader;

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

static void tiles_mark(RoomReader *reader, Tile first, Tile last, unsigned flags) {
    for (int y = first.y < 0 ? 0 : first.y; y <= last.y && y < reader->grid.height; y++) {
        for (int x = first.x < 0 ? 0 : first.x; x <= last.x && x < reader->grid.width; x++) {
            reader->tiles[y * reader->grid.width + x] |= (uint8_t)flags;
        }
    }
}

static void walls_read(RoomReader *reader, const TiledLayer *layer) {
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
            tiles_mark(reader, tile, tile, GRID_SOLID | GRID_OPAQUE | GRID_WALL);
        }
    }
    vg_arena_free(&scratch);
}

// CLASS_COUNT after an error.
static ObjectClass class_read(RoomReader *reader, const TiledObject *object) {
    if (!*object->class_name) {
        vg_diagnostics_add(reader->diagnostics, VG_MISSING, object->class_place,
                           "object %d has no class; in Tiled, set its Class (Type in 1.8) to "
                           "player, enemy, patrol, pillar or prop",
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
    bool walled = false;
    for (size_t i = 0; i < layers.count; i++) {
        const TiledLayer *layer = &layers.items[i];
        if (strcmp(layer->type, "tilelayer") == 0 && strcasecmp(layer->name, "walls") == 0) {
            walls_read(reader, layer);
            walled = true;
        }
        const VgItems objects =
            vg_field_items(vg_json_get(layer->json, "objects"), VG_JSON_ARRAY, reader->diagnostics);
        for (uint32_t j = 0; j < objects.count; j++) {
            object_sort(reader, &objects.items[j], layer->offset);
        }
    }
    if (!walled) {
        vg_diagnostics_add(reader->diagnostics, VG_MISSING, reader->map->place,
                           "the map has no tile layer called \"walls\"; add one, or rename one");
    }
}

// Blocks the tiles whose centres an object covers, or else the one under its own centre, and puts
// the prop in the middle of them.
static void footprint_mark(RoomReader *reader, const TiledObject *object, unsigned flags,
                           SceneProp *prop) {
    const Grid *grid = &reader->grid;
    const VgVec inner = {vg_max(object->size.x - ROOM_TILE_SIZE, 0) / 2,
                         vg_max(object->size.y - ROOM_TILE_SIZE, 0) / 2};
    const Tile first = grid_tile_at(grid, vg_vec_sub(object->centre, inner));
    const Tile last = grid_tile_at(grid, vg_vec_add(object->centre, inner));
    tiles_mark(reader, first, last, flags);
    prop->first = first;
    prop->last = last;
    prop->at = vg_vec_lerp(grid_tile_centre(grid, first), grid_tile_centre(grid, last), 0.5F);
}

static void prop_read(RoomReader *reader, const TiledObject *object, ObjectClass object_class) {
    const VgNames *names = &reader->art->prop_names;
    const char *name = *object->name ? object->name : object->class_name;
    SceneProp prop = {.at = object->centre};
    if (!vg_names_find(names, name, &prop.prop)) {
        vg_diagnostics_not_among(reader->diagnostics, VG_UNKNOWN_NAME, object->name_place, "prop",
                                 name, names->list.items, names->list.count);
    }
    if (object_class == CLASS_PILLAR) {
        prop.pillar = true;
        footprint_mark(reader, object, GRID_SOLID | GRID_OPAQUE, &prop);
    } else if (object->size.x > 0 && object->size.y > 0) {
        footprint_mark(reader, object, GRID_SOLID, &prop);
    }
    VG_PUSH(reader->arena, reader->props, prop);
}

static void floor_require(RoomReader *reader, const TiledObject *object, VgVec point) {
    if (grid_has(&reader->grid, grid_tile_at(&reader->grid, point), GRID_SOLID)) {
        vg_diagnostics_add(reader->diagnostics, VG_CONFLICT, object->json->place,
                           "this %s has a point (%g, %g) inside a wall or a prop, or off the map; "
                           "move it onto the floor",
                           object->class_name, (double)point.x, (double)point.y);
    }
}

static Route route_read(RoomReader *reader, const TiledObject *patrol) {
    const size_t drawn = patrol->point_count;
    if (drawn == 0) {
        vg_diagnostics_add(reader->diagnostics, VG_MISSING, patrol->json->place,
                           "this patrol has no points; draw it as a polyline or a polygon");
    }
    const size_t count = patrol->closed || drawn < 2 ? drawn : 2 * drawn - 2;
    VgVec *points = VG_NEW(reader->arena, VgVec, count);
    for (size_t i = 0; i < count; i++) {
        points[i] = patrol->points[i < drawn ? i : count - i];
    }
    for (size_t i = 0; i < drawn; i++) {
        floor_require(reader, patrol, points[i]);
    }
    return (Route){points, count};
}

// A patrol is named by Tiled's object reference, which is its id, or by its name. Until they are
// filled in, Tiled leaves these as 0 and "".
static Route route_find(RoomReader *reader, const VgJson *reference) {
    const bool by_id = reference && reference->type == VG_JSON_NUMBER;
    const bool by_name = reference && reference->type == VG_JSON_STRING;
    if (!reference || (by_id && reference->number == 0) || (by_name && !*reference->string)) {
        return (Route){0};
    }
    for (size_t i = 0; i < reader->objects[CLASS_PATROL].count; i++) {
        const TiledObject *patrol = &reader->objects[CLASS_PATROL].items[i];
        if ((by_id && reference->number == patrol->id) ||
            (by_name && strcmp(reference->string, patrol->name) == 0)) {
            return reader->routes[i];
        }
    }
    vg_diagnostics_add(reader->diagnostics, VG_UNKNOWN_NAME, reference->place,
                       "this is no object of class patrol; pick one in Tiled, or give its name");
    return (Route){0};
}

// The file keeps each under the key "value", but errors should call it what Tiled shows.
static void properties_read(RoomReader *reader, const VgJson *owner, const char *const *names,
                            size_t count, const VgJson **values) {
    tiled_properties(owner, names, count, values, reader->diagnostics);
    for (size_t i = 0; i < count; i++) {
        if (values[i]) {
            VgJson *named = VG_NEW(&reader->scratch, VgJson, 1);
            *named = *values[i];
            named->key = names[i];
            values[i] = named;
        }
    }
}

static void spawn_read(RoomReader *reader, const TiledObject *object, ObjectClass object_class) {
    enum { FACING, PATROL, PROPERTY_COUNT };
    static const char *const names[PROPERTY_COUNT] = {"facing", "patrol"};
    const VgJson *values[PROPERTY_COUNT];
    properties_read(reader, object->json, names, PROPERTY_COUNT, values);
    if (object_class == CLASS_ENEMY && !*object->name) {
        vg_diagnostics_add(reader->diagnostics, VG_MISSING, object->name_place,
                           "enemy %d has no name; in Tiled, set its Name to that of a file in "
                           "enemies/, less .json",
                           object->id);
    }
    const double degrees =
        vg_field_number(values[FACING], 0, (VgRange){-360, 360}, reader->diagnostics);
    Spawn spawn = {
        .kind = object_class == CLASS_ENEMY ? vg_arena_copy(reader->arena, object->name) : NULL,
        .place = object->name_place,
        .object = object->id,
        .at = object->centre,
        .marker = object->centre,
        .facing = vg_vec_from_degrees((float)degrees),
        .route = route_find(reader, values[PATROL]),
    };
    spawn.place.file = vg_arena_copy(reader->arena, spawn.place.file);
    floor_require(reader, object, spawn.at);
    VG_PUSH(reader->arena, reader->spawns, spawn);
}

// Props go first, since they take floor away, and patrols before those who walk them.
static void objects_read(RoomReader *reader) {
    for (ObjectClass each = CLASS_PILLAR; each <= CLASS_PROP; each++) {
        for (size_t i = 0; i < reader->objects[each].count; i++) {
            prop_read(reader, &reader->objects[each].items[i], each);
        }
    }
    reader->routes = VG_NEW(&reader->scratch, Route, reader->objects[CLASS_PATROL].count);
    for (size_t i = 0; i < reader->objects[CLASS_PATROL].count; i++) {
        reader->routes[i] = route_read(reader, &reader->objects[CLASS_PATROL].items[i]);
    }
    for (ObjectClass each = CLASS_PLAYER; each <= CLASS_ENEMY; each++) {
        for (size_t i = 0; i < reader->objects[each].count; i++) {
            spawn_read(reader, &reader->objects[each].items[i], each);
        }
    }
    const size_t players = reader->objects[CLASS_PLAYER].count;
    if (players != 1) {
        vg_diagnostics_add(
            reader->diagnostics, players ? VG_DUPLICATE : VG_MISSING,
            players ? reader->objects[CLASS_PLAYER].items[1].json->place : reader->map->place,
            "the room has %zu objects of class player; it needs exactly one", players);
    }
}

static Room *room_assemble(RoomReader *reader) {
    enum { TITLE, CAPTION, PROPERTY_COUNT };
    static const char *const names[PROPERTY_COUNT] = {"title", "caption"};
    const VgJson *values[PROPERTY_COUNT];
    properties_read(reader, reader->map, names, PROPERTY_COUNT, values);
    Room *room = VG_NEW(reader->arena, Room, 1);
    room->seen = (SceneRoom){
        .title =
            vg_arena_copy(reader->arena, vg_field_string(values[TITLE], "", reader->diagnostics)),
        .caption =
            vg_arena_copy(reader->arena, vg_field_string(values[CAPTION], "", reader->diagnostics)),
        .grid = reader->grid,
        .ambience = -1,
        .props = reader->props.items,
        .prop_count = reader->props.count,
    };
    room->spawns = reader->spawns.items;
    room->spawn_count = reader->spawns.count;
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
    RoomReader reader = {.arena = arena, .diagnostics = diagnostics, .art = assets->art};
    const Room *room = NULL;
    reader.map = map_read(&reader, shelf, path);
    if (vg_field_is(reader.map, VG_JSON_OBJECT, diagnostics)) {
        grid_read(&reader);
    }
    // With the wrong grid, every layer and object would be wrong too.
    if (reader.tiles && diagnostics->error_count == errors_before) {
        layers_read(&reader);
        objects_read(&reader);
        room = room_assemble(&reader);
    }
    vg_arena_free(&reader.scratch);
    return diagnostics->error_count == errors_before ? room : NULL;
}
