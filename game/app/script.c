#include "game/app/script.h"

#include "engine/base/file.h"
#include "engine/base/search.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char SPACES[] = " \t";

typedef struct Reader {
    VgArena *arena;
    VgDiagnostics *diagnostics;
    uint64_t ticks; // so far
    bool full;      // it has passed the limit on memory
} Reader;

static bool expect_followed_by(const char *text, const char *characters) {
    const size_t length = strlen("expect");
    return strncmp(text, "expect", length) == 0 && strspn(text + length, characters) > 0;
}

// A # inside the quotes of an expression starts no comment.
static size_t code_length(const char *line, size_t length) {
    const char *first = line + strspn(line, SPACES);
    const bool quotes_count = expect_followed_by(first, SPACES);
    bool quoted = false;
    for (size_t i = 0; i < length; i++) {
        quoted ^= quotes_count && line[i] == '\'';
        if (line[i] == '#' && !quoted) {
            return i;
        }
    }
    return length;
}

static ScriptWords words_split(Reader *reader, const char *line, VgPlace place) {
    ScriptWords words = {0};
    while (true) {
        const size_t gap = strspn(line, SPACES);
        const size_t length = strcspn(line + gap, SPACES);
        if (length == 0) {
            return words;
        }
        place.column += (uint32_t)gap;
        reader->full = !vg_load_fits(vg_arena_size(reader->arena), place, reader->diagnostics);
        if (reader->full) {
            return (ScriptWords){0};
        }
        VG_PUSH(reader->arena, words,
                (ScriptWord){vg_arena_slice(reader->arena, line + gap, length), place, 0});
        place.column += vg_text_characters(line + gap, length);
        line += gap + length;
    }
}

// Any word is an event, so a full-width = or space would make one in silence.
static void word_check(Reader *reader, const ScriptWord *word) {
    VgPlace place = word->place;
    for (const char *next = word->text; *next; place.column++) {
        const char *start = next;
        const uint32_t character = vg_text_next(&next);
        if (vg_text_plain_twin(character) || character < ' ') {
            vg_diagnostics_add(reader->diagnostics, VG_SYNTAX, place, "%s",
                               vg_text_explain_stray(reader->arena, start));
            return;
        }
    }
}

static bool number_parse(const char *text, double *number) {
    if (strcmp(text, "true") == 0 || strcmp(text, "false") == 0) {
        *number = text[0] == 't';
        return true;
    }
    char *end = NULL;
    *number = strtod(text, &end);
    const bool decimal = text[strspn(text, "0123456789+-.eE")] == '\0';
    return decimal && end != text && *end == '\0' && isfinite(*number);
}

static void setting_add(Reader *reader, ScriptLine *line, ScriptWord word) {
    const char *value = strchr(word.text, '=') + 1;
    const char *whole = word.text;
    word.text = vg_arena_slice(reader->arena, whole, (size_t)(value - 1 - whole));
    if (*word.text == '\0' || *value == '\0') {
        vg_diagnostics_add(reader->diagnostics, VG_SYNTAX, word.place,
                           "\"%s\" is not a whole setting; write name=number, with no spaces",
                           whole);
    } else if (!number_parse(value, &word.value)) {
        vg_diagnostics_add(reader->diagnostics, VG_SYNTAX, word.place, "\"%s\" is not a number; %s",
                           value,
                           strchr(value, ',') ? "write a decimal point, and no comma"
                                              : "write one like 1, -2.5 or true");
    } else {
        VG_PUSH(reader->arena, line->settings, word);
    }
}

static void tick_read(Reader *reader, ScriptLine *line, ScriptWords words) {
    line->ticks = 1;
    for (size_t i = 0; i < words.count; i++) {
        if (strchr(words.items[i].text, '=')) {
            setting_add(reader, line, words.items[i]);
        } else if (strchr(words.items[i].text, ',')) {
            vg_diagnostics_add(reader->diagnostics, VG_SYNTAX, words.items[i].place,
                               "\"%s\" has a comma; put only spaces between events",
                               words.items[i].text);
        } else {
            VG_PUSH(reader->arena, line->words, words.items[i]);
        }
    }
}

