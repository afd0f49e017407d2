#include "game/timeline/recorder.h"

#include "game/timeline/forms.h"

#include <inttypes.h>

static void line_send(Recorder *recorder, Buffer *line) {
    outlet_write(&recorder->outlet, line->items, line->count);
    line->count = 0;
}

static void line_open(Buffer *line, const char *type, uint32_t tick) {
    buffer_put(line, "{\"type\":");
    buffer_quote(line, type);
    buffer_key(line, "tick");
    buffer_decimal(line, tick, 0);
}

static void line_close(Recorder *recorder) {
    buffer_put(&recorder->line, "}\n");
    line_send(recorder, &recorder->line);
}

static void scene_member(Recorder *recorder, Content *content) {
    buffer_member(&recorder->line, "scene", outlet_scene(&recorder->outlet, content));
}

// ---- Done

static void command_add(Buffer *commands, const Deed *deed) {
    if (commands->count == 0) {
        line_open(commands, "commands", deed->tick);
        buffer_put(commands, ",\"commands\":[");
    }
    buffer_separate(commands);
    buffer_put(commands, "{");
    form_write(&(Coder){.out = commands}, &COMMAND_FORM, &deed->command, NULL);
    buffer_put(commands, "}");
}

static void commands_close(Recorder *recorder) {
    if (recorder->commands.count > 0) {
        buffer_put(&recorder->commands, "]}\n");
        line_send(recorder, &recorder->commands);
    }
}

// A seed or a hash is a text, since JSON's numbers do not hold 64 bits.
static void deed_write(Recorder *recorder, const Deed *deed) {
    static const char *const TYPES[] = {[DEED_START] = "start",
                                        [DEED_RELOAD] = "reload",
                                        [DEED_EDIT] = "edit",
                                        [DEED_HASH] = "hash"};
    if (deed->kind == DEED_STEP) {
        command_add(&recorder->commands, deed);
        return;
    }
    commands_close(recorder);
    Buffer *line = &recorder->line;
    line_open(line, TYPES[deed->kind], deed->tick);
    if (deed->content) {
        scene_member(recorder, deed->content);
    }
    if (deed->kind == DEED_START) {
        buffer_format(line, ",\"seed\":\"%" PRIu64 "\"", deed->number);
    } else if (deed->kind == DEED_HASH) {
        buffer_format(line, ",\"hash\":\"%016" PRIx64 "\"", deed->number);
    } else if (deed->kind == DEED_EDIT) {
        form_write(&(Coder){.out = line}, &EDIT_FORM, deed->edit, NULL);
    }
    line_close(recorder);
}

void recorder_deed(Recorder *recorder, const Deed *deed) {
    deed_write(recorder, deed);
    if (deed->kind == DEED_HASH) {
        outlet_flush(&recorder->outlet);
    }
}

static void deeds_write(Recorder *recorder, const Deeds *deeds, uint32_t from) {
    const size_t start = deeds_run(deeds, from);
    recorder->first_deed = deeds->items[start].tick;
    for (size_t i = start; i < deeds->count; i++) {
        deed_write(recorder, &deeds->items[i]);
    }
    commands_close(recorder);
}

// ---- Seen

// `text` is a line of a take, whose opening brace gives way to a type and a tick.
static void frame_write(Recorder *recorder, Content *keyed, uint32_t tick, const char *text,
                        size_t length) {
    line_open(&recorder->line, keyed ? "keyframe" : "delta", tick);
    if (keyed) {
        scene_member(recorder, keyed);
    }
    buffer_put(&recorder->line, text[1] == '}' ? "" : ",");
    buffer_add(&recorder->line, text + 1, length - 1);
    line_send(recorder, &recorder->line);
}

void recorder_frame(Recorder *recorder, const Reel *reel) {
    const Take *take = reel->takes.items[reel->takes.count - 1];
    size_t start = take->lines.count - 1;
    while (start > 0 && take->lines.items[start - 1] != '\n') {
        start--;
    }
    frame_write(recorder, start == 0 ? take->content : NULL, take->span.to,
                take->lines.items + start, take->lines.count - start);
}

static void keyframe_make(Recorder *recorder, Reel *reel, const Take *take, uint32_t tick) {
    const Moment moment = reel_read(reel, take, tick);
    if (!moment.frame) {
        recorder->outlet.error = reel->error;
        return;
    }
    line_open(&recorder->line, "keyframe", tick);
    scene_member(recorder, take->content);
    form_write(&(Coder){.glossary = &reel->shown.glossary, .out = &recorder->line}, &FRAME_FORM,
               moment.frame, NULL);
    line_close(recorder);
}

static void take_write(Recorder *recorder, Reel *reel, const Take *take, uint32_t from) {
    size_t start = 0;
    for (uint32_t tick = take->span.from; tick <= take->span.to; tick++) {
        const char *text = take->lines.items + start;
        const size_t length =
            (size_t)((const char *)memchr(text, '\n', take->lines.count - start) - text) + 1;
        if (tick == from && start > 0) {
            keyframe_make(recorder, reel, take, tick);
        } else if (tick >= from) {
            frame_write(recorder, start == 0 ? take->content : NULL, tick, text, length);
        }
        start += length;
    }
}

void recorder_mark(Recorder *recorder, const Mark *mark) {
    buffer_put(&recorder->line, "{\"type\":\"mark\"");
    form_write(&(Coder){.out = &recorder->line}, &MARK_FORM, mark, NULL);
    line_close(recorder);
}

// ---- The whole

void recorder_open(Recorder *recorder, const char *path, Reel *reel, const Deeds *deeds,
                   uint32_t from) {
    *recorder = (Recorder){0};
    outlet_open(&recorder->outlet, path);
    buffer_format(&recorder->line, RECORDING_HEAD ",\"format\":%d", RECORDING_FORMAT);
    line_close(recorder);
    deeds_write(recorder, deeds, from);
    for (size_t i = 0; i < reel->takes.count; i++) {
        if (reel->takes.items[i]->span.to >= from) {
            take_write(recorder, reel, reel->takes.items[i], from);
        }
    }
    for (size_t i = 0; i < reel->marks.count; i++) {
        if (reel->marks.items[i].tick >= from) {
            recorder_mark(recorder, &reel->marks.items[i]);
        }
    }
    outlet_flush(&recorder->outlet);
}

void recorder_rewind(Recorder *recorder, const Deeds *deeds, uint32_t tick) {
    commands_close(recorder);
    line_open(&recorder->line, "rewind", tick);
    line_close(recorder);
    if (tick < recorder->first_deed) {
        deeds_write(recorder, deeds, tick);
    }
}

void recorder_close(Recorder *recorder, uint32_t tick, uint64_t hash) {
    deed_write(recorder, &(Deed){.kind = DEED_HASH, .tick = tick, .number = hash});
    line_open(&recorder->line, "end", tick);
    line_close(recorder);
    outlet_close(&recorder->outlet);
    buffer_free(&recorder->line);
    buffer_free(&recorder->commands);
}
