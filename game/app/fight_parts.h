// What the sources of a fight share.
#ifndef APP_FIGHT_PARTS_H
#define APP_FIGHT_PARTS_H

#include "game/app/fight.h"

// Loads with the fight's vocabulary, and shares its setting if it can.
Content *fight_load(Fight *fight, ContentDef def, VgDiagnostics *diagnostics);

// The same, and its errors become the fight's problems.
Content *fight_read(Fight *fight, ContentDef def);

// Takes over the content of a sim that has just become the fight's.
void fight_adopt(Fight *fight, Content *content);

// Does a deed, and takes its content over. Any but a step is marked with `words`.
void fight_do(Fight *fight, Deed deed, const char *words);

// The same for one that has been done to the sim already.
void fight_note(Fight *fight, Deed deed, const char *words);

void fight_mark(Fight *fight, MarkKind kind, uint32_t tick, const char *words);

const char *fight_edit_words(VgArena *arena, const Edit *edit);

// Rewinds, and leaves the files as they were then.
void fight_take_back(Fight *fight, uint32_t tick);

// The fight goes its own way from its last tick, perhaps by starting another run.
void fight_rerun_leave(Fight *fight, bool starting);

#endif
