// Unpacks a recording, a line at a time.
#include "game/timeline/opening.h"
#include "game/timeline/outlet.h"

#include <errno.h>
#include <stdlib.h>

enum { BLOCK_SIZE = 1 << 16, LINE_COST = 128, FIRST_LINE_LIMIT = 1 << 16 };

// cJSON's bytes for a value, and for each quote of a key or a string. So much of a parsed line
// comes free, beside the limit.
enum { NODE_COST = 80, QUOTE_COST = 16, PARSE_ALLOWANCE = 256 << 20 };

void opening_fail(Opening *opening, VgProblem problem, const char *format, ...) {
    if (opening->failed) {
        return;
    }
    opening->failed = true;
    va_list arguments;
    va_start(arguments, format);
    const char *message = vg_text_vformat(&opening->arena, format, arguments);
    va_end(arguments);
    vg_diagnostics_add(opening->diagnostics, problem, opening->place, "%s", message);
}

bool opening_spend(Opening *opening, size_t bytes) {
    opening->bytes += bytes;
    const size_t excess =
        opening->parse_bytes > PARSE_ALLOWANCE ? opening->parse_bytes - PARSE_ALLOWANCE : 0;
    if (opening->bytes + excess > (size_t)RECORDING_MEGABYTE_LIMIT << 20) {
        opening_fail(opening, VG_LIMIT, "it unpacks to more than the limit of %d MB",
                     RECORDING_MEGABYTE_LIMIT);
    }
    return !opening->failed;
}

static void stranger_fail(Opening *opening) {
    opening_fail(opening, VG_UNREADABLE,
                 "this is not a recording; make one with vigil run --record NAME.jsonl.gz");
}

static void head_read(Opening *opening, const char *line, size_t length) {
    cJSON *json = line_parse(line, length);
    const char *type = member_text(json, "type");
    const double format = cJSON_GetNumberValue(cJSON_GetObjectItemCaseSensitive(json, "format"));
    if (!type || strcmp(type, "vigil-recording") != 0) {
        stranger_fail(opening);
    } else if (format > RECORDING_FORMAT) {
        opening_fail(opening, VG_OUT_OF_RANGE,
                     "it has format %g, and this Vigil reads up to %d; get a newer one", format,
                     RECORDING_FORMAT);
    }
    cJSON_Delete(json);
}

static size_t byte_cost(char byte) {
    if (byte == '"') {
        return QUOTE_COST;
    }
    return byte == ',' || byte == '[' || byte == '{' ? NODE_COST : 1;
}

// Short lines are not worth the time.
static void line_weigh(Opening *opening, const Buffer *line) {
    size_t bytes = 0;
    for (size_t i = 0; line->count > PARSE_ALLOWANCE / NODE_COST && i < line->count; i++) {
        bytes += byte_cost(line->items[i]);
    }
    opening->parse_bytes = bytes > opening->parse_bytes ? bytes : opening->parse_bytes;
}

// `line` holds what has come of the next line so far.
static void block_read(Opening *opening, Buffer *line, const char *block, size_t size) {
    while (size > 0 && !opening->failed) {
        const char *end = memchr(block, '\n', size);
        const size_t length = end ? (size_t)(end - block) : size;
        buffer_add(line, block, length);
        if (opening->place.line == 1 && line->count > FIRST_LINE_LIMIT) {
            stranger_fail(opening);
        } else if (line->count > (size_t)LINE_MEGABYTE_LIMIT << 20) {
            opening_fail(opening, VG_LIMIT, "this line is longer than the limit of %d MB",
                         LINE_MEGABYTE_LIMIT);
        }
        if (!end) {
            return;
        }
        line_weigh(opening, line);
        if (!opening_spend(opening, LINE_COST + line->count)) {
            return;
        }
        if (opening->place.line == 1) {
            head_read(opening, buffer_text(line), line->count);
        } else {
            line_read(opening, buffer_text(line), line->count);
        }
        opening->place.line++;
        line->count = 0;
        block += length + 1;
        size -= length + 1;
    }
}

static void file_read(Opening *opening, gzFile file) {
    char *block = VG_NEW(&opening->arena, char, BLOCK_SIZE);
    Buffer line = {0};
    int size = 0;
    while (!opening->failed && (size = gzread(file, block, BLOCK_SIZE)) > 0) {
        block_read(opening, &line, block, (size_t)size);
    }
    buffer_free(&line);
    int problem = Z_OK;
    gzerror(file, &problem);
    if (problem == Z_ERRNO) {
        opening_fail(opening, VG_UNREADABLE, "cannot read it: %s", strerror(errno));
    } else if (problem != Z_OK && problem != Z_BUF_ERROR) {
        opening_fail(opening, VG_UNREADABLE, "the recording is damaged: it does not unpack");
    } else if (opening->place.line == 1 && problem == Z_OK) {
        stranger_fail(opening);
    }
    opening->recording->reel.past.cut_short = problem == Z_BUF_ERROR || !opening->ended;
}

// Frames are written ahead of their commands, so what is cut short ends where both do.
static void ends_match(Opening *opening) {
    Reel *reel = &opening->recording->reel;
    const Deeds *deeds = &opening->recording->deeds;
    if (reel->past.cut_short && deeds->count > 0) {
        reel_cut(reel, deeds->items[deeds->count - 1].tick);
    }
    if (reel->takes.count == 0) {
        opening_fail(opening, VG_MISSING, "the recording is cut short before its first frame");
        return;
    }
    reel_cut(reel, reel->past.last);
    if (!opening->failed && !past_at(&reel->past, reel->past.first).frame) {
        opening_fail(opening, VG_OUT_OF_RANGE, "%s", reel->past.error);
    }
}

Recording *recording_open(const char *path, VgDiagnostics *diagnostics) {
    Recording *recording = memory_take(sizeof(Recording));
    *recording = (Recording){0};
    reel_open(&recording->reel);
    Opening opening = {.recording = recording, .diagnostics = diagnostics, .place = {path, 1, 1}};
    gzFile file = gzopen(path, "rbe");
    if (file) {
        file_read(&opening, file);
        gzclose(file);
        ends_match(&opening);
    } else {
        opening_fail(&opening, VG_UNREADABLE, "cannot open it: %s", strerror(errno));
    }
    things_free(&opening);
    vg_arena_free(&opening.arena);
    if (opening.failed) {
        recording_close(recording);
        return NULL;
    }
    return recording;
}

void recording_close(Recording *recording) {
    if (recording) {
        deeds_free(&recording->deeds);
        reel_close(&recording->reel);
        free(recording);
    }
}

Past *recording_past(Recording *recording) {
    return &recording->reel.past;
}

Content *recording_content(Recording *recording, uint32_t tick) {
    return recording->reel.takes.items[reel_find(&recording->reel, tick)]->content;
}

bool recording_walk(Recording *recording, RecordingWalk *walk, Moment *moment) {
    Reel *reel = &recording->reel;
    for (; walk->take < reel->takes.count; walk->take++, walk->frames = 0) {
        const Take *take = reel->takes.items[walk->take];
        const uint32_t first =
            take->span.from > walk->span.from ? take->span.from : walk->span.from;
        const uint32_t tick = first + walk->frames;
        if (tick <= take->span.to && tick <= walk->span.to) {
            walk->frames++;
            walk->content = take->content;
            *moment = reel_read(reel, take, tick);
            return moment->frame != NULL;
        }
    }
    return false;
}
