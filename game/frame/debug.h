// What the debugger may ask of a live fight. All is by name, so that it outlasts a reload.
#ifndef FRAME_DEBUG_H
#define FRAME_DEBUG_H

#include "engine/base/vec.h"

#include <stddef.h>
#include <stdint.h>

enum { DEBUG_TEXT_SIZE = 256, BREAKPOINT_LIMIT = 16 };

typedef enum EditKind {
    EDIT_SEND,  // the event `name` to `actor`, who gets it in the next tick
    EDIT_SET,   // the variable `name` of `actor`, to `value`
    EDIT_SPAWN, // the enemy `name` at `at`. It takes the home and patrol of the nearest spawn.
    EDIT_WATCH, // `actor`, who may be one of a crowd, in place of the last. It changes no outcome.
    EDIT_KIND_COUNT
} EditKind;

// A change between two ticks. It is recorded like a command.
typedef struct Edit {
    EditKind kind;
    uint32_t actor;
    char name[DEBUG_TEXT_SIZE]; // an enemy's may be a path, as for --enemy
    double value;
    VgVec at;
} Edit;

typedef enum BreakKind {
    BREAK_ON_STATE,      // is entered: its path, or any end of that, such as its name
    BREAK_ON_EVENT,      // arrives: its name, or a start of that up to a dot
    BREAK_ON_EXPRESSION, // turns true
} BreakKind;

// It only looks, and never changes the run.
typedef struct Breakpoint {
    BreakKind kind;
    uint32_t actor; // or 0 for any
    char text[DEBUG_TEXT_SIZE];
} Breakpoint;

typedef struct BreakList {
    Breakpoint items[BREAKPOINT_LIMIT];
    size_t count;

    // The first that the last step hit, and who did. The actor is 0 if none was hit.
    size_t hit;
    uint32_t hit_actor;
} BreakList;

#endif
