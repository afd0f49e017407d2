#include "tests/sim/skirmish_map.h"

#include "game/content/room.h"
#include "tests/support/check.h"

#include <cjson/cJSON.h>
#include <string.h>

// Clockwise from the x axis, a quarter turn apart.
static const char FACINGS[] = ">v<^";

static cJSON *item_add(cJSON *array) {
    cJSON *item = cJSON_CreateObject();
    cJSON_AddItemToArray(array, item);
    return item;
}

static cJSON *typed_add(cJSON *array, const char *type, const char *name) {
    cJSON *item = item_add(array);
    cJSON_AddStringToObject(item, "type", type);
    cJSON_AddStringToObject(item, "name", name);
    return item;
}

static void position_add(cJSON *object, const char *map, const char *mark) {
    const size_t stride = strcspn(map, "\n") + 1;
    const size_t column = (size_t)(mark - map) % stride;
    const size_t row = (size_t)(mark - map) / stride;
    cJSON_AddNumberToObject(object, "x", ((double)column + 0.5) * ROOM_TILE_SIZE);
    cJSON_AddNumberToObject(object, "y", ((double)row + 0.5) * ROOM_TILE_SIZE);
}

static void actors_add(cJSON *objects, const char *map, const char *enemy) {
    assert_that(strchr(map, 'P'));
    position_add(typed_add(objects, "player", ""), map, strchr(map, 'P'));
    const char *first = strpbrk(map, FACINGS);
    for (const char *mark = first; mark; mark = strpbrk(mark + 1, FACINGS)) {
        cJSON *object = typed_add(objects, "enemy", enemy);
        position_add(object, map, mark);
        cJSON *properties = cJSON_AddArrayToObject(object, "properties");
        cJSON_AddNumberToObject(typed_add(properties, "float", "facing"), "value",
                                90.0 * (double)(strchr(FACINGS, *mark) - FACINGS));
        if (mark == first && strchr(map, '1')) {
            cJSON_AddStringToObject(typed_add(properties, "string", "patrol"), "value", "round");
        }
    }
}

static void marks_add(cJSON *objects, const char *map, char sign, const char *type,
                      const char *name) {
    for (const char *mark = strchr(map, sign); mark; mark = strchr(mark + 1, sign)) {
        position_add(typed_add(objects, type, name), map, mark);
    }
}

static void patrol_add(cJSON *objects, const char *map) {
    cJSON *points = cJSON_AddArrayToObject(typed_add(objects, "patrol", "round"), "polyline");
    for (int digit = '1'; strchr(map, digit); digit++) {
        position_add(item_add(points), map, strchr(map, digit));
    }
}

const char *skirmish_room_write(Scratch *scratch, const SkirmishDef *def) {
    const char *map = def->map;
    const size_t width = strcspn(map, "\n");
    const size_t height = strlen(map) / (width + 1);
    cJSON *root = cJSON_CreateObject();
    cJSON_AddNumberToObject(root, "width", (double)width);
    cJSON_AddNumberToObject(root, "height", (double)height);
    cJSON *layers = cJSON_AddArrayToObject(root, "layers");
    cJSON *cells = cJSON_AddArrayToObject(typed_add(layers, "tilelayer", "walls"), "data");
    for (const char *mark = map; *mark; mark++) {
        if (*mark != '\n') {
            cJSON_AddItemToArray(cells, cJSON_CreateNumber(*mark == '#'));
        }
    }
    cJSON *objects = cJSON_AddArrayToObject(typed_add(layers, "objectgroup", "actors"), "objects");
    actors_add(objects, map, def->enemy);
    marks_add(objects, map, '*', "enemy", def->other);
    marks_add(objects, map, 'O', "pillar", "");
    marks_add(objects, map, 'M', "marker", "shrine");
    if (def->lever) {
        marks_add(objects, map, 'P', "lever", def->lever);
    }
    if (strchr(map, '1')) {
        patrol_add(objects, map);
    }
    char *text = cJSON_Print(root);
    const char *path = scratch_write(scratch, "room.json", text);
    cJSON_free(text);
    cJSON_Delete(root);
    return path;
}

const char *skirmish_map_write(Scratch *scratch, const char *map, const char *enemy) {
    return skirmish_room_write(scratch, &(SkirmishDef){.map = map, .enemy = enemy});
}
