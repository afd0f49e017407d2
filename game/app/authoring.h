// What the commands that work on data files share.
#ifndef APP_AUTHORING_H
#define APP_AUTHORING_H

#include "game/app/options.h"
#include "game/check/role.h"

// The built-in folder is spelled from the working one, if it lies in that.
DataChoice data_choice(VgArena *arena, const Options *options);

// The chart that a command's first operand names, by path or as an enemy.
typedef struct Draft {
    DataFile file;
    bool actor;
    const VgJson *document; // NULL if there is none; it may come with errors
} Draft;

Draft draft_load(VgArena *arena, const Options *options, VgDiagnostics *diagnostics);

#endif
