// On each tick the bot works out what it would like to do, and does that if it could still get out
// of every blow's way afterward. Otherwise it gets out of the way now.
#include "game/sim/bot.h"

#include "engine/base/hash.h"
#include "engine/space/paths.h"
#include "game/sim/bot_danger.h"

const BotStyle BOT_STYLES[BOT_STYLE_COUNT] = {
    [BOT_STEADY] = {"steady", .heed_share = 1, .margin = 8, .launch_share = 0.25F, .studies = true,
                    .lights_kegs = true},
    [BOT_AGGRESSIVE] = {"aggressive", .heed_share = 0.75F, .margin = 2, .launch_share = 0.4F,
                        .lights_kegs = true},
    [BOT_EVASIVE] = {"evasive", .heed_share = 1, .margin = 16, .launch_share = 0.15F,
                     .retreat_share = 0.4F},
    [BOT_SNEAKING] = {"sneaking", .heed_share = 1, .margin = 8, .launch_share = 0.25F,
                      .retreat_share = 0.15F, .sneaks = true},
    [BOT_MASHING] = {"mashing", .mashes = true},
};

// In pixels.
enum {
    STRIKING_RANGE = 115,
    CLOSING_RANGE = 85,
    SNEAKING_RANGE = 330,
    LURING_RANGE = 230,
    STUDYING_RANGE = 130,
    KEG_RANGE = 150, // of an enemy, for a keg to be worth lighting
    RETREAT_STEP = 160,
};

// In ticks.
enum {
    LONGEST_SWING = 24, // after which it takes a press to have been lost
    LONGEST_HOLD = 50,
    LAUNCH_SPELL = 90, // for how long it keeps to combos or to launching
    HEED_SPELL = 60,
    STUDY_TICKS = 200,
    LURE_SPELL = 300,
    RETREAT_SPELL = 200,
    MASH_SPELL = 6,
    STRAY_SPELL = 25,
    STEP_TICKS = 5,         // how far ahead it tries a walk
    SWING_DODGE_TICKS = 18, // from a press until a dodge can follow
    SWING_WALK_TICKS = 30,
    DODGE_REST_TICKS = 28,
};

static const float SNEAKING_PUSH = 0.5F;
static const float LURE_SHARE = 0.5F;

enum { STUDIED_KIND_LIMIT = 16 };

typedef struct Memory {
    Eyes eyes;
    uint32_t target;                 // an id
    Footing footing;                 // its times count down
    int swing_ticks;                 // that it will still wait for its last press to play out
    int held_ticks;                  // of the attack button
    bool cutting;                    // its blade was out on the last tick
    int studied[STUDIED_KIND_LIMIT]; // ticks, by kind
} Memory;

struct Bot {
    VgArena arena;
    const Scene *scene;
    BotStyle style;
    uint64_t seed;
    Memory memory;

    // The floor, as of so much rubble.
    VgArena floor_arena;
    Grid grid;
    size_t rubble_count;
    Paths *paths;
};

Bot *bot_create(const Scene *scene, uint64_t seed) {
    VgArena arena = {0};
    Bot *bot = VG_NEW(&arena, Bot, 1);
    bot->scene = scene;
    bot->style = BOT_STYLES[BOT_STEADY];
    bot->seed = seed;
    bot->grid = scene->room.grid;
    bot->paths = paths_create(&arena, &bot->grid);
    bot->arena = arena;
    return bot;
}

void bot_free(Bot *bot) {
    if (bot) {
        vg_arena_free(&bot->floor_arena);
        vg_arena_free(&bot->arena); // which holds the bot itself
    }
}

void bot_set_style(Bot *bot, const BotStyle *style) {
    bot->style = *style;
}

static void floor_follow(Bot *bot, const Frame *frame) {
    if (frame->rubble_count != bot->rubble_count) {
        vg_arena_reset(&bot->floor_arena);
        bot->grid = frame_grid(frame, bot->scene, &bot->floor_arena);
        bot->rubble_count = frame->rubble_count;
        paths_forget(bot->paths);
    }
}

// Whether a mood holds now. It is drawn anew for each spell.
static bool mood_holds(const Bot *bot, uint32_t spell, float share) {
    const uint64_t draw =
        vg_hash_mix(vg_hash_mix(bot->seed, spell), bot->memory.eyes.count / spell);
    return vg_hash_unit(draw) < share;
}

// ---- Whom to fight

static bool keg_tempts(const Bot *bot, const Sighting *seen, const Figure *keg) {
    const bool lit = keg->warning.kind != SHAPE_NONE;
    for (size_t i = 0; i < seen->figure_count && bot->style.lights_kegs && !lit; i++) {
        const Figure *figure = &seen->figures[i];
        if (!figure->bystander && vg_vec_distance(figure->position, keg->position) < KEG_RANGE) {
            return true;
        }
    }
    return false;
}

