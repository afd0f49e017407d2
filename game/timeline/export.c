#include "game/timeline/export.h"

#include "game/timeline/forms.h"

static void buffer_print(Buffer *out, FILE *stream) {
    fputs(buffer_text(out), stream);
    out->count = 0;
}

// What it takes the outline to tell.
static void words_write(Buffer *out, const HfsmOutline *outline, const HfsmRecord *record) {
    const HfsmStateOutline *state = &outline->states[record->state];
    const VgPlace place =
        record->rule == HFSM_NO_RULE ? state->place : outline->rules[record->rule].place;
    const HfsmText line = hfsm_record_line(outline, record);
    buffer_member(out, "layer", outline->states[outline->layers[state->layer]].name);
    buffer_member(out, "text", line.text + strspn(line.text, " "));
    buffer_member(out, "file", place.file);
    buffer_key(out, "line");
    buffer_decimal(out, place.line, 0);
}

void export_json_lines(Recording *recording, TickSpan span, uint32_t actor, FILE *stream) {
    Buffer out = {0};
    Glossary glossary = {0};
    RecordingWalk walk = {.span = span};
    for (Moment moment; recording_walk(recording, &walk, &moment);) {
        const Frame *frame = moment.frame;
        glossary_follow(&glossary, walk.content);
        for (size_t i = 0; i < frame->record_count; i++) {
            const FrameRecord *record = &frame->records[i];
            if (!actor || record->record.actor == actor) {
                buffer_format(&out, "{\"tick\":%u", frame->origin + frame->tick);
                form_write(&(Coder){.glossary = &glossary, .out = &out}, &RECORD_FORM, record,
                           NULL);
                words_write(&out, moment.scene->kinds[record->kind].outline, &record->record);
                buffer_put(&out, "}\n");
                buffer_print(&out, stream);
            }
        }
    }
    glossary_free(&glossary);
    buffer_free(&out);
}

// ---- Perfetto

typedef struct Tracks {
    FILE *stream;
    Buffer out;
    bool any;
    uint32_t origin;
    size_t process; // ids start again with each run, so each actor gets a number of its own
} Tracks;

static int64_t microseconds(const Tracks *tracks, uint32_t tick) {
    return ((int64_t)tracks->origin + tick) * 1000000 / HFSM_TICKS_PER_SECOND;
}

static void event_open(Tracks *tracks, const char *phase, const char *name, size_t layer,
                       uint32_t tick) {
    buffer_format(&tracks->out, "%s\n{\"ph\":\"%s\",\"pid\":%zu,\"tid\":%zu,\"ts\":%lld",
                  tracks->any ? "," : "", phase, tracks->process,
                  tracks->process * HFSM_LAYER_LIMIT + layer,
                  (long long)microseconds(tracks, tick));
    buffer_member(&tracks->out, "name", name);
    tracks->any = true;
}

static void event_close(Tracks *tracks, const char *ending) {
    buffer_put(&tracks->out, ending);
    buffer_print(&tracks->out, tracks->stream);
}

static void track_name(Tracks *tracks, const char *what, size_t layer, const char *name) {
    event_open(tracks, "M", what, layer, 0);
    buffer_put(&tracks->out, ",\"args\":{");
    buffer_member(&tracks->out, "name", name);
    event_close(tracks, "}}");
}

