// Events on their way to actors' charts.
#include "game/sim/parts.h"

static void overflow_record(Sim *sim, const Actor *actor, HfsmId event) {
    const HfsmRecord record = {.kind = HFSM_RECORD_OVERFLOW,
                               .actor = actor->id,
                               .tick = sim->world->tick,
                               .rule = HFSM_NO_RULE,
                               .other = HFSM_NONE,
                               .event = event};
    sim_record(sim, actor->kind, &record);
}

void mail_post(Sim *sim, const Actor *to, HfsmId event, const Actor *sender, float damage) {
    const Troop *troop = &sim->troops[to->kind];
    Mailbox *mailbox = troop->mailbox;
    // Room is kept for everyone's death, which must never be lost.
    if (event != EVENT_DIED && mailbox->count + troop->count >= troop->mail_capacity) {
        overflow_record(sim, to, event);
        return;
    }
    HfsmEvent letter = {.instance = to->instance, .name = event};
    letter.payload[PAYLOAD_DAMAGE] = damage;
    if (sender) {
        letter.payload[PAYLOAD_SENDER] = (float)sender->id;
        letter.payload[PAYLOAD_X] = sender->body.position.x;
        letter.payload[PAYLOAD_Y] = sender->body.position.y;
    }
    mailbox->events[mailbox->count++] = letter;
}

void mail_sweep(Mailbox *mailbox) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < mailbox->count; i++) {
        if (mailbox->events[i].verdict == HFSM_WAITING) {
            mailbox->events[kept++] = mailbox->events[i];
        }
    }
    mailbox->count = kept;
}

void mail_call(Sim *sim, Call call) {
    if (sim->call_count < sim->call_capacity) {
        sim->calls[sim->call_count++] = call;
        return;
    }
    const Actor *sender = &sim->world->actors[call.sender];
    overflow_record(sim, sender,
                    hfsm_chart_event(sim->troops[sender->kind].kind->chart, call.event));
}

static void call_deliver(Sim *sim, const Call *call, Actor *hearer) {
    const Actor *sender = &sim->world->actors[call->sender];
    const HfsmId event = hfsm_chart_event(sim->troops[hearer->kind].kind->chart, call->event);
    if (hearer->heard.tick == sim->world->tick + 1 && hearer->heard.event == event) {
        return;
    }
    hearer->heard = (Heard){sim->world->tick + 1, event};
    if (event != EVENT_TARGET_WINDUP) {
        hearer->senses.noise = sender->body.position;
    }
    mail_post(sim, hearer, event, sender, 0);
}

void mail_settle_calls(Sim *sim) {
    for (size_t i = 0; i < sim->call_count; i++) {
        const Call *call = &sim->calls[i];
        const Actor *sender = &sim->world->actors[call->sender];
        const VgVec from = sender->body.position;
        NeighbourSearch search = neighbours_search(sim->neighbours, from, call->range);
        for (uint32_t index = 0; neighbours_next(&search, &index);) {
            Actor *hearer = &sim->world->actors[index];
            const bool ally = hearer->player == sender->player;
            if (hearer != sender && ally == (call->audience == AUDIENCE_ALLIES) &&
                vg_vec_distance(from, hearer->body.position) <= call->range) {
                call_deliver(sim, call, hearer);
            }
        }
    }
    sim->call_count = 0;
}
