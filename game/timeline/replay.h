// Runs a recording's deeds again, under its own data or other data, and compares the two runs.
#ifndef TIMELINE_REPLAY_H
#define TIMELINE_REPLAY_H

#include "game/timeline/deed.h"
#include "game/timeline/recording.h"

// Set the first three, and leave the rest zeroed.
typedef struct Replay {
    Recording *recording;
    // A folder, or NULL for the recording's own files. With one, the files that were outside it are
    // read from the working folder.
    const char *data;
    HfsmLevel level;

    // As they stand after replay_advance.
    uint32_t tick; // the past's
    Content *content;
    Sim *sim;
    Frame frame;
    bool hash_differs; // from one that was recorded on this tick

    VgArena arena;
    HfsmHost vocabulary;
    const Content *shell; // that the content was loaded for
    size_t next_deed;
    uint32_t origin;
} Replay;

// Does all the deeds of the next tick. They begin with a run, so perhaps before the first frame.
// False when there are no more, or after reporting files that do not load.
bool replay_advance(Replay *replay, VgDiagnostics *diagnostics);

// The same a deed at a time. Call the second only while the first gives one.
const Deed *replay_next(const Replay *replay);
bool replay_deed(Replay *replay, VgDiagnostics *diagnostics);

void replay_free(Replay *replay);

typedef struct Difference {
    uint32_t tick;
    uint32_t actor; // 0 if it is of none
    HfsmText field; // "" if the runs are the same
    HfsmText recorded;
    HfsmText replayed;
} Difference;

// Finds the first difference from what was seen. False if it cannot be run: either `diagnostics`,
// which must have no errors yet, or the past's `error` says why.
bool recording_verify(Recording *recording, Difference *difference, VgDiagnostics *diagnostics);

#endif
