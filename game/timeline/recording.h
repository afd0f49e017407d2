// A recording, opened for viewing. That compiles no chart and runs no simulation, writes nothing,
// and reads no other file. docs/recordings.md gives the format and its limits.
#ifndef TIMELINE_RECORDING_H
#define TIMELINE_RECORDING_H

#include "game/content/content.h"
#include "game/frame/past.h"

typedef struct Recording Recording;

// NULL after reporting what is wrong. A place's line is a line of the unpacked file.
Recording *recording_open(const char *path, VgDiagnostics *diagnostics);

// Takes NULL.
void recording_close(Recording *recording);

Past *recording_past(Recording *recording);

// What holds the scene of a tick, for whoever draws from it to keep. It has a scene and a setting,
// and no kinds.
Content *recording_content(Recording *recording, uint32_t tick);

// Set `span`, and leave the rest zeroed.
typedef struct RecordingWalk {
    TickSpan span;
    Content *content; // that holds the scene of the frame last given
    size_t take;
    uint32_t frames;
} RecordingWalk;

// Gives each frame of a span in turn. A tick has one more for each reload, edit or rewind after it.
// False at the end, or where the past's `error` is set.
bool recording_walk(Recording *recording, RecordingWalk *walk, Moment *moment);

#endif
