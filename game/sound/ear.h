// Chooses what is heard of a run of frames, how loudly, and from which side.
#ifndef SOUND_EAR_H
#define SOUND_EAR_H

#include "game/frame/frame.h"

enum {
    HEARING_LIMIT = 6, // sounds that start together
    EAR_GAP_LIMIT = 8, // ticks from one frame to the next; more is a jump
    EAR_REST = 3,      // the fewest ticks before a sound is heard again
    EAR_NEAR = 160,    // pixels within which a sound is at its full volume
    EAR_FAR = 1200,    // and beyond which it is not heard
};

// The sounds that no chart asks for.
typedef enum SoundRole {
    ROLE_MENU_MOVE,
    ROLE_MENU_PICK,
    ROLE_MENU_BACK,
    ROLE_LEVER,
    ROLE_DOOR,
    ROLE_WON,
    ROLE_LOST,
    ROLE_COUNT
} SoundRole;

typedef struct Heard {
    int sound;
    float volume;  // above 0, and at most 1
    float pan;     // from -1 on the left to 1 on the right
    uint64_t seed; // for its change of pitch
} Heard;

typedef struct Hearing {
    Heard items[HEARING_LIMIT]; // the loudest first
    size_t count;
} Hearing;

// What the ear knows of one sound.
typedef struct EarSound {
    float volume;  // its file's
    uint32_t rest; // ticks before it may be heard again
    uint32_t rested_tick;
    float last_volume;
} EarSound;

// Zero it, then give it a scene. It keeps no pointer into that.
typedef struct Ear {
    bool listening;        // it has heard a frame
    uint32_t tick;         // of that frame
    int roles[ROLE_COUNT]; // in the sounds, or SOUND_NONE
    bool has_lever;
    bool has_door;
    VgVec lever;
    VgVec door;
    EarSound sounds[SOUND_LIMIT];
    size_t sound_count;
} Ear;

// It keeps its place in time, so a reload in mid-fight neither repeats nor drops anything.
void ear_set_scene(Ear *ear, const Scene *scene);

// What to start playing of all that has happened since the last frame that it heard.
Hearing ear_hear(Ear *ear, const Frame *frame, VgVec listener);

// The speed that puts a sound up to `vary` semitones higher or lower.
float ear_speed(float vary, uint64_t seed);

#endif
