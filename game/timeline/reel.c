// Adds to a reel, and drops from it.
#include "game/timeline/reel.h"

#include "game/timeline/forms.h"

#include <stdlib.h>

// A crowd's takes are short, so that the reel can be trimmed finely.
enum { TAKE_BYTES = 8 << 20 };

void reel_open(Reel *reel) {
    *reel = (Reel){.past = {.error = "", .at = reel_at, .journal = reel_journal}};
}

// The playheads may be on it, and another take may come to have its address.
static void take_free(Reel *reel, Take *take) {
    reel->shown.take = reel->digesting.take = NULL;
    content_free(take->content);
    buffer_free(&take->lines);
    digest_free(&take->digest);
    free(take);
}

static void marks_keep(Reel *reel, uint32_t from, uint64_t until) {
    size_t kept = 0;
    for (size_t i = 0; i < reel->marks.count; i++) {
        const Mark mark = reel->marks.items[i];
        if (mark.tick >= from && mark.tick < until) {
            reel->marks.items[kept++] = mark;
        } else {
            free((char *)mark.text);
        }
    }
    reel->past.mark_count = reel->marks.count = kept;
}

void reel_close(Reel *reel) {
    for (size_t i = 0; i < reel->takes.count; i++) {
        take_free(reel, reel->takes.items[i]);
    }
    marks_keep(reel, 0, 0);
    free(reel->takes.items);
    free(reel->marks.items);
    playhead_free(&reel->shown);
    playhead_free(&reel->digesting);
    glossary_free(&reel->glossary);
    frame_free(&reel->added);
    vg_arena_free(&reel->text_arena);
}

static Take *take_last(const Reel *reel) {
    return reel->takes.count > 0 ? reel->takes.items[reel->takes.count - 1] : NULL;
}

// The take that a line goes into.
static Take *take_reach(Reel *reel, Content *starting, uint32_t tick) {
    if (starting) {
        if (take_last(reel)) {
            buffer_fit(&take_last(reel)->lines);
        }
        Take *take = memory_take(sizeof(Take));
        *take = (Take){.content = content_keep(starting), .span.from = tick};
        ARRAY_PUSH(reel->takes, take);
    }
    Take *take = reel->takes.items[reel->takes.count - 1];
    reel->past.first = reel->takes.items[0]->span.from;
    reel->past.last = take->span.to = tick;
    return take;
}

void reel_add_line(Reel *reel, Content *content, uint32_t tick, const char *line, size_t length) {
    Take *take = take_reach(reel, content, tick);
    buffer_add(&take->lines, line, length);
    buffer_put(&take->lines, "\n");
}

void reel_copy(Reel *reel, const Reel *other) {
    for (size_t i = 0; i < other->takes.count; i++) {
        const Take *original = other->takes.items[i];
        take_reach(reel, original->content, original->span.from);
        Take *take = take_reach(reel, NULL, original->span.to);
        buffer_add(&take->lines, original->lines.items, original->lines.count);
    }
    for (size_t i = 0; i < other->marks.count; i++) {
        reel_mark(reel, other->marks.items[i]);
    }
}

// Its texts are still the scene's, which the glossary keeps.
static void frame_remember(Reel *reel, const Frame *frame) {
    VgArena arena = reel->added.arena;
    vg_arena_reset(&arena);
    form_read(&(Coder){.arena = &arena}, &FRAME_FORM, &reel->added, frame, NULL);
    reel->added.arena = arena;
}

void reel_add(Reel *reel, Content *content, const Frame *frame, bool keyframe) {
    const uint32_t tick = frame->origin + frame->tick;
    const Take *last = take_last(reel);
    keyframe = keyframe || !last || tick - last->span.from >= KEYFRAME_TICKS ||
               last->lines.count > TAKE_BYTES;
    Take *take = take_reach(reel, keyframe ? content : NULL, tick);
    glossary_follow(&reel->glossary, content);
    Coder coder = {.glossary = &reel->glossary, .ticked = true, .out = &take->lines};
    buffer_put(&take->lines, "{");
    form_write(&coder, &FRAME_FORM, frame, keyframe ? NULL : &reel->added);
    buffer_put(&take->lines, "}\n");
    frame_remember(reel, frame);
    digest_add(&take->digest, &content->scene, frame);
}

void reel_mark(Reel *reel, Mark mark) {
    if (reel->marks.count == MARK_LIMIT) {
        return;
    }
    Buffer text = {0};
    buffer_put(&text, mark.text);
    mark.text = buffer_text(&text);
    ARRAY_PUSH(reel->marks, mark);
    size_t at = reel->marks.count - 1;
    for (; at > 0 && reel->marks.items[at - 1].tick > mark.tick; at--) {
        reel->marks.items[at] = reel->marks.items[at - 1];
    }
    reel->marks.items[at] = mark;
    reel->past.marks = reel->marks.items;
    reel->past.mark_count = reel->marks.count;
}

void reel_cut(Reel *reel, uint32_t tick) {
    while (take_last(reel) && take_last(reel)->span.from > tick) {
        take_free(reel, reel->takes.items[--reel->takes.count]);
    }
    marks_keep(reel, 0, (uint64_t)tick + 1);
    Take *take = take_last(reel);
    for (; take && take->span.to > tick; take->span.to--) {
        do {
            take->lines.count--;
        } while (take->lines.items[take->lines.count - 1] != '\n');
        digest_free(&take->digest);
    }
    reel->shown.take = reel->digesting.take = NULL;
    reel->past.last = take ? take->span.to : reel->past.first;
}

static size_t take_bytes(const Take *take) {
    return take->lines.capacity + take->digest.stays.capacity * sizeof(JournalStay) +
           take->digest.records.capacity * sizeof(FrameRecord);
}

size_t reel_bytes(const Reel *reel) {
    size_t bytes = 0;
    for (size_t i = 0; i < reel->takes.count; i++) {
        bytes += take_bytes(reel->takes.items[i]);
    }
    return bytes;
}

void reel_trim(Reel *reel, uint32_t ticks, size_t bytes) {
    Take **takes = reel->takes.items;
    const size_t count = reel->takes.count;
    while (reel->takes.count > 1 &&
           (reel->past.last - takes[1]->span.from > ticks || reel_bytes(reel) > bytes)) {
        take_free(reel, takes[0]);
        memmove(takes, takes + 1, --reel->takes.count * sizeof(Take *));
    }
    if (reel->takes.count < count) {
        reel->past.first = takes[0]->span.from;
        marks_keep(reel, reel->past.first, UINT64_MAX);
    }
}

size_t reel_find(const Reel *reel, uint32_t tick) {
    size_t low = 0;
    for (size_t high = reel->takes.count; high - low > 1;) {
        const size_t middle = (low + high) / 2;
        if (reel->takes.items[middle]->span.from <= tick) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return low;
}
