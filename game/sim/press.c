// How bodies press on each other. Each close pair is looked at once, before any body moves.
#include "game/sim/parts.h"

enum { ELBOW_ROOM = 76 };

// A crowd packs a little closer than this, and so keeps about its spacing.
static const float SPACINGS_FELT = 1.2F;

float press_range(const Room *room) {
    return vg_max(ELBOW_ROOM, room->crowd.spacing * SPACINGS_FELT);
}

static bool body_solid(const Actor *actor) {
    return actor_alive(actor) && !actor->intent.safe && actor->body.height == 0;
}

// Two bodies on one spot part along a line of their own, each the other's opposite way.
static VgVec direction_apart(const Actor *actor, const Actor *other) {
    const float golden_angle = 137.5F;
    const VgVec line = vg_vec_from_degrees(golden_angle * (float)((actor->id + other->id) % 360));
    return vg_vec_scale(line, actor->id < other->id ? 1 : -1);
}

static void shove_add(Press *press, VgVec away, float pixels) {
    press->shove[0] += (int32_t)(away.x * pixels / PRESS_UNIT);
    press->shove[1] += (int32_t)(away.y * pixels / PRESS_UNIT);
}

// The lighter gives more way. `away` points from the second to the first.
static void overlap_share(Sim *sim, uint32_t first, uint32_t second, VgVec away, float overlap) {
    const float first_weight = actor_trait(sim, &sim->world->actors[first], TRAIT_WEIGHT);
    const float second_weight = actor_trait(sim, &sim->world->actors[second], TRAIT_WEIGHT);
    const float share = overlap / (first_weight + second_weight);
    shove_add(&sim->presses[first], away, share * second_weight);
    shove_add(&sim->presses[second], away, -share * first_weight);
}

static void pair_press(Sim *sim, uint32_t first, uint32_t second, VgVec offset) {
    Press *one = &sim->presses[first];
    Press *other = &sim->presses[second];
    if (other->radius == 0) {
        return;
    }
    const float distance = vg_vec_length(offset);
    const VgVec away =
        distance > 1e-4F ? vg_vec_scale(offset, 1 / distance)
                         : direction_apart(&sim->world->actors[first], &sim->world->actors[second]);
    const float overlap = one->radius + other->radius - distance;
    if (overlap > 0) {
        overlap_share(sim, first, second, away, overlap);
    }
    // The player, who is the first actor, is nobody's ally.
    if (first != 0 && second != 0) {
        const float nearness = (1 - distance / sim->neighbours->cell_side) / PRESS_UNIT;
        const int32_t x = (int32_t)(away.x * nearness);
        const int32_t y = (int32_t)(away.y * nearness);
        one->steer[0] += x;
        one->steer[1] += y;
        one->throng += (int32_t)nearness;
        other->steer[0] -= x;
        other->steer[1] -= y;
        other->throng += (int32_t)nearness;
    }
}

static void place_press(Sim *sim, uint32_t place) {
    const Neighbour *sorted = sim->neighbours->sorted;
    const Neighbour self = sorted[place];
    if (sim->presses[self.point].radius == 0) {
        return;
    }
    const float range = sim->neighbours->cell_side;
    NeighbourRun runs[2];
    neighbours_after(sim->neighbours, place, runs);
    for (size_t i = 0; i < VG_COUNT(runs); i++) {
        for (const Neighbour *other = &sorted[runs[i].start]; other < &sorted[runs[i].end];
             other++) {
            const VgVec offset = vg_vec_sub(self.at, other->at);
            if (vg_vec_dot(offset, offset) < range * range) {
                pair_press(sim, self.point, other->point, offset);
            }
        }
    }
}

void press_update(Sim *sim) {
    const World *world = sim->world;
    for (uint32_t i = 0; i < world->actor_count; i++) {
        const Actor *actor = &world->actors[i];
        sim->presses[i] = (Press){.radius = body_solid(actor) ? actor->body.radius : 0};
    }
    for (uint32_t place = 0; place < sim->neighbours->count; place++) {
        place_press(sim, place);
    }
}
