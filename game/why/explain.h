// The answers in words, for the overlay's card and for `vigil why`.
#ifndef WHY_EXPLAIN_H
#define WHY_EXPLAIN_H

#include "game/why/ways.h"

typedef enum PointKind {
    POINT_PROSE,
    POINT_ENTRY,   // `label`, then `text` as code
    POINT_TEST,    // `text` as code, with its result in `label` and `verdict`
    POINT_CULPRIT, // the same, and the one to blame
    POINT_NOTE,    // more about the test above
    POINT_SOURCE,  // a line of a file, with its place in `label`
} PointKind;

typedef enum LinkKind { LINK_NONE, LINK_STATE, LINK_RECORD } LinkKind;

// What to ask about next.
typedef struct Link {
    LinkKind kind;
    size_t to;
    const ActorPast *past; // that `to` is in. draft_add takes the inquiry's for NULL.
} Link;

typedef struct Point {
    PointKind kind;
    const char *label;
    const char *text;
    Verdict verdict;
    Link link;
} Point;

typedef struct Explanation {
    const char *heading; // "WHY NOT?"
    Verdict verdict;
    const char *title;
    const char *when;
    VG_LIST(Point) points;
    VgPlace place;
    const char *footnote;
} Explanation;

// The record may be from before or after a reload, and is told of with the files as they were.
Explanation explain_record(const Inquiry *inquiry, Clue clue);

// Of an active state, how it was entered; of another, why it was not within the span. Then what
// the state is.
Explanation explain_state(const Inquiry *inquiry, HfsmId state, TickSpan span);

// The transition, or the start, that last entered a state by the present, if there is one.
Clue explain_entry(const Inquiry *inquiry, HfsmId state);

// ---- For the files of this folder

// An explanation while it is written.
typedef struct Draft {
    const Inquiry *inquiry;
    Explanation explanation;
} Draft;

// Each adds a point, unless its text is empty.
void draft_add(Draft *draft, Point point);
void draft_entry(Draft *draft, const char *label, const char *text);
void draft_say(Draft *draft, PointKind kind, const char *format, ...) VG_PRINTF(3, 4);

// The values of a term's parts on the way to a record, if it has any.
void draft_parts(Draft *draft, size_t record, uint32_t term);

// The scores, and the children that were passed over, among a transition's steps.
void draft_choices(Draft *draft, RecordRange steps);

void draft_source(Draft *draft, VgPlace place);
void draft_event(Draft *draft, size_t record);
void draft_route(Draft *draft, size_t record);
void draft_ways(Draft *draft, HfsmId goal, TickSpan span);

#endif
