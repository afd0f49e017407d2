// A recording's lines, by type. Frames are put on the reel unread.
#include "game/timeline/forms.h"
#include "game/timeline/opening.h"
#include "game/timeline/outlet.h"

#include <stdlib.h>

// A seek reads every delta since its keyframe.
enum { DELTA_LIMIT = 3600, TAKE_COST = 256 };

static const char DELTA_HEAD[] = "{\"type\":\"delta\",\"tick\":";

typedef struct Line {
    const char *text;
    size_t length;
    const cJSON *json;
    uint32_t tick;
} Line;

static void order_fail(Opening *opening, uint32_t tick) {
    opening_fail(opening, VG_CONFLICT,
                 "the recording is damaged: tick %u does not follow from the lines before", tick);
}

static void frame_read(Opening *opening, const Line *line, Content *keyed) {
    Reel *reel = &opening->recording->reel;
    const Take *take = reel->takes.count > 0 ? reel->takes.items[reel->takes.count - 1] : NULL;
    const bool next = take && line->tick == take->span.to + 1;
    if (!next && !(keyed && (!take || line->tick == take->span.to))) {
        order_fail(opening, line->tick);
    } else if (!keyed && line->tick - take->span.from > DELTA_LIMIT) {
        opening_fail(opening, VG_LIMIT, "more than %d deltas follow one keyframe", DELTA_LIMIT);
    } else {
        reel_add_line(reel, keyed, line->tick, line->text, line->length);
    }
}

static void keyframe_read(Opening *opening, const Line *line) {
    Content *content = scene_find(opening, line->json);
    if (content && opening_spend(opening, TAKE_COST)) {
        frame_read(opening, line, content);
    }
}

static void delta_read(Opening *opening, const Line *line) {
    frame_read(opening, line, NULL);
}

// A start or a step takes the next tick, and any other deed stays on the last.
static void deed_add(Opening *opening, Deed deed) {
    Deeds *deeds = &opening->recording->deeds;
    const uint32_t advance = deed.kind == DEED_START || deed.kind == DEED_STEP;
    if (deeds->count > 0 ? deed.tick != deeds->items[deeds->count - 1].tick + advance
                         : deed.kind != DEED_START) {
        order_fail(opening, deed.tick);
    } else if (deeds->count > 0 && deed.tick - deeds->items[0].tick > RECORDING_TICK_LIMIT) {
        opening_fail(opening, VG_LIMIT, "it has more than %d ticks", RECORDING_TICK_LIMIT);
    }
    if (!opening->failed && opening_spend(opening, sizeof deed)) {
        deeds_add(deeds, deed);
    }
}

// False if it is to be skipped.
static bool item_read(Opening *opening, const Form *form, void *item, const cJSON *json) {
    Coder coder = {.text_arena = &opening->arena, .texts = &opening->texts};
    const bool known = form_read(&coder, form, item, NULL, cJSON_IsObject(json) ? json : NULL);
    if (*coder.error.text) {
        opening_fail(opening, VG_WRONG_TYPE, "the recording is damaged: %s", coder.error.text);
    }
    return known && !opening->failed;
}

static uint64_t bits_read(const Line *line, const char *name, int base) {
    const char *text = member_text(line->json, name);
    return text ? strtoull(text, NULL, base) : 0;
}

static void start_read(Opening *opening, const Line *line) {
    deed_add(opening, (Deed){DEED_START, line->tick, scene_find(opening, line->json),
                             .number = bits_read(line, "seed", 10)});
}

static void reload_read(Opening *opening, const Line *line) {
    deed_add(opening, (Deed){DEED_RELOAD, line->tick, .content = scene_find(opening, line->json)});
}

static void hash_read(Opening *opening, const Line *line) {
    deed_add(opening, (Deed){DEED_HASH, line->tick, .number = bits_read(line, "hash", 16)});
}

static void commands_read(Opening *opening, const Line *line) {
    Deed deed = {.kind = DEED_STEP, .tick = line->tick};
    const cJSON *command = NULL;
    cJSON_ArrayForEach(command, cJSON_GetObjectItemCaseSensitive(line->json, "commands")) {
        if (item_read(opening, &COMMAND_FORM, &deed.command, command)) {
            deed_add(opening, deed);
            deed.tick++;
        }
    }
}

static void edit_read(Opening *opening, const Line *line) {
    Edit edit;
    if (item_read(opening, &EDIT_FORM, &edit, line->json) && opening_spend(opening, sizeof edit)) {
        deed_add(opening, (Deed){DEED_EDIT, line->tick, .edit = &edit});
    }
}

static void mark_read(Opening *opening, const Line *line) {
    Mark mark;
    if (item_read(opening, &MARK_FORM, &mark, line->json)) {
        reel_mark(&opening->recording->reel, mark);
    }
}

static void rewind_read(Opening *opening, const Line *line) {
    opening_spend(opening, opening->recording->reel.marks.count);
    deeds_cut(&opening->recording->deeds, line->tick);
    reel_cut(&opening->recording->reel, line->tick);
}

static void end_read(Opening *opening, const Line *line) {
    (void)line;
    opening->ended = true;
}

static const struct {
    const char *type;
    void (*read)(Opening *opening, const Line *line); // NULL for a thing
} TYPES[] = {
    {"file", NULL},          {"outline", NULL},           {"setting", NULL},
    {"scene", NULL},         {"keyframe", keyframe_read}, {"delta", delta_read},
    {"mark", mark_read},     {"start", start_read},       {"commands", commands_read},
    {"edit", edit_read},     {"reload", reload_read},     {"hash", hash_read},
    {"rewind", rewind_read}, {"end", end_read},
};

// Nearly every line is a delta as we write them, whose tick can be had without parsing it.
static bool delta_spot(Line *line) {
    const size_t head = strlen(DELTA_HEAD);
    if (strncmp(line->text, DELTA_HEAD, head) != 0) {
        return false;
    }
    char *end = NULL;
    const unsigned long long tick = strtoull(line->text + head, &end, 10);
    line->tick = (uint32_t)tick;
    return tick <= INT32_MAX && (*end == ',' || *end == '}');
}

static bool tick_read(Opening *opening, Line *line) {
    const cJSON *tick = cJSON_GetObjectItemCaseSensitive(line->json, "tick");
    if (tick &&
        !(cJSON_IsNumber(tick) && tick->valuedouble >= 0 && tick->valuedouble < INT32_MAX)) {
        opening_fail(opening, VG_OUT_OF_RANGE, "the recording is damaged: a tick is out of range");
        return false;
    }
    line->tick = tick ? (uint32_t)tick->valueint : 0;
    return true;
}

void line_read(Opening *opening, const char *text, size_t length) {
    Line line = {.text = text, .length = length};
    if (delta_spot(&line)) {
        delta_read(opening, &line);
        return;
    }
    cJSON *json = line_parse(text, length);
    const char *type = member_text(json, "type");
    line.json = json;
    if (!type) {
        opening_fail(opening, VG_SYNTAX,
                     "the recording is damaged: this line is no JSON object with a type, or has "
                     "more than %d values",
                     LINE_VALUE_LIMIT);
    }
    for (size_t i = 0; type && i < VG_COUNT(TYPES); i++) {
        if (strcmp(TYPES[i].type, type) != 0) {
            continue;
        }
        if (!TYPES[i].read) {
            thing_add(opening, json, length);
            return;
        }
        if (tick_read(opening, &line)) {
            TYPES[i].read(opening, &line);
        }
    }
    cJSON_Delete(json);
}
