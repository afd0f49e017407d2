// Notices when a fight's files have been saved.
//
// It looks at their times and sizes by path, so it cannot lose track of a file that an editor
// replaces by renaming, or of a folder that is made later.
#ifndef APP_WATCH_H
#define APP_WATCH_H

#include "game/app/fight.h"

// A zeroed Watch reports a change at once, so that no save can slip by while the game starts.
typedef struct Watch {
    uint64_t signature;
    double next_look;
} Watch;

// Call it every frame, with the clock's seconds. A true may be a false alarm.
bool watch_changed(Watch *watch, const Fight *fight, double now);

#endif
