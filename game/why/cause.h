// What lay behind one record: who sent its event, where that went, and what its guards read.
#ifndef WHY_CAUSE_H
#define WHY_CAUSE_H

#include "game/why/inquiry.h"

typedef enum SenderKind {
    SENDER_GAME,  // the senses, the body, the player's hands or the debugger
    SENDER_ACTOR, // `actor`
    SENDER_CHART, // the actor's own raise() or send(), in `state`
} SenderKind;

typedef struct Sender {
    SenderKind kind;
    uint32_t actor;
    HfsmId state;
} Sender;

// Of a record that has an event.
Sender cause_sender(const Inquiry *inquiry, size_t record);

// A number that came with the record's event, or 0.
double cause_payload(const Inquiry *inquiry, size_t record, const char *name);

// What one layer did with an event.
typedef struct Hop {
    HfsmId leaf;    // that was active as it arrived
    HfsmId blocker; // that kept it from the leaf, or HFSM_NONE
    size_t record;  // the layer's last word on it; NO_RECORD if it never came here
} Hop;

// The route of a record's event: a hop for each layer.
const Hop *cause_route(const Inquiry *inquiry, size_t record);

// The values with which a term was read on the way to this record, or NULL.
const HfsmFalseTerm *cause_reading(const Inquiry *inquiry, size_t record, uint32_t term);

// The transition that an outranked record lost to, or NO_RECORD.
size_t cause_winner(const Inquiry *inquiry, size_t record);

// The next time that a record's rule ran, or NO_RECORD.
size_t cause_sequel(const Inquiry *inquiry, size_t record);

#endif
