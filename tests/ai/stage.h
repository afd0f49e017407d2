// A small host and a small crowd, for tests that play a chart tick by tick.
//
// The host accepts any action, and writes down its name. It also has the actions say(value) and
// play('clip', speed = 1), the effect glow(value), the variable `range`, the function twice(value),
// the event "ping", the payload `damage` and `sender`, and the section "art".
#ifndef TESTS_AI_STAGE_H
#define TESTS_AI_STAGE_H

#include "ai/hfsm.h"
#include "tests/support/check.h"

// JSON with no escaped quotes. It becomes a single line.
#define JSON(...) #__VA_ARGS__

enum { STAGE_CAPACITY = 3, STAGE_EVENT_LIMIT = 128, STAGE_TEXT_SIZE = 4096, STAGE_ACTOR = 70 };

typedef struct Stage {
    VgArena arena;
    HfsmChart *chart;
    const HfsmOutline *outline;
    HfsmCrowd *crowd;
    HfsmContext context;
    uint32_t instance; // the one that the functions below speak to; 0 at first
    double range;
    double progress; // as an effect was last told

    // Of the last tick.
    HfsmEvent events[STAGE_EVENT_LIMIT];
    char calls[STAGE_TEXT_SIZE]; // "stop say(3) +glow(1) =glow(1) -glow(1)"
    VG_LIST(HfsmRecord) records;
} Stage;

HfsmHost stage_host(void);

// Loads a chart, and starts instance 0 as STAGE_ACTOR with everything traced.
Stage *stage_open(const char *chart);

// The same for a chart whose one layer, "main", has this root.
Stage *stage_open_layer(const char *root);
void stage_close(Stage *stage);

// One tick. `events` is like "noise hit:3 hit:3:7", where the numbers are the payload.
void stage_tick(Stage *stage, const char *events);
void stage_wait(Stage *stage, int ticks);

void stage_set(Stage *stage, const char *variable, double value);
double stage_value(Stage *stage, const char *expression);

// The name of each layer's leaf: "Chase Walk".
const char *stage_leaves(Stage *stage);
HfsmId stage_state(const Stage *stage, const char *name);

// The last tick's first record of a kind, which must be there.
const HfsmRecord *stage_record(const Stage *stage, HfsmRecordKind kind);
size_t stage_record_count(const Stage *stage, HfsmRecordKind kind);

// Some line of the last tick's log holds `part`, if this build has a trace.
void stage_expect_logged(const Stage *stage, const char *part);

#define assert_in(stage, leaves) assert_string_equal(stage_leaves(stage), leaves)
#define assert_verdict(stage, index, expected)                                                     \
    assert_int_equal((stage)->events[index].verdict, expected)

// A tick with these events ends in these leaves, having made exactly these calls.
#define assert_tick(stage, events, leaves, expected_calls)                                         \
    (stage_tick(stage, events), assert_in(stage, leaves),                                          \
     assert_string_equal((stage)->calls, expected_calls))

// With no events, the leaves stay as they are until tick number `ticks` from now.
#define assert_after(stage, ticks, leaves)                                                         \
    (assert_int_equal(stage_wait_for_change(stage), ticks), assert_in(stage, leaves))

// How many ticks it took, or 0 if ten seconds changed nothing.
int stage_wait_for_change(Stage *stage);

#endif
