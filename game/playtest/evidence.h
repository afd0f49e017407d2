// The recording that comes with a finding.
#ifndef PLAYTEST_EVIDENCE_H
#define PLAYTEST_EVIDENCE_H

#include "game/playtest/playtest.h"

// Plays the finding's first fight again, and saves the seconds round it in `folder`, with a
// bookmark. The file is named after what it holds. False with the reason in `why`.
bool evidence_save(Playtest *playtest, Finding *finding, const char *folder, HfsmText *why);

#endif
