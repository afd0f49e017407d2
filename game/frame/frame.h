// All that can be seen at one tick. With its Scene it is all that the picture, the overlay and the
// log read, so none of them can tell live play from a copy.
//
// A frame is complete in itself: what fades or blends is given with its age, and nothing that
// draws it needs to have seen the frame before. Ages are in ticks, and distances in pixels.
#ifndef FRAME_FRAME_H
#define FRAME_FRAME_H

#include "engine/space/shape.h"
#include "game/frame/scene.h"

// An index into the art that names nothing, and the age of something that never happened.
enum { FRAME_NO_ART = -1, FRAME_NEVER = 1 << 30 };

// The camera keeps this much to each side of the player in view, clear of the HUD. No enemy attacks
// from further off.
enum { SURE_VIEW_X = 600, SURE_VIEW_Y = 290 };

typedef enum Outcome { OUTCOME_RUNNING, OUTCOME_WON, OUTCOME_LOST } Outcome;

const char *outcome_name(Outcome outcome); // "running", "won" or "lost"

// A moment in one of a rig's clips. Its clocks stop during hit-stop.
typedef struct FramePose {
    int clip;       // in the actor's rig, or FRAME_NO_ART for the rig at rest
    uint32_t age;   // since the clip began
    float progress; // 0 to 1 where a timed state drives the clip; below 0 it runs by its own clock
} FramePose;

typedef struct FrameIcon {
    int icon;   // in the art, or FRAME_NO_ART
    float fill; // of the ring round it, 0 to 1
    uint32_t age;
} FrameIcon;

typedef struct FrameActiveState {
    HfsmId state;
    HfsmClock clock;
    HfsmOutcome outcome;
} FrameActiveState;

// A history node that has something to lead back to.
typedef struct FrameMemory {
    HfsmId history;
    HfsmMemory memory;
} FrameMemory;

typedef enum FrameValueKind {
    FRAME_FACT,     // the game's: what the actor senses and is
    FRAME_VARIABLE, // the chart's, from `vars`
    FRAME_LOCAL,    // an active state's own
} FrameValueKind;

typedef struct FrameValue {
    FrameValueKind kind;
    const char *name; // lives as long as the Scene
    double value;
    bool flag; // it reads as true or false
} FrameValue;

// What an actor perceives, and where it means to go. Points are whole pixels.
typedef struct FrameSenses {
    float sight_range; // 0 for the player and the dead
    float sight_angle;
    bool sees;
    bool remembers;  // it has lost sight of its target, and not given it up
    VgVec last_seen; // if so
    bool travels;
    bool direct; // straight there, with no path
    VgVec goal;  // if it travels
} FrameSenses;

// The mind of a watched actor. Its ids refer to the outline of the actor's kind.
typedef struct FrameDetail {
    const FrameActiveState *active; // layer by layer, each from its root to its leaf
    size_t active_count;
    const FrameMemory *memories;
    size_t memory_count;
    const FrameValue *values;
    size_t value_count;
    const char *token; // the name of the attack token that it holds, or NULL
    FrameSenses senses;
} FrameDetail;

typedef struct FrameActor {
    uint32_t id; // from 1, and never used twice in a run
    size_t kind; // in the Scene
    bool player;
    bool bystander; // the room is won without it
    VgVec position; // of its feet
    VgVec motion;   // how far it moved in this tick, for drawing between ticks
    VgVec facing;   // a unit vector
    float height;   // above the floor
    float rise;     // how far it rose in this tick
    float radius;
    float stride; // how far it has walked in all, for keeping feet on the floor
    float health;
    float max_health;
    float poise;
    float max_poise;
    bool banner; // its title and health are shown across the screen
    bool frozen; // in hit-stop
    bool safe;   // hits pass through it

    FramePose pose;
    FramePose last_pose; // as it was when `pose` began, to blend from
    FrameIcon icon;
    uint32_t flash_age;  // since it last flashed white
    uint32_t squash_age; // since it was last squashed

    Shape sight;     // SHAPE_NONE while its cone is not shown. Opaque tiles cut it.
    float awareness; // 0 to 1
    Shape telegraph; // the blow to come
    float telegraph_progress;
    Shape hitbox; // the blow as it falls

    const FrameDetail *detail; // NULL unless it is watched
} FrameActor;

typedef struct FrameMissile {
    uint32_t id;     // never used twice in a run
    int missile;     // in the art
    VgVec position;  // of its tip, on the floor beneath it
    VgVec motion;    // in this tick
    VgVec direction; // a unit vector
    float radius;
    uint32_t age;
    bool hostile; // to the player
} FrameMissile;

// A pillar that has been smashed.
typedef struct FrameRubble {
    size_t prop; // in the room
    uint32_t age;
} FrameRubble;

typedef enum CueKind {
    CUE_BURST, // particles, by `burst`
    CUE_SLASH, // a ribbon along `shape`
    CUE_SHAKE, // of the screen, by `strength` pixels
    CUE_SOUND, // `sound`, with `strength` as its volume
    CUE_CALL,  // an event for all who hear it, out to `strength` pixels
} CueKind;

// A frame holds the cues of this many ticks.
enum { CUE_LIFETIME = 120 };

// Something that happened a moment ago, and is still to be seen.
typedef struct FrameCue {
    CueKind kind;
    uint32_t tick;
    uint32_t serial;   // tells cues apart, and seeds their particles
    size_t actor_kind; // whose it is, for its colours
    int burst;         // in the art
    int sound;         // in the sounds
    VgVec position;    // the actor's feet
    float height;
    VgVec direction; // a unit vector: the way that the blow went, else the actor's facing
    // Of a slash, for an actor facing right: 1 sweeps clockwise and -1 the other way.
    float strength;
    Shape shape;
} FrameCue;

typedef struct FrameRecord {
    uint32_t tick; // the world's; the record's own leaves out its actor's hit-stops
    size_t kind;   // in the Scene, whose outline explains the record
    HfsmRecord record;
} FrameRecord;

// A zeroed Frame is empty. All that it points to is in its own arena, or in the Scene.
typedef struct Frame {
    VgArena arena;
    uint32_t tick;   // since the room began
    uint32_t origin; // the past's tick on which it did
    Outcome outcome;
    uint32_t outcome_age; // the door is open once the room is won
    bool left;            // the player has gone through it
    bool lever_pulled;
    uint32_t lever_age;       // since it last moved
    bool lever_near;          // the player could pull it
    const FrameActor *actors; // in order of id, the dead included
    size_t actor_count;
    const FrameMissile *missiles;
    size_t missile_count;
    const FrameRubble *rubble;
    size_t rubble_count;
    const FrameCue *cues;
    size_t cue_count;
    const FrameRecord *records; // this tick's trace
    size_t record_count;
} Frame;

// NULL if there is none.
const FrameActor *frame_actor(const Frame *frame, uint32_t id);
const FrameActor *frame_player(const Frame *frame);

// How many must still fall for the room to be won.
size_t frame_enemies_left(const Frame *frame);

// Where an actor's feet are, `blend` (0 to 1) of the way from the last tick to this one.
VgVec frame_actor_position(const FrameActor *actor, float blend);

// The room's grid less the pillars that are rubble. New tiles, if it needs any, are in `arena`.
Grid frame_grid(const Frame *frame, const Scene *scene, VgArena *arena);

void frame_free(Frame *frame);

#endif
