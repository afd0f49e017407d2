// Frames and journals from a reel's lines.
#include "game/timeline/forms.h"
#include "game/timeline/reel.h"
#include "game/timeline/soundness.h"

#include <stdlib.h>

cJSON *line_parse(const char *line, size_t length) {
    size_t values = 0;
    for (size_t i = 0; length > LINE_VALUE_LIMIT && i < length; i++) {
        values += line[i] == ',' || line[i] == '[' || line[i] == '{';
    }
    cJSON *json = values <= LINE_VALUE_LIMIT ? cJSON_ParseWithLength(line, length) : NULL;
    if (!cJSON_IsObject(json)) {
        cJSON_Delete(json);
        return NULL;
    }
    return json;
}

// ---- Frames

void playhead_free(Playhead *playhead) {
    frame_free(&playhead->frames[0]);
    frame_free(&playhead->frames[1]);
    glossary_free(&playhead->glossary);
}

static bool playhead_fail(Reel *reel, Playhead *playhead, const char *why) {
    reel->error = (HfsmText){""};
    vg_text_append(reel->error.text, sizeof reel->error.text,
                   "the recording is damaged at tick %u: %s", playhead->tick, why);
    reel->past.error = reel->error.text;
    playhead->take = NULL;
    return false;
}

static bool playhead_advance(Reel *reel, Playhead *playhead) {
    const Buffer *lines = &playhead->take->lines;
    const char *line = lines->items + playhead->next_line;
    const char *end = memchr(line, '\n', lines->count - playhead->next_line);
    const bool keyframe = playhead->next_line == 0;
    playhead->tick = keyframe ? playhead->take->span.from : playhead->tick + 1;
    playhead->next_line += (size_t)(end - line) + 1;
    cJSON *json = line_parse(line, (size_t)(end - line));
    if (!json) {
        return playhead_fail(reel, playhead, "its line is not JSON, or has over 4,000,000 values");
    }
    VgArena arena = playhead->frames[1].arena;
    vg_arena_reset(&arena);
    playhead->frames[1] = playhead->frames[0];
    Coder coder = {.glossary = &playhead->glossary,
                   .ticked = true,
                   .arena = &arena,
                   .text_arena = &reel->text_arena,
                   .texts = &reel->texts};
    Frame *frame = &playhead->frames[0];
    form_read(&coder, &FRAME_FORM, frame, keyframe ? NULL : &playhead->frames[1], json);
    cJSON_Delete(json);
    frame->arena = arena;
    frame->origin = playhead->tick - frame->tick;
    for (size_t i = 0; i < frame->record_count; i++) {
        ((FrameRecord *)frame->records)[i].tick = frame->tick;
    }
    return !*coder.error.text || playhead_fail(reel, playhead, coder.error.text);
}

static Moment playhead_seek(Reel *reel, Playhead *playhead, const Take *take, uint32_t tick) {
    if (playhead->take != take || playhead->tick > tick) {
        playhead->take = take;
        playhead->next_line = 0;
        glossary_follow(&playhead->glossary, take->content);
    }
    while (playhead->next_line == 0 || playhead->tick < tick) {
        if (!playhead_advance(reel, playhead)) {
            return (Moment){0};
        }
    }
    const Moment moment = {&take->content->scene, &playhead->frames[0]};
    const char *flaw = moment.frame->tick > tick ? "its room is older than the recording"
                                                 : frame_flaw(moment.frame, moment.scene);
    if (flaw) {
        playhead_fail(reel, playhead, flaw);
        return (Moment){0};
    }
    return moment;
}

Moment reel_read(Reel *reel, const Take *take, uint32_t tick) {
    return playhead_seek(reel, &reel->shown, take, tick);
}

Moment reel_at(Past *past, uint32_t tick) {
    Reel *reel = (Reel *)past;
    tick = past_clamp(past, tick);
    return reel_read(reel, reel->takes.items[reel_find(reel, tick)], tick);
}

