#include "engine/base/json.h"

#include "engine/base/file.h"
#include "engine/base/json_scan.h"
#include "engine/base/names.h"

#include <cjson/cJSON.h>
#include <math.h>
#include <string.h>

// About what a value or a key takes, in bytes, in our tree and in cJSON's.
enum { PIECE_COST = 96 };

// Copies cJSON's tree, taking the scanner's places in step: both are in file order.
typedef struct Builder {
    VgArena *arena;
    VgArena *scratch;
    VgDiagnostics *diagnostics;
    const VgPlace *next_place;
} Builder;

static VgJson value_build(Builder *builder, const cJSON *source);

static void items_build(Builder *builder, const cJSON *source, VgJson *parent) {
    VgJson *items = VG_NEW(builder->arena, VgJson, (size_t)cJSON_GetArraySize(source));
    VgNames keys = {0};
    for (const cJSON *child = source->child; child; child = child->next) {
        const VgJson item = value_build(builder, child);
        const size_t first =
            item.key ? vg_names_add(&keys, builder->scratch, item.key) : parent->count;
        if (first == parent->count) {
            items[parent->count++] = item;
        } else {
            vg_diagnostics_add(builder->diagnostics, VG_DUPLICATE, item.key_place,
                               "duplicate key \"%s\", first on line %u; remove or rename one",
                               item.key, items[first].key_place.line);
        }
    }
    parent->items = items;
}

static VgJson value_build(Builder *builder, const cJSON *source) {
    VgJson value = {.key_place = *builder->next_place};
    if (source->string) {
        value.key = vg_arena_copy(builder->arena, source->string);
        builder->next_place++;
    }
    value.place = *builder->next_place++;
    if (cJSON_IsBool(source)) {
        value.type = VG_JSON_BOOL;
        value.number = cJSON_IsTrue(source) ? 1 : 0;
    } else if (cJSON_IsNumber(source)) {
        value.type = VG_JSON_NUMBER;
        if (isfinite(source->valuedouble)) {
            value.number = source->valuedouble;
        } else {
            vg_diagnostics_add(builder->diagnostics, VG_OUT_OF_RANGE, value.place,
                               "this number is too large; the limit is about 1e308");
        }
    } else if (cJSON_IsString(source)) {
        value.type = VG_JSON_STRING;
        value.string = vg_arena_copy(builder->arena, source->valuestring);
    } else if (!cJSON_IsNull(source)) {
        value.type = cJSON_IsArray(source) ? VG_JSON_ARRAY : VG_JSON_OBJECT;
        items_build(builder, source, &value);
    }
    return value;
}

const VgJson *vg_json_parse(VgArena *arena, const char *text, const char *file,
                            VgDiagnostics *diagnostics) {
    VgArena scratch = {0};
    VgPlaces places = {0};
    VgJson *root = NULL;
    char *plain = vg_arena_copy(&scratch, text);
    file = vg_arena_copy(arena, file);
    if (vg_json_scan(&scratch, plain, file, &places, diagnostics) &&
        vg_load_fits(vg_arena_size(arena) + places.count * PIECE_COST, (VgPlace){file, 1, 1},
                     diagnostics)) {
        const char *end = plain;
        cJSON *parsed = cJSON_ParseWithOpts(plain, &end, true);
        if (parsed) {
            Builder builder = {arena, &scratch, diagnostics, places.items};
            root = VG_NEW(arena, VgJson, 1);
            *root = value_build(&builder, parsed);
        } else {
            const VgPlace place =
                vg_place_advance((VgPlace){file, 1, 1}, text, (size_t)(end - plain));
            vg_diagnostics_add(diagnostics, VG_SYNTAX, place,
                               "this is not valid JSON; look for half of a \\u pair, or a number "
                               "of over 60 digits");
        }
        cJSON_Delete(parsed);
    }
    vg_arena_free(&scratch);
    return root;
}

const VgJson *vg_json_get(const VgJson *object, const char *key) {
    if (!object || object->type != VG_JSON_OBJECT) {
        return NULL;
    }
    for (uint32_t i = 0; i < object->count; i++) {
        if (strcmp(object->items[i].key, key) == 0) {
            return &object->items[i];
        }
    }
    return NULL;
}

static const char *value_text(VgArena *arena, cJSON *value) {
    char *printed = cJSON_PrintUnformatted(value);
    const char *text = vg_arena_copy(arena, printed ? printed : "null");
    cJSON_free(printed);
    cJSON_Delete(value);
    return text;
}

const char *vg_json_disarm(VgArena *arena, const char *json) {
    if (!vg_text_has_control(json)) {
        return json;
    }
    char *safe = VG_NEW(arena, char, strlen(json) * strlen("\\u007f") + 1);
    for (char *end = safe; *json;) {
        const char *start = json;
        const uint32_t character = vg_text_next(&json);
        const bool escaped = character >= 0x7F && character < 0xA0;
        end += escaped ? sprintf(end, "\\u%04x", character)
                       : sprintf(end, "%.*s", (int)(json - start), start);
    }
    return safe;
}

const char *vg_json_quote(VgArena *arena, const char *text) {
    return vg_json_disarm(arena, value_text(arena, cJSON_CreateString(text)));
}

const char *vg_json_number_text(VgArena *arena, double number) {
    return value_text(arena, cJSON_CreateNumber(number));
}
