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
        printf("  %-8s %s\n", COMMANDS[i]->name, COMMANDS[i]->summary);
    }
    puts("\nEach command has --help. vigil --version shows the version.");
}

static const Subcommand *command_find(const char *name) {
    VgGuess guess = {.word = name};
    for (size_t i = 0; i < VG_COUNT(COMMANDS); i++) {
        if (strcmp(COMMANDS[i]->name, name) == 0) {
            return COMMANDS[i];
        }
        vg_guess_offer(&guess, COMMANDS[i]->name);
    }
    if (guess.best) {
        options_refuse(NULL, "unknown command \"%s\"; did you mean \"%s\"?", name, guess.best);
    } else {
        options_refuse(NULL, "unknown command \"%s\"", name);
    }
    return NULL;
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
        overview_print();
        return STATUS_OK;
    }
    if (strcmp(first, "--version") == 0) {
        puts("vigil " VIGIL_VERSION);
        return STATUS_OK;
    }
    if (first[0] == '-') {
        return command_run(&PLAY_COMMAND, count, arguments);
    }
    const Subcommand *command = command_find(first);
    return command ? command_run(command, count - 1, arguments + 1) : STATUS_WRONG_CALL;
}

Status app_main(int count, const char *const *arguments) {
    const Status status = arguments_run(count - 1, arguments + 1);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        error_print("cannot write the output: %s", strerror(errno));
        return STATUS_FAILED;
    }
    return status;
}