// A slice for each stay in a state and, inside it, those of its children.
static void slices_write(Tracks *tracks, const HfsmOutline *outline, const JournalLane *lane,
                         size_t layer) {
    const HfsmStateOutline *states = outline->states;
    for (size_t i = 0; i < lane->count; i++) {
        HfsmId begun[HFSM_DEPTH_LIMIT];
        size_t count = 0;
        const HfsmId before = i > 0 ? lane->spans[i - 1].leaf : HFSM_NONE;
        for (HfsmId id = lane->spans[i].leaf;
             id != HFSM_NONE && (count == 0 || before < id || before >= states[id].end);
             id = states[id].parent) {
            begun[count++] = id;
        }
        while (count-- > 0) {
            const HfsmId id = begun[count];
            size_t last = i;
            while (count > 0 && last + 1 < lane->count && lane->spans[last + 1].leaf > id &&
                   lane->spans[last + 1].leaf < states[id].end) {
                last++;
            }
            event_open(tracks, "X", states[id].name, layer, lane->spans[i].from);
            buffer_format(&tracks->out, ",\"dur\":%lld,\"cat\":\"state\",\"args\":{",
                          (long long)(microseconds(tracks, lane->spans[last].until) -
                                      microseconds(tracks, lane->spans[i].from)));
            buffer_member(&tracks->out, "path", states[id].path);
            event_close(tracks, "}}");
        }
    }
}

static void past_write(Tracks *tracks, const ActorPast *past) {
    const HfsmOutline *outline = past->outline;
    for (size_t layer = 0; layer < outline->layer_count; layer++) {
        track_name(tracks, "thread_name", layer, outline->states[outline->layers[layer]].name);
        slices_write(tracks, outline, &past->lanes[layer], layer);
    }
    for (size_t i = 0; i < past->record_count; i++) {
        const HfsmRecord *record = &past->records[i].record;
        if (hfsm_record_level(record) <= HFSM_LEVEL_EVENTS) {
            const HfsmText cause = hfsm_record_cause(outline, record);
            event_open(tracks, "i", cause.text, outline->states[record->state].layer,
                       past->records[i].tick);
            buffer_put(&tracks->out, ",\"s\":\"t\",\"cat\":\"trace\",\"args\":{");
            words_write(&tracks->out, outline, record);
            event_close(tracks, "}}");
        }
    }
}

// A reload's tick is in the lanes before it and after it, and slices may not overlap.
static void lanes_end(const ActorPast *past, uint32_t tick) {
    for (size_t layer = 0; layer < past->outline->layer_count; layer++) {
        JournalLane *lane = &past->lanes[layer];
        for (size_t i = 0; i < lane->count; i++) {
            const uint32_t next = i + 1 < lane->count ? lane->spans[i + 1].from : tick;
            lane->spans[i].until = lane->spans[i].until < next ? lane->spans[i].until : next;
        }
    }
}

static void actor_write(Tracks *tracks, const ActorPast *past) {
    HfsmText name = {""};
    for (size_t kind = 0; kind < past->scene->kind_count; kind++) {
        if (past->scene->kinds[kind].outline == past->outline) {
            vg_text_append(name.text, sizeof name.text, "%s#%u", past->scene->kinds[kind].name,
                           past->actor);
        }
    }
    tracks->process++;
    track_name(tracks, "process_name", 0, name.text);
    for (uint32_t end = UINT32_MAX; past; past = past->earlier) {
        lanes_end(past, end);
        past_write(tracks, past);
        end = past->lanes[0].count > 0 ? past->lanes[0].spans[0].from : end;
    }
}

// A journal covers one run, so they go from the last to the first.
void export_perfetto(Recording *recording, TickSpan span, uint32_t actor, FILE *stream) {
    Past *past = recording_past(recording);
    Tracks tracks = {.stream = stream};
    Journal journal = {0};
    span.from = span.from > past->first ? span.from : past->first;
    span.to = span.to < past->last ? span.to : past->last;
    fputs("{\"traceEvents\":[", stream);
    for (bool more = span.from <= span.to; more; span.to = tracks.origin - 1) {
        const Frame *frame = past_at(past, span.to).frame;
        if (!frame || !past_journal(past, span, actor, &journal)) {
            break;
        }
        tracks.origin = frame->origin;
        for (size_t i = 0; i < journal.pasts.count; i++) {
            actor_write(&tracks, &journal.pasts.items[i]);
        }
        more = tracks.origin > span.from;
    }
    fputs("\n]}\n", stream);
    journal_free(&journal);
    buffer_free(&tracks.out);
}
