#include "game/content/sounds_load.h"

#include "engine/base/fields.h"
#include "engine/base/hash.h"

enum {
    STROKE_LIMIT = 100,
    LENGTH_LIMIT = 16, // seconds from a sound's start to its end
    WORK_LIMIT = 60,   // seconds of all its strokes, end to end, which bounds the time to make it
};

static const VgRange PART = {0, 1};
static const VgRange SECONDS = {0, LENGTH_LIMIT};
static const VgRange HERTZ = {20, 10000};

// One JSON object, and where its faults go.
typedef struct Reader {
    const VgJson *object;
    VgDiagnostics *diagnostics;
} Reader;

static float number_read(Reader reader, const char *key, float fallback, VgRange range) {
    const VgJson *value = vg_json_get(reader.object, key);
    return (float)vg_field_number(value, fallback, range, reader.diagnostics);
}

// The items of a list of 1 to `limit`.
static VgItems list_read(Reader reader, const char *key, uint32_t limit) {
    const VgJson *value = vg_json_get(reader.object, key);
    VgItems list = vg_field_items(value, VG_JSON_ARRAY, reader.diagnostics);
    if (value && value->type == VG_JSON_ARRAY && (list.count == 0 || list.count > limit)) {
        vg_diagnostics_add(reader.diagnostics, list.count ? VG_LIMIT : VG_MISSING, value->place,
                           "\"%s\" has %u items; give from 1 to %u", key, list.count, limit);
        list.count = 0;
    }
    return list;
}

static Sweep sweep_read(Reader reader, const char *key) {
    const float fallback = 440;
    const VgJson *value = vg_json_get(reader.object, key);
    const VgItems ends = value && value->type == VG_JSON_ARRAY ? list_read(reader, key, 2)
                                                               : vg_field_one_or_many(value);
    if (ends.count == 0) {
        return (Sweep){fallback, fallback};
    }
    const float from = (float)vg_field_number(&ends.items[0], fallback, HERTZ, reader.diagnostics);
    const VgJson *to = ends.count == 2 ? &ends.items[1] : NULL;
    return (Sweep){from, (float)vg_field_number(to, from, HERTZ, reader.diagnostics)};
}

static Wobble wobble_read(Reader voice, const char *key, VgRange depths) {
    static const char *const keys[] = {"rate", "depth"};
    const Reader reader = {vg_json_get(voice.object, key), voice.diagnostics};
    if (!vg_field_keys(reader.object, keys, VG_COUNT(keys), reader.diagnostics)) {
        return (Wobble){0};
    }
    vg_field_need(reader.object, "rate", reader.diagnostics);
    vg_field_need(reader.object, "depth", reader.diagnostics);
    const float rate = number_read(reader, "rate", 1, (VgRange){0.05, 100});
    return (Wobble){rate, number_read(reader, "depth", 0, depths)};
}

// Reports a key that would be ignored.
static void key_refuse(Reader reader, const char *key, const char *reason) {
    const VgJson *value = vg_json_get(reader.object, key);
    if (value) {
        vg_diagnostics_add(reader.diagnostics, VG_CONFLICT, value->key_place,
                           "\"%s\" does nothing %s", key, reason);
    }
}

static void tone_read(Reader reader, Voice *voice) {
    static const char *const waves[WAVE_COUNT] = {"sine",  "triangle", "saw",  "square",
                                                  "noise", "wood",     "drum", "string",
                                                  "metal", "bell",     "gong"};
    const VgJson *wave = vg_field_need(reader.object, "wave", reader.diagnostics);
    voice->wave = (Wave)vg_field_choice(wave, WAVE_SINE, waves, WAVE_COUNT, reader.diagnostics);
    voice->volume = number_read(reader, "volume", 1, PART);
    voice->pitch = sweep_read(reader, "pitch");
    voice->glide = number_read(reader, "glide", 0, SECONDS);
    voice->vibrato = wobble_read(reader, "vibrato", (VgRange){0, 24});
    voice->tremolo = wobble_read(reader, "tremolo", PART);
    if (voice->wave == WAVE_NOISE) {
        key_refuse(reader, "pitch", "to noise; give it a \"filter\" and a \"cutoff\"");
        key_refuse(reader, "glide", "to noise; remove it");
    }
}

static void filter_read(Reader reader, Voice *voice) {
    static const char *const filters[FILTER_COUNT] = {"none", "low", "band", "high"};
    const VgJson *filter = vg_json_get(reader.object, "filter");
    voice->filter =
        (Filter)vg_field_choice(filter, FILTER_NONE, filters, FILTER_COUNT, reader.diagnostics);
    voice->cutoff = sweep_read(reader, "cutoff");
    voice->resonance = number_read(reader, "resonance", 0.7F, (VgRange){0.5, 30});
    if (voice->filter != FILTER_NONE) {
        vg_field_need(reader.object, "cutoff", reader.diagnostics);
    } else if (!filter) {
        key_refuse(reader, "cutoff", "without a \"filter\"; add one");
        key_refuse(reader, "resonance", "without a \"filter\"; add one");
    }
}

