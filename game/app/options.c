#include "game/app/options.h"

#include "engine/base/path.h"
#include "engine/platform/user.h"
#include "game/content/room.h"
#include "game/overlay/overlay.h"
#include "game/playtest/playtest.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_TICKS = 18000, MOST_WIDTH = 3840, MOST_HEIGHT = 2160 };

typedef enum ValueType {
    VALUE_NONE,
    VALUE_TEXT,
    VALUE_WHOLE,
    VALUE_SEED,
    VALUE_LEVEL,
    VALUE_SIZE
} ValueType;

typedef struct FlagInfo {
    const char *name;
    const char *value; // what it is followed by, or NULL
    const char *help;
    size_t at; // of its field in Options
    Flag flag;
    ValueType type;
    uint32_t least; // of a whole number
    uint32_t most;
} FlagInfo;

#define SWITCH(flag_) .flag = (flag_)
#define VALUE(flag_, type_, field) .flag = (flag_), .type = (type_), .at = offsetof(Options, field)
#define TEXT(flag_, field) VALUE(flag_, VALUE_TEXT, field)
#define WHOLE(flag_, field, least_, most_)                                                         \
    VALUE(flag_, VALUE_WHOLE, field), .least = (least_), .most = (most_)

static const FlagInfo FLAGS[] = {
    {"--room", "NAME|FILE", "a room of the data folder, or a Tiled map", TEXT(FLAG_ROOM, room)},
    {"--enemy", "NAME|FILE", "put this enemy in place of each of the room's",
     TEXT(FLAG_ENEMY, enemy)},
    {"--crowd", "N", "the size of the room's crowd: to 10000, or 100000 with no window",
     WHOLE(FLAG_CROWD, crowd, 1, CROWD_LIMIT)},
    {"--lever", NULL, "start with the room's lever pulled", SWITCH(FLAG_LEVER)},
    {"--seed", "N", "the same seed gives the same fight (default: 1)",
     VALUE(FLAG_SEED, VALUE_SEED, seed)},
    {"--seeds", "A..B", "the seeds that each bot plays (default: 1..32)", TEXT(FLAG_SEEDS, seeds)},
    {"--jobs", "N", "fights at once; it changes no result (default: one a core)",
     WHOLE(FLAG_JOBS, jobs, 1, PLAYTEST_JOB_LIMIT)},
    {"--sweep", "RANGE", "plot the figures against ENEMY.VARIABLE=FROM..TO:STEP",
     TEXT(FLAG_SWEEP, sweep)},
    {"--out", "DIR", "a folder for report.html and the recordings", TEXT(FLAG_OUT, out)},
    {"--ticks", "N", "stop after so many sixtieths of a second (default: 18000)",
     WHOLE(FLAG_TICKS, ticks, 0, INT32_MAX)},
    {"--actor", "ID", "an actor's number, as the log shows it after #",
     WHOLE(FLAG_ACTOR, actor, 1, INT32_MAX)},
    {"--tick", "T", "the tick to look at", WHOLE(FLAG_TICK, tick, 0, INT32_MAX)},
    {"--not", "STATE", "a state's name, or the end of its path", TEXT(FLAG_NOT, not_state)},
    {"--from", "T", "the first tick to look at", WHOLE(FLAG_FROM, from, 0, INT32_MAX)},
    {"--to", "T", "the last tick to look at", WHOLE(FLAG_TO, to, 0, INT32_MAX)},
    {"--data", "DIR", "a folder laid out like data/", TEXT(FLAG_DATA, data)},
    {"--record", "FILE", "record the fight, as gzipped JSON Lines: NAME.jsonl.gz",
     TEXT(FLAG_RECORD, record)},
    {"--log", "LEVEL", "print the trace: off (default), states, events or all",
     VALUE(FLAG_LOG, VALUE_LEVEL, log)},
    {"--screenshot", "F.png", "save a picture of the tick that it stops at",
     TEXT(FLAG_SCREENSHOT, screenshot)},
    {"--size", "WxH", "of the window or the screenshot (default: 1280x720)",
     VALUE(FLAG_SIZE, VALUE_SIZE, size)},
    {"--overlay", NULL, "show the state trees and the log", SWITCH(FLAG_OVERLAY)},
    {"--font", "FILE", "a font file to use in place of the system's", TEXT(FLAG_FONT, font)},
    {"--bot", NULL, "let the bot play", SWITCH(FLAG_BOT)},
    {"--strict", NULL, "fail on warnings too", SWITCH(FLAG_STRICT)},
    {"--format", "NAME", "one of the formats above (default: the first)",
     TEXT(FLAG_FORMAT, format)},
    {"--layer", "NAME", "draw this layer alone", TEXT(FLAG_LAYER, layer)},
    {"--json", NULL, "print JSON, for programs", SWITCH(FLAG_JSON)},
    {"--help", NULL, "show this", SWITCH(FLAG_HELP)},
};

