// A tick: commands, senses and damage; then the charts; then what they asked of the world.
//
// A large crowd does not fit in the processor's cache, so each phase walks the actors at most once,
// and does there all that it can.
#include "game/sim/parts.h"

void sim_record(Sim *sim, size_t kind, const HfsmRecord *record) {
    // The last places are kept for faults.
    const size_t reserve = hfsm_record_level(record) == HFSM_LEVEL_OFF ? 0 : FAULT_RESERVE;
    if (sim->record_count + reserve < sim->record_capacity) {
        sim->records[sim->record_count++] = (FrameRecord){sim->world->tick, kind, *record};
    }
}

static void troop_record(void *user, const HfsmRecord *record) {
    const Troop *troop = user;
    sim_record(troop->sim, (size_t)(troop - troop->sim->troops), record);
}

HfsmContext troop_context(Troop *troop) {
    return (HfsmContext){.user = troop,
                         .level = troop->sim->level,
                         .record = troop_record,
                         .near_misses = true,
                         .watched = troop->sim->watches_all ? NULL : troop->watched,
                         .skipped = troop->skipped};
}

static void troop_ready(void *user, uint32_t first, uint32_t end) {
    const Troop *troop = user;
    const Sim *sim = troop->sim;
    for (uint32_t i = first; i < end; i++) {
        Actor *actor = troop->actors[i];
        actors_fetch_ahead(actor);
        const bool frozen = actor->frozen;
        troop->watched[i] = actor_watched(sim, actor);
        troop->skipped[i] = frozen;
        if (!frozen) {
            intent_clear(actor);
        }
    }
}

static void troop_step(Troop *troop) {
    HfsmContext context = troop_context(troop);
    context.prepare = troop_ready;
    hfsm_crowd_step(troop->crowd, troop->mailbox->events, troop->mailbox->count, &context);
    mail_sweep(troop->mailbox);
}

static inline void neighbour_enter(Sim *sim, const Actor *actor, uint32_t index) {
    if (actor_alive(actor)) {
        neighbours_add(sim->neighbours, index, actor->body.position);
    }
}

void neighbours_gather(Sim *sim) {
    neighbours_clear(sim->neighbours);
    for (uint32_t i = 0; i < sim->world->actor_count; i++) {
        neighbour_enter(sim, &sim->world->actors[i], i);
    }
    neighbours_sort(sim->neighbours);
}

static void command_apply(Sim *sim) {
    const Actor *player = &sim->world->actors[0];
    const Command command = sim->world->command;
    if (command.attack) {
        mail_post(sim, player, EVENT_INPUT_ATTACK, NULL, 0);
    }
    if (command.dodge) {
        mail_post(sim, player, EVENT_INPUT_DODGE, NULL, 0);
    }
}

static void outcome_update(World *world) {
    if (world->outcome != OUTCOME_RUNNING) {
        return;
    }
    world->outcome_tick = world->tick;
    if (!actor_alive(&world->actors[0])) {
        world->outcome = OUTCOME_LOST;
    } else if (world->enemies_alive == 0) {
        world->outcome = OUTCOME_WON;
    }
}

static void senses_phase(Sim *sim) {
    World *world = sim->world;
    terrain_follow(sim);
    command_apply(sim);
    neighbours_clear(sim->neighbours);
    sim->striker_count = 0;
    Actor *actor = world->actors;
    for (uint32_t i = 0; i < world->actor_count; i++, actor++) {
        actors_fetch_ahead(actor);
        if (!actor_present(actor)) {
            continue;
        }
        neighbour_enter(sim, actor, i);
        if (actor->intent.hitbox != NO_ATTACK) {
            sim->strikers[sim->striker_count++] = i;
        }
        actor_age(sim, actor);
        look_age(actor);
        senses_update(sim, actor);
    }
    senses_of_player(sim);
}

static void neighbours_phase(Sim *sim) {
    neighbours_sort(sim->neighbours);
}

static void blows_phase(Sim *sim) {
    damage_settle(sim);
    missiles_update(sim);
}

static void charts_phase(Sim *sim) {
    for (size_t i = 0; i < sim->content->kind_count; i++) {
        troop_step(&sim->troops[i]);
    }
}

static void movement_phase(Sim *sim) {
    const uint64_t actors_hash = movement_update(sim);
    outcome_update(sim->world);
    fixtures_update(sim);
    digest_close(sim->world, actors_hash);
}

const SimPhase SIM_PHASES[SIM_PHASE_COUNT] = {
    {"senses", senses_phase},     {"neighbours", neighbours_phase}, {"blows", blows_phase},
    {"charts", charts_phase},     {"requests", requests_settle},    {"press", press_update},
    {"movement", movement_phase},
};

void sim_probe(Sim *sim, SimProbe probe) {
    sim->probe = probe;
}

void sim_step(Sim *sim, Command command) {
    sim->world->tick++;
    sim->world->command = command;
    sim->record_count = 0;
    for (size_t phase = 0; phase < SIM_PHASE_COUNT; phase++) {
        SIM_PHASES[phase].run(sim);
        if (sim->probe.phase_over) {
            sim->probe.phase_over(sim->probe.user, phase);
        }
    }
}
