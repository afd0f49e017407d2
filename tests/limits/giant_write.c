#include "tests/limits/giants.h"
#include "tests/support/check.h"
#include "tests/support/data_copy.h"
#include "tests/support/page.h"
#include "tests/support/program.h"

static void text_write(FILE *file, const char *text, size_t number) {
    for (; text && *text; text++) {
        if (*text == '#' || *text == '@') {
            fprintf(file, "%zu", number + (*text == '@'));
        } else {
            putc_unlocked(*text == '\'' ? '"' : *text, file);
        }
    }
}

static void repeats_write(FILE *file, const char *text, size_t first, size_t count) {
    for (size_t i = 0; text && i < count; i++) {
        text_write(file, text, first + i);
    }
}

static void part_write(Scratch *scratch, const char *text, size_t number) {
    const char *name = vg_text_format(&scratch->arena, "data/enemies/part%zu.json", number);
    FILE *file = fopen(scratch_path(scratch, name), "w");
    assert_that(file);
    text_write(file, text, number);
    assert_that(fclose(file) == 0);
}

static const char *const *command_make(Scratch *scratch, GiantKind kind, const char *path) {
    const char *data = scratch_path(scratch, "data");
    const char *chart = scratch_write(scratch, "chart.json", "{\"layers\": {\"main\": {}}}");
    const char *const *const commands[] = {
        [GIANT_CHART] = ARGUMENTS("sim", path),
        [GIANT_ENEMY] = ARGUMENTS("run", "--data", data, "--ticks", "1", "--enemy", path),
        [GIANT_HORDE] = ARGUMENTS("run", "--data", data, "--ticks", "1", "--enemy", path, "--room",
                                  "horde", "--crowd", "100000"),
        [GIANT_ROOM] = ARGUMENTS("run", "--ticks", "0", "--room", path),
        [GIANT_SCRIPT] = ARGUMENTS("sim", chart, path),
        [GIANT_RECORDING] = ARGUMENTS("trace", path, "--to", "0"),
    };
    VG_LIST(const char *) words = {0};
    VG_PUSH(&scratch->arena, words, VIGIL_PROGRAM);
    for (const char *const *word = commands[kind]; *word; word++) {
        VG_PUSH(&scratch->arena, words, *word);
    }
    VG_PUSH(&scratch->arena, words, NULL);
    return words.items;
}

const char *const *giant_write(Scratch *scratch, const Giant *giant, size_t count) {
    data_copy(scratch);
    const char *path = scratch_path(scratch, "data/enemies/giant.json");
    FILE *file = fopen(path, "w");
    assert_that(file);
    if (giant->kind == GIANT_RECORDING) {
        fputs(page_read(&scratch->arena, VIGIL_SOURCE "/tests/fuzz/cases/recording/lines"), file);
    }
    text_write(file, giant->head, count);
    repeats_write(file, giant->opener, giant->first, count);
    text_write(file, giant->middle, count);
    repeats_write(file, giant->closer, giant->first, count);
    text_write(file, giant->tail, count);
    assert_that(fclose(file) == 0);
    for (size_t i = 0; giant->part && i < (giant->last_part ? count : 1); i++) {
        part_write(scratch, giant->part, i);
    }
    if (giant->last_part) {
        part_write(scratch, giant->last_part, count);
    }
    return command_make(scratch, giant->kind, path);
}
