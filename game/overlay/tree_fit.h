// Chooses which of a layer's states to list when there is no room for them all.
#ifndef OVERLAY_TREE_FIT_H
#define OVERLAY_TREE_FIT_H

#include "game/frame/journal.h"

typedef struct TreeRow {
    HfsmId state;
    size_t hidden; // how many of its children have no row
    bool open;     // some have one
    bool last;     // of its parent's rows
} TreeRow;

typedef VG_LIST(TreeRow) TreeRows;

// How many rows the whole layer takes. Its root has one, and history nodes have none.
size_t tree_size(const HfsmOutline *outline, size_t layer);

// At most `room` rows in file order, from the root, except that the active path is there however
// long it is. The branches that were active last are the last to fold, so the rows hold still
// while an actor goes round the same few states.
TreeRows tree_fit(VgArena *arena, const ActorPast *past, size_t layer, size_t room);

#endif
