// A player for tests and demos. It has what a person has: commands to give, a sense of its own
// body, and frames to look at, a fifth of a second late. It knows no enemy by name.
#ifndef SIM_BOT_H
#define SIM_BOT_H

#include "game/frame/frame.h"
#include "game/sim/command.h"

// A way of playing. Each share is of the time, from 0 to 1.
typedef struct BotStyle {
    const char *name;
    float heed_share;    // in which it minds warnings and missiles
    float margin;        // the pixels that it keeps between itself and a blow
    float launch_share;  // in which it holds the button, where it would otherwise combo
    float retreat_share; // in which it runs from the fight
    bool studies;        // it watches each new kind of enemy for a moment before it strikes one
    bool sneaks;         // up to those who have not noticed it, or lures them with a noise
    bool lights_kegs;    // it strikes a bystander that stands by an enemy
    bool mashes;         // it heads for the fight, and all else that it presses is chance
} BotStyle;

typedef enum BotStyleId {
    BOT_STEADY,
    BOT_AGGRESSIVE,
    BOT_EVASIVE,
    BOT_SNEAKING,
    BOT_MASHING,
    BOT_STYLE_COUNT
} BotStyleId;

extern const BotStyle BOT_STYLES[BOT_STYLE_COUNT];

typedef struct Bot Bot;

// A steady bot. The scene must outlive it. The seed varies its choices.
Bot *bot_create(const Scene *scene, uint64_t seed);

// Takes NULL.
void bot_free(Bot *bot);

void bot_set_style(Bot *bot, const BotStyle *style);

// Give it every tick's frame, in order. Once the room is won it walks to the door.
Command bot_command(Bot *bot, const Frame *frame);

#endif
