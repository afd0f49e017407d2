#include "game/content/art_scenery.h"

enum { LIST_LIMIT = 32, AIR_LIMIT = 4 };

static PartPose pose_read(ArtReader *reader, const VgJson *json, PartPose fallback) {
    const VgRange either_way = {-ART_DISTANCE_LIMIT, ART_DISTANCE_LIMIT};
    return (PartPose){
        .shift = art_pair(reader, json, "at", fallback.shift, either_way),
        .turn = art_number(reader, json, "turn", fallback.turn, (VgRange){-360, 360}),
        .scale = art_pair(reader, json, "scale", fallback.scale, (VgRange){-4, 4}),
        .opacity = art_number(reader, json, "opacity", fallback.opacity, (VgRange){0, 1}),
    };
}

static PropPart prop_part_read(ArtReader *reader, const VgJson *json, PropLayer layer) {
    static const char *const keys[] = {"svg",     "edge",   "at",     "turn", "scale",
                                       "opacity", "finish", "motion", "on",   "near"};
    static const char *const pose_keys[] = {"at", "turn", "scale", "opacity"};
    static const char *const finishes[FINISH_COUNT] = {"lit", "glowing"};
    static const char *const motions[MOTION_COUNT] = {"still", "flicker", "sway", "rise", "pulse"};
    if (vg_field_keys(json, keys, VG_COUNT(keys), reader->diagnostics)) {
        vg_field_need(json, "svg", reader->diagnostics);
    }
    const VgJson *on = vg_json_get(json, "on");
    vg_field_keys(on, pose_keys, VG_COUNT(pose_keys), reader->diagnostics);
    const PartPose rest = pose_read(reader, json, (PartPose){.scale = {1, 1}, .opacity = 1});
    const PropPart part = {
        .drawing = art_edged_drawing(reader, json, EDGE_NONE),
        .rest = rest,
        .on = pose_read(reader, on, rest),
        .near = vg_field_bool(vg_json_get(json, "near"), false, reader->diagnostics),
        .finish = (Finish)art_choice(reader, json, "finish", finishes, FINISH_COUNT),
        .motion = (Motion)art_choice(reader, json, "motion", motions, MOTION_COUNT),
    };
    if (layer == PROP_FLAT && (part.motion != MOTION_STILL || on || part.near)) {
        vg_diagnostics_add(reader->diagnostics, VG_CONFLICT, json->place,
                           "a flat prop is painted once and cannot move; make it \"standing\"");
    }
    return part;
}

static PropLight light_read(ArtReader *reader, const VgJson *json) {
    static const char *const keys[] = {"at", "color", "radius", "strength"};
    vg_field_keys(json, keys, VG_COUNT(keys), reader->diagnostics);
    return (PropLight){
        .at = art_point(reader, json, "at"),
        .color = art_color(reader, vg_json_get(json, "color")),
        .radius = art_number(reader, json, "radius", 200, (VgRange){1, ART_DISTANCE_LIMIT}),
        .strength = art_number(reader, json, "strength", 1, (VgRange){0, 4}),
    };
}

static Prop prop_read(ArtReader *reader, const VgJson *json) {
    static const char *const keys[] = {"layer", "parts", "lights", "shadow"};
    static const char *const layers[PROP_LAYER_COUNT] = {"standing", "flat", "front"};
    if (!vg_field_keys(json, keys, VG_COUNT(keys), reader->diagnostics)) {
        return (Prop){0};
    }
    const PropLayer layer = (PropLayer)art_choice(reader, json, "layer", layers, PROP_LAYER_COUNT);
    const VgItems part_items = art_list(reader, vg_field_need(json, "parts", reader->diagnostics),
                                        VG_JSON_ARRAY, LIST_LIMIT);
    PropPart *parts = VG_NEW(reader->arena, PropPart, part_items.count);
    for (uint32_t i = 0; i < part_items.count; i++) {
        parts[i] = prop_part_read(reader, &part_items.items[i], layer);
    }
    const VgItems light_items =
        art_list(reader, vg_json_get(json, "lights"), VG_JSON_ARRAY, LIST_LIMIT);
    PropLight *lights = VG_NEW(reader->arena, PropLight, light_items.count);
    for (uint32_t i = 0; i < light_items.count; i++) {
        lights[i] = light_read(reader, &light_items.items[i]);
    }
    const VgVec shadow = art_pair(reader, json, "shadow", (VgVec){0, 0}, (VgRange){0, 200});
    return (Prop){layer, parts, part_items.count, lights, light_items.count, shadow};
}

static void props_read(ArtReader *reader, Art *art) {
    const VgItems items = art_table(reader, "props.json", &art->prop_names);
    Prop *props = VG_NEW(reader->arena, Prop, items.count);
    for (uint32_t i = 0; i < items.count; i++) {
        props[i] = prop_read(reader, &items.items[i]);
    }
    art->props = props;
}

