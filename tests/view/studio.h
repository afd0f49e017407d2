// A bare room with the game's own art, a frame to stage in it, and a headless screen to see it on.
#ifndef TESTS_STUDIO_H
#define TESTS_STUDIO_H

#include "engine/platform/screen.h"
#include "game/view/view.h"
#include "tests/support/check.h"

enum { STUDIO_WIDTH = 640, STUDIO_HEIGHT = 400, STUDIO_SIDE = 512, STUDIO_LIMIT = 8 };
enum { PLAYER, GRUNT, KIND_COUNT };

// Change the room before the first shot. The camera starts on its top left corner, at a zoom of 1.
typedef struct Studio {
    VgArena arena;
    Screen *screen;
    View *view;
    Art art;
    Mood mood; // the only one: the default, with nothing in its air
    const Mood *shipped_moods;
    Scene scene;
    SceneKind kinds[KIND_COUNT];
    uint8_t tiles[STUDIO_SIDE][STUDIO_SIDE];
    SceneProp props[STUDIO_LIMIT];
    Frame frame;
    FrameActor actors[STUDIO_LIMIT];
    FrameCue cues[STUDIO_LIMIT];
    Camera camera;
    float blend;
} Studio;

Studio *studio_open(void);
void studio_close(Studio *studio);

// The index of a name that must be there.
int name_index(const VgNames *names, const char *name);

// At rest, unhurt and facing right.
FrameActor *studio_actor(Studio *studio, size_t kind, VgVec at);
void studio_prop(Studio *studio, const char *name, VgVec at);

// A cue of the player's that happens in the frame's own tick.
FrameCue *studio_cue(Studio *studio, CueKind kind, VgVec at);

// The world as the screen shows it. The pixels live as long as the studio.
Image studio_shoot(Studio *studio);

Color pixel_at(Image image, int x, int y);
int brightness(Color color);

// The pixels that differ between two shots.
typedef struct Change {
    int count;
    int left, top, right, bottom;
} Change;

Change change_between(Image before, Image after);
bool pixel_changed(Image before, Image after, int x, int y);

#endif
