// Reads the folder of rigs, in which one may extend another.
#ifndef CONTENT_ART_FAMILY_H
#define CONTENT_ART_FAMILY_H

#include "game/content/art_reader.h"

// A fault is reported once, in the file that has it: the rigs that extend that one are left empty.
void art_rigs_read(ArtReader *reader, Art *art);

#endif
