// The manual's pages, for tests that run their examples.
#ifndef TESTS_PAGE_H
#define TESTS_PAGE_H

#include "engine/base/arena.h"

// A whole text file, which must be readable.
const char *page_read(VgArena *arena, const char *path);

// The next fenced block in this language, which `*page` moves past. NULL if there is none.
const char *page_next_block(VgArena *arena, const char **page, const char *language);

#endif