// Its distance, less so many pixels for each reason to prefer it.
static float target_cost(const Bot *bot, const Figure *figure, VgVec here) {
    const float for_being_the_last = 40;
    const float for_wounds = 60;
    const float for_shooting = 90;
    const float for_being_hittable = 120;
    const float for_having_no_armour = 150;
    return vg_vec_distance(here, figure->position) -
           (figure->id == bot->memory.target ? for_being_the_last : 0) -
           (1 - figure->health_share) * for_wounds - (figure->shoots ? for_shooting : 0) -
           (figure->safe ? 0 : for_being_hittable) - (figure->armoured ? 0 : for_having_no_armour);
}

// NULL if it sees nobody.
static const Figure *target_choose(Bot *bot, VgVec here) {
    const Sighting *seen = eyes_sighting(&bot->memory.eyes);
    const Figure *best = NULL;
    for (size_t i = 0; i < seen->figure_count; i++) {
        const Figure *figure = &seen->figures[i];
        if ((!figure->bystander || keg_tempts(bot, seen, figure)) &&
            (!best || target_cost(bot, figure, here) < target_cost(bot, best, here))) {
            best = figure;
        }
    }
    bot->memory.target = best ? best->id : 0;
    return best;
}

// ---- What it would like to do

static VgVec way_to(Bot *bot, const FrameActor *player, VgVec goal) {
    const VgVec next = paths_next_point(bot->paths, player->position, goal, player->radius);
    return vg_vec_unit(vg_vec_sub(next, player->position), (VgVec){0});
}

// The way that gains the most ground.
static VgVec way_from(const Bot *bot, VgVec here, VgVec threat) {
    VgVec best = {0};
    float most = 0;
    for (int degrees = 0; degrees < 360; degrees += 45) {
        const VgVec way = vg_vec_from_degrees((float)degrees);
        const float room = grid_cast(&bot->grid, here, way, RETREAT_STEP, GRID_SOLID);
        const float distance = vg_vec_distance(vg_vec_along(here, way, room), threat);
        best = distance > most ? way : best;
        most = vg_max(distance, most);
    }
    return best;
}

// It presses as each cut ends, which makes a combo, or else presses once and holds.
static Command strike_wish(const Bot *bot, VgVec aim) {
    const Memory *memory = &bot->memory;
    if (memory->held_ticks > 0) {
        return (Command){.aim = stick_from_vec(aim), .holding = memory->held_ticks < LONGEST_HOLD};
    }
    const bool free = memory->swing_ticks == 0;
    return (Command){.aim = stick_from_vec(aim),
                     .attack = free,
                     .holding = free && mood_holds(bot, LAUNCH_SPELL, bot->style.launch_share)};
}

// Whether it spends this tick on that.
static bool target_study(Bot *bot, const Figure *target, float distance) {
    int *studied = &bot->memory.studied[target->kind % STUDIED_KIND_LIMIT];
    const bool studying = bot->style.studies && !target->bystander && distance < STUDYING_RANGE &&
                          *studied < STUDY_TICKS;
    *studied += studying;
    return studying;
}

static Command fight_wish(Bot *bot, const FrameActor *player, const Figure *target) {
    const VgVec here = player->position;
    if (target->aware && mood_holds(bot, RETREAT_SPELL, bot->style.retreat_share)) {
        return (Command){.move = stick_from_vec(way_from(bot, here, target->position))};
    }
    const VgVec offset = vg_vec_sub(figure_position(target), here);
    const float distance = vg_vec_length(offset);
    const bool clear = grid_line_clear(&bot->grid, here, target->position, GRID_OPAQUE);
    const bool sneaking = bot->style.sneaks && !target->aware && distance < SNEAKING_RANGE;
    if (sneaking && !clear && distance < LURING_RANGE && mood_holds(bot, LURE_SPELL, LURE_SHARE)) {
        return (Command){.attack = bot->memory.eyes.count % (LURE_SPELL / 2) == 0};
    }
    if (clear && target_study(bot, target, distance)) {
        return (Command){0};
    }
    const bool gathering = bot->memory.held_ticks > 0;
    Command wish = {0};
    if ((distance <= STRIKING_RANGE && clear && !target->safe) || gathering) {
        wish = strike_wish(bot, vg_vec_sub(target->position, here));
    }
    if (distance > CLOSING_RANGE || !clear) {
        const VgVec way = way_to(bot, player, target->position);
        wish.move = stick_from_vec(vg_vec_scale(way, sneaking ? SNEAKING_PUSH : 1));
    }
    return wish;
}

