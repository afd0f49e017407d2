// Whom a question is about, and when it is asked. All answers live in its arena.
#ifndef WHY_INQUIRY_H
#define WHY_INQUIRY_H

#include "game/why/trail.h"

typedef struct Inquiry {
    VgArena *arena;
    const Scene *scene;
    const Frame *frame;      // the present of the question
    const FrameActor *actor; // in that frame, with a detail
    const ActorPast *past;   // the actor's; it may go on beyond the frame
    const HfsmOutline *outline;
} Inquiry;

// False if the frame has no such watched actor, or the journal no past of it in this scene.
bool inquiry_open(Inquiry *inquiry, const Journal *journal, uint32_t actor);

const char *inquiry_format(const Inquiry *inquiry, const char *format, ...) VG_PRINTF(2, 3);

// A tick of the run, as people know it.
uint32_t inquiry_tick(const Inquiry *inquiry, uint32_t tick);

const char *inquiry_name(const Inquiry *inquiry, HfsmId state);

// Each is NULL if the actor has none such at present.
const FrameActiveState *inquiry_active(const Inquiry *inquiry, HfsmId state);
const HfsmMemory *inquiry_memory(const Inquiry *inquiry, HfsmId history);
const FrameValue *inquiry_value(const Inquiry *inquiry, const char *name);

// The text of the value that starts on a line of a file, joined into one line; "" if the scene
// lacks the file.
const char *inquiry_source(const Inquiry *inquiry, VgPlace place);

#endif
