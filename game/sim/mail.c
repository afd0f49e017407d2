// Events on their way to actors' charts.
#include "game/sim/parts.h"

#include <string.h>

void mail_overflow(Sim *sim, const Actor *actor, HfsmId event) {
    const HfsmRecord record = {.kind = HFSM_RECORD_OVERFLOW,
                               .actor = actor->id,
                               .tick = sim->world->tick,
                               .rule = HFSM_NO_RULE,
                               .other = HFSM_NONE,
                               .event = event};
    sim_record(sim, actor->kind, &record);
}

void mail_deliver(Sim *sim, const Actor *to, HfsmEvent letter) {
    const Troop *troop = &sim->troops[to->kind];
    Mailbox *mailbox = troop->mailbox;
    // Room is kept for everyone's death, which must never be lost.
    const uint32_t reserve = letter.name == EVENT_DIED ? 0 : troop->count;
    if (mailbox->count + reserve >= troop->mail_capacity) {
        mail_overflow(sim, to, letter.name);
        return;
    }
    letter.instance = to->instance;
    mailbox->events[mailbox->count++] = letter;
}

void mail_post(Sim *sim, const Actor *to, HfsmId event, const Actor *sender, float damage) {
    HfsmEvent letter = {.name = event};
    letter.payload[PAYLOAD_DAMAGE] = damage;
    if (sender) {
        letter.payload[PAYLOAD_SENDER] = (float)sender->id;
        letter.payload[PAYLOAD_X] = sender->body.position.x;
        letter.payload[PAYLOAD_Y] = sender->body.position.y;
    }
    mail_deliver(sim, to, letter);
}

void mail_discard(Mailbox *mailbox, uint32_t instance) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < mailbox->count; i++) {
        if (mailbox->events[i].instance != instance) {
            mailbox->events[kept++] = mailbox->events[i];
        }
    }
    mailbox->count = kept;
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

static void call_deliver(Sim *sim, const Actor *sender, const char *name, Actor *hearer) {
    const HfsmId event = hfsm_chart_event(sim->troops[hearer->kind].kind->chart, name);
    if (hearer->heard.tick == sim->world->tick + 1 && hearer->heard.event == event) {
        return;
    }
    hearer->heard = (Heard){sim->world->tick + 1, event};
    if (event != EVENT_TARGET_WINDUP) {
        hearer->senses.noise = sender->body.position;
    }
    mail_post(sim, hearer, event, sender, 0);
}

void mail_broadcast(Sim *sim, const Actor *sender, const Request *call) {
    const VgVec from = sender->body.position;
    const bool noise = strcmp(call->event, GAME_EVENTS[EVENT_NOISE].name) == 0;
    NeighbourSearch search = neighbours_search(sim->neighbours, from, call->amount);
    for (uint32_t index = 0; neighbours_next(&search, &index);) {
        Actor *hearer = &sim->world->actors[index];
        const bool ally = hearer->player == sender->player;
        const float range = call->amount * (noise ? actor_trait(sim, hearer, TRAIT_HEARING) : 1);
        if (hearer != sender && ally == (call->kind == REQUEST_CALL_ALLIES) &&
            vg_vec_distance(from, hearer->body.position) <= range) {
            call_deliver(sim, sender, call->event, hearer);
        }
    }
}
