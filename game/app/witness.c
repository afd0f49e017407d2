#include "game/app/witness.h"

enum { LISTED_ACTOR_LIMIT = 12 };

bool witness_refuse(const Witness *witness, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "%s: error: ", witness->path);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    return false;
}

bool witness_open(Witness *witness, const char *path) {
    VgDiagnostics diagnostics = {0};
    *witness = (Witness){path, recording_open(path, &diagnostics)};
    vg_diagnostics_print(&diagnostics, stderr);
    vg_diagnostics_free(&diagnostics);
    if (!witness->recording) {
        return false;
    }
    const Past *past = recording_past(witness->recording);
    if (past->cut_short) {
        fprintf(stderr, "%s: warning: the recording is cut short, and ends at tick %u\n", path,
                past->last);
    }
    return true;
}

void witness_close(Witness *witness) {
    recording_close(witness->recording);
    witness->recording = NULL;
}

bool witness_sound(const Witness *witness) {
    const char *error = recording_past(witness->recording)->error;
    return !*error || witness_refuse(witness, "%s", error);
}

bool witness_has_tick(const Witness *witness, uint32_t tick) {
    const Past *past = recording_past(witness->recording);
    return (tick >= past->first && tick <= past->last) ||
           witness_refuse(witness, "it has no tick %u; give one from %u to %u", tick, past->first,
                          past->last);
}

bool witness_moment(const Witness *witness, uint32_t tick, Moment *moment) {
    Past *past = recording_past(witness->recording);
    *moment = past_at(past, tick);
    return moment->frame || witness_refuse(witness, "%s", past->error);
}

bool witness_has_actor(const Witness *witness, const Scene *scene, const Frame *frame,
                       uint32_t actor) {
    const FrameActor *found = frame_actor(frame, actor);
    if (found && found->detail) {
        return true;
    }
    char list[HFSM_TEXT_SIZE] = "";
    size_t listed = 0;
    for (size_t i = 0; i < frame->actor_count && listed < LISTED_ACTOR_LIMIT; i++) {
        const FrameActor *other = &frame->actors[i];
        if (other->detail) {
            vg_text_append(list, sizeof list, "%s%u (%s)", listed++ > 0 ? ", " : "", other->id,
                           scene->kinds[other->kind].name);
        }
    }
    return witness_refuse(witness, "actor %u is not %s at tick %u; there are %s", actor,
                          found ? "watched" : "there", frame->origin + frame->tick,
                          listed > 0 ? list : "none");
}
