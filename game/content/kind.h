// A kind of actor: one enemy's file, or the player's. docs/enemies.md says what goes in one.
#ifndef CONTENT_KIND_H
#define CONTENT_KIND_H

#include "game/content/assets.h"
#include "game/content/attacks.h"
#include "game/content/summons.h"
#include "game/content/traits.h"
#include "game/frame/scene.h"

// The layer that only shows: nothing in it can change the fight.
#define PRESENTATION_LAYER "presentation"

// The top-level keys of an actor's file that are the game's, and not the chart's.
enum { KIND_SECTION_COUNT = 5 };
extern const char *const KIND_SECTIONS[KIND_SECTION_COUNT];

// In place of a variable's index.
#define KIND_NO_VARIABLE SIZE_MAX

typedef struct Kind {
    SceneKind seen;
    const VgJson *document;
    HfsmChart *chart;
    Attacks attacks;
    Summons summons;
    size_t traits[TRAIT_COUNT]; // the chart's variable for each
} Kind;

// What files are read against. The vocabulary's name sets are added to, from the assets and from
// the file's own attacks, cooldowns and summons.
typedef struct KindContext {
    VgArena *arena;
    const HfsmHost *vocabulary; // from kind_host
    const Assets *assets;       // while the art or the sounds are NULL, any name of theirs passes
    VgDiagnostics *diagnostics;
    HfsmTexts shouted; // events that other files send, for the warning about those that none does
} KindContext;

// The vocabulary, with the folders of `data` in which "extends" and "use" look.
HfsmHost kind_host(VgArena *arena, const HfsmHost *vocabulary, const char *data);

// False after any error; it adds warnings too. The kind lives in the context's arena, but for its
// chart, which is the caller's to free.
bool kind_load(Kind *kind, const char *path, const KindContext *context);

#endif
