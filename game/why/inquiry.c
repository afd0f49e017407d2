#include "game/why/inquiry.h"

#include "engine/base/path.h"
#include "engine/base/search.h"

#include <string.h>

enum { SOURCE_LINE_LIMIT = 4, SOURCE_SIZE = 240 };

bool inquiry_open(Inquiry *inquiry, const Journal *journal, uint32_t actor) {
    const FrameActor *found = frame_actor(inquiry->frame, actor);
    const ActorPast *past = journal_past(journal, actor);
    while (found && past && past->outline != inquiry->scene->kinds[found->kind].outline) {
        past = past->earlier;
    }
    if (!found || !found->detail || !past) {
        return false;
    }
    inquiry->actor = found;
    inquiry->past = past;
    inquiry->outline = past->outline;
    return true;
}

const char *inquiry_format(const Inquiry *inquiry, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = vg_text_vformat(inquiry->arena, format, arguments);
    va_end(arguments);
    return text;
}

uint32_t inquiry_tick(const Inquiry *inquiry, uint32_t tick) {
    return inquiry->frame->origin + tick;
}

const char *inquiry_name(const Inquiry *inquiry, HfsmId state) {
    return state == HFSM_NONE ? "nothing" : inquiry->outline->states[state].name;
}

const FrameActiveState *inquiry_active(const Inquiry *inquiry, HfsmId state) {
    const FrameDetail *detail = inquiry->actor->detail;
    for (size_t i = 0; i < detail->active_count; i++) {
        if (detail->active[i].state == state) {
            return &detail->active[i];
        }
    }
    return NULL;
}

const HfsmMemory *inquiry_memory(const Inquiry *inquiry, HfsmId history) {
    const FrameDetail *detail = inquiry->actor->detail;
    for (size_t i = 0; i < detail->memory_count; i++) {
        if (detail->memories[i].history == history) {
            return &detail->memories[i].memory;
        }
    }
    return NULL;
}

// Locals come last, and hide variables, which hide facts.
const FrameValue *inquiry_value(const Inquiry *inquiry, const char *name) {
    const FrameDetail *detail = inquiry->actor->detail;
    for (size_t i = detail->value_count; i-- > 0;) {
        if (strcmp(detail->values[i].name, name) == 0) {
            return &detail->values[i];
        }
    }
    return NULL;
}

const char *inquiry_source(const Inquiry *inquiry, VgPlace place) {
    const VgShelf *sources = inquiry->past->scene->sources;
    size_t file = 0;
    if (!sources || !place.file ||
        !vg_names_find(&sources->paths, vg_path_tidy(inquiry->arena, place.file), &file)) {
        return "";
    }
    char joined[SOURCE_SIZE] = "";
    const char *at = vg_line_find(sources->texts.items[file], place.line);
    int depth = 0;
    for (int lines = 0; *at && (lines == 0 || depth > 0); lines++) {
        if (lines == SOURCE_LINE_LIMIT) {
            return inquiry_format(inquiry, "%s …", joined);
        }
        at += strspn(at, " \t");
        const size_t length = strcspn(at, "\r\n");
        const int shown = length < SOURCE_SIZE ? (int)length : SOURCE_SIZE;
        vg_text_append(joined, sizeof joined, "%s%.*s", lines > 0 ? " " : "", shown, at);
        for (size_t i = 0; i < length; i++) {
            depth += (at[i] == '{') - (at[i] == '}');
        }
        at += length + strspn(at + length, "\r\n");
    }
    return vg_arena_copy(inquiry->arena, joined);
}
