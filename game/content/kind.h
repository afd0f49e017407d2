// A kind of actor: one enemy's file, or the player's. docs/enemies.md says what goes in one.
#ifndef CONTENT_KIND_H
#define CONTENT_KIND_H

#include "game/content/attacks.h"
#include "game/content/traits.h"
#include "game/frame/scene.h"

// The top-level keys of an actor's file that are the game's, and not the chart's.
enum { KIND_SECTION_COUNT = 3 };
extern const char *const KIND_SECTIONS[KIND_SECTION_COUNT];

// In place of a variable's index.
#define KIND_NO_VARIABLE SIZE_MAX

typedef struct Kind {
    SceneKind seen;
    HfsmChart *chart;
    Attacks attacks;
    size_t traits[TRAIT_COUNT]; // the chart's variable for each
} Kind;

// What files are read against. The vocabulary's name sets are added to: "clip", "icon", "burst",
// "attack" and "cooldown".
typedef struct KindContext {
    VgArena *arena;
    const HfsmHost *vocabulary;
    const Art *art;
    VgDiagnostics *diagnostics;
} KindContext;

// False after any error. The kind lives in the context's arena, but for its chart, which is the
// caller's to free.
bool kind_load(Kind *kind, const char *path, const KindContext *context);

#endif
