// What the debugger does to a fight.
#include "game/sim/parts.h"

#include <string.h>

static const char *event_send(Sim *sim, const Actor *actor, const Edit *edit) {
    if (!*edit->name) {
        return "name the event to send";
    }
    const HfsmChart *chart = sim->troops[actor->kind].kind->chart;
    sim->record_count = 0;
    mail_post(sim, actor, hfsm_chart_event(chart, edit->name), NULL, 0);
    return NULL;
}

static const char *variable_set(Sim *sim, Actor *actor, const Edit *edit) {
    const Troop *troop = &sim->troops[actor->kind];
    size_t variable = 0;
    if (!hfsm_chart_variable(troop->kind->chart, edit->name, &variable)) {
        return "its chart has no such variable under \"vars\"";
    }
    if (!isfinite(edit->value)) {
        return "the value must be a finite number";
    }
    sim->record_count = 0;
    actor_set(sim, actor, variable, edit->value);
    return NULL;
}

static const Troop *guest_find(const Sim *sim, const char *name) {
    for (size_t i = sim->content->def.guests.count; i-- > 0;) {
        const Troop *troop = &sim->troops[sim->content->guest_kinds[i]];
        if (strcmp(troop->kind->seen.name, name) == 0) {
            return troop;
        }
    }
    return NULL;
}

// An enemy's, if the room has any.
static uint32_t spawn_nearest(const Room *room, VgVec at) {
    uint32_t nearest = 0;
    for (uint32_t i = 1; i < room->spawn_count; i++) {
        if (nearest == 0 || vg_vec_distance(room->spawns[i].at, at) <
                                vg_vec_distance(room->spawns[nearest].at, at)) {
            nearest = i;
        }
    }
    return nearest;
}

static const char *enemy_spawn(Sim *sim, const Edit *edit) {
    const VgVec at = {floorf(edit->at.x + 0.5F), floorf(edit->at.y + 0.5F)};
    const Grid *grid = sim->grid;
    const bool inside = at.x >= 0 && at.x < (float)grid->width * grid->tile_size && at.y >= 0 &&
                        at.y < (float)grid->height * grid->tile_size;
    if (!inside || grid_has(grid, grid_tile_at(grid, at), GRID_SOLID)) {
        return "there is no floor there";
    }
    const Troop *troop = guest_find(sim, edit->name);
    Actor *actor = troop ? spare_find(troop) : NULL;
    if (!actor) {
        return "there is no seat for another of its kind";
    }
    sim->record_count = 0;
    neighbours_gather(sim);
    spare_fill(sim, actor, spawn_nearest(sim->content->room, at));
    actor->body.position = actor->senses.believed = actor->senses.noise = at;
    if (sim->world->outcome == OUTCOME_WON && actor_counts(actor)) {
        sim->world->outcome = OUTCOME_RUNNING;
    }
    requests_settle(sim);
    return NULL;
}

const char *sim_edit(Sim *sim, const Edit *edit) {
    if (edit->kind == EDIT_SPAWN) {
        return enemy_spawn(sim, edit);
    }
    Actor *actor = edit->actor ? actor_find(sim, edit->actor) : NULL;
    if (!actor) {
        return "there is no such actor";
    }
    if (edit->kind == EDIT_WATCH) {
        sim->record_count = 0;
        sim_watch(sim, actor->id);
        return NULL;
    }
    return edit->kind == EDIT_SEND ? event_send(sim, actor, edit) : variable_set(sim, actor, edit);
}
