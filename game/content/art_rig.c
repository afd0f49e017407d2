#include "game/content/art_rig.h"

#include <string.h>

enum { CLIP_LIMIT = 256, KEY_LIMIT = 64 };

static const VgRange UNIT = {0, 1};
static const VgRange TURNS = {-1080, 1080};
static const VgRange SHIFTS = {-ART_DISTANCE_LIMIT, ART_DISTANCE_LIMIT};

typedef struct RigReader {
    ArtReader *art;
    VgDiagnostics *diagnostics;
    VgNames part_names; // of those read so far
    const VgJson *all_parts;
    RigPart *parts;
} RigReader;

static int part_named(RigReader *reader, const VgJson *name, const char *noun) {
    size_t index = 0;
    if (name && name->type == VG_JSON_STRING && vg_json_get(reader->all_parts, name->string) &&
        !vg_names_find(&reader->part_names, name->string, &index)) {
        vg_diagnostics_add(reader->diagnostics, VG_UNKNOWN_NAME, name->place,
                           "\"%s\" is not an earlier part; list it before this one", name->string);
        return ART_NONE;
    }
    return art_name(reader->art, name, &reader->part_names, noun);
}

static bool key_is_setting(const char *key) {
    return strcmp(key, "at") == 0 || strcmp(key, "ease") == 0;
}

static RigPart part_read(RigReader *reader, const VgJson *json) {
    static const char *const keys[] = {"svg",   "edge", "parent", "at",  "turn",  "opacity",
                                       "shade", "aims", "hangs",  "leg", "behind"};
    vg_field_keys(json, keys, VG_COUNT(keys), reader->diagnostics);
    if (key_is_setting(json->key)) {
        vg_diagnostics_add(reader->diagnostics, VG_CONFLICT, json->key_place,
                           "\"%s\" has its own meaning in a clip's keys; rename this part",
                           json->key);
    }
    return (RigPart){
        .drawing = art_edged_drawing(reader->art, json, EDGE_PAPER),
        .parent = part_named(reader, vg_json_get(json, "parent"), "earlier part"),
        .at = art_point(reader->art, json, "at"),
        .turn = art_number(reader->art, json, "turn", 0, TURNS),
        .opacity = art_number(reader->art, json, "opacity", 1, UNIT),
        .shade = art_number(reader->art, json, "shade", 1, UNIT),
        .aims = vg_field_bool(vg_json_get(json, "aims"), false, reader->diagnostics),
        .hangs = vg_field_bool(vg_json_get(json, "hangs"), false, reader->diagnostics),
        .leg = vg_field_bool(vg_json_get(json, "leg"), false, reader->diagnostics),
    };
}

// With no `json` it gives the part's rest.
static PartPose pose_read(RigReader *reader, const VgJson *json, const RigPart *part) {
    static const char *const keys[] = {"x", "y", "turn", "scale", "opacity"};
    vg_field_keys(json, keys, VG_COUNT(keys), reader->diagnostics);
    return (PartPose){
        .shift = {art_number(reader->art, json, "x", 0, SHIFTS),
                  art_number(reader->art, json, "y", 0, SHIFTS)},
        .turn = art_number(reader->art, json, "turn", 0, TURNS),
        .scale = art_pair(reader->art, json, "scale", (VgVec){1, 1}, (VgRange){-4, 4}),
        .opacity = art_number(reader->art, json, "opacity", part->opacity, UNIT),
    };
}

static ClipKey key_read(RigReader *reader, const VgJson *json) {
    static const char *const eases[EASE_COUNT] = {"smooth", "linear", "in", "out"};
    const size_t part_count = reader->part_names.list.count;
    PartPose *poses = VG_NEW(reader->art->arena, PartPose, part_count);
    for (size_t i = 0; i < part_count; i++) {
        const VgJson *pose = vg_json_get(json, reader->part_names.list.items[i]);
        poses[i] = pose_read(reader, pose, &reader->parts[i]);
    }
    const VgItems members = vg_field_items(json, VG_JSON_OBJECT, reader->diagnostics);
    for (uint32_t i = 0; i < members.count; i++) {
        const VgJson *member = &members.items[i];
        if (!key_is_setting(member->key)) {
            const VgJson name = {VG_JSON_STRING, .string = member->key, .place = member->key_place};
            part_named(reader, &name, "part");
        }
    }
    return (ClipKey){
        .at = art_number(reader->art, json, "at", 0, UNIT),
        .ease = (Ease)art_choice(reader->art, json, "ease", eases, EASE_COUNT),
        .parts = poses,
    };
}

