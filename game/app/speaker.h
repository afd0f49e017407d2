// All that the app knows of sound. Open one speaker at a time, use it from the main thread, and
// close it before the screen.
//
// Every function takes NULL for a speaker that is silent, so no caller needs to ask.
#ifndef APP_SPEAKER_H
#define APP_SPEAKER_H

#include "game/frame/frame.h"

#include <stdio.h>

typedef struct Speaker Speaker;

typedef enum MenuSound { MENU_SOUND_MOVE, MENU_SOUND_PICK, MENU_SOUND_BACK } MenuSound;

// Each from 0 to 1, as a slider shows it. They start at 1.
typedef struct SpeakerVolumes {
    float master;
    float effects; // the menus' too
    float ambience;
} SpeakerVolumes;

// With no sound device it writes one line to `messages`, and gives NULL.
Speaker *speaker_open(FILE *messages);
void speaker_close(Speaker *speaker);

// Call it for each new scene: another room, or a reload. It makes the sounds that have changed,
// and fades to the room's ambience. It keeps no pointer into the scene.
void speaker_set_scene(Speaker *speaker, const Scene *scene);

// Plays what has happened since the frame that it last heard, as heard at `listener` in the world.
// Call it once a tick or once a picture. The same tick again plays nothing, and neither does a
// jump in ticks, as after a retry or a rewind.
void speaker_hear(Speaker *speaker, const Frame *frame, VgVec listener);

// One of the scene's sounds, which plays even in a pause.
void speaker_play_menu(Speaker *speaker, MenuSound sound);

void speaker_set_volumes(Speaker *speaker, SpeakerVolumes volumes);

// Holds the effects and the ambience where they are, or lets them go on.
void speaker_pause(Speaker *speaker, bool paused);

#endif
