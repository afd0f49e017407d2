// Runs vigil playtest, and reads its JSON.
#ifndef TESTS_PROOF_H
#define TESTS_PROOF_H

#include "engine/base/json.h"
#include "tests/support/check.h"
#include "tests/support/program.h"

// A small room with one enemy, a step from the wall that it faces. Gives its path.
const char *cell_write(Scratch *scratch);

// The program must end with `status`, and say nothing on stderr.
const VgJson *proof_read(Scratch *scratch, Ran ran, int status);

// Recordings go to "out" in the scratch.
#define PLAYTEST(scratch, ...)                                                                     \
    VIGIL(scratch, "playtest", "--out", scratch_path(scratch, "out"), __VA_ARGS__)
#define PROOF(scratch, status, ...)                                                                \
    proof_read(scratch, PLAYTEST(scratch, "--json", __VA_ARGS__), status)

// Four fights of so many ticks in the cell, against the enemy in a file.
#define CELL(scratch, enemy, ticks)                                                                \
    "--room", cell_write(scratch), "--enemy", enemy, "--seeds", "1..1", "--ticks", ticks

// Each fails the test if the object has no such field.
const VgJson *proof_field(const VgJson *object, const char *key);
const char *proof_text(const VgJson *object, const char *key);
double proof_number(const VgJson *object, const char *key);

// The first item of the object's list whose `key` is `text`, or NULL.
const VgJson *proof_find(const VgJson *object, const char *list, const char *key, const char *text);

#endif
