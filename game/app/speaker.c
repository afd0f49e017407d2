#include "game/app/speaker.h"

#include "engine/platform/audio.h"
#include "game/sound/bank.h"
#include "game/sound/ear.h"

struct Speaker {
    VgArena arena;
    Audio *audio;
    Bank bank;
    Ear ear;
    uint64_t ambience;   // the fingerprint of the one that is playing, or 0
    uint64_t menu_count; // seeds the menu sounds' changes of pitch
};

Speaker *speaker_open(FILE *messages) {
    char why[AUDIO_MESSAGE_SIZE];
    Audio *audio = audio_open(why);
    if (!audio) {
        fprintf(messages, "vigil: playing without sound, as no sound device opens: %s\n", why);
        return NULL;
    }
    VgArena arena = {0};
    Speaker *speaker = VG_NEW(&arena, Speaker, 1);
    speaker->arena = arena;
    speaker->audio = audio;
    return speaker;
}

void speaker_close(Speaker *speaker) {
    if (!speaker) {
        return;
    }
    audio_close(speaker->audio);
    bank_free(&speaker->bank);
    vg_arena_free(&speaker->arena); // which holds the speaker itself
}

void speaker_set_scene(Speaker *speaker, const Scene *scene) {
    if (!speaker) {
        return;
    }
    bank_update(&speaker->bank, scene->sounds);
    ear_set_scene(&speaker->ear, scene);
    const BankEntry *entry = bank_get(&speaker->bank, scene->room.ambience);
    const uint64_t ambience = entry ? entry->sound.fingerprint : 0;
    if (ambience != speaker->ambience) {
        speaker->ambience = ambience;
        audio_set_ambience(speaker->audio, entry ? &entry->samples : NULL);
    }
}

static void heard_play(Speaker *speaker, AudioBus bus, Heard heard) {
    const BankEntry *entry = bank_get(&speaker->bank, heard.sound);
    if (entry) {
        const float speed = ear_speed(entry->sound.recipe.vary, heard.seed);
        audio_play(speaker->audio, &entry->samples,
                   (AudioPlay){bus, heard.volume, heard.pan, speed});
    }
}

void speaker_hear(Speaker *speaker, const Frame *frame, VgVec listener) {
    if (!speaker) {
        return;
    }
    const Hearing hearing = ear_hear(&speaker->ear, frame, listener);
    for (size_t i = 0; i < hearing.count; i++) {
        heard_play(speaker, AUDIO_EFFECTS, hearing.items[i]);
    }
}

void speaker_play_menu(Speaker *speaker, MenuSound sound) {
    static const SoundRole roles[] = {[MENU_SOUND_MOVE] = ROLE_MENU_MOVE,
                                      [MENU_SOUND_PICK] = ROLE_MENU_PICK,
                                      [MENU_SOUND_BACK] = ROLE_MENU_BACK};
    if (!speaker) {
        return;
    }
    const Heard heard = {
        .sound = speaker->ear.roles[roles[sound]], .volume = 1, .seed = speaker->menu_count++};
    heard_play(speaker, AUDIO_MENU, heard);
}

// The ear hears ratios, so a slider that is squared feels even along its length.
static float slider_gain(float slider) {
    const float part = vg_clamp(slider, 0, 1);
    return part * part;
}

void speaker_set_volumes(Speaker *speaker, SpeakerVolumes volumes) {
    if (!speaker) {
        return;
    }
    const float master = slider_gain(volumes.master);
    audio_set_volume(speaker->audio, AUDIO_EFFECTS, master * slider_gain(volumes.effects));
    audio_set_volume(speaker->audio, AUDIO_MENU, master * slider_gain(volumes.effects));
    audio_set_volume(speaker->audio, AUDIO_AMBIENCE, master * slider_gain(volumes.ambience));
}

void speaker_pause(Speaker *speaker, bool paused) {
    if (speaker) {
        audio_pause(speaker->audio, paused);
    }
}
