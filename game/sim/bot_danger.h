// How the bot keeps from being hit: it imagines the next second for a few dozen ways of moving.
// Times are in ticks from now.
#ifndef SIM_BOT_DANGER_H
#define SIM_BOT_DANGER_H

#include "game/sim/bot_eyes.h"

// Floor that will hurt for a while.
typedef struct Threat {
    Shape shape;  // as it is when it begins
    VgVec motion; // from then on
    int begins;
    int ends;
    int aim_locks; // until then it turns after the player; long ago if it does not
    float weight;
} Threat;

typedef struct Outlook {
    const Eyes *eyes;
    const Grid *grid;
    float radius;    // of the player, with the margin that it wants
    uint32_t target; // the id of whom it is fighting
    size_t threat_count;
    Threat threats[BOT_FIGURE_LIMIT + BOT_MISSILE_LIMIT];
} Outlook;

// Where the body will be when it is next free, and when that is.
typedef struct Footing {
    VgVec position;
    int walks_from;
    int dodges_from;
} Footing;

typedef struct Escape {
    VgVec direction; // a unit vector, or zero to stand
    int dodges_at;   // NO_DODGE if it only walks
    float risk;      // 0 if it expects no blow to land
} Escape;

enum { NO_DODGE = 1000 };

// Fills in the threats from what the eyes have seen.
void outlook_survey(Outlook *outlook);

// Whether some way out is still open from there.
bool outlook_allows(const Outlook *outlook, Footing footing);

// The safest way out, and of equals the one that ends nearest to `lure`.
Escape outlook_escape(const Outlook *outlook, Footing footing, VgVec lure);

#endif
