// What every part of the picture is painted with.
#ifndef VIEW_STAGE_H
#define VIEW_STAGE_H

#include "game/frame/contrast.h"
#include "game/view/cutouts.h"
#include "game/view/light.h"
#include "game/view/miniatures.h"

typedef struct Stage {
    Raster *raster; // whose points are the world's
    const Scene *scene;
    Cutouts *cutouts;
    Miniatures *miniatures;
    VgVec focus;       // the player's feet
    bool far;          // a crowd is seen from so far off that small things are left out
    Lighting lighting; // of what the raster shows
    Ghosts ghosts;
    uint32_t tick;
    float blend; // 0 to 1 of the way from the last tick to this one
} Stage;

// An age in ticks, as the seconds that it has at the moment drawn.
static inline float stage_seconds(const Stage *stage, uint32_t age) {
    return vg_max((float)age + stage->blend - 1, 0) / HFSM_TICKS_PER_SECOND;
}

// For what moves all the time. It wraps after an hour, before a float grows too coarse.
static inline float stage_clock(const Stage *stage) {
    return stage_seconds(stage, stage->tick % (3600 * HFSM_TICKS_PER_SECOND));
}

static inline bool stage_crowded(const Stage *stage) {
    return stage->scene->room.crowd_count > 0;
}

static inline const Rig *stage_rig(const Stage *stage, size_t kind) {
    return &stage->scene->art->rigs[stage->scene->kinds[kind].rig];
}

#endif
