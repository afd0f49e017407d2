// Reads one file of data/art/rigs/.
#ifndef CONTENT_ART_RIG_H
#define CONTENT_ART_RIG_H

#include "game/content/art_reader.h"

// `json` is NULL if the file could not be read.
Rig art_rig_read(ArtReader *reader, const VgJson *json);

#endif
