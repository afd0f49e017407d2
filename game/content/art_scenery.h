// Reads what rooms are dressed with: props.json and moods.json.
#ifndef CONTENT_ART_SCENERY_H
#define CONTENT_ART_SCENERY_H

#include "game/content/art_reader.h"

// Fills in the art's props and moods.
void art_scenery_read(ArtReader *reader, Art *art);

#endif