// A press every few ticks, with no aim, and a stick that strays from the way.
static Command mash_wish(Bot *bot, const FrameActor *player, const Figure *target) {
    const uint32_t tick = bot->memory.eyes.count;
    const double button = vg_hash_unit(vg_hash_mix(~bot->seed, tick / MASH_SPELL));
    const float stray = (float)vg_hash_unit(vg_hash_mix(bot->seed, tick / STRAY_SPELL)) - 0.5F;
    const VgVec way = way_to(bot, player, target->position);
    const bool presses = tick % MASH_SPELL == 0;
    return (Command){.move = stick_from_vec(vg_vec_rotate(way, vg_vec_from_degrees(stray * 200))),
                     .attack = presses && button < 0.6,
                     .dodge = presses && button > 0.92,
                     .holding = mood_holds(bot, STRAY_SPELL, 0.3F)};
}

static Command door_wish(Bot *bot, const FrameActor *player) {
    const SceneFixture *door = &bot->scene->room.door;
    if (!door->present || !eyes_sighting(&bot->memory.eyes)->won ||
        vg_vec_distance(player->position, door->at) < player->radius) {
        return (Command){0};
    }
    return (Command){.move = stick_from_vec(way_to(bot, player, door->at))};
}

// ---- What it does

static int later(int a, int b) {
    return a > b ? a : b;
}

static Footing footing_after_swing(Footing footing) {
    footing.walks_from = later(footing.walks_from, SWING_WALK_TICKS);
    footing.dodges_from = later(footing.dodges_from, SWING_DODGE_TICKS);
    return footing;
}

static Footing footing_after(const Bot *bot, const FrameActor *player, Command wish) {
    Footing footing = bot->memory.footing;
    if (wish.attack || wish.holding) {
        return footing_after_swing(footing);
    }
    if (footing.walks_from == 0) {
        const float pace = 3.7F;
        const VgVec step = vg_vec_scale(stick_vec(wish.move), pace * STEP_TICKS);
        footing.position = grid_slide(&bot->grid, footing.position, step, player->radius);
    }
    footing.walks_from = later(footing.walks_from, STEP_TICKS);
    footing.dodges_from = later(footing.dodges_from, STEP_TICKS);
    return footing;
}

static Command wish_vet(Bot *bot, const FrameActor *player, Command wish, VgVec lure) {
    Outlook outlook = {.eyes = &bot->memory.eyes,
                       .grid = &bot->grid,
                       .target = bot->memory.target,
                       .radius = player->radius + bot->style.margin};
    outlook_survey(&outlook);
    if (outlook.threat_count == 0 || outlook_allows(&outlook, footing_after(bot, player, wish))) {
        return wish;
    }
    const Escape escape = outlook_escape(&outlook, bot->memory.footing, lure);
    return (Command){.move = stick_from_vec(escape.direction), .dodge = escape.dodges_at == 0};
}

static void body_feel(Memory *memory, const FrameActor *player) {
    Footing *footing = &memory->footing;
    footing->position = player->position;
    if (!player->frozen) {
        footing->walks_from = later(footing->walks_from - 1, 0);
        footing->dodges_from = later(footing->dodges_from - 1, 0);
        memory->swing_ticks = later(memory->swing_ticks - 1, 0);
    }
    const bool cutting = player->hitbox.kind != SHAPE_NONE;
    if (memory->cutting && !cutting) {
        memory->swing_ticks = 0;
        footing->dodges_from = 0;
    }
    memory->cutting = cutting;
}

static void command_note(Memory *memory, Command command) {
    memory->held_ticks = command.holding ? memory->held_ticks + 1 : 0;
    if (command.dodge) {
        memory->footing.walks_from = 0;
        memory->footing.dodges_from = DODGE_REST_TICKS;
    } else if (command.attack) {
        memory->footing = footing_after_swing(memory->footing);
        memory->swing_ticks = LONGEST_SWING;
    }
}

Command bot_command(Bot *bot, const Frame *frame) {
    const FrameActor *player = frame_player(frame);
    if (!player) {
        return (Command){0};
    }
    floor_follow(bot, frame);
    eyes_take(&bot->memory.eyes, frame, player);
    body_feel(&bot->memory, player);
    const Figure *target = target_choose(bot, player->position);
    Command command = !target             ? door_wish(bot, player)
                      : bot->style.mashes ? mash_wish(bot, player, target)
                                          : fight_wish(bot, player, target);
    if (mood_holds(bot, HEED_SPELL, bot->style.heed_share)) {
        command = wish_vet(bot, player, command, target ? target->position : player->position);
    }
    command_note(&bot->memory, command);
    return command;
}
