// Writes deeds, frames and marks as the lines of a recording. See the outlet for any error.
#ifndef TIMELINE_RECORDER_H
#define TIMELINE_RECORDER_H

#include "game/timeline/deed.h"
#include "game/timeline/outlet.h"
#include "game/timeline/reel.h"

typedef struct Recorder {
    Outlet outlet;
    Buffer line;
    Buffer commands;     // a line that is still open
    uint32_t first_deed; // its tick
} Recorder;

// Writes all that was seen from a tick on, and all that was done since the start of its run.
void recorder_open(Recorder *recorder, const char *path, Reel *reel, const Deeds *deeds,
                   uint32_t from);

// A hash flushes the file.
void recorder_deed(Recorder *recorder, const Deed *deed);

// The line that the reel has just been given.
void recorder_frame(Recorder *recorder, const Reel *reel);
void recorder_mark(Recorder *recorder, const Mark *mark);

// Takes back all after a tick, as the deeds have.
void recorder_rewind(Recorder *recorder, const Deeds *deeds, uint32_t tick);

// Ends on the fight's last tick and hash. Leaves the outlet's error to be read.
void recorder_close(Recorder *recorder, uint32_t tick, uint64_t hash);

#endif
