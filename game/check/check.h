// Finds all that is wrong with data files, without playing them. docs/checking.md says what.
#ifndef CHECK_CHECK_H
#define CHECK_CHECK_H

#include "game/check/report.h"
#include "game/check/role.h"

// Checks files, folders and enemies given by name, and all that they lead to. The report is sorted,
// and is the caller's to free.
Report paths_check(HfsmTexts paths, DataChoice choice);

#endif
