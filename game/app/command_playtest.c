// vigil playtest: bots play many fights, and what they showed is summed up.
#include "engine/base/path.h"
#include "game/app/errors.h"
#include "game/app/options.h"
#include "game/playtest/evidence.h"
#include "game/playtest/summary.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define FINDINGS_FOLDER "vigil-findings"
#define PAGE_NAME "report.html"

enum { DEFAULT_LAST_SEED = 32, BAR_WIDTH = 40 };

// ---- The call

static bool seed_parse(const char **text, uint32_t *seed) {
    const size_t digits = strspn(*text, "0123456789");
    const unsigned long long number = strtoull(*text, NULL, 10);
    *text += digits;
    *seed = (uint32_t)number;
    return digits > 0 && number <= UINT32_MAX;
}

static bool seeds_parse(const char *text, PlaytestDef *def) {
    if (!seed_parse(&text, &def->first_seed) || strncmp(text, "..", 2) != 0) {
        return false;
    }
    text += 2;
    return seed_parse(&text, &def->last_seed) && !*text && def->first_seed <= def->last_seed;
}

static uint32_t jobs_count(const Options *options) {
    if (options->jobs > 0) {
        return options->jobs;
    }
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 1 ? (uint32_t)cores : 1;
}

// ---- What is written

static bool write_fail(const char *path, const char *why) {
    return error_print("cannot write %s: %s", path, why);
}

static bool folder_make(VgArena *arena, const char *folder) {
    if (vg_path_is_folder(folder)) {
        return true;
    }
    const char *parent = vg_path_folder(arena, folder);
    if (strcmp(parent, folder) != 0 && !folder_make(arena, parent)) {
        return false;
    }
    return mkdir(folder, 0777) == 0 || vg_path_is_folder(folder) ||
           write_fail(folder,
                      errno == EEXIST ? "it is there already, and is no folder" : strerror(errno));
}

static bool page_is_ours(const char *path) {
    struct stat status;
    if (lstat(path, &status) != 0 || (S_ISREG(status.st_mode) && status.st_size == 0)) {
        return true;
    }
    char head[sizeof SUMMARY_PAGE_HEAD] = "";
    FILE *file = S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;
    if (file) {
        head[fread(head, 1, sizeof head - 1, file)] = '\0';
        fclose(file);
    }
    return strcmp(head, SUMMARY_PAGE_HEAD) == 0 ||
           write_fail(path, "it is there already, and is no playtest's; give --out another folder");
}

// Before any fight, so that none is wasted.
static bool out_prepare(VgArena *arena, const char *out) {
    return folder_make(arena, out) && page_is_ours(vg_path_join(arena, out, PAGE_NAME)) &&
           (access(out, W_OK | X_OK) == 0 || write_fail(out, strerror(errno)));
}

static bool page_write(const Playtest *playtest, const char *path) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        return write_fail(path, strerror(errno));
    }
    summary_print_page(playtest, file);
    const bool failed = ferror(file);
    return (fclose(file) == 0 && !failed) || write_fail(path, strerror(errno));
}

// One that fails is told of, and its finding stands without it.
static void recordings_write(Playtest *playtest, const char *folder) {
    if (playtest->findings.count == 0 || !folder_make(&playtest->arena, folder)) {
        return;
    }
    for (size_t i = 0; i < playtest->findings.count; i++) {
        HfsmText why = {""};
        if (!evidence_save(playtest, &playtest->findings.items[i], folder, &why)) {
            error_print("%s", why.text);
        }
    }
}

// ---- Running

static void bar_draw(size_t done, size_t count) {
    char bar[BAR_WIDTH + 1] = "";
    memset(bar, '-', BAR_WIDTH);
    memset(bar, '#', done * BAR_WIDTH / count);
    if (done == count) {
        fputs("\r\033[K", stderr);
    } else {
        fprintf(stderr, "\r[%s] %zu of %zu fights", bar, done, count);
    }
}

static Status playtest_conduct(Playtest *playtest, const Options *options) {
    const bool json = (options->given & FLAG_JSON) != 0;
    const char *out = options->out;
    if (out && !out_prepare(&playtest->arena, out)) {
        return STATUS_FAILED;
    }
    playtest_run(playtest, jobs_count(options), isatty(STDERR_FILENO) ? bar_draw : NULL);
    recordings_write(playtest, out ? out : FINDINGS_FOLDER);
    if (json) {
        summary_print_json(playtest, stdout);
    } else {
        summary_print(playtest, stdout);
    }
    if (out) {
        const char *path = vg_path_join(&playtest->arena, out, PAGE_NAME);
        if (!page_write(playtest, path)) {
            return STATUS_FAILED;
        }
        if (!json) {
            printf("\nThe report is in %s\n", path);
        }
    }
    return playtest->findings.count > 0 ? STATUS_FAILED : STATUS_OK;
}

static Status def_run(const PlaytestDef *def, const Options *options) {
    Playtest playtest;
    VgDiagnostics diagnostics = {0};
    const char *refusal = NULL;
    Status status = STATUS_FAILED;
    if (playtest_open(&playtest, def, &diagnostics, &refusal)) {
        status = playtest_conduct(&playtest, options);
    } else if (refusal) {
        status = options_refuse(&PLAYTEST_COMMAND, "%s", refusal);
    } else {
        errors_print(&diagnostics);
    }
    playtest_close(&playtest);
    vg_diagnostics_free(&diagnostics);
    return status;
}

static Status playtest_command(const Options *options) {
    SweepDef sweep;
    PlaytestDef def = {.data = options->data,
                       .room = options->given & FLAG_ROOM ? options->room : NULL,
                       .first = DEFAULT_ROOM,
                       .enemy = options->enemy,
                       .lever_pulled = (options->given & FLAG_LEVER) != 0,
                       .first_seed = 1,
                       .last_seed = DEFAULT_LAST_SEED,
                       .tick_limit = options->ticks,
                       .sweep = options->sweep ? &sweep : NULL};
    if (options->seeds && !seeds_parse(options->seeds, &def)) {
        return options_refuse(&PLAYTEST_COMMAND,
                              "--seeds must be A..B, whole numbers that run upward from 0 to at "
                              "most %u, not \"%s\"",
                              UINT32_MAX, options->seeds);
    }
    VgArena arena = {0};
    const char *refusal = options->sweep ? sweep_parse(&sweep, &arena, options->sweep) : NULL;
    const Status status =
        refusal ? options_refuse(&PLAYTEST_COMMAND, "%s", refusal) : def_run(&def, options);
    vg_arena_free(&arena);
    return status;
}

const Subcommand PLAYTEST_COMMAND = {
    .name = "playtest",
    .operands = "",
    .summary = "Let bots play many fights, and report balance, coverage and broken behaviour",
    .details = "Four styles of bot play each seed: in the room of --room, or else in every room\n"
               "that has no crowd, and in the test scenes of the data's playtest/ folder.\n"
               "Each finding comes with a short recording, in the folder of --out or else in\n"
               "./" FINDINGS_FOLDER ". It exits 1 if there are any findings.\n",
    .flags = FLAG_ROOM | FLAG_ENEMY | FLAG_LEVER | FLAG_SEEDS | FLAG_TICKS | FLAG_JOBS |
             FLAG_SWEEP | FLAG_DATA | FLAG_OUT | FLAG_JSON,
    .run = playtest_command,
};
