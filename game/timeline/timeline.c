#include "game/timeline/timeline.h"

#include "game/timeline/recorder.h"

#include <stdlib.h>

// Taken straight after its tick's step.
typedef struct Snapshot {
    uint32_t tick;
    size_t size;
    unsigned char *bytes;
} Snapshot;

struct Timeline {
    size_t budget; // for the reel, and again for the snapshots
    Reel reel;
    Deeds deeds;
    ARRAY(Snapshot) snapshots;
    size_t snapshot_bytes;
    uint64_t hash; // the fight's, as it stands
    bool recording;
    Recorder recorder;
};

Timeline *timeline_create(size_t bytes) {
    Timeline *timeline = memory_take(sizeof(Timeline));
    *timeline = (Timeline){.budget = bytes / 2};
    reel_open(&timeline->reel);
    timeline->reel.past.live = true;
    return timeline;
}

// A snapshot only saves time, so one that there is no memory for is left out.
static unsigned char *snapshot_add(Timeline *timeline, uint32_t tick, size_t size) {
    unsigned char *bytes = malloc(size);
    if (bytes) {
        ARRAY_PUSH(timeline->snapshots, (Snapshot){tick, size, bytes});
        timeline->snapshot_bytes += size;
    }
    return bytes;
}

Timeline *timeline_copy(const Timeline *timeline) {
    Timeline *copy = timeline_create(2 * timeline->budget);
    reel_copy(&copy->reel, &timeline->reel);
    for (size_t i = 0; i < timeline->deeds.count; i++) {
        deeds_add(&copy->deeds, timeline->deeds.items[i]);
    }
    for (size_t i = 0; i < timeline->snapshots.count; i++) {
        const Snapshot *snapshot = &timeline->snapshots.items[i];
        unsigned char *bytes = snapshot_add(copy, snapshot->tick, snapshot->size);
        if (bytes) {
            memcpy(bytes, snapshot->bytes, snapshot->size);
        }
    }
    return copy;
}

static void snapshot_drop(Timeline *timeline, size_t index) {
    Snapshot *snapshot = &timeline->snapshots.items[index];
    timeline->snapshot_bytes -= snapshot->size;
    free(snapshot->bytes);
    memmove(snapshot, snapshot + 1, (--timeline->snapshots.count - index) * sizeof *snapshot);
}

void timeline_free(Timeline *timeline) {
    if (!timeline) {
        return;
    }
    while (timeline->snapshots.count > 0) {
        snapshot_drop(timeline, 0);
    }
    free(timeline->snapshots.items);
    deeds_free(&timeline->deeds);
    reel_close(&timeline->reel);
    free(timeline);
}

Past *timeline_past(Timeline *timeline) {
    return &timeline->reel.past;
}

Content *timeline_content(Timeline *timeline, uint32_t tick) {
    return timeline->reel.takes.items[reel_find(&timeline->reel, tick)]->content;
}

const Deeds *timeline_deeds(const Timeline *timeline) {
    return &timeline->deeds;
}

size_t timeline_bytes(const Timeline *timeline) {
    return reel_bytes(&timeline->reel) + timeline->snapshot_bytes;
}

// ---- Adding

// As many as fit are spread over the minute.
static void snapshot_take(Timeline *timeline, const Sim *sim, uint32_t tick) {
    const size_t size = sim_snapshot_size(sim);
    const size_t room = timeline->budget / size;
    const size_t count = timeline->snapshots.count;
    if (room == 0 ||
        (count > 0 && tick - timeline->snapshots.items[count - 1].tick < TIMELINE_TICKS / room)) {
        return;
    }
    while (timeline->snapshots.count > 0 && timeline->snapshot_bytes + size > timeline->budget) {
        snapshot_drop(timeline, 0);
    }
    unsigned char *bytes = snapshot_add(timeline, tick, size);
    if (bytes) {
        sim_snapshot(sim, bytes);
    }
}

static void old_forget(Timeline *timeline) {
    const uint32_t first = timeline->reel.past.first;
    deeds_forget(&timeline->deeds, deeds_run(&timeline->deeds, first));
    while (timeline->snapshots.count > 1 && timeline->snapshots.items[1].tick <= first) {
        snapshot_drop(timeline, 0);
    }
}

static void deed_keep(Timeline *timeline, Deed deed) {
    deeds_add(&timeline->deeds, deed);
    if (timeline->recording) {
        recorder_deed(&timeline->recorder, &deed);
    }
}

