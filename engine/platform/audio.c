#include "engine/platform/audio.h"

#include "engine/base/vec.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <fcntl.h>
#include <unistd.h>

enum {
    BUFFER_FRAMES = 512, // 11 ms
    FADE_MS = 1200,
    // The mixer's channels: two of ambience, so that one can fade into the other; then the rest.
    FIRST_MENU = 2,
    FIRST_EFFECT = 6,
    CHANNEL_COUNT = 32,
};

// The mixer cannot change a pitch, so each channel plays a copy made for the occasion.
typedef struct Channel {
    VgArena arena;
    Mix_Chunk chunk;
} Channel;

struct Audio {
    VgArena arena;
    Channel channels[CHANNEL_COUNT];
    int volumes[AUDIO_BUS_COUNT]; // they are set on chunks, since a fade owns a channel's volume
    int ambience;                 // its channel
    bool paused;
};

static AudioBus channel_bus(int channel) {
    if (channel < FIRST_MENU) {
        return AUDIO_AMBIENCE;
    }
    return channel < FIRST_EFFECT ? AUDIO_MENU : AUDIO_EFFECTS;
}

// Rounds off the peaks of many sounds at once, which the device would cut square.
static void peaks_soften(void *unused, Uint8 *stream, int size) {
    (void)unused;
    const float knee = 0.7F;
    float *values = (float *)stream;
    for (size_t i = 0; i < (size_t)size / sizeof *values; i++) {
        const float over = fabsf(values[i]) - knee;
        if (over > 0) {
            values[i] = copysignf(knee + (1 - knee) * over / (over + 1 - knee), values[i]);
        }
    }
}

// ALSA writes many lines of its own when it finds no card, so stderr is shut meanwhile.
static bool device_open(void) {
    const int kept = dup(STDERR_FILENO);
    const int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDERR_FILENO);
    const bool opened =
        Mix_OpenAudioDevice(STEREO_RATE, AUDIO_F32SYS, 2, BUFFER_FRAMES, NULL, 0) == 0;
    dup2(kept, STDERR_FILENO);
    close(nowhere);
    close(kept);
    return opened;
}

Audio *audio_open(char why[AUDIO_MESSAGE_SIZE]) {
    if (!device_open()) {
        SDL_strlcpy(why, SDL_GetError(), AUDIO_MESSAGE_SIZE);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return NULL;
    }
    VgArena arena = {0};
    Audio *audio = VG_NEW(&arena, Audio, 1);
    audio->arena = arena;
    Mix_AllocateChannels(CHANNEL_COUNT);
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        Mix_GroupChannel(channel, (int)channel_bus(channel));
        audio->volumes[channel_bus(channel)] = MIX_MAX_VOLUME;
    }
    Mix_SetPostMix(peaks_soften, NULL);
    return audio;
}

void audio_close(Audio *audio) {
    Mix_CloseAudio();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        vg_arena_free(&audio->channels[channel].arena);
    }
    vg_arena_free(&audio->arena); // which holds the audio itself
}

// Stops the channel, and gives it a new sound to play.
static Mix_Chunk *channel_fill(Audio *audio, int index, const Samples *samples, float gain,
                               float speed) {
    Channel *channel = &audio->channels[index];
    Mix_HaltChannel(index);
    vg_arena_reset(&channel->arena);
    const Stereo stereo = samples_to_stereo(samples, gain, speed, &channel->arena);
    channel->chunk = (Mix_Chunk){
        .abuf = (Uint8 *)stereo.values,
        .alen = (Uint32)(2 * stereo.frame_count * sizeof *stereo.values),
        .volume = (Uint8)audio->volumes[channel_bus(index)],
    };
    return &channel->chunk;
}

// The two sides' powers add up to the same wherever the sound is.
static Uint8 side_level(float toward) {
    return (Uint8)lroundf(255 * sqrtf((1 + vg_clamp(toward, -1, 1)) / 2));
}

void audio_play(Audio *audio, const Samples *samples, AudioPlay play) {
    const int oldest = Mix_GroupOldest((int)play.bus); // asked first: it may end meanwhile
    const int idle = Mix_GroupAvailable((int)play.bus);
    const int channel = idle >= 0 ? idle : oldest;
    Mix_Chunk *chunk = channel_fill(audio, channel, samples, play.volume, play.speed);
    Mix_SetPanning(channel, side_level(-play.pan), side_level(play.pan));
    Mix_PlayChannel(channel, chunk, 0);
}

static void channel_fade_out(int channel) {
    Mix_FadeOutChannel(channel, FADE_MS);
    // The mixer will not fade a channel that is still silent, and would let it go on rising.
    if (Mix_FadingChannel(channel) != MIX_FADING_OUT) {
        Mix_HaltChannel(channel);
    }
}

void audio_set_ambience(Audio *audio, const Samples *samples) {
    channel_fade_out(audio->ambience);
    if (!samples) {
        return;
    }
    audio->ambience = 1 - audio->ambience;
    Mix_Chunk *chunk = channel_fill(audio, audio->ambience, samples, 1, 1);
    Mix_Volume(audio->ambience, MIX_MAX_VOLUME);
    Mix_FadeInChannel(audio->ambience, chunk, -1, FADE_MS);
    if (audio->paused) {
        Mix_Pause(audio->ambience);
    }
}

void audio_set_volume(Audio *audio, AudioBus bus, float volume) {
    audio->volumes[bus] = (int)ceilf(vg_clamp(volume, 0, 1) * MIX_MAX_VOLUME);
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        if (channel_bus(channel) == bus) {
            Mix_VolumeChunk(&audio->channels[channel].chunk, audio->volumes[bus]);
        }
    }
}

void audio_pause(Audio *audio, bool paused) {
    if (paused == audio->paused) {
        return;
    }
    audio->paused = paused;
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        if (!paused) {
            Mix_Resume(channel);
        } else if (channel_bus(channel) != AUDIO_MENU) {
            Mix_Pause(channel);
        }
    }
}
