// A scene's sounds, ready to play. It keeps no pointer into the scene.
#ifndef SOUND_BANK_H
#define SOUND_BANK_H

#include "engine/sound/samples.h"
#include "game/frame/sounds.h"

typedef struct BankEntry {
    VgArena arena;
    Sound sound;
    Samples samples; // none until they are made
} BankEntry;

// A zeroed Bank is empty.
typedef struct Bank {
    VgArena arena;
    BankEntry *entries; // in the order of the sounds
    size_t count;
} Bank;

// Makes each sound that is new or changed, and keeps the rest. A loop is long and a room needs
// just one, so loops are made when they are first asked for.
void bank_update(Bank *bank, const Sounds *sounds);

// NULL if there is no such sound.
const BankEntry *bank_get(Bank *bank, int sound);

void bank_free(Bank *bank);

#endif
