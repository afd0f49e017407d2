// The past of a live fight: its last minute to look at and to play on from, and its recording.
#ifndef TIMELINE_TIMELINE_H
#define TIMELINE_TIMELINE_H

#include "game/frame/past.h"
#include "game/timeline/deed.h"

enum { TIMELINE_TICKS = 60 * HFSM_TICKS_PER_SECOND, TIMELINE_MEGABYTES = 128 };

typedef struct Timeline Timeline;

// Frames and snapshots each get half of `bytes`. If a minute's frames do not fit, it keeps less
// than a minute. If a snapshot a second does not, it takes fewer or none, and a rewind runs longer.
// Beside them it keeps the deeds of each run that it reaches into.
Timeline *timeline_create(size_t bytes);

// One to look at and to recall from, with no recording.
Timeline *timeline_copy(const Timeline *timeline);

// Takes NULL. Stop its recording first.
void timeline_free(Timeline *timeline);

// Tell it of each deed once it is done, with the content, the sim and the frame that came of it.
// The first is a start. It sets the deed's tick from the frame.
void timeline_add(Timeline *timeline, Deed deed, Content *content, const Sim *sim,
                  const Frame *frame);

void timeline_mark(Timeline *timeline, Mark mark);

Past *timeline_past(Timeline *timeline);
Content *timeline_content(Timeline *timeline, uint32_t tick);
const Deeds *timeline_deeds(const Timeline *timeline);

// Of frames and snapshots.
size_t timeline_bytes(const Timeline *timeline);

typedef struct Rewound {
    Sim *sim;         // the caller's
    Content *content; // to keep
    uint64_t seed;
} Rewound;

// The fight as it stood after one of the past's ticks.
Rewound timeline_recall(const Timeline *timeline, uint32_t tick, HfsmLevel level);

// The same, in `frame` too, and drops all after that tick.
Rewound timeline_rewind(Timeline *timeline, uint32_t tick, HfsmLevel level, Frame *frame);

// ---- Recording. Each that gives false leaves the reason in `why`.

// From one of the past's ticks on. There must be no recording going.
bool timeline_record_start(Timeline *timeline, const char *path, uint32_t from, HfsmText *why);
bool timeline_record_stop(Timeline *timeline, HfsmText *why);
bool timeline_recording(const Timeline *timeline);

// Whether a write has failed, so that it is time to stop.
bool timeline_record_failed(const Timeline *timeline);

// Writes a whole recording, from one of the past's ticks to its last.
bool timeline_save(Timeline *timeline, const char *path, uint32_t from, HfsmText *why);

#endif
