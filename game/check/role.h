// What kind of file a path names, and which data folder it is read against.
#ifndef CHECK_ROLE_H
#define CHECK_ROLE_H

#include "ai/hfsm.h"

typedef enum Role {
    ROLE_OTHER, // JSON that the game never reads: a schema, or one of Tiled's tilesets
    ROLE_CHART, // a bare one, written for no game or for another
    ROLE_ENEMY,
    ROLE_PLAYER,
    ROLE_FRAGMENT,
    ROLE_ROOM,
    ROLE_RIG,
    ROLE_ART_TABLE, // props.json and its like
    ROLE_DRAWING,
    ROLE_SOUND,
} Role;

// A file's data folder is the given one, else the nearest that it lies in, else the built-in one.
typedef struct DataChoice {
    const char *given; // or NULL
    const char *built_in;
} DataChoice;

typedef struct DataFile {
    const char *path;
    const char *data;
    bool loose; // it lies outside `data`
    Role role;
} DataFile;

// Goes by what is in the file and by where it lies. What is wrong with it is left for its loader.
DataFile data_file_identify(VgArena *arena, VgShelf *shelf, const char *path, DataChoice choice);

// The same for an actor's file that may be given by name: "grunt", "player". Its path is NULL after
// reporting that there is no such enemy, or no such data folder.
DataFile data_file_find(VgArena *arena, VgShelf *shelf, const char *name, DataChoice choice,
                        VgDiagnostics *diagnostics);

// The file's chart, with all that it extends and uses; as hfsm_document_load.
const VgJson *data_file_document(VgArena *arena, VgShelf *shelf, const DataFile *file,
                                 VgDiagnostics *diagnostics);

// The same in silence. `sources` gets the true path of each file that went into it.
const VgJson *data_file_trace(VgArena *arena, VgShelf *shelf, const DataFile *file,
                              VgNames *sources);

// One spelling for all the paths of a file. One that does not exist is only tidied.
const char *path_true(VgArena *arena, const char *path);

#endif
