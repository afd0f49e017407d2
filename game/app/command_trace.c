// vigil trace: prints what a recording's actors did, and why.
#include "game/app/log.h"
#include "game/app/options.h"
#include "game/app/witness.h"
#include "game/timeline/export.h"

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

// These two are in the same order.
static const char *const FORMATS[] = {"text", "json", "perfetto"};
static void (*const EXPORTS[])(Recording *recording, TickSpan span, uint32_t actor,
                               FILE *stream) = {export_text, export_json_lines, export_perfetto};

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

static bool request_fits(const Witness *witness, TickSpan span, uint32_t actor) {
    const Past *past = recording_past(witness->recording);
    if (span.from > past->last || span.to < past->first) {
        return witness_refuse(witness, "it has only the ticks from %u to %u", past->first,
                              past->last);
    }
    if (actor && !actor_appears(witness->recording, actor)) {
        return witness_refuse(witness, "it has no actor %u", actor);
    }
    return true;
}

static Status trace_command(const Options *options) {
    size_t format = 0;
    if (!options_format(&TRACE_COMMAND, options, (HfsmTexts){FORMATS, VG_COUNT(FORMATS)},
                        &format)) {
        return STATUS_WRONG_CALL;
    }
    const TickSpan span = {options->from, options->given & FLAG_TO ? options->to : UINT32_MAX};
    if (span.from > span.to) {
        return options_refuse(&TRACE_COMMAND, "--from must not be later than --to");
    }
    Witness witness;
    if (!witness_open(&witness, options->operands.items[0])) {
        return STATUS_FAILED;
    }
    bool good = request_fits(&witness, span, options->actor);
    if (good) {
        EXPORTS[format](witness.recording, span, options->actor, stdout);
        good = witness_sound(&witness);
    }
    witness_close(&witness);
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
