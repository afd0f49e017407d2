#include "game/content/tiled.h"

#include <string.h>
#include <zlib.h>

// The top four bits of a cell say how its tile is flipped.
enum { TILE_ID_MASK = 0x0FFFFFFF, CELL_BYTES = 4 };

static float coordinate_read(const VgJson *object, const char *key, VgDiagnostics *diagnostics) {
    return (float)vg_field_number(vg_json_get(object, key), 0, (VgRange){-1e6, 1e6}, diagnostics);
}

static VgVec pair_read(const VgJson *object, const char *x, const char *y,
                       VgDiagnostics *diagnostics) {
    return (VgVec){coordinate_read(object, x, diagnostics),
                   coordinate_read(object, y, diagnostics)};
}

static void layers_gather(VgArena *arena, const VgJson *group, VgVec offset, TiledLayers *layers,
                          VgDiagnostics *diagnostics) {
    const VgItems list = vg_field_items(vg_json_get(group, "layers"), VG_JSON_ARRAY, diagnostics);
    for (const VgJson *json = list.items; json && json < list.items + list.count; json++) {
        if (!vg_field_is(json, VG_JSON_OBJECT, diagnostics)) {
            continue;
        }
        const TiledLayer layer = {
            .json = json,
            .type = vg_field_string(vg_field_need(json, "type", diagnostics), "", diagnostics),
            .name = vg_field_string(vg_json_get(json, "name"), "", diagnostics),
            .offset = vg_vec_add(offset, pair_read(json, "offsetx", "offsety", diagnostics)),
        };
        if (strcmp(layer.type, "group") == 0) {
            layers_gather(arena, json, layer.offset, layers, diagnostics);
        } else {
            VG_PUSH(arena, *layers, layer);
        }
    }
}

TiledLayers tiled_layers(VgArena *arena, const VgJson *map, VgDiagnostics *diagnostics) {
    TiledLayers layers = {0};
    layers_gather(arena, map, (VgVec){0, 0}, &layers, diagnostics);
    return layers;
}

typedef struct Bytes {
    unsigned char *data;
    size_t size;
} Bytes;

// Empty if the text is not base64.
static Bytes base64_decode(VgArena *arena, const char *text) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    Bytes bytes = {VG_NEW(arena, unsigned char, strlen(text)), 0};
    uint32_t bits = 0;
    unsigned bit_count = 0;
    for (; *text && *text != '='; text++) {
        const char *digit = strchr(digits, *text);
        if (!digit) {
            return (Bytes){0};
        }
        bits = bits << 6 | (uint32_t)(digit - digits);
        bit_count += 6;
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes.data[bytes.size++] = (unsigned char)(bits >> bit_count);
        }
    }
    return bytes;
}

// Takes zlib's and gzip's framing alike. Empty if it is damaged, or holds more than `size` bytes.
static Bytes bytes_inflate(VgArena *arena, Bytes packed, size_t size) {
    enum { EITHER_FRAMING = MAX_WBITS + 32 };
    unsigned char *data = VG_NEW(arena, unsigned char, size);
    z_stream stream = {.next_in = packed.data,
                       .avail_in = (uInt)packed.size,
                       .next_out = data,
                       .avail_out = (uInt)size};
    const bool whole =
        inflateInit2(&stream, EITHER_FRAMING) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return (Bytes){data, whole ? stream.total_out : 0};
}

static bool cells_decode(VgArena *arena, const VgJson *layer, bool *filled, size_t count,
                         VgDiagnostics *diagnostics) {
    const VgJson *data = vg_json_get(layer, "data");
    const char *compression = vg_field_string(vg_json_get(layer, "compression"), "", diagnostics);
    if (strcmp(compression, "zstd") == 0) {
        vg_diagnostics_add(diagnostics, VG_OUT_OF_RANGE, data->place,
                           "Zstandard layers are not read; in Tiled's Map Properties, set Tile "
                           "Layer Format to CSV");
        return false;
    }
    Bytes bytes = base64_decode(arena, data->string);
    if (*compression) {
        bytes = bytes_inflate(arena, bytes, count * CELL_BYTES);
    }
    if (!bytes.data || bytes.size != count * CELL_BYTES) {
        vg_diagnostics_add(diagnostics, VG_SYNTAX, data->place,
                           "this layer's data is damaged, or is not the map's %zu tiles; save "
                           "the map again in Tiled",
                           count);
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        const unsigned char *cell = &bytes.data[i * CELL_BYTES];
        filled[i] = (cell[0] | cell[1] | cell[2] | (cell[3] & TILE_ID_MASK >> 24)) != 0;
    }
    return true;
}

