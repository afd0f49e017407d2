#include "game/sim/bot.h"

#include "engine/base/hash.h"
#include "engine/space/paths.h"

enum {
    REACTION_TICKS = 12,
    STRIKING_RANGE = 105,
    CLOSING_RANGE = 80,
    DANGER_MARGIN = 14, // in pixels, round a telegraph
    PRESS_INTERVAL = 7, // ticks between presses of a button
    STYLE_TICKS = 50,   // for how long it keeps to combos or to launching
};

static const float DODGE_PROGRESS = 0.4F; // of a telegraph, from which it gets out of the way
static const float LAUNCH_SHARE = 0.25F;

// What it made of one frame.
typedef struct Sighting {
    VgVec enemy; // the nearest
    bool any_enemy;
    Shape danger; // the most pressing telegraph over the player
    float danger_progress;
} Sighting;

struct Bot {
    VgArena arena;
    const Grid *grid;
    Paths *paths;
    uint64_t seed;
    Sighting sightings[REACTION_TICKS]; // a ring, by tick
};

Bot *bot_create(const Scene *scene, uint64_t seed) {
    VgArena arena = {0};
    Bot *bot = VG_NEW(&arena, Bot, 1);
    bot->grid = &scene->room.grid;
    bot->paths = paths_create(&arena, bot->grid);
    bot->seed = seed;
    bot->arena = arena;
    return bot;
}

void bot_free(Bot *bot) {
    if (bot) {
        VgArena arena = bot->arena; // which holds the bot itself
        vg_arena_free(&arena);
    }
}

static bool shape_threatens(const Shape *shape, const FrameActor *player) {
    return shape_touches(shape, player->position, player->radius + DANGER_MARGIN);
}

static Sighting sighting_take(const Frame *frame, const FrameActor *player) {
    Sighting sighting = {0};
    for (size_t i = 0; i < frame->actor_count; i++) {
        const FrameActor *actor = &frame->actors[i];
        if (actor->player || actor->bystander || actor->health <= 0) {
            continue;
        }
        if (!sighting.any_enemy || vg_vec_distance(player->position, actor->position) <
                                       vg_vec_distance(player->position, sighting.enemy)) {
            sighting.enemy = actor->position;
            sighting.any_enemy = true;
        }
        if (shape_threatens(&actor->telegraph, player) &&
            actor->telegraph_progress > sighting.danger_progress) {
            sighting.danger = actor->telegraph;
            sighting.danger_progress = actor->telegraph_progress;
        }
    }
    return sighting;
}

// Sideways and past the attacker, on the side where there is more room.
static VgVec escape_direction(const Bot *bot, const Shape *danger, VgVec from) {
    const float look = 130;
    const float degrees = 115;
    const VgVec left = vg_vec_rotate(danger->direction, vg_vec_from_degrees(-degrees));
    const VgVec right = vg_vec_rotate(danger->direction, vg_vec_from_degrees(degrees));
    const float lean = vg_vec_cross(danger->direction, vg_vec_sub(from, danger->origin));
    const float left_room = grid_cast(bot->grid, from, left, look, GRID_SOLID);
    const float right_room = grid_cast(bot->grid, from, right, look, GRID_SOLID);
    return right_room + lean > left_room ? right : left;
}

static Command fight_command(Bot *bot, uint32_t tick, const FrameActor *player, VgVec enemy) {
    const VgVec here = player->position;
    const float distance = vg_vec_distance(here, enemy);
    const bool clear = grid_line_clear(bot->grid, here, enemy, GRID_SOLID);
    Command command = {0};
    if (distance > CLOSING_RANGE || !clear) {
        const VgVec next = paths_next_point(bot->paths, here, enemy, player->radius);
        command.move = stick_from_vec(vg_vec_sub(next, here));
    }
    if (distance <= STRIKING_RANGE && grid_line_clear(bot->grid, here, enemy, GRID_OPAQUE)) {
        command.holding = vg_hash_unit(vg_hash_mix(bot->seed, tick / STYLE_TICKS)) < LAUNCH_SHARE;
        command.attack = tick % (command.holding ? STYLE_TICKS : PRESS_INTERVAL) == 0;
    }
    return command;
}

Command bot_command(Bot *bot, const Frame *frame) {
    const FrameActor *player = frame_player(frame);
    if (!player) {
        return (Command){0};
    }
    Sighting *slot = &bot->sightings[frame->tick % REACTION_TICKS];
    const Sighting seen = *slot;
    *slot = sighting_take(frame, player);
    if (seen.danger_progress >= DODGE_PROGRESS && shape_threatens(&seen.danger, player)) {
        const VgVec escape = escape_direction(bot, &seen.danger, player->position);
        return (Command){.move = stick_from_vec(escape), .dodge = frame->tick % 2 == 0};
    }
    return seen.any_enemy ? fight_command(bot, frame->tick, player, seen.enemy) : (Command){0};
}
