// The settings in their file. docs/playing.md gives its format.
#ifndef APP_PREFERENCES_H
#define APP_PREFERENCES_H

#include "engine/base/diagnostics.h"
#include "game/menu/settings.h"

// A zeroed one has no file, and saves nothing.
typedef struct Preferences {
    VgArena arena;
    const char *path;
    Settings settings;
} Preferences;

// With no folder, or no file in it, the settings are the defaults. So is each value that is
// reported as wrong, and all of a file that is not JSON.
void preferences_open(Preferences *preferences, const char *folder, VgDiagnostics *problems);
void preferences_close(Preferences *preferences);

// Whether the room had not been won before.
bool preferences_win(Preferences *preferences, const char *room);

typedef struct Saved {
    const char *failure; // why nothing was written, or NULL
    const char *copy;    // where a damaged file was put first, or NULL
} Saved;

// Replaces the file in one step, and keeps any keys in it that it does not know. The texts live in
// `arena`.
Saved preferences_save(const Preferences *preferences, VgArena *arena);

#endif
