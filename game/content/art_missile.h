// Reads missiles.json.
#ifndef CONTENT_ART_MISSILE_H
#define CONTENT_ART_MISSILE_H

#include "game/content/art_reader.h"

void art_missiles_read(ArtReader *reader, Art *art);

#endif
