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

#endif
