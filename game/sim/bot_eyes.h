// What the bot has seen, and what it makes of that. Times are in ticks, and speeds in pixels a
// tick.
#ifndef SIM_BOT_EYES_H
#define SIM_BOT_EYES_H

#include "game/frame/frame.h"

enum { BOT_REACTION_TICKS = 12, BOT_FIGURE_LIMIT = 16, BOT_MISSILE_LIMIT = 16 };

// Someone else in the room.
typedef struct Figure {
    uint32_t id;
    size_t kind;
    VgVec position;
    VgVec motion;
    float radius;
    float health_share;
    bool bystander;
    bool safe;
    bool armoured;
    bool aware;
    bool shoots; // it has been seen to threaten from afar
    Shape warning;
    float progress; // of the warning
    float pace;     // how much of it fills in a tick; 0 until it has been watched for two
    Shape blow;
} Figure;

// One frame, cut down to the nearest of the living and of the hostile missiles.
typedef struct Sighting {
    VgVec self;
    bool frozen; // itself, in hit-stop
    bool won;
    size_t figure_count;
    Figure figures[BOT_FIGURE_LIMIT];
    size_t missile_count;
    FrameMissile missiles[BOT_MISSILE_LIMIT];
} Sighting;

typedef struct Eyes {
    uint32_t count;                             // of frames ever taken
    Sighting sightings[BOT_REACTION_TICKS + 1]; // a ring
} Eyes;

// `player` is the frame's.
void eyes_take(Eyes *eyes, const Frame *frame, const FrameActor *player);

// What has got through to it by now: the frame of BOT_REACTION_TICKS ago, or an empty one.
const Sighting *eyes_sighting(const Eyes *eyes);

// Where its own body was, up to BOT_REACTION_TICKS ago.
VgVec eyes_self(const Eyes *eyes, uint32_t ticks_ago);

// For how many of the ticks since that sighting its own body has been in hit-stop.
int eyes_frozen_ticks(const Eyes *eyes);

// Where a figure is by now, if it has kept going.
VgVec figure_position(const Figure *figure);

// Whether a warning is too long for a blade, and so is of something that will come down it.
bool warning_is_lane(const Shape *warning);

#endif
