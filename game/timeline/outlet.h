// The file of a recording that is being written: its lines, and the scenes that they name.
#ifndef TIMELINE_OUTLET_H
#define TIMELINE_OUTLET_H

#include "game/content/content.h"
#include "game/timeline/buffer.h"

#include <zlib.h>

#define RECORDING_HEAD "{\"type\":\"vigil-recording\""

// The newest format, and the limits of a recording once it is unpacked.
enum {
    RECORDING_FORMAT = 1,
    RECORDING_MEGABYTE_LIMIT = 512,
    LINE_MEGABYTE_LIMIT = 64,
    RECORDING_TICK_LIMIT = 1000000,
};

typedef struct Outlet {
    gzFile file;
    const char *path;
    HfsmText error; // the first. After one, nothing more is written.
    size_t bytes;
    VgArena arena;
    VgNames written;  // the ids of files, outlines, settings and scenes
    Content *content; // the last to be named, which it keeps
    const char *scene;
} Outlet;

// Whether a regular file starts as a recording does.
bool file_is_recording(const char *path);

// Replaces a recording, but refuses any other file that has something in it. Close it either way.
void outlet_open(Outlet *outlet, const char *path);
void outlet_write(Outlet *outlet, const char *text, size_t length);
void outlet_flush(Outlet *outlet);

// Leaves `error` to be read.
void outlet_close(Outlet *outlet);

// The id of a content's scene, after writing whatever of it the file lacks. Call it between lines.
const char *outlet_scene(Outlet *outlet, Content *content);

#endif
