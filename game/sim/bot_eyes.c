#include "game/sim/bot_eyes.h"

enum { RING_SIZE = BOT_REACTION_TICKS + 1, LONGEST_BLADE = 280, FASTEST_WALK = 4 };

static const Sighting *sighting_ago(const Eyes *eyes, uint32_t ticks) {
    return &eyes->sightings[(eyes->count + RING_SIZE - 1 - ticks) % RING_SIZE];
}

const Sighting *eyes_sighting(const Eyes *eyes) {
    return sighting_ago(eyes, BOT_REACTION_TICKS);
}

VgVec eyes_self(const Eyes *eyes, uint32_t ticks_ago) {
    return sighting_ago(eyes, ticks_ago)->self;
}

int eyes_frozen_ticks(const Eyes *eyes) {
    int ticks = 0;
    for (uint32_t ago = 0; ago < BOT_REACTION_TICKS; ago++) {
        ticks += sighting_ago(eyes, ago)->frozen;
    }
    return ticks;
}

// What is thrown soon slows down, so only a walk's worth of its speed is counted on.
VgVec figure_position(const Figure *figure) {
    return vg_vec_along(figure->position, vg_vec_limit(figure->motion, FASTEST_WALK),
                        BOT_REACTION_TICKS);
}

bool warning_is_lane(const Shape *warning) {
    return warning->kind != SHAPE_NONE && warning->reach > LONGEST_BLADE;
}

static Figure figure_before(const Sighting *last, uint32_t id) {
    for (size_t i = 0; i < last->figure_count; i++) {
        if (last->figures[i].id == id) {
            return last->figures[i];
        }
    }
    return (Figure){0};
}

static Figure figure_take(const FrameActor *actor, const Sighting *last) {
    const Figure before = figure_before(last, actor->id);
    const bool watched = before.warning.kind != SHAPE_NONE && actor->telegraph.kind != SHAPE_NONE;
    const float gain = actor->telegraph_progress - before.progress;
    const float pace = gain > 0 ? gain : before.pace;
    return (Figure){.id = actor->id,
                    .kind = actor->kind,
                    .position = actor->position,
                    .motion = actor->motion,
                    .radius = actor->radius,
                    .health_share = actor->health / actor->max_health,
                    .bystander = actor->bystander,
                    .safe = actor->safe,
                    .armoured = actor->max_poise > 0,
                    .aware = actor->awareness >= 1,
                    .shoots = before.shoots || warning_is_lane(&actor->telegraph),
                    .warning = actor->telegraph,
                    .progress = actor->telegraph_progress,
                    .pace = watched ? pace : 0,
                    .blow = actor->hitbox};
}

// Its place in a full list is that of the farthest, if it is nearer. NULL if it has none.
static Figure *figure_place(Sighting *sighting, VgVec position) {
    if (sighting->figure_count < BOT_FIGURE_LIMIT) {
        return &sighting->figures[sighting->figure_count++];
    }
    Figure *farthest = NULL;
    float most = vg_vec_distance(sighting->self, position);
    for (size_t i = 0; i < BOT_FIGURE_LIMIT; i++) {
        const float distance = vg_vec_distance(sighting->self, sighting->figures[i].position);
        if (distance > most) {
            farthest = &sighting->figures[i];
            most = distance;
        }
    }
    return farthest;
}

void eyes_take(Eyes *eyes, const Frame *frame, const FrameActor *player) {
    const Sighting *last = sighting_ago(eyes, 0);
    Sighting *sighting = &eyes->sightings[eyes->count++ % RING_SIZE];
    sighting->self = player->position;
    sighting->frozen = player->frozen;
    sighting->won = frame->outcome == OUTCOME_WON;
    sighting->figure_count = 0;
    sighting->missile_count = 0;
    for (size_t i = 0; i < frame->actor_count; i++) {
        const FrameActor *actor = &frame->actors[i];
        const bool matters = !actor->player && actor->health > 0;
        Figure *place = matters ? figure_place(sighting, actor->position) : NULL;
        if (place) {
            *place = figure_take(actor, last);
        }
    }
    for (size_t i = 0; i < frame->missile_count; i++) {
        if (frame->missiles[i].hostile && sighting->missile_count < BOT_MISSILE_LIMIT) {
            sighting->missiles[sighting->missile_count++] = frame->missiles[i];
        }
    }
}
