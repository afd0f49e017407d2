// How bodies press on each other. Each close pair is looked at once, before any body moves.
#include "game/sim/parts.h"

enum { ELBOW_ROOM = 76 };

// A crowd packs a little closer than this, and so keeps about its spacing.
static const float SPACINGS_FELT = 1.2F;

float press_range(const Room *room) {
    return vg_max(ELBOW_ROOM, room->crowd.spacing * SPACINGS_FELT);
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

// The rare part of a pair's press: they overlap, or even stand on one spot.
__attribute__((noinline)) static VgVec pair_part(Sim *sim, uint32_t first, uint32_t second,
                                                 VgVec offset) {
    const float distance = vg_vec_length(offset);
    const VgVec away =
        distance > 1e-4F ? vg_vec_scale(offset, 1 / distance)
                         : direction_apart(&sim->world->actors[first], &sim->world->actors[second]);
    overlap_share(sim, first, second, away,
                  sim->presses[first].radius + sim->presses[second].radius - distance);
    return away;
}

static inline void steer_add(Press *one, Press *other, VgVec away, float nearness) {
    const int32_t x = (int32_t)(away.x * nearness);
    const int32_t y = (int32_t)(away.y * nearness);
    one->steer[0] += x;
    one->steer[1] += y;
    one->throng += (int32_t)nearness;
    other->steer[0] -= x;
    other->steer[1] -= y;
    other->throng += (int32_t)nearness;
}

// Close pairs are gathered with no branch, and then felt in a batch. Whether the next neighbour is
// close is a toss-up, which a processor would guess wrong half the time.
enum { PAIR_BATCH = 128 };

typedef struct Pair {
    VgVec offset; // from the second to the first
    uint32_t first;
    uint32_t second;
} Pair;

static void pairs_press(Sim *sim, const Pair *pairs, const Pair *end) {
    const float range = sim->neighbours->cell_side;
    Press *presses = sim->presses;
    for (const Pair *pair = pairs; pair < end; pair++) {
        Press *one = &presses[pair->first];
        Press *other = &presses[pair->second];
        if (one->radius <= 0 || other->radius <= 0) {
            continue;
        }
        const float distance = vg_vec_length(pair->offset);
        const VgVec away = distance < one->radius + other->radius
                               ? pair_part(sim, pair->first, pair->second, pair->offset)
                               : vg_vec_scale(pair->offset, 1 / distance);
        // The player, who is the first actor, is nobody's ally.
        if (pair->first != 0 && pair->second != 0) {
            steer_add(one, other, away, (1 - distance / range) / PRESS_UNIT);
        }
    }
}

void press_update(Sim *sim) {
    // A copy, which the compiler need not read again after each pair.
    const Neighbours neighbours = *sim->neighbours;
    const float range = neighbours.cell_side;
    Pair pairs[PAIR_BATCH];
    Pair *end = pairs;
    for (uint32_t place = 0; place < neighbours.count; place++) {
        const Neighbour self = neighbours.sorted[place];
        NeighbourRun runs[2];
        neighbours_after(&neighbours, place, runs);
        for (const NeighbourRun *run = runs; run < runs + VG_COUNT(runs); run++) {
            for (size_t i = run->start; i < run->end; i++) {
                const Neighbour *other = &neighbours.sorted[i];
                const VgVec offset = vg_vec_sub(self.at, other->at);
                *end = (Pair){offset, self.point, other->point};
                end += vg_vec_dot(offset, offset) < range * range;
                if (end == pairs + PAIR_BATCH) {
                    pairs_press(sim, pairs, end);
                    end = pairs;
                }
            }
        }
    }
    pairs_press(sim, pairs, end);
}
