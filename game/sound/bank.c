#include "game/sound/bank.h"

#include "engine/sound/synth.h"

// Takes the sound's entry out of the bank if it was made there, else gives an unmade one.
static BankEntry entry_take(Bank *bank, const Sound *sound) {
    for (size_t i = 0; i < bank->count; i++) {
        const BankEntry entry = bank->entries[i];
        if (entry.samples.values && entry.sound.fingerprint == sound->fingerprint) {
            bank->entries[i] = (BankEntry){0};
            return entry;
        }
    }
    return (BankEntry){.sound = *sound};
}

static void entry_make(BankEntry *entry, VgArena *scratch) {
    if (!entry->samples.values) {
        entry->samples = synth_make(&entry->sound.recipe, &entry->arena, scratch);
    }
}

void bank_update(Bank *bank, const Sounds *sounds) {
    Bank next = {.count = sounds->names.list.count};
    next.entries = VG_NEW(&next.arena, BankEntry, next.count);
    VgArena scratch = {0};
    for (size_t i = 0; i < next.count; i++) {
        next.entries[i] = entry_take(bank, &sounds->items[i]);
        if (sounds->items[i].recipe.loop == 0) {
            entry_make(&next.entries[i], &scratch);
        }
    }
    vg_arena_free(&scratch);
    bank_free(bank);
    *bank = next;
}

const BankEntry *bank_get(Bank *bank, int sound) {
    if (sound < 0 || (size_t)sound >= bank->count) {
        return NULL;
    }
    VgArena scratch = {0};
    entry_make(&bank->entries[sound], &scratch);
    vg_arena_free(&scratch);
    return &bank->entries[sound];
}

void bank_free(Bank *bank) {
    for (size_t i = 0; i < bank->count; i++) {
        vg_arena_free(&bank->entries[i].arena);
    }
    vg_arena_free(&bank->arena);
    *bank = (Bank){0};
}
