// What was seen, as lines of JSON in memory: the Past of a live fight and of a recording alike.
// A line is parsed only when its tick is asked for.
#ifndef TIMELINE_REEL_H
#define TIMELINE_REEL_H

#include "game/frame/past.h"
#include "game/timeline/form.h"

enum { KEYFRAME_TICKS = 120, LINE_VALUE_LIMIT = 4000000, MARK_LIMIT = 10000 };

// What a Journal needs of a take's frames.
typedef struct Digest {
    bool made;
    uint32_t origin;
    ARRAY(JournalStay) stays;
    ARRAY(size_t) open; // for each leaf of the last frame in turn, its stay
    ARRAY(FrameRecord) records;
} Digest;

// A keyframe, and a delta for each tick after it. After a reload or an edit, the next take starts
// on this one's last tick.
typedef struct Take {
    Content *content; // which it keeps
    TickSpan span;
    Buffer lines;
    Digest digest;
} Take;

// The frame that was last read.
typedef struct Playhead {
    const Take *take; // or NULL
    uint32_t tick;
    size_t next_line; // in bytes
    Frame frames[2];  // this and the one before
    Glossary glossary;
} Playhead;

typedef struct Reel {
    Past past; // first, so that its functions can find the reel
    ARRAY(Take *) takes;
    ARRAY(Mark) marks;
    HfsmText error;
    VgArena text_arena;
    VgNames texts; // of the frames that were read
    Playhead shown;
    Playhead digesting;

    // For reel_add.
    Glossary glossary;
    Frame added;
} Reel;

void reel_open(Reel *reel);
void reel_close(Reel *reel);

// The frame is of the last tick or the next. It starts a take if `keyframe`, or if one is due.
void reel_add(Reel *reel, Content *content, const Frame *frame, bool keyframe);

// The same for a line that has been written already. It starts a take if `content` is not NULL.
void reel_add_line(Reel *reel, Content *content, uint32_t tick, const char *line, size_t length);

// Adds all of another's frames and marks to an empty reel.
void reel_copy(Reel *reel, const Reel *other);

// Copies its text. Past MARK_LIMIT it is left out.
void reel_mark(Reel *reel, Mark mark);

// Drops all after a tick, which may leave nothing.
void reel_cut(Reel *reel, uint32_t tick);

// Drops old takes, keeping at least so many ticks unless they would take more than so many bytes.
void reel_trim(Reel *reel, uint32_t ticks, size_t bytes);
size_t reel_bytes(const Reel *reel);

// The last take that starts by this tick, or else the first. There must be one.
size_t reel_find(const Reel *reel, uint32_t tick);

// The frame of a tick of a take; as past_at otherwise.
Moment reel_read(Reel *reel, const Take *take, uint32_t tick);

// ---- For the reel's own sources

// NULL if it is no JSON object, or has more than LINE_VALUE_LIMIT values.
cJSON *line_parse(const char *line, size_t length);

void digest_add(Digest *digest, const Scene *scene, const Frame *frame);
void digest_free(Digest *digest);
void playhead_free(Playhead *playhead);
Moment reel_at(Past *past, uint32_t tick);
bool reel_journal(Past *past, TickSpan span, uint32_t actor, Journal *journal);

#endif
