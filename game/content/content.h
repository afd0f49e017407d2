// All that one room needs from a data folder, loaded into tables that never change.
#ifndef CONTENT_CONTENT_H
#define CONTENT_CONTENT_H

#include "game/content/kind.h"
#include "game/content/setting.h"

// Of one kind at once: however many may summon it, and from the debugger.
enum { SUMMONED_LIMIT = 64, GUEST_SEATS = 16 };

typedef struct ContentDef {
    const char *data; // a folder laid out like data/
    const char *room; // as for setting_load
    uint32_t crowd;   // the size of the room's crowd, if it has one; 0 for its own
    const HfsmHost *vocabulary;
    const char *enemy;    // a name or a path, to stand in for each of the room's enemies; or NULL
    bool lever_pulled;    // the files in the room's folder of levers/ replace those in enemies/
    Setting *setting;     // to share if its files are unchanged; or NULL
    HfsmTexts guests;     // enemies, by name or path, that the debugger may spawn
    const VgShelf *files; // to read the kinds from in place of the disk, with `setting`; or NULL
} ContentDef;

typedef struct Content {
    VgArena arena;
    unsigned holders;
    ContentDef def; // its texts and flags, for loading it again
    Setting *setting;
    VgShelf files; // that the kinds were read from
    Scene scene;
    const Room *room;
    bool lever_pulled;
    Kind *kinds; // as in the scene: the player's, those that the room names, and their summons
    size_t kind_count;
    const size_t *spawn_kinds; // by the room's spawn
    const uint32_t *spares;    // by kind: how many may be summoned at once
    const size_t *guest_kinds; // by the guest
} Content;

// NULL after reporting every error that it can find. It may add warnings either way.
Content *content_load(const ContentDef *def, VgDiagnostics *diagnostics);

// Content with no kinds, for a recording to fill in with a scene and files. It keeps the setting.
Content *content_shell(const ContentDef *def);

// Each load and each keep is matched by one free, which takes NULL.
Content *content_keep(Content *content);
void content_free(Content *content);

// Whether both were made from the same files.
bool content_same(const Content *a, const Content *b);

#endif
