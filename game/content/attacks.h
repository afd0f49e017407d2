// The "attacks" and "cooldowns" of an actor's file: rows of numbers that its chart plays by name.
#ifndef CONTENT_ATTACKS_H
#define CONTENT_ATTACKS_H

#include "engine/base/fields.h"
#include "engine/base/names.h"
#include "engine/space/shape.h"

// Attacks and other cooldowns together, in one file.
enum { COOLDOWN_LIMIT = 12, VOLLEY_LIMIT = 32, NO_MISSILE = -1 };

typedef enum Reaction { REACTION_LIGHT, REACTION_HEAVY, REACTION_LAUNCH, REACTION_COUNT } Reaction;

// Times are in seconds, and distances in pixels.
typedef struct Attack {
    VgPlace place;
    ShapeKind shape;
    float reach;
    float spread;
    float carry; // how far a dash takes the blow, which its telegraph shows too
    double windup;
    double active;
    double recovery;
    float damage;
    float ally_damage; // if it hurts allies
    Reaction reaction;
    float knockback;
    float sweep; // of its ribbon: 1 or -1 for the two ways round, and 0 for no ribbon
    bool hurts_allies;

    // For shooting it.
    int missile; // in the art, or NO_MISSILE
    float speed;
    uint32_t count;
    float fan; // the degrees from one missile to the next
} Attack;

// Each attack has the cooldown of its own name and index; the other cooldowns follow.
typedef struct Attacks {
    Attack rows[COOLDOWN_LIMIT];
    size_t count;
    const char *names[COOLDOWN_LIMIT];
    double cooldowns[COOLDOWN_LIMIT];
    size_t cooldown_count;

    // Those that have a missile.
    const char *shot_names[COOLDOWN_LIMIT];
    int shots[COOLDOWN_LIMIT]; // rows
    size_t shot_count;
} Attacks;

// The names point into `document`. With NULL for `missiles`, any missile is accepted.
Attacks attacks_read(const VgJson *document, const VgNames *missiles, VgDiagnostics *diagnostics);

// The attack's "reach", "carry", "windup", "active", "recovery" or whole "duration"; 0 for any
// other name.
double attack_figure(const Attack *attack, const char *name);

#endif
