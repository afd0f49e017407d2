// What the texts of a chart's document call and read. This works on a file that does not compile.
#ifndef CHECK_MENTIONS_H
#define CHECK_MENTIONS_H

#include "engine/base/json.h"
#include "engine/base/names.h"

// The name that a call of `verb` starts with: "jab" of "hitbox('jab')". NULL for any other text.
const char *call_subject(VgArena *arena, const char *text, const char *verb);

// Adds the subject of each call of `verb` in `value`, at any depth. Takes NULL for `value`.
void subjects_gather(VgArena *arena, const VgJson *value, const char *verb, VgNames *subjects);

// Whether some text in `value` has this whole word.
bool word_mentioned(const VgJson *value, const char *word);

#endif
