// The files of data/art/ as immutable tables. docs/art.md says what each value means.
//
// Distances are the world's pixels, angles are degrees clockwise, and colours are 0xRRGGBB.
#ifndef FRAME_ART_H
#define FRAME_ART_H

#include "engine/base/names.h"
#include "engine/base/vec.h"
#include "game/frame/mood.h"

enum { ART_NONE = -1, ART_COLOR_LIMIT = 8, RIG_PART_LIMIT = 24 };

// What is added round a drawing: a dark outline, or a cream rim inside one.
typedef enum ArtEdge { EDGE_NONE, EDGE_INK, EDGE_PAPER, EDGE_COUNT } ArtEdge;

// An SVG document, whose origin is its pivot.
typedef struct Drawing {
    const char *svg;
    VgVec pivot; // from its top left corner
    VgVec size;
    ArtEdge edge;
} Drawing;

typedef struct Palette {
    uint32_t colors[ART_COLOR_LIMIT];
    size_t count;
} Palette;

typedef struct RigPart {
    int drawing; // or ART_NONE for a bare joint
    int parent;  // an earlier part, or ART_NONE
    VgVec at;    // its pivot, from its parent's
    float turn;
    float opacity; // at rest
    float shade;   // 1 for full colour, less for a limb on the far side
    bool aims;
    bool hangs; // plumb, however its parent turns
    bool leg;
} RigPart;

// How a part departs from its rest.
typedef struct PartPose {
    VgVec shift;
    float turn;
    VgVec scale;
    float opacity;
} PartPose;

typedef enum Ease { EASE_SMOOTH, EASE_LINEAR, EASE_IN, EASE_OUT, EASE_COUNT } Ease;

typedef struct ClipKey {
    float at;              // 0 to 1, and later than the key before
    Ease ease;             // of the way to this key
    const PartPose *parts; // one for each of the rig's
} ClipKey;

typedef struct Clip {
    const ClipKey *keys; // at least one
    size_t key_count;
    float seconds;
    float stride; // if not 0, one cycle takes this much walking instead of time
    float blend;  // seconds to take over from the pose before
    float aim;    // how far the parts that aim follow the facing, 0 to 1
    float shadow; // how much of the rig's shadow shows
    bool loops;
    const struct Clip *legs; // which the legs follow while the actor moves, or NULL
} Clip;

typedef struct Scarf {
    int part; // that it is tied to, or ART_NONE
    VgVec at;
    float length;
} Scarf;

// Each table is in the order of its names, which are what charts and rooms use.
typedef struct Rig {
    VgNames clip_names;
    float height; // from its feet to the top of its head, in pixels
    const Clip *clips;
    const RigPart *parts;           // each after its parent
    uint8_t layers[RIG_PART_LIMIT]; // the parts from back to front
    size_t part_count;
    float scale;
    float shadow;    // its half-width
    uint32_t accent; // of its slashes and its scarf
    Palette paper;   // what it scatters into; never empty
    Scarf scarf;
} Rig;

typedef enum PropLayer { PROP_STANDING, PROP_FLAT, PROP_FRONT, PROP_LAYER_COUNT } PropLayer;
typedef enum Finish { FINISH_LIT, FINISH_GLOWING, FINISH_COUNT } Finish;
typedef enum Motion {
    MOTION_STILL,
    MOTION_FLICKER,
    MOTION_SWAY,
    MOTION_RISE,
    MOTION_PULSE,
    MOTION_COUNT
} Motion;

typedef struct PropPart {
    int drawing;
    PartPose rest; // whose shift is from the prop's foot
    PartPose on;   // once a door is open, a lever pulled or rubble fallen
    Finish finish;
    Motion motion;
    bool near; // it shows only while the player could pull the lever
} PropPart;

typedef struct PropLight {
    VgVec at;
    uint32_t color;
    float radius;
    float strength;
} PropLight;

typedef struct Prop {
    PropLayer layer;
    const PropPart *parts;
    size_t part_count;
    const PropLight *lights;
    size_t light_count;
    VgVec shadow; // its radii
} Prop;

typedef struct Icon {
    int drawing;
    uint32_t color; // of its ring
} Icon;

typedef enum ParticleShape {
    PARTICLE_SPARK,
    PARTICLE_PAPER,
    PARTICLE_PUFF,
    PARTICLE_STAR,
    PARTICLE_RING,
    PARTICLE_MOTE,
    PARTICLE_CLOUD,
    PARTICLE_SHAPE_COUNT
} ParticleShape;

// Each particle picks its own value from a span.
typedef struct Span {
    float least;
    float most;
} Span;

typedef struct Emitter {
    ParticleShape shape;
    int count;
    float spread; // the whole angle about the cue's direction
    float gravity;
    Span seconds;
    Span distance;
    Span height;
    Span lift;
    Span size;
    Palette colors; // empty for the rig's own paper
} Emitter;

typedef struct Burst {
    const Emitter *emitters;
    size_t emitter_count;
} Burst;

typedef struct Missile {
    int drawing; // which points right
    uint32_t trail;
    float height; // that it flies at
    float spin;   // in degrees a second
    float glow;   // the radius of its light
} Missile;

typedef enum HudPiece {
    HUD_PORTRAIT,
    HUD_HEART,
    HUD_HEART_EMPTY,
    HUD_PLATE,
    HUD_RIBBON,
    HUD_KEY,
    HUD_PANEL,
    HUD_BANNER,
    HUD_WON,
    HUD_LOST,
    HUD_PAUSED,
    HUD_LOGO,
    HUD_DRAPE,
    HUD_VALANCE,
    HUD_CORNER,
    HUD_POINTER,
    HUD_PIECE_COUNT
} HudPiece;

typedef struct Art {
    VgNames rig_names;
    const Rig *rigs;
    size_t default_rig; // for an enemy that names none
    VgNames prop_names;
    const Prop *props;
    VgNames mood_names;
    const Mood *moods; // at least one
    VgNames icon_names;
    const Icon *icons;
    VgNames burst_names;
    const Burst *bursts;
    VgNames missile_names;
    const Missile *missiles;
    int hud[HUD_PIECE_COUNT]; // drawings
    const Drawing *drawings;
    size_t drawing_count;
} Art;

#endif
