#include "game/app/errors.h"
#include "game/app/options.h"

#include <errno.h>
#include <string.h>

static const Subcommand *const COMMANDS[] = {
    // Playing
    &PLAY_COMMAND,
    &RUN_COMMAND,
    // Writing enemies
    &INIT_COMMAND,
    &CHECK_COMMAND,
    &GRAPH_COMMAND,
    &SHOW_COMMAND,
    &SIM_COMMAND,
    &ACTIONS_COMMAND,
    // Recordings and tuning
    &VIEW_COMMAND,
    &WHY_COMMAND,
    &TRACE_COMMAND,
    &VERIFY_COMMAND,
    &DIFF_COMMAND,
    &PLAYTEST_COMMAND,
};

static void overview_print(void) {
    puts("Usage: vigil [COMMAND] [OPTIONS]\n\n"
         "An action game whose enemies are state machines that you can watch and edit.\n"
         "With no command, it plays.\n\nCommands:");
    for (size_t i = 0; i < VG_COUNT(COMMANDS); i++) {
        printf("  %-9s %s\n", COMMANDS[i]->name, COMMANDS[i]->summary);
    }
    puts("\nEach command has --help. vigil --version shows the version.");
}

static const Subcommand *command_find(const char *name) {
    for (size_t i = 0; i < VG_COUNT(COMMANDS); i++) {
        if (strcmp(COMMANDS[i]->name, name) == 0) {
            return COMMANDS[i];
        }
    }
    return NULL;
}

static Status command_refuse(const char *name) {
    VgGuess guess = {.word = name};
    for (size_t i = 0; i < VG_COUNT(COMMANDS); i++) {
        vg_guess_offer(&guess, COMMANDS[i]->name);
    }
    vg_guess_offer(&guess, "--version");
    if (guess.best) {
        return options_refuse(NULL, "unknown command \"%s\"; did you mean \"%s\"?", name,
                              guess.best);
    }
    return options_refuse(NULL, "unknown command \"%s\"", name);
}

// A command that stands after an option, as in `vigil --data mine check`, or NULL.
static const Subcommand *command_misplaced(int count, const char *const *arguments) {
    for (int i = 1; i < count; i++) {
        const Subcommand *command = command_find(arguments[i]);
        if (command && !options_flag_has_value(arguments[i - 1])) {
            return command;
        }
    }
    return NULL;
}

// `vigil help`, or `vigil help COMMAND`.
static Status help_print(const char *name) {
    const Subcommand *command = name ? command_find(name) : NULL;
    if (command) {
        options_print_help(command);
    } else {
        overview_print();
    }
    return STATUS_OK;
}

static Status command_run(const Subcommand *command, int count, const char *const *arguments) {
    VgArena arena = {0};
    Options options;
    Status status = STATUS_OK;
    if (!options_parse(&options, &arena, command, count, arguments)) {
        status = STATUS_WRONG_CALL;
    } else if (options.given & FLAG_HELP) {
        options_print_help(command);
    } else {
        status = command->run(&options);
    }
    vg_arena_free(&arena);
    return status;
}

static Status arguments_run(int count, const char *const *arguments) {
    const char *first = count > 0 ? arguments[0] : "-";
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 || strcmp(first, "help") == 0) {
        return help_print(count > 1 ? arguments[1] : NULL);
    }
    if (strcmp(first, "--version") == 0) {
        puts("vigil " VIGIL_VERSION);
        return STATUS_OK;
    }
    if (first[0] == '-') {
        const Subcommand *late = command_misplaced(count, arguments);
        return late
                   ? options_refuse(late,
                                    "the command comes first; write vigil %s, and then its options",
                                    late->name)
                   : command_run(&PLAY_COMMAND, count, arguments);
    }
    const Subcommand *command = command_find(first);
    return command ? command_run(command, count - 1, arguments + 1) : command_refuse(first);
}

Status app_main(int count, const char *const *arguments) {
    const Status status = arguments_run(count - 1, arguments + 1);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        error_print("cannot write the output: %s", strerror(errno));
        return STATUS_FAILED;
    }
    return status;
}
