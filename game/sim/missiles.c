// Things that are shot. They fly straight until they meet a body, a wall or a blade.
#include "game/sim/parts.h"

enum { MISSILE_LEAST_RADIUS = 2 };

Shape missile_lane(const Sim *sim, const Actor *shooter, int attack) {
    const Attack *row = actor_attack(sim, shooter, attack);
    const Body *body = &shooter->body;
    if (row->count == 1) {
        return (Shape){SHAPE_LINE, body->position, body->facing, row->reach, row->spread};
    }
    const float degrees = vg_min(row->fan * (float)(row->count - 1) + 6, 360);
    return (Shape){SHAPE_ARC, body->position, body->facing, row->reach, degrees};
}

void missiles_launch(Sim *sim, const Actor *shooter, int attack) {
    World *world = sim->world;
    const Attack *row = actor_attack(sim, shooter, attack);
    for (uint32_t i = 0; i < row->count && world->missile_count < MISSILE_LIMIT; i++) {
        const float degrees = row->fan * ((float)i - (float)(row->count - 1) / 2);
        world->missiles[world->missile_count++] = (Shot){
            .id = ++world->last_missile,
            .shooter = shooter->id,
            .kind = shooter->kind,
            .players = shooter->player,
            .art = row->missile,
            .position = shooter->body.position,
            .direction = vg_vec_rotate(shooter->body.facing, vg_vec_from_degrees(degrees)),
            .speed = row->speed,
            .range = row->reach,
            .radius = vg_clamp(row->spread / 2, MISSILE_LEAST_RADIUS, ROOM_TILE_SIZE),
            .force = attack_force(row),
        };
    }
}

// The first body along the stretch that it is about to fly.
static Actor *missile_victim(const Sim *sim, const Shot *missile, float step) {
    const Shape path = {SHAPE_LINE, missile->position, missile->direction, step,
                        2 * missile->radius};
    Actor *first = NULL;
    float first_distance = INFINITY;
    NeighbourSearch search = neighbours_search(sim->neighbours, missile->position,
                                               step + missile->radius + LARGEST_RADIUS);
    for (uint32_t index = 0; neighbours_next(&search, &index);) {
        Actor *actor = &sim->world->actors[index];
        const float distance = vg_vec_distance(actor->body.position, missile->position);
        if (actor->id != missile->shooter && distance < first_distance &&
            force_reaches(&missile->force, missile->players, actor) &&
            shape_touches(&path, actor->body.position, actor->body.radius)) {
            first = actor;
            first_distance = distance;
        }
    }
    return first;
}

static bool missile_parried(const Sim *sim, const Shot *missile) {
    const Actor *player = &sim->world->actors[0];
    const Shape blade = actor_attack_shape(sim, player, player->intent.hitbox);
    return !missile->players && shape_touches(&blade, missile->position, missile->radius);
}

// Whether it flies on.
static bool missile_fly(Sim *sim, Shot *missile) {
    const float wanted = vg_min(missile->speed * TICK_SECONDS, missile->range);
    const float step =
        grid_cast(sim->grid, missile->position, missile->direction, wanted, GRID_OPAQUE);
    if (missile_parried(sim, missile)) {
        look_missile_end(sim, missile);
        return false;
    }
    Actor *victim = missile_victim(sim, missile, step);
    if (victim) {
        damage_deal(sim, &(Blow){.attacker = actor_find(sim, missile->shooter),
                                 .victim = victim,
                                 .force = missile->force,
                                 .direction = missile->direction,
                                 .ranged = true,
                                 .friendly = victim->player == missile->players});
        return false;
    }
    missile->motion = vg_vec_scale(missile->direction, step);
    missile->position = vg_vec_add(missile->position, missile->motion);
    missile->range -= step;
    missile->age++;
    if (step < wanted || missile->range <= 0) {
        look_missile_end(sim, missile);
        return false;
    }
    return true;
}

void missiles_update(Sim *sim) {
    World *world = sim->world;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < world->missile_count; i++) {
        if (missile_fly(sim, &world->missiles[i])) {
            world->missiles[kept++] = world->missiles[i];
        }
    }
    world->missile_count = kept;
}
