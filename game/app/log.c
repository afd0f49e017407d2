#include "game/app/log.h"

#include <string.h>

enum { ACTOR_COLUMNS = 10 };

static void fault_tell(Log *log, uint32_t tick, const HfsmOutline *outline,
                       const HfsmRecord *record) {
    const HfsmStateOutline *state = &outline->states[record->state];
    const VgPlace place =
        record->rule == HFSM_NO_RULE ? state->place : outline->rules[record->rule].place;
    const bool loop = record->kind == HFSM_RECORD_LOOP;
    log->looped |= loop;
    char head[HFSM_TEXT_SIZE] = "";
    vg_text_append(head, sizeof head, "%s:%u:%u: %s:", place.file, place.line, place.column,
                   loop ? "error" : "warning");
    const HfsmText detail = hfsm_record_detail(outline, record);
    char fault[2 * HFSM_TEXT_SIZE] = "";
    vg_text_append(fault, sizeof fault, "%s %s", head, detail.text);
    vg_text_flatten(fault);
    size_t index = 0;
    if (!vg_names_find(&log->faults, fault, &index)) {
        vg_names_add(&log->faults, &log->arena, vg_arena_copy(&log->arena, fault));
        fprintf(stderr, "%s (in %s, first on tick %u)\n", fault, state->path, tick);
    }
}

void log_line_print(uint32_t tick, const char *who, const HfsmOutline *outline,
                    const HfsmRecord *record, FILE *stream) {
    char actor[HFSM_TEXT_SIZE] = "";
    vg_text_append(actor, sizeof actor, "%s#%u", who, record->actor);
    vg_text_flatten(actor);
    const HfsmText line = hfsm_record_line(outline, record);
    const size_t width = vg_text_width(actor, strlen(actor));
    const int padding = width < ACTOR_COLUMNS ? ACTOR_COLUMNS - (int)width : 0;
    fprintf(stream, "%6u %s%*s %s\n", tick, actor, padding, "", line.text);
}

void log_record(Log *log, uint32_t tick, const char *who, const HfsmOutline *outline,
                const HfsmRecord *record) {
    const HfsmLevel level = hfsm_record_level(record);
    if (level == HFSM_LEVEL_OFF) {
        fault_tell(log, tick, outline, record);
    }
    if (log->level != HFSM_LEVEL_OFF && level <= log->level) {
        log_line_print(tick, who, outline, record, stdout);
    }
}

void log_free(Log *log) {
    vg_arena_free(&log->arena);
    *log = (Log){0};
}