static const char *const LEVEL_NAMES[] = {"off", "states", "events", "all"};

Status options_refuse(const Subcommand *command, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("vigil: error: ", stderr);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fprintf(stderr, "\nSee: vigil %s%s--help\n", command ? command->name : "", command ? " " : "");
    return STATUS_WRONG_CALL;
}

static bool command_takes(const Subcommand *command, const FlagInfo *info) {
    return ((command->flags | FLAG_HELP) & info->flag) != 0;
}

void options_print_help(const Subcommand *command) {
    printf("Usage: vigil %s %s%s[OPTIONS]\n\n%s.\n%s\nOptions:\n", command->name, command->operands,
           *command->operands ? " " : "", command->summary, command->details);
    for (size_t i = 0; i < VG_COUNT(FLAGS); i++) {
        const FlagInfo *info = &FLAGS[i];
        if (command_takes(command, info)) {
            const int width = 19 - (int)strlen(info->name);
            printf("  %s %-*s %s\n", info->name, width, info->value ? info->value : "", info->help);
        }
    }
}

static bool whole_parse(const char *text, uint64_t most, uint64_t *number) {
    errno = 0;
    *number = strtoull(text, NULL, 10);
    return text[strspn(text, "0123456789")] == '\0' && errno == 0 && *number <= most;
}

static bool size_parse(VgArena *arena, const char *text, VgVec *size) {
    const size_t cross = strcspn(text, "x");
    uint64_t width = 0;
    uint64_t height = 0;
    const bool whole = text[cross] &&
                       whole_parse(vg_arena_slice(arena, text, cross), MOST_WIDTH, &width) &&
                       whole_parse(text + cross + 1, MOST_HEIGHT, &height);
    *size = (VgVec){(float)width, (float)height};
    return whole && width >= OVERLAY_LEAST_WIDTH && height >= OVERLAY_LEAST_HEIGHT;
}

// Gives what the value should have been, if it is wrong.
static const char *value_store(Options *options, VgArena *arena, const FlagInfo *info,
                               const char *value) {
    char *field = (char *)options + info->at;
    uint64_t number = 0;
    switch (info->type) {
    case VALUE_SEED:
        return whole_parse(value, UINT64_MAX, (uint64_t *)field) ? NULL
                                                                 : "a whole number, 0 or more";
    case VALUE_WHOLE:
        if (!whole_parse(value, info->most, &number) || number < info->least) {
            return vg_text_format(arena, "a whole number from %u to %u", info->least, info->most);
        }
        *(uint32_t *)field = (uint32_t)number;
        return NULL;
    case VALUE_SIZE:
        return size_parse(arena, value, (VgVec *)field)
                   ? NULL
                   : vg_text_format(arena, "from %dx%d to %dx%d", OVERLAY_LEAST_WIDTH,
                                    OVERLAY_LEAST_HEIGHT, MOST_WIDTH, MOST_HEIGHT);
    case VALUE_LEVEL:
        while (number < VG_COUNT(LEVEL_NAMES) && strcmp(LEVEL_NAMES[number], value) != 0) {
            number++;
        }
        *(HfsmLevel *)field = (HfsmLevel)number;
        return number < VG_COUNT(LEVEL_NAMES) ? NULL : "off, states, events or all";
    default:
        *(const char **)field = value;
        return NULL;
    }
}

