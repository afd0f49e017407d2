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

#endif
