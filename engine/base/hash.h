// Hashes that are the same on every machine. They also stand in for random numbers: a value
// that is a function of who asks, when and where cannot be disturbed by anyone else asking.
#ifndef VG_HASH_H
#define VG_HASH_H

#include <stdint.h>

// Folds `value` into `hash`; every bit of each affects every bit of the result.
static inline uint64_t vg_hash_mix(uint64_t hash, uint64_t value) {
    uint64_t bits = (hash << 23 | hash >> 41) + (value + 1) * 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

static inline uint64_t vg_hash_text(uint64_t hash, const char *text) {
    for (; *text; text++) {
        hash = (hash ^ (unsigned char)*text) * 0x100000001b3U;
    }
    return vg_hash_mix(hash, 0);
}

// A hash as a number from 0 up to, but not including, 1.
static inline double vg_hash_unit(uint64_t hash) {
    return (double)(hash >> 11) * 0x1p-53;
}

#endif
