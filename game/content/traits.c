#include "game/content/traits.h"

const TraitInfo TRAITS[TRAIT_COUNT] = {
    [TRAIT_MAX_HP] = {"max_hp", 5, {0.01, 1e6}, "Health at the start"},
    [TRAIT_MAX_POISE] = {"max_poise", 0, {0, 1e6}, "Poise at the start, and 2 s after any hit"},
    [TRAIT_RADIUS] = {"radius", 19, {4, LARGEST_RADIUS}, "Of the body, in pixels"},
    [TRAIT_WEIGHT] = {"weight", 1, {0.1, 1e6}, "Divides knockback and shoves"},
    [TRAIT_SAFE_TIME] = {"safe_time", 0, {0, 60}, "Seconds after a hit in which no other lands"},
    [TRAIT_SIGHT_RANGE] = {"sight_range", 300, {0, 4000}, "How far it sees, in pixels"},
    [TRAIT_SIGHT_ANGLE] = {"sight_angle", 110, {0, 360}, "The whole angle of its cone, in degrees"},
    [TRAIT_NOTICE_TIME] = {"notice_time",
                           1.5,
                           {0, 60},
                           "Seconds to spot a target at the edge of sight; a fifth of it close up"},
    [TRAIT_LOSE_TIME] = {"lose_time",
                         1.5,
                         {0, 3600},
                         "Seconds unseen after which a target is lost"},
    [TRAIT_HEARING] = {"hearing",
                       1,
                       {0, 1},
                       "The share of a foe's noise's range within which it hears"},
    [TRAIT_BYSTANDER] =
        {"bystander",
         0,
         {0, 1},
         "If true at the start, it is nobody's ally, and the room is won without it"},
};