static void strokes_read(Reader reader, Voice *voice) {
    const VgItems notes = list_read(reader, "notes", VOICE_NOTE_LIMIT);
    for (uint32_t i = 0; i < notes.count; i++) {
        voice->notes[i] =
            (float)vg_field_number(&notes.items[i], 0, (VgRange){-36, 36}, reader.diagnostics);
    }
    voice->note_count = notes.count;
    voice->strokes = vg_field_integer(vg_json_get(reader.object, "strokes"),
                                      notes.count ? (int32_t)notes.count : 1,
                                      (VgRange){1, STROKE_LIMIT}, reader.diagnostics);
    voice->every = number_read(reader, "every", 0.1F, SECONDS);
    voice->scatter = number_read(reader, "scatter", 0, PART);
    voice->delay = number_read(reader, "delay", 0, SECONDS);
    voice->attack = number_read(reader, "attack", 0, SECONDS);
    voice->hold = number_read(reader, "hold", 0, SECONDS);
    voice->decay = number_read(reader, "decay", 0.2F, (VgRange){0.005, LENGTH_LIMIT});
}

static void steady_check(Reader reader, float loop) {
    static const char *const timed[] = {"delay",   "attack", "hold",    "decay",
                                        "strokes", "every",  "scatter", "notes"};
    if (loop == 0) {
        key_refuse(reader, "steady", "unless the sound has a \"loop\"; add one");
    }
    for (size_t i = 0; i < VG_COUNT(timed); i++) {
        key_refuse(reader, timed[i], "in a steady voice; remove it");
    }
}

static Voice voice_read(Reader reader, float loop) {
    static const char *const keys[] = {"wave",   "volume",    "pitch",   "glide",   "steady",
                                       "delay",  "attack",    "hold",    "decay",   "filter",
                                       "cutoff", "resonance", "vibrato", "tremolo", "strokes",
                                       "every",  "scatter",   "notes"};
    Voice voice = {0};
    if (!vg_field_keys(reader.object, keys, VG_COUNT(keys), reader.diagnostics)) {
        return voice;
    }
    tone_read(reader, &voice);
    filter_read(reader, &voice);
    strokes_read(reader, &voice);
    voice.steady = vg_field_bool(vg_json_get(reader.object, "steady"), false, reader.diagnostics);
    if (voice.steady) {
        steady_check(reader, loop);
    } else if (voice_end(&voice, loop) > LENGTH_LIMIT) {
        vg_diagnostics_add(reader.diagnostics, VG_LIMIT, reader.object->place,
                           "this voice ends after %g seconds; keep to the limit of %d",
                           (double)voice_end(&voice, loop), LENGTH_LIMIT);
    }
    return voice;
}

static void voices_read(Reader reader, Recipe *recipe) {
    const VgJson *list = vg_field_need(reader.object, "voices", reader.diagnostics);
    const VgItems voices = list_read(reader, "voices", RECIPE_VOICE_LIMIT);
    float work = 0;
    for (uint32_t i = 0; i < voices.count; i++) {
        const Voice voice =
            voice_read((Reader){&voices.items[i], reader.diagnostics}, recipe->loop);
        recipe->voices[recipe->voice_count++] = voice;
        work += (float)voice.strokes * voice_stroke_length(&voice, recipe->loop);
    }
    if (work > WORK_LIMIT) {
        vg_diagnostics_add(reader.diagnostics, VG_LIMIT, list->place,
                           "all the strokes add up to %g seconds; keep to the limit of %d",
                           (double)work, WORK_LIMIT);
    }
}

static Recipe recipe_read(Reader reader) {
    static const char *const keys[] = {"format", "volume", "vary", "echo", "loop", "voices"};
    Recipe recipe = {0};
    if (!vg_field_format(reader.object, 1, reader.diagnostics) ||
        !vg_field_keys(reader.object, keys, VG_COUNT(keys), reader.diagnostics)) {
        return recipe;
    }
    recipe.volume = number_read(reader, "volume", 0.5F, PART);
    recipe.vary = number_read(reader, "vary", 0, (VgRange){0, 12});
    recipe.echo = number_read(reader, "echo", 0, PART);
    recipe.loop = number_read(reader, "loop", 0, (VgRange){1, LENGTH_LIMIT});
    voices_read(reader, &recipe);
    return recipe;
}

static Sound sound_load(VgShelf *shelf, const char *path, VgDiagnostics *diagnostics) {
    VgArena scratch = {0};
    Sound sound = {0};
    const char *text = vg_shelf_read(shelf, &scratch, path, diagnostics);
    const VgJson *root = text ? vg_json_parse(&scratch, text, path, diagnostics) : NULL;
    if (root) {
        sound = (Sound){recipe_read((Reader){root, diagnostics}), vg_hash_text(0, text)};
    }
    vg_arena_free(&scratch);
    return sound;
}

const Sounds *sounds_load(VgArena *arena, VgShelf *shelf, const char *data,
                          VgDiagnostics *diagnostics) {
    const size_t errors_before = diagnostics->error_count;
    const char *folder = vg_text_format(arena, "%s/sounds", data);
    const VgNames names = vg_shelf_names(shelf, arena, folder);
    if (names.list.count > SOUND_LIMIT) {
        vg_diagnostics_add(diagnostics, VG_LIMIT, (VgPlace){folder, 1, 1},
                           "this folder has %zu sounds; keep to the limit of %d", names.list.count,
                           SOUND_LIMIT);
        return NULL;
    }
    Sound *items = VG_NEW(arena, Sound, names.list.count);
    for (size_t i = 0; i < names.list.count; i++) {
        const char *path = vg_text_format(arena, "%s/%s.json", folder, names.list.items[i]);
        items[i] = sound_load(shelf, path, diagnostics);
    }
    Sounds *sounds = VG_NEW(arena, Sounds, 1);
    *sounds = (Sounds){names, items};
    return diagnostics->error_count > errors_before ? NULL : sounds;
}
