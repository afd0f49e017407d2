// A room in play: its content, the simulation, the newest frame, and the log of it.
#ifndef APP_FIGHT_H
#define APP_FIGHT_H

#include "game/app/log.h"
#include "game/app/options.h"
#include "game/diff/rerun.h"
#include "game/frame/debug.h"
#include "game/frame/past.h"
#include "game/sim/bot.h"
#include "game/sim/breaks.h"
#include "game/timeline/timeline.h"

// A step, a reload or another room may replace the content. Whoever draws from it keeps it.
typedef struct Fight {
    VgArena arena;
    HfsmHost vocabulary;
    const char *data;
    const char *room;
    const char *enemy; // that stands in for the room's, or NULL
    uint32_t crowd;    // as it was asked for, or 0
    Content *content;
    VgDiagnostics problems; // of the last load. With any error, the content is the last good one.
    Sim *sim;
    Bot *bot;
    Frame frame;
    Timeline *timeline; // NULL unless it is watched
    Rerun *rerun;       // or NULL
    Breaks breaks;
    Log log;
    uint64_t seed;
    HfsmLevel level;
    BreakList breakpoints; // to read. After a step, see whether it hit one.
    HfsmText trouble;      // why the last of the debugger's calls gave false, or a recording failed
    bool recording_lost;
} Fight;

// Loads the room and runs tick 0. `watched` asks for the whole trace, and a past, as the
// overlay needs; so does --record, which it starts. False after printing the errors. Close it
// either way.
bool fight_open(Fight *fight, const Options *options, bool watched);

// False if a recording could not be written whole, which has been told.
bool fight_close(Fight *fight);

// Starts again with the next seed.
void fight_retry(Fight *fight);

// Starts another room, with its lever at rest. False after printing the errors; the fight goes on.
bool fight_enter(Fight *fight, const char *room);

// Reads the files again, and carries the fight over to them. Gives whether anything changed. Errors
// are printed, and the fight goes on as it was.
bool fight_reload(Fight *fight);

void fight_step(Fight *fight, Command command);

// ---- The debugger's calls. Each that gives false leaves the reason in `trouble`.

// At least the last minute of a watched fight. Looking at it leaves the fight as it is.
Past *fight_past(Fight *fight);

// What holds the scene of one of the past's ticks, for whoever draws from it to keep.
Content *fight_past_content(Fight *fight, uint32_t tick);

// Takes the fight back to one of the past's ticks, and drops all after it. Files that have been
// edited since then are reloaded.
void fight_rewind(Fight *fight, uint32_t tick);

// If files have been edited, takes them up after one of the past's ticks, and simulates all since
// again with the commands that it had. While that stands, a further edit starts from there at the
// latest, and is compared with the same old run; an earlier tick needs no further edit. False if
// there is nothing to do, or after errors.
bool fight_rerun(Fight *fight, uint32_t tick);

// Whether nothing has been done to the fight since it was simulated again.
bool fight_rerun_stands(const Fight *fight);

// The old run beside the new. NULL if there is none, or once the fight has gone past its end.
const Contrast *fight_contrast(const Fight *fight);

// Makes the edit now, and takes a new frame. The first spawn of a kind is a reload too.
bool fight_edit(Fight *fight, const Edit *edit);

void fight_bookmark(Fight *fight, uint32_t tick, const char *text);

// Refuses one that fits no kind of actor in the room. They last through retries and rooms.
bool fight_break_add(Fight *fight, const Breakpoint *breakpoint);
void fight_break_remove(Fight *fight, size_t index);

// Records a watched fight from this tick on. If a write fails later, the recording ends with the
// reason in `trouble` and on standard error, and the fight goes on. Closing the fight stops it too.
bool fight_record_start(Fight *fight, const char *path);
bool fight_record_stop(Fight *fight);
bool fight_recording(const Fight *fight);

// Writes the last minute as a recording, beside any that is being made.
bool fight_save_minute(Fight *fight, const char *path);

// ---- The end

// Prints how it stands, for people or as one line of JSON.
void fight_report(const Fight *fight, bool json);

#endif