// ---- Journals

// A stay that is split, as when an actor before it arrives, is joined again by the journal.
static void stay_add(Digest *digest, size_t leaf, const JournalStay *stay) {
    JournalStay *open =
        leaf < digest->open.count ? &digest->stays.items[digest->open.items[leaf]] : NULL;
    if (open && open->actor == stay->actor && open->kind == stay->kind &&
        open->span.leaf == stay->span.leaf && open->span.until == stay->span.from &&
        open->last_clock <= stay->first_clock) {
        open->span.until = stay->span.until;
        open->last_clock = stay->last_clock;
        return;
    }
    if (!open) {
        ARRAY_PUSH(digest->open, 0);
    }
    digest->open.items[leaf] = digest->stays.count;
    ARRAY_PUSH(digest->stays, *stay);
}

void digest_add(Digest *digest, const Scene *scene, const Frame *frame) {
    digest->made = true;
    digest->origin = frame->origin;
    size_t leaf = 0;
    for (size_t i = 0; i < frame->actor_count; i++) {
        const FrameActor *actor = &frame->actors[i];
        for (size_t j = 0; actor->detail && j < actor->detail->active_count; j++) {
            JournalStay stay;
            if (journal_stay_of(scene, frame, actor, j, &stay)) {
                stay_add(digest, leaf++, &stay);
            }
        }
    }
    for (size_t i = 0; i < frame->record_count; i++) {
        if (journal_keeps(&frame->records[i].record)) {
            ARRAY_PUSH(digest->records, frame->records[i]);
        }
    }
}

void digest_free(Digest *digest) {
    free(digest->stays.items);
    free(digest->open.items);
    free(digest->records.items);
    *digest = (Digest){0};
}

static bool take_digest(Reel *reel, Take *take) {
    const bool made = take->digest.made;
    for (uint32_t tick = take->span.from; !made && tick <= take->span.to; tick++) {
        const Moment moment = playhead_seek(reel, &reel->digesting, take, tick);
        if (!moment.frame) {
            digest_free(&take->digest);
            return false;
        }
        digest_add(&take->digest, moment.scene, moment.frame);
    }
    return true;
}

// The span is in the run's ticks.
static void take_tell(const Take *take, TickSpan span, uint32_t actor, Journal *journal) {
    const Digest *digest = &take->digest;
    for (size_t i = 0; i < digest->stays.count; i++) {
        JournalStay stay = digest->stays.items[i];
        stay.span.from = stay.span.from > span.from ? stay.span.from : span.from;
        stay.span.until = stay.span.until <= span.to ? stay.span.until : span.to + 1;
        if ((!actor || stay.actor == actor) && stay.span.from < stay.span.until) {
            journal_add_stay(journal, &take->content->scene, &stay);
        }
    }
    for (size_t i = 0; i < digest->records.count; i++) {
        const FrameRecord *record = &digest->records.items[i];
        if ((!actor || record->record.actor == actor) && record->tick >= span.from &&
            record->tick <= span.to) {
            journal_add_record(journal, &take->content->scene, record);
        }
    }
}

bool reel_journal(Past *past, TickSpan span, uint32_t actor, Journal *journal) {
    Reel *reel = (Reel *)past;
    Take **takes = reel->takes.items;
    journal_free(journal);
    span.to = past_clamp(past, span.to);
    const size_t last = reel_find(reel, span.to);
    if (!take_digest(reel, takes[last])) {
        return false;
    }
    const uint32_t origin = takes[last]->digest.origin;
    span.from = span.from > origin ? span.from : origin;
    size_t first = last;
    while (first > 0 && takes[first - 1]->span.to >= span.from) {
        first--;
    }
    for (size_t i = first; i <= last; i++) {
        if (!take_digest(reel, takes[i])) {
            return false;
        }
        take_tell(takes[i], (TickSpan){span.from - origin, span.to - origin}, actor, journal);
    }
    return true;
}
