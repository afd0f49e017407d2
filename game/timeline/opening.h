// What the sources that read a recording share.
#ifndef TIMELINE_OPENING_H
#define TIMELINE_OPENING_H

#include "game/timeline/deed.h"
#include "game/timeline/recording.h"
#include "game/timeline/reel.h"

struct Recording {
    Reel reel;
    Deeds deeds; // whose contents are shells
};

// A file, an outline, a setting or a scene, which other lines name by its id.
typedef struct Thing {
    cJSON *json;
    size_t bytes;
    Setting *setting;
    Content *content;
} Thing;

typedef struct Opening {
    Recording *recording;
    VgDiagnostics *diagnostics;
    VgPlace place;
    bool failed;
    bool ended;
    size_t bytes;       // that have been unpacked, and loaded from those
    size_t parse_bytes; // that the costliest line takes while it is parsed
    VgArena arena;
    VgNames ids;
    ARRAY(Thing) things;
    VgNames texts; // of edits and marks
} Opening;

// Only the first is reported.
void opening_fail(Opening *opening, VgProblem problem, const char *format, ...) VG_PRINTF(3, 4);

// False, after failing, past the limit.
bool opening_spend(Opening *opening, size_t bytes);

// Any line but the first.
void line_read(Opening *opening, const char *text, size_t length);

// NULL if it is missing, or no text.
const char *member_text(const cJSON *json, const char *name);

// Takes the line's JSON over.
void thing_add(Opening *opening, cJSON *json, size_t bytes);

// Loads the scene that a line names, the first time. NULL after failing.
Content *scene_find(Opening *opening, const cJSON *line);

void things_free(Opening *opening);

#endif
