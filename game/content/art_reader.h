// What the readers of the art files share. As in fields.h, a value that is wrong is reported and
// gives the fallback.
#ifndef CONTENT_ART_READER_H
#define CONTENT_ART_READER_H

#include "engine/base/fields.h"
#include "engine/base/shelf.h"
#include "game/frame/art.h"

typedef struct ArtReader {
    VgArena *arena;
    VgShelf *shelf;
    VgDiagnostics *diagnostics;
    const char *folder;
    VG_LIST(Drawing) drawings;
    float area;           // of all the drawings
    VgNames named;        // each drawing's edge and path, so that it is read once
    VG_LIST(int) indexes; // by those: in `drawings`, or ART_NONE
    VgNames refused;      // the paths of bad drawings, so that each is reported once
} ArtReader;

// How far from its origin anything may be put.
enum { ART_DISTANCE_LIMIT = 1000 };

// The JSON object in a file of the art folder, or NULL.
const VgJson *art_file(ArtReader *reader, const char *name);

// The members of such a file, whose keys go into `names`.
VgItems art_table(ArtReader *reader, const char *file, VgNames *names);

// Each of these reads the member `key` of an object.
float art_number(ArtReader *reader, const VgJson *object, const char *key, float fallback,
                 VgRange range);
VgVec art_pair(ArtReader *reader, const VgJson *object, const char *key, VgVec fallback,
               VgRange range);
VgVec art_point(ArtReader *reader, const VgJson *object, const char *key);
size_t art_choice(ArtReader *reader, const VgJson *object, const char *key,
                  const char *const *choices, size_t choice_count); // the first is the fallback
VgItems art_list(ArtReader *reader, const VgJson *value, VgJsonType type, uint32_t limit);

// The index of a string among the names of some `noun`, or ART_NONE.
int art_name(ArtReader *reader, const VgJson *value, const VgNames *names, const char *noun);

uint32_t art_color(ArtReader *reader, const VgJson *value);
Palette art_palette(ArtReader *reader, const VgJson *value);

// Reads the SVG file that `name` names, and gives its index among the drawings, or ART_NONE.
int art_drawing(ArtReader *reader, const VgJson *name, ArtEdge edge);

// The drawing of an object that has "svg" and perhaps "edge".
int art_edged_drawing(ArtReader *reader, const VgJson *object, ArtEdge fallback);

#endif
