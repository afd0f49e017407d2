// One number of an actor's file, taken through a range: "grunt.max_hp=20..80:10".
#ifndef PLAYTEST_SWEEP_H
#define PLAYTEST_SWEEP_H

#include "game/content/content.h"

enum { SWEEP_VALUE_LIMIT = 100 };

typedef struct SweepDef {
    const char *name;  // "grunt.max_hp"
    const char *actor; // "grunt"
    HfsmTexts keys;    // from the top of its file: "vars", "max_hp"
    double values[SWEEP_VALUE_LIMIT];
    size_t count;
} SweepDef;

// Each of these two gives what is wrong, or NULL.
const char *sweep_parse(SweepDef *sweep, VgArena *arena, const char *text);

// Finds the actor's own file, in whichever of the rooms has it, and checks that it has the number.
const char *sweep_locate(const SweepDef *sweep, VgArena *arena, Content *const *rooms, size_t count,
                         const char **file);

// The room as it would be with the value written into `file`, which it uses. Lines keep their
// numbers, and nothing is written to the disk. NULL after any error.
Content *sweep_apply(const SweepDef *sweep, size_t value, const char *file, const Content *room,
                     const HfsmHost *vocabulary, VgDiagnostics *diagnostics);

#endif
