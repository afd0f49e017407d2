// Swaps many of the numbers in the game's own files for absurd ones. What the loaders refuse is put
// back, and the rest is played, drawn and sounded. An argument gives the number of trials.
#include "engine/base/hash.h"
#include "game/app/display.h"
#include "game/sim/bot.h"
#include "game/sim/vocabulary.h"
#include "game/sound/bank.h"
#include "game/timeline/timeline.h"
#include "tests/fuzz/spans.h"
#include "tests/limits/sanity.h"
#include "tests/support/check.h"
#include "tests/support/data_copy.h"

#include <string.h>

enum { TRIAL_COUNT = 18, TICK_COUNT = 600, LOOK_TICKS = 200, CROWD = 40, RARITY_COUNT = 5 };

typedef struct Swap {
    TextSpan span;
    uint32_t line;
    const char *number; // NULL once it is put back
} Swap;

typedef struct File {
    const char *path;
    const char *text;
    VG_LIST(Swap) swaps;
} File;

typedef struct Trial {
    VgArena arena;
    uint64_t seed;
    ContentDef def;
    VG_LIST(File) files;
} Trial;

static const char *number_choose(const File *file, TextSpan span, uint64_t dice) {
    static const char *const sums[] = {"(1 / 0)", "(1e308 * 10)", "(-1e308 * 10)",
                                       "(1e308 * 10 - 1e308 * 10)"};
    bool quoted = false;
    for (size_t i = span.start; i > 0 && file->text[i] != '\n'; i--) {
        quoted ^= file->text[i] == '"';
    }
    const bool code = quoted && strstr(file->path, ".json") && dice % 2 == 0;
    return code ? sums[dice / 2 % VG_COUNT(sums)] : number_extreme(dice / 2);
}

// Swaps about one number in `rarity`.
static void files_add(Trial *trial, const VgShelf *shelf, uint64_t rarity) {
    VgArena *arena = &trial->arena;
    for (size_t i = 0; i < shelf->texts.count; i++) {
        File file = {.path = vg_arena_copy(arena, shelf->paths.list.items[i]),
                     .text = vg_arena_copy(arena, shelf->texts.items[i])};
        const TextSpans spans = spans_find(arena, file.text, SPAN_NUMBER);
        uint32_t line = 1;
        for (size_t j = 0, at = 0; j < spans.count; j++) {
            const TextSpan span = spans.items[j];
            for (; at < span.start; at++) {
                line += file.text[at] == '\n';
            }
            const uint64_t dice = vg_hash_mix(vg_hash_mix(trial->seed, trial->files.count), j);
            if (dice % rarity == 0) {
                VG_PUSH(arena, file.swaps,
                        (Swap){span, line, number_choose(&file, span, dice / rarity)});
            }
        }
        VG_PUSH(arena, trial->files, file);
    }
}

static VgShelf files_shelve(const Trial *trial) {
    VgShelf shelf = {.sealed = true};
    for (size_t i = 0; i < trial->files.count; i++) {
        const File *file = &trial->files.items[i];
        VgArena scratch = {0};
        const char *text = file->text;
        for (size_t j = file->swaps.count; j-- > 0;) {
            const Swap *swap = &file->swaps.items[j];
            text = swap->number ? span_replace(&scratch, text, swap->span, swap->number) : text;
        }
        vg_shelf_put(&shelf, file->path, text);
        vg_arena_free(&scratch);
    }
    return shelf;
}

// Puts back the swaps of a file and a line, and counts them. NULL and 0 stand for any.
static size_t swaps_undo(Trial *trial, const char *path, uint32_t line) {
    size_t count = 0;
    for (size_t i = 0; i < trial->files.count; i++) {
        const File *file = &trial->files.items[i];
        const bool named = !path || strcmp(file->path, path) == 0;
        for (size_t j = 0; named && j < file->swaps.count; j++) {
            Swap *swap = &file->swaps.items[j];
            if (swap->number && (line == 0 || swap->line == line)) {
                swap->number = NULL;
                count++;
            }
        }
    }
    return count;
}

// Puts back the lines that have errors, or else their files, or else all.
static void errors_undo(Trial *trial, const VgDiagnostics *diagnostics) {
    size_t count = 0;
    for (int whole = 0; whole <= 1 && count == 0; whole++) {
        for (size_t i = 0; i < diagnostics->list.count; i++) {
            const VgDiagnostic *said = &diagnostics->list.items[i];
            if (!vg_problem_is_warning(said->problem)) {
                count += swaps_undo(trial, said->place.file, whole ? 0 : said->place.line);
            }
        }
    }
    assert_that(count > 0 || swaps_undo(trial, NULL, 0) > 0);
}