const bool *tiled_filled_cells(VgArena *arena, const VgJson *layer, size_t count,
                               VgDiagnostics *diagnostics) {
    bool *filled = VG_NEW(arena, bool, count);
    const VgJson *data = vg_field_need(layer, "data", diagnostics);
    if (data && data->type == VG_JSON_STRING) {
        return cells_decode(arena, layer, filled, count, diagnostics) ? filled : NULL;
    }
    if (!data || !vg_field_is(data, VG_JSON_ARRAY, diagnostics)) {
        return NULL;
    }
    if (data->count != count) {
        vg_diagnostics_add(diagnostics, VG_CONFLICT, data->place,
                           "this layer has %u tiles, but the map's width and height need %zu",
                           data->count, count);
        return NULL;
    }
    for (size_t i = 0; i < count; i++) {
        const double cell =
            vg_field_number(&data->items[i], 0, (VgRange){0, UINT32_MAX}, diagnostics);
        filled[i] = ((uint32_t)cell & TILE_ID_MASK) != 0;
    }
    return filled;
}

static void object_read_points(VgArena *arena, TiledObject *object, VgVec origin, VgVec turn,
                               VgDiagnostics *diagnostics) {
    const VgJson *polygon = vg_json_get(object->json, "polygon");
    const VgJson *line = polygon ? polygon : vg_json_get(object->json, "polyline");
    const VgItems list = vg_field_items(line, VG_JSON_ARRAY, diagnostics);
    VgVec *points = VG_NEW(arena, VgVec, list.count);
    for (uint32_t i = 0; i < list.count; i++) {
        vg_field_is(&list.items[i], VG_JSON_OBJECT, diagnostics);
        const VgVec relative = pair_read(&list.items[i], "x", "y", diagnostics);
        points[i] = vg_vec_add(origin, vg_vec_rotate(relative, turn));
    }
    object->points = points;
    object->point_count = list.count;
    object->closed = polygon != NULL;
}

TiledObject tiled_object(VgArena *arena, const VgJson *json, VgVec offset,
                         VgDiagnostics *diagnostics) {
    // Tiled 1.9 alone calls it "class".
    const VgJson *class_name = vg_json_get(json, vg_json_get(json, "class") ? "class" : "type");
    const VgJson *name = vg_json_get(json, "name");
    TiledObject object = {
        .json = json,
        .id = vg_field_integer(vg_json_get(json, "id"), 0, (VgRange){0, INT32_MAX}, diagnostics),
        .class_name = vg_field_string(class_name, "", diagnostics),
        .name = vg_field_string(name, "", diagnostics),
        .class_place = class_name ? class_name->place : json->place,
        .name_place = name ? name->place : json->place,
    };
    const VgVec origin = vg_vec_add(offset, pair_read(json, "x", "y", diagnostics));
    const VgVec turn = vg_vec_from_degrees(coordinate_read(json, "rotation", diagnostics));
    const VgVec size = pair_read(json, "width", "height", diagnostics);

    // An object that shows a tile hangs from its bottom left corner, and any other from its top
    // left.
    const VgVec to_centre = {size.x / 2, vg_json_get(json, "gid") ? -size.y / 2 : size.y / 2};
    object.centre = vg_vec_add(origin, vg_vec_rotate(to_centre, turn));
    object.size = (VgVec){fabsf(size.x * turn.x) + fabsf(size.y * turn.y),
                          fabsf(size.x * turn.y) + fabsf(size.y * turn.x)};
    object_read_points(arena, &object, origin, turn, diagnostics);
    return object;
}

void tiled_properties(const VgJson *owner, const char *const *names, size_t count,
                      const VgJson **values, VgDiagnostics *diagnostics) {
    const VgItems list =
        vg_field_items(vg_json_get(owner, "properties"), VG_JSON_ARRAY, diagnostics);
    for (size_t i = 0; i < count; i++) {
        values[i] = NULL;
    }
    for (uint32_t i = 0; i < list.count; i++) {
        const VgJson *property = &list.items[i];
        vg_field_is(property, VG_JSON_OBJECT, diagnostics);
        const VgJson *name = vg_field_need(property, "name", diagnostics);
        const size_t index = vg_field_choice(name, count, names, count, diagnostics);
        if (index < count) {
            values[index] = vg_field_need(property, "value", diagnostics);
        }
    }
}
