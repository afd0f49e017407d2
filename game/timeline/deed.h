// What was done: all that it takes to run a fight again. Live play goes through deeds too.
#ifndef TIMELINE_DEED_H
#define TIMELINE_DEED_H

#include "game/sim/sim.h"
#include "game/timeline/buffer.h"

typedef enum DeedKind {
    DEED_START,  // a run, of `content` with `number` as its seed
    DEED_STEP,   // with `command`
    DEED_RELOAD, // to `content`
    DEED_EDIT,
    DEED_HASH, // does nothing: `number` is what sim_hash gave
} DeedKind;

typedef struct Deed {
    DeedKind kind;
    uint32_t tick; // the past's, once it is done
    Content *content;
    union {
        uint64_t number;
        Command command;
        const Edit *edit;
    };
} Deed;

// In order, from the start of a run. It keeps their contents, and copies of their edits.
typedef ARRAY(Deed) Deeds;

void deeds_add(Deeds *deeds, Deed deed);

// Drops all after a tick.
void deeds_cut(Deeds *deeds, uint32_t tick);

// The start of the run that a tick is in.
size_t deeds_run(const Deeds *deeds, uint32_t tick);

// Drops so many of the oldest.
void deeds_forget(Deeds *deeds, size_t count);
void deeds_free(Deeds *deeds);

// Gives the sim to go on with, and frees the old one if that is another. It is NULL before a start.
Sim *deed_do(const Deed *deed, Sim *sim, HfsmLevel level);

#endif
