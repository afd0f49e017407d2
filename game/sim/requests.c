// What a chart asks of the world. It is carried out once all have stepped, actor by actor, so the
// order in which they step does not count.
#include "game/sim/parts.h"

// One who is summoned starts at once, and may add requests of its own, even for another summons.
enum { PASS_LIMIT = 8 };

static void request_drop(Sim *sim, Actor *actor, const Request *request) {
    const HfsmChart *chart = sim->troops[actor->kind].kind->chart;
    mail_overflow(sim, actor, hfsm_chart_event(chart, request->event ? request->event : ""));
}

void request_add(Sim *sim, Actor *actor, Request request) {
    if (actor->request_count < REQUEST_LIMIT) {
        const size_t index = (size_t)(actor - sim->world->actors);
        sim->requests[index * REQUEST_LIMIT + actor->request_count++] = request;
        sim->requested = true;
    } else {
        request_drop(sim, actor, &request);
    }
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

static void requests_drain(Sim *sim, void (*take)(Sim *, Actor *, const Request *)) {
    World *world = sim->world;
    sim->requested = false;
    for (size_t i = 0; i < world->actor_count; i++) {
        Actor *actor = &world->actors[i];
        for (size_t j = 0; j < actor->request_count; j++) {
            take(sim, actor, &sim->requests[i * REQUEST_LIMIT + j]);
        }
        actor->request_count = 0;
    }
}

void requests_settle(Sim *sim) {
    World *world = sim->world;
    // None may outlast the tick, since a snapshot does not hold them.
    for (int pass = 0; sim->requested; pass++) {
        requests_drain(sim, pass < PASS_LIMIT ? request_settle : request_drop);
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
