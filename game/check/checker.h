// What the parts of a check share.
#ifndef CHECK_CHECKER_H
#define CHECK_CHECKER_H

#include "game/check/check.h"
#include "game/content/assets.h"

// An actor's file, and the true paths of all that it is made from.
typedef struct Actor {
    const char *path;
    VgNames sources;
} Actor;

// A data folder, read once for all the files that are checked against it.
typedef struct Folder {
    const char *path;
    HfsmHost host;
    Assets assets; // either is NULL if it is broken
    VG_LIST(Actor) actors;
    VgNames shouts; // the events that they send each other
} Folder;

typedef struct Checker {
    VgArena arena;
    Report report;
    VgShelf *shelf; // the report's
    DataChoice choice;
    VgNames seen;            // the true paths of the files
    VG_LIST(DataFile) files; // which grows as one leads to another
    VgNames folder_paths;
    VG_LIST(Folder *) folders;
} Checker;

// ---- check.c

// Has a file checked in its turn, against `data`, unless it is among the files already.
void checker_follow(Checker *checker, const char *path, const char *data);

// ---- folder.c

// The files under a folder that the game might read, in order.
VgNames folder_files(VgArena *arena, const char *folder);

// Loads the art and sounds and surveys the actors, the first time that a folder is asked for.
Folder *folder_open(Checker *checker, const char *path);

// ---- Each kind of file: check_charts.c, check_fragment.c and check_setting.c

void actor_check(Checker *checker, const DataFile *file, VgDiagnostics *found);
void bare_chart_check(Checker *checker, const DataFile *file, VgDiagnostics *found);
void fragment_check(Checker *checker, const DataFile *file, VgDiagnostics *found);
void room_check(Checker *checker, const DataFile *file, VgDiagnostics *found);
void asset_check(Checker *checker, const DataFile *file, VgDiagnostics *found);

// Says again in `to` what one check has said.
static inline void diagnostic_copy(VgDiagnostics *to, const VgDiagnostic *said) {
    vg_diagnostics_add(to, said->problem, said->place, "%s", said->message);
}

#endif
