// A finished playtest, for people, for programs and for a browser.
#ifndef PLAYTEST_SUMMARY_H
#define PLAYTEST_SUMMARY_H

#include "game/playtest/playtest.h"

// How every page starts, by which one is told from a file of someone's own.
#define SUMMARY_PAGE_HEAD "<!DOCTYPE html>\n<!-- Made by vigil playtest -->\n"

void summary_print(const Playtest *playtest, FILE *stream);
void summary_print_json(const Playtest *playtest, FILE *stream);

// It needs no other file, and links to the recordings as its neighbours.
void summary_print_page(const Playtest *playtest, FILE *stream);

// ---- What they share

// A state whose long stay is meant, with all who have it.
typedef struct StayMark {
    const HfsmStateOutline *state;
    const char *mark;
    VgNames kinds;
} StayMark;

typedef VG_LIST(StayMark) StayMarks;

StayMarks summary_stay_marks(const Playtest *playtest, VgArena *arena);

// A room's table has a row for each value of a sweep, or else for each style and for all of them.
typedef struct SummaryRow {
    HfsmText label;
    Figures figures;
    bool sums; // the rows above
} SummaryRow;

size_t summary_row_count(const Playtest *playtest);
SummaryRow summary_row(const Playtest *playtest, size_t room, size_t index);

// "1024 fights: 8 rooms, 4 styles of bot, seeds 1..32"
const char *summary_scope(const Playtest *playtest, VgArena *arena);

// "Seen in 3 fights; first in yard, with the evasive bot and seed 2, on tick 1300"
const char *summary_sighting(const Playtest *playtest, VgArena *arena, const Finding *finding);

// The shell command that opens a finding's recording at its moment.
const char *summary_view_command(VgArena *arena, const Finding *finding);

// "a, b, c"
const char *summary_names(VgArena *arena, const VgNames *names);

// Where an axis must end, in the measure's unit, to hold a room's figures at each value.
double summary_axis_end(const Playtest *playtest, size_t room, Measure measure);

// "" or "s"
const char *summary_plural(size_t count);

#endif
