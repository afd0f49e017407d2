// Samples a rig's clips.
#ifndef VIEW_POSE_H
#define VIEW_POSE_H

#include "game/frame/frame.h"

typedef struct Pose {
    PartPose parts[RIG_PART_LIMIT];
    float aim;
    float shadow;
} Pose;

// An actor's pose, `blend` of the way from the last tick to this one. It springs from the clip
// before into the present one, and overshoots a little.
Pose pose_of(const Rig *rig, const FrameActor *actor, float blend);

// How far an actor is through its clip, 0 to 1.
float pose_phase(const Rig *rig, const FrameActor *actor, float blend);

// Sets an actor, who must be standing still, at that phase of a clip.
void pose_hold(const Rig *rig, FrameActor *actor, int clip, float phase);

#endif
