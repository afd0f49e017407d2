// A watched fight on a copy of the data, with a file to record it in.
#ifndef TESTS_BOUT_H
#define TESTS_BOUT_H

#include "game/app/fight.h"
#include "game/timeline/recording.h"
#include "tests/support/check.h"
#include "tests/support/data_copy.h"
#include "tests/support/program.h"

// It must not be moved while it is open.
typedef struct Bout {
    Scratch scratch;
    Options options;
    Fight fight;
    const char *path;
} Bout;

// Set any of its options first, and leave the rest zeroed.
void bout_open(Bout *bout, const char *room);
void bout_close(Bout *bout);

// By the bot.
void bout_play(Bout *bout, uint32_t ticks);
void bout_edit(Bout *bout, Edit edit);

// The first actor of a kind.
uint32_t bout_actor(const Bout *bout, const char *kind);

// Stops any recording, takes the data away, and has the program verify the file.
void bout_verify(Bout *bout);

// All that a recording would keep of a frame, as text.
const char *frame_text(VgArena *arena, Content *content, const Frame *frame);

// Has the program record so many ticks of the yard, and gives the file's path.
const char *yard_record(Scratch *scratch, const char *ticks);

// Passes a recording's lines through a jq filter, and gives the path of the result.
const char *recording_filter(Scratch *scratch, const char *path, const char *filter);

// It must open.
Recording *recording_need(const char *path);

#endif