static void wait_read(Reader *reader, ScriptLine *line, ScriptWords words) {
    double ticks = 0;
    const char *count = words.count == 2 ? words.items[1].text : "";
    if (count[strspn(count, "0123456789")] != '\0' || !number_parse(count, &ticks)) {
        vg_diagnostics_add(reader->diagnostics, VG_SYNTAX, line->place,
                           "\"wait\" takes one whole number of ticks; write wait 30");
        return;
    }
    line->ticks = (uint32_t)fmin(ticks, SCRIPT_TICK_LIMIT + 1);
}

static void expect_read(Reader *reader, ScriptLine *line, ScriptWords words, const char *text) {
    line->kind = LINE_EXPECT;
    if (words.count < 2) {
        vg_diagnostics_add(reader->diagnostics, VG_SYNTAX, line->place,
                           "\"expect\" needs an expression; write one like expect hp > 0");
        return;
    }
    text += strspn(text, SPACES) + strlen("expect");
    VG_PUSH(reader->arena, line->words,
            (ScriptWord){text + strspn(text, SPACES), words.items[1].place, 0});
}

// A command in the wrong case would pass for a tick with odd events.
static bool command_miscased(ScriptWords words) {
    const char *first = words.items[0].text;
    double number = 0;
    if (strcasecmp(first, "wait") == 0) {
        return words.count == 2 && number_parse(words.items[1].text, &number);
    }
    return strcasecmp(first, "expect-actions") == 0 || strcasecmp(first, "expect_actions") == 0 ||
           (strcasecmp(first, "expect") == 0 && words.count > 1);
}

static ScriptLine line_read(Reader *reader, ScriptWords words, const char *text) {
    ScriptLine line = {.place = words.items[0].place};
    const char *first = words.items[0].text;
    if (strcmp(first, "expect") == 0) {
        expect_read(reader, &line, words, text);
        return line;
    }
    const size_t errors_before = reader->diagnostics->error_count;
    for (size_t i = 0; i < words.count; i++) {
        word_check(reader, &words.items[i]);
    }
    if (reader->diagnostics->error_count > errors_before) {
        return line;
    }
    if (strcmp(first, "expect-actions") == 0) {
        line.kind = LINE_EXPECT_ACTIONS;
        line.words = (ScriptWords){words.items + 1, words.count - 1};
    } else if (strcmp(first, "wait") == 0) {
        wait_read(reader, &line, words);
    } else if (expect_followed_by(first, "(!")) {
        vg_diagnostics_add(reader->diagnostics, VG_SYNTAX, line.place,
                           "\"expect\" runs into its expression; put a space after it");
    } else if (command_miscased(words)) {
        vg_diagnostics_add(reader->diagnostics, VG_SYNTAX, line.place,
                           "\"%s\" is no command; write wait, expect or expect-actions", first);
    } else {
        tick_read(reader, &line, words);
    }
    return line;
}

static void ticks_count(Reader *reader, const ScriptLine *line) {
    if (reader->ticks <= SCRIPT_TICK_LIMIT && reader->ticks + line->ticks > SCRIPT_TICK_LIMIT) {
        vg_diagnostics_add(reader->diagnostics, VG_LIMIT, line->place,
                           "a script may run for at most %d ticks; wait less", SCRIPT_TICK_LIMIT);
    }
    reader->ticks += line->ticks;
}

Script script_parse(VgArena *arena, const char *text, const char *file,
                    VgDiagnostics *diagnostics) {
    Reader reader = {.arena = arena, .diagnostics = diagnostics};
    Script script = {0};
    for (VgPlace place = {file, 1, 1}; *text && !reader.full; place.line++) {
        const size_t length = strcspn(text, "\r\n");
        const size_t kept = code_length(text, length);
        const char *code = strspn(text, SPACES) < kept ? vg_arena_slice(arena, text, kept) : "";
        text = vg_line_next(text);
        const ScriptWords words = words_split(&reader, code, place);
        if (words.count == 0) {
            continue;
        }
        const size_t errors_before = diagnostics->error_count;
        const ScriptLine line = line_read(&reader, words, code);
        ticks_count(&reader, &line);
        if (diagnostics->error_count == errors_before) {
            VG_PUSH(arena, script, line);
        }
    }
    return script;
}
