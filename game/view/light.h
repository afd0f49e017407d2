// The light of the night and of the props' lamps, and the shadows of things that stand.
#ifndef VIEW_LIGHT_H
#define VIEW_LIGHT_H

#include "engine/draw/raster.h"
#include "game/frame/scene.h"

typedef VG_LIST(const PropLight *) Lamps; // at their places in the world

typedef struct Lighting {
    Rect area;    // that the raster shows
    Lamps *cells; // that reach each part of the area, row by row
    int side;     // how many cells it has each way
    VgVec room_size;
    Color ambient;
} Lighting;

// The lamps that matter to what the raster shows.
Lighting lighting_gather(VgArena *arena, const Scene *scene, const Raster *raster);

// The tint of a thing that stands here. `lift`, 0 to 1, keeps it from the dark.
Color lighting_tint(const Lighting *lighting, VgVec at, float lift);

// Multiplies all that has been painted by the light that falls on it.
void lighting_apply(const Lighting *lighting, Raster *raster);

// Darkens the floor where it meets the walls.
void shadow_of_walls(Raster *raster, const Grid *grid);

// A soft patch on the floor.
void shadow_draw(Raster *raster, VgVec centre, VgVec radii, float opacity);

#endif
