// Where the system keeps a user's own files, and the program itself.
#ifndef PLATFORM_USER_H
#define PLATFORM_USER_H

#include "engine/base/arena.h"

// The folder for a program's preferences, which it makes. NULL if it cannot, and `why` says why.
const char *user_folder(VgArena *arena, const char *program, const char **why);

// The folder that the running program is in, after following links. NULL if that is unknown.
const char *program_folder(VgArena *arena);

#endif
