// Carries a fight over to new content. Whatever is an index into the old is found again by name.
#include "game/sim/parts.h"

#include <string.h>

typedef struct Reload {
    Sim *old;
    Sim *new;
    bool *taken; // by the old actor
} Reload;

static int name_carry(const VgNames *old, const VgNames *new, int index) {
    size_t found = 0;
    const bool kept = index >= 0 && vg_names_find(new, old->list.items[index], &found);
    return kept ? (int)found : FRAME_NO_ART;
}

static const char *kind_name(const Sim *sim, size_t kind) {
    return sim->content->scene.kinds[kind].name;
}

// The player's for one that is gone. Only colours depend on it.
static uint32_t kind_carry(const Reload *reload, size_t kind) {
    for (uint32_t i = 1; kind > 0 && i < reload->new->content->kind_count; i++) {
        if (strcmp(kind_name(reload->new, i), kind_name(reload->old, kind)) == 0) {
            return i;
        }
    }
    return 0;
}

// ---- The world

static void cues_carry(const Reload *reload) {
    const Scene *old = &reload->old->content->scene;
    const Scene *new = &reload->new->content->scene;
    for (size_t i = 0; i < WORLD_CUE_LIMIT && i < reload->new->world->cue_count; i++) {
        FrameCue *cue = &reload->new->world->cues[i];
        cue->actor_kind = kind_carry(reload, cue->actor_kind);
        cue->burst = name_carry(&old->art->burst_names, &new->art->burst_names, cue->burst);
        cue->sound = name_carry(&old->sounds->names, &new->sounds->names, cue->sound);
    }
}

static void missiles_carry(const Reload *reload) {
    const Art *old = reload->old->content->scene.art;
    const Art *new = reload->new->content->scene.art;
    World *world = reload->new->world;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < world->missile_count; i++) {
        Shot missile = world->missiles[i];
        missile.kind = kind_carry(reload, missile.kind);
        missile.art = name_carry(&old->missile_names, &new->missile_names, missile.art);
        if (missile.art != FRAME_NO_ART) {
            world->missiles[kept++] = missile;
        }
    }
    world->missile_count = kept;
}

// A pillar stays smashed if it stands where it stood.
static void ruins_carry(const Reload *reload) {
    const SceneRoom *room = &reload->new->content->scene.room;
    const Ruins *old = &reload->old->world->ruins;
    Ruins ruins = {0};
    for (uint32_t i = 0; i < old->count; i++) {
        const VgVec at = reload->old->content->scene.room.props[old->items[i].prop].at;
        for (uint32_t prop = 0; prop < room->prop_count; prop++) {
            if (room->props[prop].pillar && vg_vec_distance(room->props[prop].at, at) == 0) {
                ruins.items[ruins.count++] = (Ruin){prop, old->items[i].tick};
                break;
            }
        }
    }
    reload->new->world->ruins = ruins;
    terrain_follow(reload->new);
}

static void world_carry(const Reload *reload) {
    World *world = reload->new->world;
    const uint32_t actor_count = world->actor_count;
    *world = *reload->old->world;
    world->actor_count = actor_count;
    world->enemies_alive = 0;
    world->lever_pulled = reload->new->content->lever_pulled;
    cues_carry(reload);
    missiles_carry(reload);
    ruins_carry(reload);
}

// ---- Actors

static bool actors_match(const Reload *reload, uint32_t old_index, uint32_t new_index) {
    const Room *old_room = reload->old->content->room;
    const Room *new_room = reload->new->content->room;
    const Actor *old = &reload->old->world->actors[old_index];
    const Actor *new = &reload->new->world->actors[new_index];
    const bool spare = new_index >= new_room->spawn_count;
    if (reload->taken[old_index] || spare != (old_index >= old_room->spawn_count) ||
        old->player != (new_index == 0) ||
        strcmp(kind_name(reload->old, old->kind), kind_name(reload->new, new->kind)) != 0) {
        return false;
    }
    return spare || old->player ||
           old_room->spawns[old_index].object == new_room->spawns[new_index].object;
}

// The search starts at the same index, which is nearly always right.
static const Actor *twin_take(const Reload *reload, uint32_t index) {
    const uint32_t count = reload->old->world->actor_count;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t candidate = (index + i) % count;
        if (actors_match(reload, candidate, index)) {
            reload->taken[candidate] = true;
            return &reload->old->world->actors[candidate];
        }
    }
    return NULL;
}

static void cooldowns_carry(const Reload *reload, const Actor *twin, Actor *actor) {
    const Attacks *old = &reload->old->troops[twin->kind].kind->attacks;
    const Attacks *new = &reload->new->troops[actor->kind].kind->attacks;
    memset(actor->cooldowns, 0, sizeof actor->cooldowns);
    for (size_t i = 0; i < new->cooldown_count; i++) {
        for (size_t j = 0; j < old->cooldown_count; j++) {
            if (strcmp(new->names[i], old->names[j]) == 0) {
                const uint32_t whole = ticks_from_seconds(new->cooldowns[i]);
                actor->cooldowns[i] = twin->cooldowns[j] < whole ? twin->cooldowns[j] : whole;
            }
        }
    }
}

