#include "game/content/art_reader.h"

#include "engine/base/path.h"
#include "game/content/art_svg.h"

#include <stdlib.h>
#include <string.h>

enum { DRAWING_LIMIT = 4096, AREA_LIMIT = 16000000 };

const VgJson *art_file(ArtReader *reader, const char *name) {
    const char *path = vg_text_format(reader->arena, "%s/%s", reader->folder, name);
    const VgJson *root = vg_shelf_json(reader->shelf, reader->arena, path, reader->diagnostics);
    return vg_field_is(root, VG_JSON_OBJECT, reader->diagnostics) ? root : NULL;
}

float art_number(ArtReader *reader, const VgJson *object, const char *key, float fallback,
                 VgRange range) {
    return (float)vg_field_number(vg_json_get(object, key), fallback, range, reader->diagnostics);
}

VgVec art_pair(ArtReader *reader, const VgJson *object, const char *key, VgVec fallback,
               VgRange range) {
    const VgJson *value = vg_json_get(object, key);
    if (!value) {
        return fallback;
    }
    const VgItems numbers = vg_field_one_or_many(value);
    if (numbers.count < 1 || numbers.count > 2) {
        vg_diagnostics_add(reader->diagnostics, VG_WRONG_TYPE, value->place,
                           "\"%s\" has %u items; give two numbers, or one for both", key,
                           numbers.count);
        return fallback;
    }
    const float first =
        (float)vg_field_number(&numbers.items[0], fallback.x, range, reader->diagnostics);
    if (numbers.count == 1) {
        return (VgVec){first, first};
    }
    return (VgVec){
        first, (float)vg_field_number(&numbers.items[1], fallback.y, range, reader->diagnostics)};
}

VgVec art_point(ArtReader *reader, const VgJson *object, const char *key) {
    return art_pair(reader, object, key, (VgVec){0, 0},
                    (VgRange){-ART_DISTANCE_LIMIT, ART_DISTANCE_LIMIT});
}

size_t art_choice(ArtReader *reader, const VgJson *object, const char *key,
                  const char *const *choices, size_t choice_count) {
    return vg_field_choice(vg_json_get(object, key), 0, choices, choice_count, reader->diagnostics);
}

VgItems art_list(ArtReader *reader, const VgJson *value, VgJsonType type, uint32_t limit) {
    VgItems list = vg_field_items(value, type, reader->diagnostics);
    if (!value || value->type != type) {
        return list;
    }
    if (list.count == 0) {
        vg_diagnostics_add(reader->diagnostics, VG_MISSING, value->place,
                           "this is empty; give it at least one item");
    } else if (list.count > limit) {
        vg_diagnostics_add(reader->diagnostics, VG_LIMIT, value->place,
                           "this has %u items; keep to the limit of %u", list.count, limit);
        list.count = limit;
    }
    return list;
}

int art_name(ArtReader *reader, const VgJson *value, const VgNames *names, const char *noun) {
    if (!vg_field_is(value, VG_JSON_STRING, reader->diagnostics)) {
        return ART_NONE;
    }
    size_t index = 0;
    if (vg_names_find(names, value->string, &index)) {
        return (int)index;
    }
    vg_diagnostics_not_among(reader->diagnostics, VG_UNKNOWN_NAME, value->place, noun,
                             value->string, names->list.items, names->list.count);
    return ART_NONE;
}

uint32_t art_color(ArtReader *reader, const VgJson *value) {
    enum { DIGITS = 6 };
    const char *text = vg_field_string(value, "#ffffff", reader->diagnostics);
    if (text[0] == '#' && strspn(text + 1, "0123456789abcdefABCDEF") == DIGITS &&
        text[1 + DIGITS] == '\0') {
        return (uint32_t)strtoul(text + 1, NULL, 16);
    }
    vg_diagnostics_add(reader->diagnostics, VG_SYNTAX, value->place,
                       "this is no colour; write six hex digits, as in \"#ffb454\"");
    return 0;
}

Palette art_palette(ArtReader *reader, const VgJson *value) {
    const VgItems colors = art_list(reader, value, VG_JSON_ARRAY, ART_COLOR_LIMIT);
    Palette palette = {.count = colors.count};
    for (uint32_t i = 0; i < colors.count; i++) {
        palette.colors[i] = art_color(reader, &colors.items[i]);
    }
    return palette;
}

// Equal drawings share an index, so that each is rasterised once.
static int drawing_add(ArtReader *reader, Drawing drawing, VgPlace named_at) {
    for (size_t i = 0; i < reader->drawings.count; i++) {
        const Drawing *known = &reader->drawings.items[i];
        if (known->edge == drawing.edge && strcmp(known->svg, drawing.svg) == 0) {
            return (int)i;
        }
    }
    reader->area += drawing.size.x * drawing.size.y;
    if (reader->drawings.count == DRAWING_LIMIT || reader->area > AREA_LIMIT) {
        vg_diagnostics_add(reader->diagnostics, VG_LIMIT, named_at,
                           "the art may have at most %d drawings, of %d pixels in all; remove "
                           "some, or draw them smaller",
                           DRAWING_LIMIT, AREA_LIMIT);
        return ART_NONE;
    }
    VG_PUSH(reader->arena, reader->drawings, drawing);
    return (int)reader->drawings.count - 1;
}

int art_drawing(ArtReader *reader, const VgJson *name, ArtEdge edge) {
    if (!vg_field_is(name, VG_JSON_STRING, reader->diagnostics)) {
        return ART_NONE;
    }
    VgArena *arena = reader->arena;
    const char *tidy = vg_path_tidy(arena, name->string);
    size_t refusal = 0;
    if (vg_names_find(&reader->refused, tidy, &refusal)) {
        return ART_NONE;
    }
    const char *key = vg_text_format(arena, "%d %s", edge, tidy);
    const size_t number = vg_names_add(&reader->named, arena, key);
    if (number == reader->indexes.count) {
        const char *path = vg_text_format(arena, "%s/%s", reader->folder, name->string);
        Drawing drawing = {.edge = edge};
        const bool read =
            art_svg_load(arena, reader->shelf, path, name->place, &drawing, reader->diagnostics);
        if (!read) {
            vg_names_add(&reader->refused, arena, tidy);
        }
        VG_PUSH(arena, reader->indexes,
                read ? drawing_add(reader, drawing, name->place) : ART_NONE);
    }
    return reader->indexes.items[number];
}

int art_edged_drawing(ArtReader *reader, const VgJson *object, ArtEdge fallback) {
    static const char *const edges[EDGE_COUNT] = {"none", "ink", "paper"};
    const size_t edge = vg_field_choice(vg_json_get(object, "edge"), fallback, edges, EDGE_COUNT,
                                        reader->diagnostics);
    return art_drawing(reader, vg_json_get(object, "svg"), (ArtEdge)edge);
}

VgItems art_table(ArtReader *reader, const char *file, VgNames *names) {
    enum { TABLE_LIMIT = 1000 };
    const VgItems items = art_list(reader, art_file(reader, file), VG_JSON_OBJECT, TABLE_LIMIT);
    for (uint32_t i = 0; i < items.count; i++) {
        vg_names_add(names, reader->arena, items.items[i].key);
    }
    return items;
}
