// Reads a fight's frames for broken behaviour. docs/playtest.md gives each threshold.
#ifndef PLAYTEST_SYMPTOMS_H
#define PLAYTEST_SYMPTOMS_H

#include "game/frame/frame.h"

#define LONG_STAY_TAG "long_stay"

typedef enum Ailment {
    AILMENT_STUCK,
    AILMENT_AGAINST_WALL,
    AILMENT_FLICKER,
    AILMENT_STUN_LOCK,
    AILMENT_TOKEN_KEPT,
    AILMENT_LOOP,
    AILMENT_INSIDE_WALL,
    AILMENT_COUNT
} Ailment;

extern const char *const AILMENT_CODES[AILMENT_COUNT];

typedef struct Symptom {
    Ailment ailment;
    const SceneKind *kind;
    uint32_t actor;
    HfsmId state;
    HfsmId other;   // of a flicker or a loop: the second state; else HFSM_NONE
    uint32_t since; // the tick on which it began
    uint32_t tick;  // and that on which it crossed the threshold
} Symptom;

// As strcmp. Those that compare equal are one fault, wherever and whenever each was seen.
int symptom_compare(const Symptom *a, const Symptom *b);

// Of its state.
VgPlace symptom_place(const Symptom *symptom);

// "imp #3 has not left combat.Sulk for 20.0 s"
HfsmText symptom_text(const Symptom *symptom);

// How the state itself marks a long stay as meant: "final", LONG_STAY_TAG, or NULL.
const char *state_stay_mark(const HfsmStateOutline *state);

typedef struct Patient Patient;

// Set `scene`, and leave the rest zeroed.
typedef struct Examiner {
    VgArena arena;
    const Scene *scene;
    VG_LIST(Patient *) patients; // by id; NULL for one who was never watched
    VG_LIST(Symptom) symptoms;   // the first of each fault
    Grid grid;
    size_t rubble_count; // that the grid is as of
} Examiner;

// Give it every frame of one fight, in order.
void examiner_read(Examiner *examiner, const Frame *frame);
void examiner_free(Examiner *examiner);

#endif
