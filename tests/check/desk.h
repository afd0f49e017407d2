// A copy of the data folder, in which a test writes files and runs `vigil check`.
#ifndef TESTS_CHECK_DESK_H
#define TESTS_CHECK_DESK_H

#include "tests/support/check.h"
#include "tests/support/data_copy.h"
#include "tests/support/program.h"

// JSON written as it is, which becomes one line.
#define JSON(...) #__VA_ARGS__

// An enemy that is clean until `top` adds keys to its file, or `idle` to its first state.
const char *enemy_text(Scratch *scratch, const char *top, const char *idle);

// A file's text, by its name in the scratch.
const char *desk_read(Scratch *scratch, const char *name);

// A copy of `text` with each `old` replaced. Fails if there is none.
const char *text_replace(Scratch *scratch, const char *text, const char *old, const char *new);

// The same in a file. Gives its path.
const char *desk_replace(Scratch *scratch, const char *name, const char *old, const char *new);

size_t text_count(const char *text, const char *part);

// `vigil check --strict` passes the path.
void assert_passes(Scratch *scratch, const char *path);

// `vigil check --json` finds in the path one problem of this code whose message has `part`, and
// no problem of another code. The exit status suits its severity, with --strict and without.
void assert_finds(Scratch *scratch, const char *path, const char *severity, const char *code,
                  const char *part);

#endif