static void frame_keep(Timeline *timeline, Content *content, const Frame *frame, bool keyframe) {
    reel_add(&timeline->reel, content, frame, keyframe);
    if (timeline->recording) {
        recorder_frame(&timeline->recorder, &timeline->reel);
    }
    reel_trim(&timeline->reel, TIMELINE_TICKS, timeline->budget);
}

void timeline_add(Timeline *timeline, Deed deed, Content *content, const Sim *sim,
                  const Frame *frame) {
    deed.tick = frame->origin + frame->tick;
    timeline->hash = sim_hash(sim);
    deed_keep(timeline, deed);
    frame_keep(timeline, content, frame, deed.kind != DEED_STEP);
    if (deed.kind == DEED_STEP && deed.tick % HFSM_TICKS_PER_SECOND == 0) {
        deed_keep(timeline, (Deed){.kind = DEED_HASH, .tick = deed.tick, .number = timeline->hash});
        snapshot_take(timeline, sim, deed.tick);
        old_forget(timeline);
    }
}

void timeline_mark(Timeline *timeline, Mark mark) {
    reel_mark(&timeline->reel, mark);
    if (timeline->recording) {
        recorder_mark(&timeline->recorder, &mark);
    }
}

// ---- Going back

// Runs the tick's run again, from the last snapshot by then if that is in it.
Rewound timeline_recall(const Timeline *timeline, uint32_t tick, HfsmLevel level) {
    const Deeds *deeds = &timeline->deeds;
    const size_t start = deeds_run(deeds, tick);
    size_t count = timeline->snapshots.count;
    while (count > 0 && timeline->snapshots.items[count - 1].tick > tick) {
        count--;
    }
    const Snapshot *snapshot = count > 0 ? &timeline->snapshots.items[count - 1] : NULL;
    bool skipping = snapshot && snapshot->tick > deeds->items[start].tick;
    Rewound rewound = {.seed = deeds->items[start].number};
    for (size_t i = start; i < deeds->count && deeds->items[i].tick <= tick; i++) {
        const Deed *deed = &deeds->items[i];
        rewound.content = deed->content ? deed->content : rewound.content;
        if (!skipping) {
            rewound.sim = deed_do(deed, rewound.sim, level);
        } else if (deed->tick == snapshot->tick) {
            const SimDef def = {.content = rewound.content, .seed = rewound.seed, .level = level};
            rewound.sim = sim_restore(&def, snapshot->bytes);
            skipping = false;
        }
    }
    return rewound;
}

Rewound timeline_rewind(Timeline *timeline, uint32_t tick, HfsmLevel level, Frame *frame) {
    deeds_cut(&timeline->deeds, tick);
    reel_cut(&timeline->reel, tick);
    for (size_t i = timeline->snapshots.count;
         i-- > 0 && timeline->snapshots.items[i].tick > tick;) {
        snapshot_drop(timeline, i);
    }
    if (timeline->recording) {
        recorder_rewind(&timeline->recorder, &timeline->deeds, tick);
    }
    const size_t start = deeds_run(&timeline->deeds, tick);
    const Rewound rewound = timeline_recall(timeline, tick, level);
    timeline->hash = sim_hash(rewound.sim);
    sim_capture(rewound.sim, frame);
    frame->origin = timeline->deeds.items[start].tick;
    frame->record_count = 0; // the reel has them already
    frame_keep(timeline, rewound.content, frame, true);
    return rewound;
}

// ---- Recording

static bool recorder_finish(const Timeline *timeline, Recorder *recorder, HfsmText *why) {
    recorder_close(recorder, timeline->reel.past.last, timeline->hash);
    if (*recorder->outlet.error.text) {
        *why = recorder->outlet.error;
    }
    return !*recorder->outlet.error.text;
}

bool timeline_record_start(Timeline *timeline, const char *path, uint32_t from, HfsmText *why) {
    recorder_open(&timeline->recorder, path, &timeline->reel, &timeline->deeds, from);
    timeline->recording = true;
    return !timeline_record_failed(timeline) || timeline_record_stop(timeline, why);
}

bool timeline_record_stop(Timeline *timeline, HfsmText *why) {
    const bool going = timeline->recording;
    timeline->recording = false;
    return !going || recorder_finish(timeline, &timeline->recorder, why);
}

bool timeline_recording(const Timeline *timeline) {
    return timeline->recording;
}

bool timeline_record_failed(const Timeline *timeline) {
    return timeline->recording && *timeline->recorder.outlet.error.text;
}

bool timeline_save(Timeline *timeline, const char *path, uint32_t from, HfsmText *why) {
    Recorder recorder;
    recorder_open(&recorder, path, &timeline->reel, &timeline->deeds, from);
    return recorder_finish(timeline, &recorder, why);
}