static const FlagInfo *flag_find(const Subcommand *command, const char *name) {
    VgGuess guess = {.word = strcmp(name, "-h") == 0 ? "--help" : name};
    for (size_t i = 0; i < VG_COUNT(FLAGS); i++) {
        if (!command_takes(command, &FLAGS[i])) {
            continue;
        }
        if (strcmp(FLAGS[i].name, guess.word) == 0) {
            return &FLAGS[i];
        }
        vg_guess_offer(&guess, FLAGS[i].name);
    }
    if (guess.best) {
        options_refuse(command, "unknown option %s; did you mean %s?", name, guess.best);
    } else {
        options_refuse(command, "%s has no option %s", command->name, name);
    }
    return NULL;
}

// Reads one flag, as `--flag value` or `--flag=value`. Gives how many arguments it took; 0 if
// wrong.
static int flag_parse(Options *options, VgArena *arena, const Subcommand *command,
                      const char *argument, const char *next) {
    const char *equals = strchr(argument, '=');
    const FlagInfo *info =
        flag_find(command, vg_arena_slice(arena, argument, strcspn(argument, "=")));
    if (!info) {
        return 0;
    }
    options->given |= info->flag;
    if (!info->value) {
        if (equals) {
            options_refuse(command, "%s takes no value", info->name);
        }
        return !equals;
    }
    const char *value = equals ? equals + 1 : next;
    if (!value || !*value || (!equals && strncmp(value, "--", 2) == 0)) {
        options_refuse(command, "%s needs a value: %s %s", info->name, info->name, info->value);
        return 0;
    }
    const char *wanted = value_store(options, arena, info, value);
    if (wanted) {
        options_refuse(command, "%s must be %s, not \"%s\"", info->name, wanted, value);
        return 0;
    }
    return equals ? 1 : 2;
}

static bool operands_check(const Options *options, const Subcommand *command) {
    if (options->operands.count < command->least_operands) {
        options_refuse(command, "too few arguments; write vigil %s %s", command->name,
                       command->operands);
        return false;
    }
    if (options->operands.count > command->most_operands) {
        options_refuse(command, "unexpected argument \"%s\"%s",
                       options->operands.items[command->most_operands],
                       command->flags & FLAG_ROOM ? "; a room is named with --room" : "");
        return false;
    }
    return true;
}

bool options_flag_has_value(const char *name) {
    for (size_t i = 0; i < VG_COUNT(FLAGS); i++) {
        if (strcmp(FLAGS[i].name, name) == 0) {
            return FLAGS[i].value != NULL;
        }
    }
    return false;
}

const char *options_own_data(VgArena *arena) {
    const char *folder = program_folder(arena);
    const char *installed =
        vg_path_tidy(arena, vg_path_join(arena, folder ? folder : "/", VIGIL_INSTALLED_DATA));
    return vg_path_is_folder(installed) ? installed : VIGIL_DATA;
}

bool options_parse(Options *options, VgArena *arena, const Subcommand *command, int count,
                   const char *const *arguments) {
    *options = (Options){
        .room = DEFAULT_ROOM, .data = options_own_data(arena), .seed = 1, .ticks = DEFAULT_TICKS};
    bool flags_over = false;
    for (int i = 0; i < count;) {
        const char *argument = arguments[i];
        int taken = 1;
        if (flags_over || argument[0] != '-' || argument[1] == '\0') {
            VG_PUSH(arena, options->operands, argument);
        } else if (strcmp(argument, "--") == 0) {
            flags_over = true;
        } else {
            taken = flag_parse(options, arena, command, argument,
                               i + 1 < count ? arguments[i + 1] : NULL);
        }
        if (taken == 0) {
            return false;
        }
        i += taken;
    }
    return (options->given & FLAG_HELP) || operands_check(options, command);
}

bool options_format(const Subcommand *command, const Options *options, HfsmTexts names,
                    size_t *index) {
    HfsmText all = {""};
    for (*index = 0; *index < names.count; ++*index) {
        if (!options->format || strcmp(options->format, names.items[*index]) == 0) {
            return true;
        }
        const char *lead = *index + 1 < names.count ? ", " : " or ";
        vg_text_append(all.text, sizeof all.text, "%s%s", *index > 0 ? lead : "",
                       names.items[*index]);
    }
    options_refuse(command, "--format must be %s, not \"%s\"", all.text, options->format);
    return false;
}
