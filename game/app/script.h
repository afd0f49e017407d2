// The script that `vigil sim` follows, as docs/charts.md gives it.
#ifndef APP_SCRIPT_H
#define APP_SCRIPT_H

#include "engine/base/diagnostics.h"

enum { SCRIPT_TICK_LIMIT = 10000000 };

typedef struct ScriptWord {
    const char *text;
    VgPlace place;
    double value; // of a variable
} ScriptWord;

typedef VG_LIST(ScriptWord) ScriptWords;

typedef enum LineKind { LINE_TICKS, LINE_EXPECT, LINE_EXPECT_ACTIONS } LineKind;

typedef struct ScriptLine {
    LineKind kind;
    VgPlace place;
    uint32_t ticks;
    ScriptWords settings; // variables to set before the tick
    ScriptWords words;    // the tick's events, the actions expected, or the one expression
} ScriptLine;

typedef VG_LIST(ScriptLine) Script;

// Reports every bad line, and leaves it out. The script lives in `arena`.
Script script_parse(VgArena *arena, const char *text, const char *file, VgDiagnostics *diagnostics);

#endif
