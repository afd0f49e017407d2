// What a chart asks of the world. It is carried out once all have stepped, actor by actor, so the
// order in which they step does not count.
#include "game/sim/parts.h"

void request_add(Sim *sim, Actor *actor, Request request) {
    if (actor->request_count < REQUEST_LIMIT) {
        const size_t index = (size_t)(actor - sim->world->actors);
        sim->requests[index * REQUEST_LIMIT + actor->request_count++] = request;
        sim->requested = true;
        return;
    }
    const HfsmChart *chart = sim->troops[actor->kind].kind->chart;
    mail_overflow(sim, actor, hfsm_chart_event(chart, request.event ? request.event : ""));
}

static void ally_heal(Sim *sim, const Actor *healer, float amount) {
    Actor *ally = ally_most_hurt(sim, healer);
    if (ally) {
        actor_heal(sim, ally, amount);
        mail_post(sim, ally, EVENT_HEALED, healer, 0);
    }
}

static void request_settle(Sim *sim, Actor *actor, const Request *request) {
    switch (request->kind) {
    case REQUEST_CALL_ALLIES:
    case REQUEST_CALL_FOES:
        mail_broadcast(sim, actor, request);
        look_cue(sim->world, actor, CUE_CALL)->strength = request->amount;
        break;
    case REQUEST_TELL:
        allies_tell(sim, actor, request->amount);
        look_cue(sim->world, actor, CUE_CALL)->strength = request->amount;
        break;
    case REQUEST_SHOOT:
        missiles_launch(sim, actor, request->index);
        break;
    case REQUEST_SPAWN:
        summon_settle(sim, actor, request->index);
        break;
    case REQUEST_HEAL:
        actor_heal(sim, actor, request->amount);
        break;
    case REQUEST_HEAL_ALLY:
        ally_heal(sim, actor, request->amount);
        break;
    case REQUEST_PERISH:
        actor->health.perished |= actor_alive(actor);
        damage_kill(sim, actor, NULL, 0);
        break;
    }
}

// One who is summoned starts at once, and may add requests of its own; those that this pass has
// gone by wait for the next tick's.
static void requests_drain(Sim *sim) {
    World *world = sim->world;
    sim->requested = false;
    for (size_t i = 0; i < world->actor_count; i++) {
        Actor *actor = &world->actors[i];
        for (size_t j = 0; j < actor->request_count; j++) {
            request_settle(sim, actor, &sim->requests[i * REQUEST_LIMIT + j]);
        }
        actor->request_count = 0;
    }
}

void requests_settle(Sim *sim) {
    World *world = sim->world;
    if (sim->requested) {
        requests_drain(sim);
    }
    TokenTally tally = {0};
    Actor *actor = world->actors;
    for (uint32_t i = 0; i < world->actor_count; i++, actor++) {
        actors_fetch_ahead(actor);
        token_tally(&tally, actor);
        look_update(actor);
        press_reset(&sim->presses[i], actor);
    }
    tokens_deal(sim, &tally);
}
