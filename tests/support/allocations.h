// Counts a program's allocations. It replaces malloc, so only one file of a program includes it.
#ifndef TESTS_ALLOCATIONS_H
#define TESTS_ALLOCATIONS_H

#include <stdlib.h>

// Gives the total so far, those inside the C library among them.
static size_t allocations_add(size_t count) {
    static volatile size_t total;
    total += count;
    return total;
}

#ifndef __has_feature
#define __has_feature(feature) 0
#endif
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
void allocation_hook(const void *memory, size_t size) __asm__("__sanitizer_malloc_hook");
void allocation_hook(const void *memory, size_t size) {
    (void)memory, (void)size;
    allocations_add(1);
}
#else
void *libc_realloc(void *memory, size_t size) __asm__("__libc_realloc");
void *libc_calloc(size_t count, size_t size) __asm__("__libc_calloc");

void *realloc(void *ptr, size_t size) {
    allocations_add(1);
    return libc_realloc(ptr, size);
}

void *malloc(size_t size) {
    allocations_add(1);
    return libc_realloc(NULL, size);
}

void *calloc(size_t nmemb, size_t size) {
    allocations_add(1);
    return libc_calloc(nmemb, size);
}
#endif

#endif
