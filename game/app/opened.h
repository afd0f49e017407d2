// What the commands that read a recording share.
#ifndef APP_OPENED_H
#define APP_OPENED_H

#include "game/timeline/recording.h"

// NULL after printing what is wrong. It warns of one that is cut short.
Recording *opened_read(const char *path);

// Whether no damage has been met in it since. If any has, it prints that.
bool opened_sound(Recording *recording, const char *path);

#endif
