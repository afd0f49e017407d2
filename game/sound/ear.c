#include "game/sound/ear.h"

#include "engine/base/hash.h"

static const char *const ROLE_NAMES[ROLE_COUNT] = {"menu_move", "menu_pick", "menu_back", "lever",
                                                   "door",      "won",       "lost_fight"};

// A sixth of the sound's length, so that a crowd has only a few of it playing at once.
static uint32_t rest_choose(const Recipe *recipe) {
    float length = 0;
    for (size_t i = 0; i < recipe->voice_count; i++) {
        length = vg_max(length, voice_end(&recipe->voices[i], recipe->loop));
    }
    return (uint32_t)vg_max(length * HFSM_TICKS_PER_SECOND / 6, EAR_REST);
}

void ear_set_scene(Ear *ear, const Scene *scene) {
    const Sounds *sounds = scene->sounds;
    *ear = (Ear){.listening = ear->listening,
                 .tick = ear->tick,
                 .has_lever = scene->room.lever.present,
                 .has_door = scene->room.door.present,
                 .lever = scene->room.lever.at,
                 .door = scene->room.door.at,
                 .sound_count = sounds->names.list.count};
    for (size_t i = 0; i < ROLE_COUNT; i++) {
        size_t index = 0;
        const bool found = vg_names_find(&sounds->names, ROLE_NAMES[i], &index);
        ear->roles[i] = found ? (int)index : SOUND_NONE;
    }
    for (size_t i = 0; i < ear->sound_count; i++) {
        const Recipe *recipe = &sounds->items[i].recipe;
        ear->sounds[i] = (EarSound){.volume = recipe->volume, .rest = rest_choose(recipe)};
    }
}

// Moves on to `tick`, and gives how many ticks are news: whatever is younger has not been heard.
static uint32_t ear_advance(Ear *ear, uint32_t tick) {
    const bool follows = ear->listening && tick >= ear->tick && tick - ear->tick <= EAR_GAP_LIMIT;
    const uint32_t gap = tick - ear->tick;
    ear->listening = true;
    ear->tick = tick;
    if (follows) {
        return gap;
    }
    for (size_t i = 0; i < ear->sound_count; i++) {
        ear->sounds[i].rested_tick = 0;
    }
    const bool run_begins = tick <= 1;
    return run_begins ? tick + 1 : 0;
}

// A sound as it arrives from `offset` away. None is wholly on one side, which tires the ear.
static Heard heard_from(int sound, VgVec offset, float volume) {
    const float widest_pan = 0.8F;
    const float widest_offset = 520;
    const float nearness = vg_clamp((EAR_FAR - vg_vec_length(offset)) / (EAR_FAR - EAR_NEAR), 0, 1);
    return (Heard){.sound = sound,
                   .volume = vg_clamp(volume, 0, 1) * nearness * nearness,
                   .pan = widest_pan * vg_clamp(offset.x / widest_offset, -1, 1)};
}

// While a sound rests, only a much nearer one of its kind gets through.
static bool ear_admits(const Ear *ear, Heard heard) {
    const float faintest = 0.01F;
    if (heard.sound < 0 || (size_t)heard.sound >= ear->sound_count || heard.volume < faintest) {
        return false;
    }
    const EarSound *known = &ear->sounds[heard.sound];
    return ear->tick >= known->rested_tick || heard.volume > 1.5F * known->last_volume;
}

static float loudness(const Ear *ear, Heard heard) {
    return heard.volume * ear->sounds[heard.sound].volume;
}

// Keeps the loudest few, and one of each sound.
static void hearing_offer(Hearing *hearing, const Ear *ear, Heard heard) {
    if (!ear_admits(ear, heard)) {
        return;
    }
    size_t slot = 0; // its twin's, else a free one, else the quietest's
    while (slot < hearing->count && slot < HEARING_LIMIT - 1 &&
           hearing->items[slot].sound != heard.sound) {
        slot++;
    }
    if (slot == hearing->count) {
        hearing->count++;
    } else if (loudness(ear, hearing->items[slot]) >= loudness(ear, heard)) {
        return;
    }
    for (; slot > 0 && loudness(ear, hearing->items[slot - 1]) < loudness(ear, heard); slot--) {
        hearing->items[slot] = hearing->items[slot - 1];
    }
    hearing->items[slot] = heard;
}

// The lever and the door are heard from their own side, however far away they are.
static Heard heard_fixture(int sound, VgVec at, VgVec listener) {
    return heard_from(sound, vg_vec_limit(vg_vec_sub(at, listener), EAR_FAR / 3.0F), 1);
}

static void room_hear(Hearing *hearing, const Ear *ear, const Frame *frame, VgVec listener,
                      uint32_t news) {
    if (ear->has_lever && frame->lever_age < news) {
        hearing_offer(hearing, ear, heard_fixture(ear->roles[ROLE_LEVER], ear->lever, listener));
    }
    if (frame->outcome == OUTCOME_RUNNING || frame->outcome_age >= news) {
        return;
    }
    const bool won = frame->outcome == OUTCOME_WON;
    hearing_offer(hearing, ear,
                  (Heard){.sound = ear->roles[won ? ROLE_WON : ROLE_LOST], .volume = 1});
    if (won && ear->has_door) {
        hearing_offer(hearing, ear, heard_fixture(ear->roles[ROLE_DOOR], ear->door, listener));
    }
}

Hearing ear_hear(Ear *ear, const Frame *frame, VgVec listener) {
    Hearing hearing = {0};
    const uint32_t news = ear_advance(ear, frame->tick);
    for (size_t i = 0; i < frame->cue_count; i++) {
        const FrameCue *cue = &frame->cues[i];
        if (cue->kind == CUE_SOUND && frame->tick - cue->tick < news) {
            Heard heard =
                heard_from(cue->sound, vg_vec_sub(cue->position, listener), cue->strength);
            heard.seed = cue->serial;
            hearing_offer(&hearing, ear, heard);
        }
    }
    room_hear(&hearing, ear, frame, listener, news);
    for (size_t i = 0; i < hearing.count; i++) {
        EarSound *known = &ear->sounds[hearing.items[i].sound];
        known->rested_tick = frame->tick + known->rest;
        known->last_volume = hearing.items[i].volume;
    }
    return hearing;
}

float ear_speed(float vary, uint64_t seed) {
    const float either_way = 2 * (float)vg_hash_unit(vg_hash_mix(0, seed)) - 1;
    return exp2f(vary * either_way / 12);
}
