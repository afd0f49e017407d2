#include "game/content/room_reader.h"

#include <string.h>

enum { WAYPOINT_LIMIT = 1000 };

// The tiles whose centres an object covers, or else the one under its own centre.
static void footprint_find(const Grid *grid, const TiledObject *object, Tile *first, Tile *last) {
    const VgVec inner = {vg_max(object->size.x - ROOM_TILE_SIZE, 0) / 2,
                         vg_max(object->size.y - ROOM_TILE_SIZE, 0) / 2};
    *first = grid_tile_at(grid, vg_vec_sub(object->centre, inner));
    *last = grid_tile_at(grid, vg_vec_add(object->centre, inner));
}

// Blocks an object's tiles, and puts the prop in the middle of them.
static void footprint_mark(RoomReader *reader, const TiledObject *object, unsigned flags,
                           SceneProp *prop) {
    const Grid *grid = &reader->grid;
    footprint_find(grid, object, &prop->first, &prop->last);
    room_tiles_mark(reader, prop->first, prop->last, flags);
    prop->at =
        vg_vec_lerp(grid_tile_centre(grid, prop->first), grid_tile_centre(grid, prop->last), 0.5F);
}

static void prop_read(RoomReader *reader, const TiledObject *object, ObjectClass object_class) {
    const VgNames *names = &reader->assets->art->prop_names;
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
    } else if (drawn > WAYPOINT_LIMIT) {
        vg_diagnostics_add(reader->diagnostics, VG_LIMIT, patrol->json->place,
                           "a patrol may have at most %d points; remove some", WAYPOINT_LIMIT);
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

// A property points to an object by Tiled's reference, which is its id, or by its name. Until they
// are filled in, Tiled leaves these as 0 and "". NULL if it points to none.
static const TiledObject *reference_follow(RoomReader *reader, const VgJson *reference,
                                           ObjectClass object_class) {
    const bool by_id = reference && reference->type == VG_JSON_NUMBER;
    const bool by_name = reference && reference->type == VG_JSON_STRING;
    if (!reference || (by_id && reference->number == 0) || (by_name && !*reference->string)) {
        return NULL;
    }
    for (size_t i = 0; i < reader->objects[object_class].count; i++) {
        const TiledObject *object = &reader->objects[object_class].items[i];
        if ((by_id && reference->number == object->id) ||
            (by_name && strcmp(reference->string, object->name) == 0)) {
            return object;
        }
    }
    vg_diagnostics_add(reader->diagnostics, VG_UNKNOWN_NAME, reference->place,
                       "this is no object of class %s; pick one in Tiled, or give its name",
                       reference->key);
    return NULL;
}

static Route route_find(RoomReader *reader, const VgJson *reference) {
    const TiledObject *patrol = reference_follow(reader, reference, CLASS_PATROL);
    return patrol ? reader->routes[patrol - reader->objects[CLASS_PATROL].items] : (Route){0};
}

static VgVec marker_find(RoomReader *reader, const VgJson *reference, VgVec start) {
    const TiledObject *named = reference_follow(reader, reference, CLASS_MARKER);
    if (named) {
        return named->centre;
    }
    VgVec nearest = start;
    float least = INFINITY;
    for (size_t i = 0; i < reader->objects[CLASS_MARKER].count; i++) {
        const VgVec at = reader->objects[CLASS_MARKER].items[i].centre;
        const float distance = vg_vec_distance(at, start);
        if (distance < least) {
            least = distance;
            nearest = at;
        }
    }
    return nearest;
}

// The place of an object's name, which outlives the reader.
static VgPlace name_place_keep(RoomReader *reader, const TiledObject *object) {
    VgPlace place = object->name_place;
    place.file = vg_arena_copy(reader->arena, place.file);
    return place;
}

static const char *enemy_name_keep(RoomReader *reader, const TiledObject *object) {
    if (!*object->name) {
        vg_diagnostics_add(reader->diagnostics, VG_MISSING, object->name_place,
                           "%s %d has no name; in Tiled, set its Name to that of a file in "
                           "enemies/, less .json",
                           object->class_name, object->id);
    }
    return vg_arena_copy(reader->arena, object->name);
}

static void spawn_read(RoomReader *reader, const TiledObject *object, ObjectClass object_class) {
    enum { FACING, PATROL, MARKER, PROPERTY_COUNT };
    static const char *const names[PROPERTY_COUNT] = {"facing", "patrol", "marker"};
    const VgJson *values[PROPERTY_COUNT];
    room_properties(reader, object->json, names, PROPERTY_COUNT, values);
    const double degrees =
        vg_field_number(values[FACING], 0, (VgRange){-360, 360}, reader->diagnostics);
    Spawn spawn = {
        .kind = object_class == CLASS_ENEMY ? enemy_name_keep(reader, object) : NULL,
        .place = name_place_keep(reader, object),
        .object = object->id,
        .at = object->centre,
        .marker = marker_find(reader, values[MARKER], object->centre),
        .facing = vg_vec_from_degrees((float)degrees),
        .route = route_find(reader, values[PATROL]),
    };
    floor_require(reader, object, spawn.at);
    VG_PUSH(reader->arena, reader->spawns, spawn);
}

// The one object of a class, or NULL.
static const TiledObject *single_find(RoomReader *reader, ObjectClass object_class) {
    const size_t count = reader->objects[object_class].count;
    const TiledObject *objects = reader->objects[object_class].items;
    if (count == 0) {
        return NULL;
    }
    if (count > 1) {
        vg_diagnostics_add(reader->diagnostics, VG_DUPLICATE, objects[1].json->place,
                           "the room has %zu objects of class %s; keep one at most", count,
                           objects[1].class_name);
    }
    return objects;
}

static const TiledObject *fixture_find(RoomReader *reader, ObjectClass object_class) {
    const TiledObject *fixture = single_find(reader, object_class);
    if (fixture) {
        floor_require(reader, fixture, fixture->centre);
    }
    return fixture;
}

static void crowd_read(RoomReader *reader, Crowd *crowd) {
    enum { COUNT, SPACING, PROPERTY_COUNT };
    static const char *const names[PROPERTY_COUNT] = {"count", "spacing"};
    const TiledObject *object = single_find(reader, CLASS_CROWD);
    if (!object) {
        return;
    }
    const VgJson *values[PROPERTY_COUNT];
    room_properties(reader, object->json, names, PROPERTY_COUNT, values);
    VgDiagnostics *diagnostics = reader->diagnostics;
    crowd->count = (uint32_t)vg_field_integer(values[COUNT], 100, (VgRange){1, CROWD_WINDOW_LIMIT},
                                              diagnostics);
    crowd->spacing = (float)vg_field_number(values[SPACING], 100, (VgRange){50, 400}, diagnostics);
    crowd->member = (Spawn){.kind = enemy_name_keep(reader, object),
                            .place = name_place_keep(reader, object),
                            .object = object->id,
                            .in_crowd = true};
    footprint_find(&reader->grid, object, &crowd->first, &crowd->last);
    if (object->size.x == 0 || object->size.y == 0 || crowd->first.x < 0 || crowd->first.y < 0 ||
        crowd->last.x >= reader->grid.width || crowd->last.y >= reader->grid.height) {
        vg_diagnostics_add(diagnostics, VG_CONFLICT, object->json->place,
                           "a crowd is a rectangle that lies wholly on the map; draw it over the "
                           "floor that is to be repeated");
    }
}

static void door_read(RoomReader *reader, Room *room) {
    const TiledObject *door = fixture_find(reader, CLASS_DOOR);
    if (door) {
        room->seen.door = (SceneFixture){.present = true, .at = door->centre, .caption = ""};
        room->next = *door->name ? vg_arena_copy(reader->arena, door->name) : NULL;
        room->next_place = name_place_keep(reader, door);
    }
}

static void lever_read(RoomReader *reader, Room *room) {
    static const char *const names[] = {"caption"};
    const TiledObject *lever = fixture_find(reader, CLASS_LEVER);
    if (!lever) {
        return;
    }
    if (!*lever->name) {
        vg_diagnostics_add(reader->diagnostics, VG_MISSING, lever->name_place,
                           "the lever has no name; in Tiled, set its Name to that of a folder in "
                           "levers/");
    }
    const VgJson *caption = NULL;
    room_properties(reader, lever->json, names, VG_COUNT(names), &caption);
    room->seen.lever = (SceneFixture){
        .present = true,
        .at = lever->centre,
        .caption = vg_arena_copy(reader->arena, vg_field_string(caption, "", reader->diagnostics)),
    };
    room->lever = vg_arena_copy(reader->arena, lever->name);
    room->lever_place = name_place_keep(reader, lever);
}

// Props go first, since they take floor away, and patrols before those who walk them.
void room_objects_read(RoomReader *reader, Room *room) {
    for (ObjectClass each = CLASS_PILLAR; each <= CLASS_PROP; each++) {
        for (size_t i = 0; i < reader->objects[each].count; i++) {
            prop_read(reader, &reader->objects[each].items[i], each);
        }
    }
    reader->routes = VG_NEW(&reader->scratch, Route, reader->objects[CLASS_PATROL].count);
    for (size_t i = 0; i < reader->objects[CLASS_PATROL].count; i++) {
        reader->routes[i] = route_read(reader, &reader->objects[CLASS_PATROL].items[i]);
    }
    for (size_t i = 0; i < reader->objects[CLASS_MARKER].count; i++) {
        const TiledObject *marker = &reader->objects[CLASS_MARKER].items[i];
        floor_require(reader, marker, marker->centre);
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
    crowd_read(reader, &room->crowd);
    door_read(reader, room);
    lever_read(reader, room);
    room->seen.props = reader->props.items;
    room->seen.prop_count = reader->props.count;
    room->spawns = reader->spawns.items;
    room->spawn_count = reader->spawns.count;
}