static Content *trial_load(Trial *trial) {
    ContentDef def = trial->def;
    Content *content = NULL;
    while (!content) {
        VgDiagnostics diagnostics = {0};
        VgShelf shelf = files_shelve(trial);
        def.files = &shelf;
        if (!def.setting) {
            def.setting =
                setting_load_from(files_shelve(trial), def.data, def.room, def.crowd, &diagnostics);
        }
        content = def.setting ? content_load(&def, &diagnostics) : NULL;
        if (!content) {
            errors_undo(trial, &diagnostics);
        }
        vg_shelf_free(&shelf);
        vg_diagnostics_free(&diagnostics);
    }
    setting_free(def.setting);
    return content;
}

static void content_play(Content *content, uint64_t seed, Display *display) {
    Timeline *timeline = timeline_create((size_t)TIMELINE_MEGABYTES << 20);
    Bot *bot = bot_create(&content->scene, seed);
    Sim *sim = NULL;
    Frame frame = {0};
    Deed deed = {.kind = DEED_START, .content = content, .number = seed};
    for (int tick = 1; tick <= TICK_COUNT; tick++) {
        sim = deed_do(&deed, sim, HFSM_LEVEL_ALL);
        sim_capture(sim, &frame);
        frame_check(&frame, &content->scene);
        timeline_add(timeline, deed, content, sim, &frame);
        Past *past = timeline_past(timeline);
        if (tick % LOOK_TICKS == 0 && !past_at(past, past->last).frame) {
            fail_because("%s", past->error);
        }
        if (tick % LOOK_TICKS == 0 && display) {
            display->overlay_open = tick == TICK_COUNT;
            display_draw(display, &(Situation){&content->scene, &frame, past, .speed = 1}, 1);
        }
        deed = (Deed){.kind = DEED_STEP, .command = bot_command(bot, &frame)};
    }
    frame_free(&frame);
    sim_free(sim);
    bot_free(bot);
    timeline_free(timeline);
}

// Drawing is slow, so the art, the sounds and the room are changed and shown in few trials.
static size_t trial_run(Trial *trial, bool shown, Bank *bank) {
    VgDiagnostics diagnostics = {0};
    Content *shipped = content_load(&trial->def, &diagnostics);
    assert_that(shipped);
    vg_diagnostics_free(&diagnostics);
    const uint64_t rarity = 2U << trial->seed % RARITY_COUNT;
    files_add(trial, &shipped->files, rarity);
    if (shown) {
        files_add(trial, &shipped->setting->files, 4 * rarity);
    } else {
        trial->def.setting = setting_keep(shipped->setting);
    }
    content_free(shipped);

    Content *content = trial_load(trial);
    Display display = {0};
    if (shown) {
        assert_that(display_open(&display, content, &(Options){0}, true) == STATUS_OK);
        bank_update(bank, content->scene.sounds);
    }
    content_play(content, trial->seed, shown ? &display : NULL);
    display_close(&display);
    content_free(content);
    return swaps_undo(trial, NULL, 0);
}

static void no_number_breaks_the_game(void **state) {
    const unsigned count = *(const unsigned *)*state;
    VgArena arena = {0};
    const HfsmHost vocabulary = vocabulary_host(&arena);
    const VgNames rooms = vg_shelf_names(NULL, &arena, VIGIL_SOURCE "/data/rooms");
    Bank bank = {0};
    size_t swaps = 0;
    // Backwards, so that any trial can be had first.
    for (uint64_t seed = count; seed-- > 0;) {
        Trial trial = {.seed = seed,
                       .def = {.data = SHIPPED_DATA,
                               .room = rooms.list.items[seed % rooms.list.count],
                               .crowd = CROWD,
                               .vocabulary = &vocabulary,
                               .lever_pulled = seed / rooms.list.count % 2}};
        print_message("trial %u, in %s\n", (unsigned)seed, trial.def.room);
        swaps += trial_run(&trial, seed % 7 == 0, &bank);
        vg_arena_free(&trial.arena);
    }
    print_message("%zu absurd numbers were played\n", swaps);
    assert_that(swaps > (size_t)count * 10);
    bank_free(&bank);
    vg_arena_free(&arena);
}

int main(int argc, char **argv) {
    unsigned count = argument_count(argc, argv, TRIAL_COUNT);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(no_number_breaks_the_game, &count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