static Air air_read(ArtReader *reader, const VgJson *json) {
    static const char *const keys[] = {"shape", "color",   "opacity", "spacing",
                                       "size",  "seconds", "drift",   "wander"};
    static const char *const shapes[MOTE_SHAPE_COUNT] = {"speck", "glow", "leaf", "mist"};
    vg_field_keys(json, keys, VG_COUNT(keys), reader->diagnostics);
    return (Air){
        .shape = (MoteShape)art_choice(reader, json, "shape", shapes, MOTE_SHAPE_COUNT),
        .color = art_color(reader, vg_json_get(json, "color")),
        .opacity = art_number(reader, json, "opacity", 1, (VgRange){0, 1}),
        .spacing = art_number(reader, json, "spacing", 150, (VgRange){40, ART_DISTANCE_LIMIT}),
        .size = art_number(reader, json, "size", 2, (VgRange){0.5, 100}),
        .seconds = art_number(reader, json, "seconds", 5, (VgRange){0.5, 20}),
        .drift = art_pair(reader, json, "drift", (VgVec){0, 0}, (VgRange){-200, 200}),
        .wander = art_number(reader, json, "wander", 10, (VgRange){0, 200}),
    };
}

static void airs_read(ArtReader *reader, const VgJson *list, Mood *mood) {
    const VgItems items = art_list(reader, list, VG_JSON_ARRAY, AIR_LIMIT);
    Air *airs = VG_NEW(reader->arena, Air, items.count);
    for (uint32_t i = 0; i < items.count; i++) {
        airs[i] = air_read(reader, &items.items[i]);
    }
    mood->airs = airs;
    mood->air_count = items.count;
}

static uint32_t color_need(ArtReader *reader, const VgJson *json, const char *key) {
    return art_color(reader, vg_field_need(json, key, reader->diagnostics));
}

static uint32_t color_or(ArtReader *reader, const VgJson *json, const char *key,
                         uint32_t fallback) {
    const VgJson *value = vg_json_get(json, key);
    return value ? art_color(reader, value) : fallback;
}

// A fixture is the prop that the mood names, or else the one that is called as its key is.
static size_t fixture_read(ArtReader *reader, const VgJson *json, const char *key,
                           const VgNames *props) {
    const VgJson *value = vg_json_get(json, key);
    const char *name = vg_field_string(value, key, reader->diagnostics);
    size_t prop = 0;
    if (!vg_names_find(props, name, &prop)) {
        vg_diagnostics_not_among(reader->diagnostics, VG_UNKNOWN_NAME,
                                 value ? value->place : json->place, "prop", name,
                                 props->list.items, props->list.count);
    }
    return prop;
}

// `props` is NULL if they could not be read, and then no name is looked up.
static Mood mood_read(ArtReader *reader, const VgJson *json, const VgNames *props) {
    static const char *const keys[] = {"door",    "lever",  "rubble",       "paving",
                                       "floor",   "inlay",  "wall",         "cap",
                                       "ambient", "litter", "litter_color", "air"};
    static const char *const pavings[PAVING_COUNT] = {"flagstones", "cobbles", "bricks", "planks",
                                                      "tiles",      "marble",  "sand"};
    static const char *const litters[LITTER_COUNT] = {"none", "grass", "straw", "drifts"};
    Mood mood = {0};
    if (!vg_field_keys(json, keys, VG_COUNT(keys), reader->diagnostics)) {
        return mood;
    }
    mood.paving = (Paving)art_choice(reader, json, "paving", pavings, PAVING_COUNT);
    mood.litter = (Litter)art_choice(reader, json, "litter", litters, LITTER_COUNT);
    mood.floor = color_need(reader, json, "floor");
    mood.wall = color_need(reader, json, "wall");
    mood.ambient = color_need(reader, json, "ambient");
    mood.inlay = color_or(reader, json, "inlay", mood.floor);
    mood.cap = color_or(reader, json, "cap", mood.wall);
    mood.litter_color = color_or(reader, json, "litter_color", mood.inlay);
    airs_read(reader, vg_json_get(json, "air"), &mood);
    // The first keys are in the order of Fixture.
    for (size_t i = 0; props && i < FIXTURE_COUNT; i++) {
        mood.fixtures[i] = fixture_read(reader, json, keys[i], props);
    }
    return mood;
}

void art_scenery_read(ArtReader *reader, Art *art) {
    const size_t errors_before = reader->diagnostics->error_count;
    props_read(reader, art);
    const bool sound = reader->diagnostics->error_count == errors_before;
    const VgItems items = art_table(reader, "moods.json", &art->mood_names);
    Mood *moods = VG_NEW(reader->arena, Mood, items.count);
    for (uint32_t i = 0; i < items.count; i++) {
        moods[i] = mood_read(reader, &items.items[i], sound ? &art->prop_names : NULL);
    }
    art->moods = moods;
}
