// Whether an enemy gives the player fair warning of each attack.
#ifndef CHECK_FAIRNESS_H
#define CHECK_FAIRNESS_H

#include "engine/base/json.h"

// Adds warnings alone, and passes over what is too broken to judge.
void fairness_check(const VgJson *document, VgDiagnostics *diagnostics);

#endif