static Clip clip_read(RigReader *reader, const VgJson *json) {
    static const char *const names[] = {"seconds", "stride", "blend", "aim",
                                        "shadow",  "loops",  "legs",  "keys"};
    if (!vg_field_keys(json, names, VG_COUNT(names), reader->diagnostics)) {
        return (Clip){0};
    }
    const VgItems items = art_list(reader->art, vg_field_need(json, "keys", reader->diagnostics),
                                   VG_JSON_ARRAY, KEY_LIMIT);
    ClipKey *keys = VG_NEW(reader->art->arena, ClipKey, items.count);
    for (uint32_t i = 0; i < items.count; i++) {
        keys[i] = key_read(reader, &items.items[i]);
        if (i > 0 && keys[i].at <= keys[i - 1].at) {
            vg_diagnostics_add(reader->diagnostics, VG_OUT_OF_RANGE, items.items[i].place,
                               "this key is no later than the one before; give it an \"at\" "
                               "above %g",
                               (double)keys[i - 1].at);
        }
    }
    const float stride = art_number(reader->art, json, "stride", 0, (VgRange){1, 1000});
    return (Clip){
        .keys = keys,
        .key_count = items.count,
        .seconds = art_number(reader->art, json, "seconds", 1, (VgRange){0.01, 60}),
        .stride = stride,
        .blend = art_number(reader->art, json, "blend", 0.12F, (VgRange){0, 2}),
        .aim = art_number(reader->art, json, "aim", 0, UNIT),
        .shadow = art_number(reader->art, json, "shadow", 1, (VgRange){0, 2}),
        .loops = vg_field_bool(vg_json_get(json, "loops"), stride > 0, reader->diagnostics),
    };
}

static Scarf scarf_read(RigReader *reader, const VgJson *json) {
    static const char *const keys[] = {"part", "at", "length"};
    if (!vg_field_keys(json, keys, VG_COUNT(keys), reader->diagnostics)) {
        return (Scarf){.part = ART_NONE};
    }
    return (Scarf){
        .part = part_named(reader, vg_field_need(json, "part", reader->diagnostics), "part"),
        .at = art_point(reader->art, json, "at"),
        .length = art_number(reader->art, json, "length", 50, (VgRange){1, 200}),
    };
}

// Puts the newest part in front of all, or just behind the part `cover`.
static void layer_insert(uint8_t *layers, uint8_t part, int cover) {
    size_t at = 0;
    while (at < part && layers[at] != cover) {
        at++;
    }
    memmove(&layers[at + 1], &layers[at], part - at);
    layers[at] = part;
}

static void parts_read(RigReader *reader, const VgJson *json, Rig *rig) {
    const VgItems items = art_list(reader->art, json, VG_JSON_OBJECT, RIG_PART_LIMIT);
    reader->all_parts = json;
    reader->parts = VG_NEW(reader->art->arena, RigPart, items.count);
    for (uint32_t i = 0; i < items.count; i++) {
        reader->parts[i] = part_read(reader, &items.items[i]);
        const VgJson *behind = vg_json_get(&items.items[i], "behind");
        layer_insert(rig->layers, (uint8_t)i, part_named(reader, behind, "earlier part"));
        vg_names_add(&reader->part_names, reader->art->arena, items.items[i].key);
    }
    rig->parts = reader->parts;
    rig->part_count = items.count;
}

static const Clip *legs_read(RigReader *reader, const VgJson *name, const Rig *rig) {
    const int index = art_name(reader->art, name, &rig->clip_names, "clip");
    if (index == ART_NONE) {
        return NULL;
    }
    if (rig->clips[index].stride == 0) {
        vg_diagnostics_add(reader->diagnostics, VG_CONFLICT, name->place,
                           "legs can only follow a clip with a \"stride\"; give \"%s\" one",
                           name->string);
    }
    return &rig->clips[index];
}

static void clips_read(RigReader *reader, const VgJson *json, Rig *rig) {
    const VgItems items = art_list(reader->art, json, VG_JSON_OBJECT, CLIP_LIMIT);
    Clip *clips = VG_NEW(reader->art->arena, Clip, items.count);
    for (uint32_t i = 0; i < items.count; i++) {
        clips[i] = clip_read(reader, &items.items[i]);
        vg_names_add(&rig->clip_names, reader->art->arena, items.items[i].key);
    }
    rig->clips = clips;
    for (uint32_t i = 0; i < items.count; i++) {
        clips[i].legs = legs_read(reader, vg_json_get(&items.items[i], "legs"), rig);
    }
}

Rig art_rig_read(ArtReader *reader, const VgJson *json) {
    static const char *const keys[] = {"height", "scale", "shadow", "accent",  "paper",
                                       "scarf",  "parts", "clips",  "extends", "default"};
    VgDiagnostics *diagnostics = reader->diagnostics;
    if (!vg_field_keys(json, keys, VG_COUNT(keys), diagnostics)) {
        return (Rig){0};
    }
    Rig rig = {
        .height = (float)vg_field_number(vg_field_need(json, "height", diagnostics), 1,
                                         (VgRange){1, ART_DISTANCE_LIMIT}, diagnostics),
        .scale = art_number(reader, json, "scale", 1, (VgRange){0.1, 4}),
        .shadow = art_number(reader, json, "shadow", 24, (VgRange){0, 200}),
        .accent = art_color(reader, vg_json_get(json, "accent")),
        .paper = art_palette(reader, vg_field_need(json, "paper", diagnostics)),
    };
    RigReader rig_reader = {.art = reader, .diagnostics = diagnostics};
    parts_read(&rig_reader, vg_field_need(json, "parts", diagnostics), &rig);
    // With no parts, every key of every clip would be reported on top of the one real mistake.
    if (rig.part_count == 0) {
        return rig;
    }
    clips_read(&rig_reader, vg_field_need(json, "clips", diagnostics), &rig);
    rig.scarf = scarf_read(&rig_reader, vg_json_get(json, "scarf"));
    return rig;
}
