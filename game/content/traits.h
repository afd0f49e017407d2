// The variables of an actor's chart that the game reads too. A file sets them in its "vars", and
// its actions may change them; one that it leaves out has its default.
#ifndef CONTENT_TRAITS_H
#define CONTENT_TRAITS_H

#include "engine/base/fields.h"

// A body must fit between two tiles.
enum { LARGEST_RADIUS = 20 };

typedef enum Trait {
    TRAIT_MAX_HP,
    TRAIT_MAX_POISE,
    TRAIT_DAMAGE_TAKEN,
    TRAIT_RADIUS,
    TRAIT_WEIGHT,
    TRAIT_SAFE_TIME,
    TRAIT_SIGHT_RANGE,
    TRAIT_SIGHT_ANGLE,
    TRAIT_NOTICE_TIME,
    TRAIT_LOSE_TIME,
    TRAIT_HEARING,
    TRAIT_BYSTANDER,
    TRAIT_COUNT
} Trait;

typedef struct TraitInfo {
    const char *name;
    double fallback;
    VgRange range;
    const char *help;
} TraitInfo;

extern const TraitInfo TRAITS[TRAIT_COUNT];

#endif