static void look_carry(const Reload *reload, const Actor *twin, Actor *actor) {
    const Scene *old = &reload->old->content->scene;
    const Scene *new = &reload->new->content->scene;
    const VgNames *old_clips = &old->art->rigs[old->kinds[twin->kind].rig].clip_names;
    const VgNames *new_clips = &new->art->rigs[new->kinds[actor->kind].rig].clip_names;
    Look *look = &actor->look;
    look->pose.clip = name_carry(old_clips, new_clips, look->pose.clip);
    look->last_pose.clip = name_carry(old_clips, new_clips, look->last_pose.clip);
    look->icon.icon = name_carry(&old->art->icon_names, &new->art->icon_names, look->icon.icon);
}

static void mail_carry(const Reload *reload, const Actor *twin, const Actor *actor) {
    const Troop *old = &reload->old->troops[twin->kind];
    const Troop *new = &reload->new->troops[actor->kind];
    const HfsmTexts events = old->kind->seen.outline->events;
    for (uint32_t i = 0; i < old->mailbox->count; i++) {
        HfsmEvent letter = old->mailbox->events[i];
        if (letter.instance == twin->instance) {
            letter.name = hfsm_chart_event(new->kind->chart, events.items[letter.name]);
            mail_deliver(reload->new, actor, letter);
        }
    }
}

static void chart_carry(const Reload *reload, const Actor *twin, Actor *actor) {
    Troop *old = &reload->old->troops[twin->kind];
    Troop *new = &reload->new->troops[actor->kind];
    const HfsmContext old_context = troop_context(old);
    const HfsmContext new_context = troop_context(new);
    intent_clear(actor);
    new->watched[actor->instance] = actor_watched(reload->new, actor);
    const bool whole = hfsm_instance_move((HfsmSeat){old->crowd, twin->instance, &old_context},
                                          (HfsmSeat){new->crowd, actor->instance, &new_context});
    // A chart that starts again must be told what it had heard already.
    if (!whole && !actor_alive(actor)) {
        mail_post(reload->new, actor, EVENT_DIED, NULL, 0);
    } else if (!whole && actor->senses.tracking) {
        mail_post(reload->new, actor, EVENT_SIGHT_SPOTTED, &reload->new->world->actors[0], 0);
    }
}

// A body that a new wall has buried goes back to where the room puts it.
static void body_free(const Sim *sim, Actor *actor) {
    if (grid_has(sim->grid, grid_tile_at(sim->grid, actor->body.position), GRID_SOLID)) {
        actor->body.position = sim->content->room->spawns[actor->spawn].at;
    }
}

static void actor_carry(const Reload *reload, const Actor *twin, Actor *actor) {
    Sim *sim = reload->new;
    const Actor seat = *actor;
    const uint32_t index = (uint32_t)(actor - sim->world->actors);
    const size_t spawn_count = sim->content->room->spawn_count;
    *actor = *twin;
    actor->kind = seat.kind;
    actor->instance = seat.instance;
    actor->spawn = index < spawn_count ? index : twin->spawn < spawn_count ? twin->spawn : 0;
    actor->own_traits |= sim->troops[actor->kind].traits_change;
    actor->heard = (Heard){0};
    actor->request_count = 0;
    body_free(sim, actor);
    cooldowns_carry(reload, twin, actor);
    look_carry(reload, twin, actor);
    mail_carry(reload, twin, actor);
    chart_carry(reload, twin, actor);
    const float max_hp = actor_trait(sim, actor, TRAIT_MAX_HP);
    if (max_hp != actor->health.max_hp) {
        actor->health.hp = actor_health_share(actor) * max_hp;
        actor->health.max_hp = max_hp;
    }
    actor->bystander = !actor->player && actor_trait(sim, actor, TRAIT_BYSTANDER) > 0;
    sim->world->enemies_alive += actor_counts(actor) && actor_alive(actor);
}

Sim *sim_reload(Sim *sim, const Content *content) {
    Reload reload = {.old = sim, .new = sim_lay_out(&(SimDef){content, sim->seed, sim->level})};
    reload.taken = VG_NEW(&sim->arena, bool, sim->world->actor_count);
    world_carry(&reload);
    World *world = reload.new->world;
    for (uint32_t i = 0; i < world->actor_count; i++) {
        const Actor *twin = twin_take(&reload, i);
        if (twin && actor_present(twin)) {
            actor_carry(&reload, twin, &world->actors[i]);
        } else if (i < content->room->spawn_count) {
            actor_arrive(reload.new, &world->actors[i], ++world->last_id, i);
        }
    }
    if (world->outcome == OUTCOME_WON && world->enemies_alive > 0) {
        world->outcome = OUTCOME_RUNNING;
    }
    neighbours_gather(reload.new);
    requests_settle(reload.new);
    sim_free(sim);
    return reload.new;
}
