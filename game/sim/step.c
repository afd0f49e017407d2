// A tick: commands, senses and damage; then the charts; then what they asked of the world.
#include "game/sim/parts.h"

static const Intent NO_INTENT = {
    .telegraph = NO_ATTACK,
    .hitbox = NO_ATTACK,
    .token = NO_TOKEN,
    .pose = {.clip = FRAME_NO_ART, .progress = -1},
    .clip = {.clip = FRAME_NO_ART, .progress = -1},
    .icon = {.icon = FRAME_NO_ART},
};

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

void intent_clear(Actor *actor) {
    actor->intent = NO_INTENT;
}

static void troop_step(Troop *troop) {
    for (uint32_t i = 0; i < troop->count; i++) {
        Actor *actor = &troop->sim->world->actors[troop->actors[i]];
        troop->skipped[i] = actor->frozen;
        troop->watched[i] = actor_watched(troop->sim, actor);
        if (!actor->frozen) {
            intent_clear(actor);
        }
    }
    const HfsmContext context = troop_context(troop);
    hfsm_crowd_step(troop->crowd, troop->mailbox->events, troop->mailbox->count, &context);
    mail_sweep(troop->mailbox);
}

void neighbours_gather(Sim *sim) {
    neighbours_clear(sim->neighbours);
    for (uint32_t i = 0; i < sim->world->actor_count; i++) {
        if (actor_alive(&sim->world->actors[i])) {
            neighbours_add(sim->neighbours, i, sim->world->actors[i].body.position);
        }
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

static void surroundings_phase(Sim *sim) {
    terrain_follow(sim);
    neighbours_gather(sim);
}

static void senses_phase(Sim *sim) {
    World *world = sim->world;
    command_apply(sim);
    for (uint32_t i = 0; i < world->actor_count; i++) {
        Actor *actor = &world->actors[i];
        if (actor_present(actor)) {
            actor_age(sim, actor);
            look_age(actor);
            senses_update(sim, actor);
        }
    }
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

static void closing_phase(Sim *sim) {
    outcome_update(sim->world);
    fixtures_update(sim);
    digest_update(sim->world);
}

const SimPhase SIM_PHASES[SIM_PHASE_COUNT] = {
    {"neighbours", surroundings_phase}, {"senses", senses_phase},      {"blows", blows_phase},
    {"charts", charts_phase},           {"requests", requests_settle}, {"press", press_update},
    {"movement", movement_update},      {"hash", closing_phase},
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
