#include "game/content/art_load.h"

#include "game/content/art_family.h"
#include "game/content/art_scenery.h"

enum { LIST_LIMIT = 32 };

static void icons_read(ArtReader *reader, Art *art) {
    static const char *const keys[] = {"svg", "color"};
    const VgItems items = art_table(reader, "icons.json", &art->icon_names);
    Icon *icons = VG_NEW(reader->arena, Icon, items.count);
    for (uint32_t i = 0; i < items.count; i++) {
        const VgJson *json = &items.items[i];
        if (vg_field_keys(json, keys, VG_COUNT(keys), reader->diagnostics)) {
            const VgJson *svg = vg_field_need(json, "svg", reader->diagnostics);
            icons[i].drawing = art_drawing(reader, svg, EDGE_NONE);
            icons[i].color = art_color(reader, vg_json_get(json, "color"));
        }
    }
    art->icons = icons;
}

static Span span_read(ArtReader *reader, const VgJson *json, const char *key, float fallback,
                      VgRange range) {
    const VgVec ends = art_pair(reader, json, key, (VgVec){fallback, fallback}, range);
    return (Span){ends.x, ends.y};
}

static Emitter emitter_read(ArtReader *reader, const VgJson *json) {
    static const char *const keys[] = {"shape",    "count",  "spread", "gravity", "seconds",
                                       "distance", "height", "lift",   "size",    "colors"};
    static const char *const shapes[PARTICLE_SHAPE_COUNT] = {"spark", "paper", "puff", "star",
                                                             "ring",  "mote",  "cloud"};
    const VgRange either_way = {-ART_DISTANCE_LIMIT, ART_DISTANCE_LIMIT};
    vg_field_keys(json, keys, VG_COUNT(keys), reader->diagnostics);
    return (Emitter){
        .shape = (ParticleShape)art_choice(reader, json, "shape", shapes, PARTICLE_SHAPE_COUNT),
        .count =
            vg_field_integer(vg_json_get(json, "count"), 1, (VgRange){1, 200}, reader->diagnostics),
        .spread = art_number(reader, json, "spread", 360, (VgRange){0, 360}),
        .gravity = art_number(reader, json, "gravity", 0, (VgRange){0, 5000}),
        .seconds = span_read(reader, json, "seconds", 0.3F, (VgRange){0.01, 2}),
        .distance = span_read(reader, json, "distance", 0, either_way),
        .height = span_read(reader, json, "height", 0, either_way),
        .lift = span_read(reader, json, "lift", 0, either_way),
        .size = span_read(reader, json, "size", 4, (VgRange){0, ART_DISTANCE_LIMIT}),
        .colors = art_palette(reader, vg_json_get(json, "colors")),
    };
}

static void bursts_read(ArtReader *reader, Art *art) {
    const VgItems items = art_table(reader, "bursts.json", &art->burst_names);
    Burst *bursts = VG_NEW(reader->arena, Burst, items.count);
    for (uint32_t i = 0; i < items.count; i++) {
        const VgItems list = art_list(reader, &items.items[i], VG_JSON_ARRAY, LIST_LIMIT);
        Emitter *emitters = VG_NEW(reader->arena, Emitter, list.count);
        for (uint32_t j = 0; j < list.count; j++) {
            emitters[j] = emitter_read(reader, &list.items[j]);
        }
        bursts[i] = (Burst){emitters, list.count};
    }
    art->bursts = bursts;
}

static Missile missile_read(ArtReader *reader, const VgJson *json) {
    static const char *const keys[] = {"svg", "edge", "trail", "height", "spin", "glow"};
    if (vg_field_keys(json, keys, VG_COUNT(keys), reader->diagnostics)) {
        vg_field_need(json, "svg", reader->diagnostics);
    }
    return (Missile){
        .drawing = art_edged_drawing(reader, json, EDGE_INK),
        .trail = art_color(reader, vg_json_get(json, "trail")),
        .height = art_number(reader, json, "height", 36, (VgRange){0, 200}),
        .spin = art_number(reader, json, "spin", 0, (VgRange){-3600, 3600}),
        .glow = art_number(reader, json, "glow", 0, (VgRange){0, 200}),
    };
}

static void missiles_read(ArtReader *reader, Art *art) {
    const VgItems items = art_table(reader, "missiles.json", &art->missile_names);
    Missile *missiles = VG_NEW(reader->arena, Missile, items.count);
    for (uint32_t i = 0; i < items.count; i++) {
        missiles[i] = missile_read(reader, &items.items[i]);
    }
    art->missiles = missiles;
}

static void hud_read(ArtReader *reader, Art *art) {
    static const char *const pieces[HUD_PIECE_COUNT] = {
        "portrait", "heart", "heart_empty", "plate", "ribbon", "key",     "panel",  "banner",
        "won",      "lost",  "paused",      "logo",  "drape",  "valance", "corner", "pointer"};
    const VgJson *json = art_file(reader, "hud.json");
    if (!vg_field_keys(json, pieces, HUD_PIECE_COUNT, reader->diagnostics)) {
        return;
    }
    for (size_t i = 0; i < HUD_PIECE_COUNT; i++) {
        const VgJson *svg = vg_field_need(json, pieces[i], reader->diagnostics);
        art->hud[i] = art_drawing(reader, svg, EDGE_NONE);
    }
}

const Art *art_load(VgArena *arena, VgShelf *shelf, const char *data, VgDiagnostics *diagnostics) {
    const size_t errors_before = diagnostics->error_count;
    ArtReader reader = {.arena = arena,
                        .shelf = shelf,
                        .diagnostics = diagnostics,
                        .folder = vg_text_format(arena, "%s/art", data)};
    Art *art = VG_NEW(arena, Art, 1);
    art_rigs_read(&reader, art);
    art_scenery_read(&reader, art);
    icons_read(&reader, art);
    bursts_read(&reader, art);
    missiles_read(&reader, art);
    hud_read(&reader, art);
    art->drawings = reader.drawings.items;
    art->drawing_count = reader.drawings.count;
    return diagnostics->error_count == errors_before ? art : NULL;
}
