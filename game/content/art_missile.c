#include "game/content/art_missile.h"

enum { MISSILE_LIMIT = 1000 };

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

void art_missiles_read(ArtReader *reader, Art *art) {
    const VgItems items =
        art_list(reader, art_file(reader, "missiles.json"), VG_JSON_OBJECT, MISSILE_LIMIT);
    Missile *missiles = VG_NEW(reader->arena, Missile, items.count);
    for (uint32_t i = 0; i < items.count; i++) {
        vg_names_add(&art->missile_names, reader->arena, items.items[i].key);
        missiles[i] = missile_read(reader, &items.items[i]);
    }
    art->missiles = missiles;
}
