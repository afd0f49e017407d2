// The command line. Each command says which flags it takes, and its help is made from that.
#ifndef APP_OPTIONS_H
#define APP_OPTIONS_H

#include "ai/hfsm.h"
#include "engine/base/vec.h"
#include "game/app/app.h"

// The first of the chain of doors.
#define DEFAULT_ROOM "yard"

typedef enum Flag {
    FLAG_ROOM = 1 << 0,
    FLAG_SEED = 1 << 1,
    FLAG_TICKS = 1 << 2,
    FLAG_DATA = 1 << 3,
    FLAG_LOG = 1 << 4,
    FLAG_SCREENSHOT = 1 << 5,
    FLAG_OVERLAY = 1 << 6,
    FLAG_FONT = 1 << 7,
    FLAG_BOT = 1 << 8,
    FLAG_JSON = 1 << 9,
    FLAG_HELP = 1 << 10,
    FLAG_ENEMY = 1 << 11,
    FLAG_LEVER = 1 << 12,
    FLAG_STRICT = 1 << 13,
    FLAG_FORMAT = 1 << 14,
    FLAG_LAYER = 1 << 15,
    FLAG_CROWD = 1 << 16,
    FLAG_RECORD = 1 << 17,
    FLAG_ACTOR = 1 << 18,
    FLAG_TICK = 1 << 19,
    FLAG_FROM = 1 << 20,
    FLAG_TO = 1 << 21,
    FLAG_NOT = 1 << 22,
    FLAG_SEEDS = 1 << 23,
    FLAG_JOBS = 1 << 24,
    FLAG_SWEEP = 1 << 25,
    FLAG_OUT = 1 << 26,
    FLAG_SIZE = 1 << 27,
} Flag;

typedef struct Options {
    unsigned given; // Flags
    const char *room;
    const char *data;
    const char *enemy;      // or NULL
    const char *screenshot; // or NULL
    const char *font;       // or NULL
    const char *format;     // or NULL
    const char *layer;      // or NULL
    const char *record;     // or NULL
    const char *not_state;  // or NULL
    const char *seeds;      // or NULL
    const char *sweep;      // or NULL
    const char *out;        // or NULL
    uint64_t seed;
    uint32_t ticks;
    uint32_t crowd; // or 0
    uint32_t actor; // or 0
    uint32_t jobs;  // or 0
    uint32_t tick;
    uint32_t from;
    uint32_t to;
    VgVec size; // of the window or the screenshot, or zero
    HfsmLevel log;
    VG_LIST(const char *) operands;
} Options;

typedef struct Subcommand {
    const char *name;
    const char *operands; // as its usage shows them
    const char *summary;
    const char *details;
    unsigned flags;
    size_t least_operands;
    size_t most_operands;
    Status (*run)(const Options *options);
} Subcommand;

// One file each.
extern const Subcommand PLAY_COMMAND;
extern const Subcommand RUN_COMMAND;
extern const Subcommand SIM_COMMAND;
extern const Subcommand INIT_COMMAND;
extern const Subcommand CHECK_COMMAND;
extern const Subcommand GRAPH_COMMAND;
extern const Subcommand SHOW_COMMAND;
extern const Subcommand ACTIONS_COMMAND;
extern const Subcommand VIEW_COMMAND;
extern const Subcommand WHY_COMMAND;
extern const Subcommand TRACE_COMMAND;
extern const Subcommand VERIFY_COMMAND;
extern const Subcommand DIFF_COMMAND;
extern const Subcommand PLAYTEST_COMMAND;

// The game's own data folder: the one installed with the program, or else its checkout's.
const char *options_own_data(VgArena *arena);

// Whether `name` is a flag, of any command, that takes the next argument as its value.
bool options_flag_has_value(const char *name);

// Reads the arguments that follow the command's name. False after saying what is wrong.
bool options_parse(Options *options, VgArena *arena, const Subcommand *command, int count,
                   const char *const *arguments);

// The index of --format among `names`, 0 by default. False after saying what is wrong.
bool options_format(const Subcommand *command, const Options *options, HfsmTexts names,
                    size_t *index);

void options_print_help(const Subcommand *command);

// Says on standard error what is wrong with the call, and where help is.
Status options_refuse(const Subcommand *command, const char *format, ...) VG_PRINTF(2, 3);

#endif
