// The ways in which Tiled spells a map as JSON, from version 1.8 to 1.11, brought to one form.
#ifndef CONTENT_TILED_H
#define CONTENT_TILED_H

#include "engine/base/fields.h"
#include "engine/base/vec.h"

// A layer that is no group, with the offsets of the groups round it added up.
typedef struct TiledLayer {
    const VgJson *json;
    const char *type;
    const char *name;
    VgVec offset;
} TiledLayer;

typedef VG_LIST(TiledLayer) TiledLayers;

TiledLayers tiled_layers(VgArena *arena, const VgJson *map, VgDiagnostics *diagnostics);

// For each of a tile layer's `count` cells, whether it has a tile. NULL after an error.
const bool *tiled_filled_cells(VgArena *arena, const VgJson *layer, size_t count,
                               VgDiagnostics *diagnostics);

typedef struct TiledObject {
    const VgJson *json;
    int32_t id;
    const char *class_name;
    const char *name;
    VgPlace class_place;
    VgPlace name_place;
    VgVec centre;        // in the map's pixels
    VgVec size;          // of the upright box round it; zero for a point
    const VgVec *points; // of a polyline or polygon, in the map's pixels
    size_t point_count;
    bool closed;
} TiledObject;

TiledObject tiled_object(VgArena *arena, const VgJson *json, VgVec offset,
                         VgDiagnostics *diagnostics);

// The values of the custom properties of a map or an object, in the order of `names`, with NULL for
// each that it lacks. Any other property is an error.
void tiled_properties(const VgJson *owner, const char *const *names, size_t count,
                      const VgJson **values, VgDiagnostics *diagnostics);

#endif
