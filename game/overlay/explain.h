// What the card says of a record or a state.
#ifndef OVERLAY_EXPLAIN_H
#define OVERLAY_EXPLAIN_H

#include "game/overlay/sheet.h"

typedef enum PointKind {
    POINT_PROSE,
    POINT_ENTRY,   // `label`, then `text` as code
    POINT_PASSED,  // a test: `text`, and its result in `label`
    POINT_FAILED,  // the same, and the one to blame
    POINT_UNTRIED, // the same, after the one that failed
} PointKind;

typedef struct Point {
    PointKind kind;
    const char *label;
    const char *text;
} Point;

// It all lasts until the next ui_begin.
typedef struct Explanation {
    uint64_t subject; // differs between any two records and states, and is 0 for neither
    VerdictLook look;
    const char *title;
    const char *when;
    VG_LIST(Point) points;
    VgPlace place;
    const char *footnote;
} Explanation;

Explanation explain_record(const Sheet *sheet, size_t record);
Explanation explain_state(const Sheet *sheet, HfsmId state);

// Adds a point, unless its text is empty.
void explanation_add(const Sheet *sheet, Explanation *explanation, PointKind kind,
                     const char *label, const char *text);

#endif
