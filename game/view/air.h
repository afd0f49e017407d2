// What a mood hangs in the air: dust, embers, snow, mist. Where a mote is follows from the tick.
#ifndef VIEW_AIR_H
#define VIEW_AIR_H

#include "game/view/stage.h"

// Mist lies low, so that it never veils an actor or a warning.
typedef enum AirLevel { AIR_LOW, AIR_HIGH } AirLevel;

void air_draw(const Stage *stage, AirLevel level);

#endif
