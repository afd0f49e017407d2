// vigil trace: prints what a recording's actors did, and why.
#include "game/app/log.h"
#include "game/app/opened.h"
#include "game/app/options.h"
#include "game/timeline/export.h"

#include <string.h>

static void export_text(Recording *recording, TickSpan span, uint32_t actor, FILE *stream) {
    RecordingWalk walk = {.span = span};
    for (Moment moment; recording_walk(recording, &walk, &moment);) {
        for (size_t i = 0; i < moment.frame->record_count; i++) {
            const FrameRecord *record = &moment.frame->records[i];
            const SceneKind *kind = &moment.scene->kinds[record->kind];
            if (!actor || record->record.actor == actor) {
                log_line_print(moment.frame->origin + record->tick, kind->name, kind->outline,
                               &record->record, stream);
            }
        }
    }
}

static const struct {
    const char *name;
    void (*print)(Recording *recording, TickSpan span, uint32_t actor, FILE *stream);
} FORMATS[] = {{"text", export_text}, {"json", export_json_lines}, {"perfetto", export_perfetto}};

// Damage counts as finding it, and is told later.
static bool actor_appears(Recording *recording, uint32_t actor) {
    RecordingWalk walk = {.span.to = UINT32_MAX};
    for (Moment moment; recording_walk(recording, &walk, &moment);) {
        if (frame_actor(moment.frame, actor)) {
            return true;
        }
    }
    return *recording_past(recording)->error;
}

static bool request_fits(Recording *recording, const char *path, TickSpan span, uint32_t actor) {
    const Past *past = recording_past(recording);
    if (span.from > past->last || span.to < past->first) {
        fprintf(stderr, "%s: error: it has only the ticks from %u to %u\n", path, past->first,
                past->last);
        return false;
    }
    if (actor && !actor_appears(recording, actor)) {
        fprintf(stderr, "%s: error: it has no actor %u\n", path, actor);
        return false;
    }
    return true;
}

static Status trace_command(const Options *options) {
    size_t format = 0;
    while (options->format && strcmp(FORMATS[format].name, options->format) != 0) {
        if (++format == VG_COUNT(FORMATS)) {
            return options_refuse(&TRACE_COMMAND,
                                  "--format must be text, json or perfetto, not \"%s\"",
                                  options->format);
        }
    }
    const TickSpan span = {options->from, options->given & FLAG_TO ? options->to : UINT32_MAX};
    if (span.from > span.to) {
        return options_refuse(&TRACE_COMMAND, "--from must not be later than --to");
    }
    const char *path = options->operands.items[0];
    Recording *recording = opened_read(path);
    bool good = recording && request_fits(recording, path, span, options->actor);
    if (good) {
        FORMATS[format].print(recording, span, options->actor, stdout);
        good = opened_sound(recording, path);
    }
    recording_close(recording);
    return good ? STATUS_OK : STATUS_FAILED;
}

const Subcommand TRACE_COMMAND = {
    .name = "trace",
    .operands = "FILE",
    .summary = "Print the trace of a recording",
    .details = "The formats are text (the indented log), json (a line for each record) and\n"
               "perfetto (Chrome's trace events, with a track for each layer of each actor).\n",
    .flags = FLAG_ACTOR | FLAG_FROM | FLAG_TO | FLAG_FORMAT,
    .least_operands = 1,
    .most_operands = 1,
    .run = trace_command,
};
