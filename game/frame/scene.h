// What gives a frame its meaning: the room, the art, and the kinds of actor with their state
// trees. It never changes, and outlives every World and Frame that is made from it.
#ifndef FRAME_SCENE_H
#define FRAME_SCENE_H

#include "ai/hfsm.h"
#include "engine/space/grid.h"
#include "game/frame/art.h"
#include "game/frame/sounds.h"

typedef struct SceneProp {
    size_t prop; // in the art
    VgVec at;    // its foot: a point object's place, or the middle of a solid one's tiles
    bool pillar; // it stops sight too, and can be smashed
    Tile first;  // the corners of a solid one's tiles
    Tile last;
} SceneProp;

// A door or a lever.
typedef struct SceneFixture {
    bool present;
    VgVec at;            // on the floor, where the player must come to
    const char *caption; // of a lever: what the room is like with it pulled
} SceneFixture;

typedef struct SceneRoom {
    const char *title;
    const char *caption;
    Grid grid;
    const SceneProp *props;
    size_t prop_count;
    SceneFixture door;
    SceneFixture lever;
    size_t mood;          // in the art
    int ambience;         // in the sounds, or -1
    uint32_t crowd_count; // of the crowd that it has grown for, or 0
} SceneRoom;

// One file of data/enemies/, or the player's.
typedef struct SceneKind {
    const char *name;
    const char *title; // for people
    size_t rig;        // in the art
    const HfsmOutline *outline;
} SceneKind;

typedef struct Scene {
    SceneRoom room;
    const Art *art;
    const Sounds *sounds;
    const SceneKind *kinds;
    size_t kind_count;
    const VgShelf *sources; // the text of the files that the outlines' places name, or NULL
} Scene;

static inline const Mood *scene_mood(const Scene *scene) {
    return &scene->art->moods[scene->room.mood];
}

#endif
